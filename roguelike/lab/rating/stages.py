"""The figures of a campaign's stages: the means over their bosses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from roguelike.lab.rating.result import BotRating, Pooled, Rating, StageRating
from roguelike.lab.stats.intervals import mean_estimate


def stage_ratings(ratings: Iterable[Rating]) -> list[StageRating]:
    """Pool the ratings of fights that were played at the same stage."""
    stages: dict[int, dict[str, list[BotRating]]] = defaultdict(lambda: defaultdict(list))
    for rating in ratings:
        if (placement := rating.trial.placement) is not None:
            for bot, figures in rating.bots.items():
                stages[placement.stage][bot].append(figures)
    return [
        StageRating(stage, {bot: pooled(parts) for bot, parts in bots.items()})
        for stage, bots in sorted(stages.items())
    ]


def pooled(parts: Sequence[BotRating]) -> Pooled:
    """Give the mean of one bot's figures in several matchups."""
    figures = zip(*((one.win_rate, one.hp_lost, one.unhurt) for one in parts), strict=True)
    return Pooled(sum(one.fights for one in parts), *map(mean_estimate, figures))
