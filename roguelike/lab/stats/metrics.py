"""The figure by which an experiment judges fights: the win rate, or the HP lost."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from roguelike.errors import UsageError
from roguelike.lab.stats.intervals import Interval

_Result = Mapping[str, Any]


@dataclass(frozen=True)
class Metric:
    """What a figure is called, and where results keep it."""

    key: str
    name: str
    prefix: str
    """That of the keys of a paired difference in it."""
    sign: int
    """1 if more of it is better for the hero, and else -1."""
    most: float
    """The highest target that can be set for it."""

    def of(self, result: _Result) -> float:
        """Give a result's figure."""
        return float(result[self.key])

    def interval(self, result: _Result) -> Interval:
        """Give the interval of that figure."""
        return tuple(result[f"{self.key}_interval"])

    def difference(self, result: _Result) -> float:
        """Give a paired difference."""
        return float(result[f"{self.prefix}difference"])

    def difference_interval(self, result: _Result) -> Interval:
        """Give the interval of that difference."""
        return tuple(result[f"{self.prefix}difference_interval"])

    def verdict(self, result: _Result) -> str:
        """Give the verdict on that difference."""
        return str(result[f"{self.prefix}verdict"])


WIN_RATE = Metric("win_rate", "win rate", "", 1, 1.0)
HP_LOST = Metric("hp_lost", "HP lost", "hp_lost_", -1, 20.0)
METRICS = {metric.key: metric for metric in (WIN_RATE, HP_LOST)}
DIFFERENCE_KEYS = [
    f"{metric.prefix}{key}"
    for metric in METRICS.values()
    for key in ("difference", "difference_interval", "verdict")
]


def metric_of(result: _Result) -> Metric:
    """Give the metric that a result goes by."""
    return METRICS[result["metric"]]


def read_metric(text: str | None) -> Metric | None:
    """Find the metric that a user asked for, if any."""
    if text is None:
        return None
    key = "_".join(str(text).casefold().replace("-", " ").split())
    if key not in METRICS:
        raise UsageError(f"There is no metric `{text}`. There are: {', '.join(METRICS)}.")
    return METRICS[key]
