"""The counts of results, and the win rate and the HP lost with their intervals."""

from collections.abc import Iterable
from statistics import fmean

from roguelike.engine.core import codes
from roguelike.lab.execution.batches import Batch
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.metrics import HP_LOST, Metric


class Figures:
    """Whatever has a figure in each metric."""

    win_rate: Estimate
    hp_lost: Estimate

    def figure(self, metric: Metric) -> Estimate:
        """Give the win rate or the HP lost."""
        return self.hp_lost if metric == HP_LOST else self.win_rate


class Rates(Figures):
    """Those of a batch. Of several heroes' batches, counts are sums and figures are means."""

    def __init__(self, *batches: Batch) -> None:
        self.fights = sum(each.fights for each in batches)
        self.wins = sum(each.wins for each in batches)
        self.losses = sum(each.totals.count("results", codes.LOST).times for each in batches)
        self.timeouts = sum(each.timeouts for each in batches)
        self.win_rate = _mean(Estimate(each.win_rate, each.interval) for each in batches)
        self.hp_lost = _mean(each.hp_lost for each in batches)
        self.unhurt = _mean(each.unhurt for each in batches)


def _mean(figures: Iterable[Estimate]) -> Estimate:
    value, low, high = map(
        fmean, zip(*((each.value, *each.interval) for each in figures), strict=True)
    )
    return Estimate(value, (low, high))
