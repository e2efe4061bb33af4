"""A batch of fights, and how large it is to be."""

from collections.abc import Callable
from dataclasses import dataclass

from roguelike.engine.core import codes
from roguelike.lab.execution.jobs import Chunk, Job
from roguelike.lab.stats.hp_lost import lost_estimate, lost_interval, mean_lost
from roguelike.lab.stats.intervals import Z95, Estimate, Interval, margin, next_look, wilson
from roguelike.lab.stats.layouts import LayoutSample
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric
from roguelike.lab.stats.totals import Totals

DEFAULT_FIGHTS = 1000
Listener = Callable[[Chunk], None]


@dataclass(frozen=True)
class Size:
    """How much to run: so many fights, or until an interval is this narrow either way."""

    fights: int = DEFAULT_FIGHTS
    precision: float | None = None
    metric: Metric | None = None
    """The one that was asked for. Without one, the precision is that of the win rate."""

    def goal(self, done: int, interval: Interval, pool_interval: Interval | None = None) -> int:
        """Give how many fights there should be, knowing the interval after `done` of them.

        No number of fights removes the error that comes from few layouts. So it also stops once
        the interval for just those layouts is twice as narrow as was asked.
        """
        if self.precision is None:
            return self.fights
        return next_look(
            done, min(margin(interval), 2 * margin(pool_interval or interval)), self.precision
        )


class Batch:
    """The first fights of a job, added up. It can be run further at any time."""

    def __init__(self, job: Job, first: int = 0, listener: Listener | None = None) -> None:
        self.job = job
        self.first = first
        self.listener = listener
        """Is given each chunk, in the order of the fights."""
        self.fights = 0
        self.totals = Totals()
        self.sample = LayoutSample()
        self.seconds = 0.0
        """Its share of the time spent fighting."""
        self.task_size = 1
        self.fight_seconds = 0.0
        """What a fight took in the latest task."""

    def goal(self, size: Size) -> int:
        """Give how many fights it should have, by those so far."""
        if size.metric == HP_LOST:
            return size.goal(self.fights, self.hp_lost.interval, self.pool_interval_of(HP_LOST))
        return size.goal(self.fights, self.interval, self.pool_interval)

    def figure(self, metric: Metric) -> float:
        """Give the win rate or the HP lost."""
        return mean_lost(self.totals["hp_lost"]) if metric == HP_LOST else self.win_rate

    def pool_interval_of(self, metric: Metric, z: float = Z95) -> Interval:
        """Give the interval of that figure on just the layouts that the arena has."""
        if metric == HP_LOST:
            return lost_interval(self.totals["hp_lost"], z)
        return wilson(self.wins, self.fights, z)

    @property
    def wins(self) -> int:
        """How many were won."""
        return self.totals.count("results", codes.WON).times

    @property
    def timeouts(self) -> int:
        """How many ran to the turn limit."""
        return self.totals.count("results", codes.TIMED_OUT).times

    @property
    def win_rate(self) -> float:
        """The share that were won. A timeout is not a win."""
        return self.wins / self.fights if self.fights else 0.0

    @property
    def interval(self) -> Interval:
        """The 95% interval of the win rate, over all the layouts that there could be."""
        return self.sample.interval(self.wins, self.fights)

    @property
    def pool_interval(self) -> Interval:
        """The 95% interval of the win rate on just the layouts that the arena has."""
        return self.pool_interval_of(WIN_RATE)

    @property
    def hp_lost(self) -> Estimate:
        """The mean damage that the hero took, as a share of its full HP."""
        return lost_estimate(self.totals["hp_lost"], self.sample)

    @property
    def unhurt(self) -> Estimate:
        """The share of the fights that were won with no damage taken."""
        unhurt, weight = self.totals.times("unhurt"), self.sample.weight(self.sample.unhurt)
        share = unhurt / self.fights if self.fights else 0.0
        return Estimate(share, wilson(weight * unhurt, weight * self.fights))
