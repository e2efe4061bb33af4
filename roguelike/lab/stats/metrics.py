"""The figure by which an experiment judges fights: the win rate, or the HP lost."""

from dataclasses import dataclass

from roguelike.errors import UsageError


@dataclass(frozen=True)
class Metric:
    """What a figure is called, and which way is better."""

    key: str
    name: str
    sign: int
    """1 if more of it is better for the hero, and else -1."""
    most: float
    """The highest target that can be set for it."""


WIN_RATE = Metric("win_rate", "win rate", 1, 1.0)
HP_LOST = Metric("hp_lost", "HP lost", -1, 20.0)
METRICS = {metric.key: metric for metric in (WIN_RATE, HP_LOST)}


def read_metric(text: str | None) -> Metric | None:
    """Find the metric that a user asked for, if any."""
    if text is None:
        return None
    key = "_".join(str(text).casefold().replace("-", " ").split())
    if key not in METRICS:
        raise UsageError(f"There is no metric `{text}`. There are: {', '.join(METRICS)}.")
    return METRICS[key]
