"""The part of an error that comes from an arena having only a few of its possible layouts.

Fights on one generated layout are alike, so together they tell less about the boss than as many
fights on a layout each would. An interval counts each fight at a weight that allows for this, as
Korn and Graubard's does for a survey in clusters.
"""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from roguelike.lab.stats.intervals import Z95, Interval, wilson

_NEGLIGIBLE = 1e-9
_FEW = 8
"""With this many fights that stand out, their own likeness and that of lengths count alike."""

Layout = tuple[str, int]
"""The name of a pool of layouts, and a number in it."""


class Played(NamedTuple):
    """What the intervals need to know of one fight or run."""

    layouts: tuple[Layout, ...] = ()
    """The generated ones that it was played on."""
    turns: int = 0
    lost_at: str | None = None
    """Unless it was won: the stop or stage at which a run ended, or a fight's encounter."""
    hp_lost: int = 0
    """In thousandths of full HP."""


@dataclass
class Sums:
    """A figure of each fight, such as its length, added up in all and for each layout."""

    count: int = 0
    """How many were not zero."""
    total: int = 0
    squares: int = 0
    layout_totals: Counter[Layout] = field(default_factory=Counter)
    layout_squares: Counter[Layout] = field(default_factory=Counter)

    def add(self, value: int, layouts: tuple[Layout, ...]) -> None:
        """Count one fight's figure. A zero may be left out."""
        self.count += value != 0
        self.total += value
        self.squares += value * value
        for layout in layouts:
            self.layout_totals[layout] += value
            self.layout_squares[layout] += value * value


class _Pool(NamedTuple):
    """What one pool does to the mean of a figure."""

    layouts: int
    most: float
    """What `added` would be if the layout decided the figure."""
    added: float
    """The variance that it adds, as a multiple of that of independent fights."""
    freedom: float
    """The degrees of freedom of that estimate."""


class LayoutSample:
    """The layouts that some fights or runs were played on."""

    def __init__(self) -> None:
        self._fights = 0
        self._pools: dict[str, Counter[int]] = defaultdict(Counter)
        self._lengths = Sums()
        self._losses: dict[str, Sums] = defaultdict(Sums)
        self.hp_lost = Sums()
        self.unhurt = Sums()

    def add(self, played: Played) -> None:
        """Count one fight or run."""
        self._fights += 1
        for pool, number in played.layouts:
            self._pools[pool][number] += 1
        self._lengths.add(played.turns, played.layouts)
        if played.lost_at is not None:
            self._losses[played.lost_at].add(1, played.layouts)
        if played.hp_lost:
            self.hp_lost.add(played.hp_lost, played.layouts)
        elif played.lost_at is None:
            self.unhurt.add(1, played.layouts)

    def losses(self, stops: Container[str] | None = None) -> Sums:
        """Count the losses at some stops, or at any."""
        lost = [sums for stop, sums in self._losses.items() if stops is None or stop in stops]
        total = sum(sums.total for sums in lost)
        by_layout = sum((sums.layout_totals for sums in lost), Counter[Layout]())
        return Sums(total, total, total, by_layout, by_layout)

    def interval(
        self, successes: int, trials: int, stops: Container[str] | None = None
    ) -> Interval:
        """Give the interval of the share that was not lost at some stops, or at any."""
        weight = self.weight(self.losses(stops))
        return wilson(weight * successes, weight * trials)

    def weight(self, sums: Sums, z: float = Z95) -> float:
        """Give how much of an independent fight each one is worth, for the mean of a figure."""
        if not self._pools:
            return 1.0
        # If few fights stand out in the figure, lengths show better how far layouts decide fights.
        odd = sums.count if self._variance(sums) else 0
        if sums.count == sums.squares == abs(sums.total):
            odd = min(odd, self._fights - odd)
        trust = _FEW / (_FEW + odd)
        by_length = 1.0 / (trust / self._own_weight(self._lengths, z) + 1.0 - trust)
        return min(by_length, self._own_weight(sums, z)) if self._variance(sums) else by_length

    def _own_weight(self, sums: Sums, z: float) -> float:
        pools = [self._pool(sums, pool) for pool in sorted(self._pools)]
        # However doubtful the estimate, layouts can do no more than decide every fight.
        worst = [pool._replace(added=pool.most, freedom=pool.layouts - 1) for pool in pools]
        return max(_weight(pools, z), _weight(worst, z))

    def pool_variance(self, sums: Sums, pool: str) -> float:
        """Give the variance that a pool adds to a figure's mean over the fights that met it."""
        met = self._pools[pool].total() if pool in self._pools else 0
        if not met:
            return 0.0
        return self._pool(sums, pool).added * self._fights * self._variance(sums) / met**2

    def _variance(self, sums: Sums) -> float:
        return (sums.squares * self._fights - sums.total**2) / self._fights**2

    def _pool(self, sums: Sums, pool: str) -> _Pool:
        counts = {(pool, number): count for number, count in sorted(self._pools[pool].items())}
        fights, groups = sum(counts.values()), len(counts)
        if groups in (1, fights):
            return _Pool(groups, 0.0, 0.0, 0.0)
        pairs = sum(count * (count - 1) for count in counts.values())
        most = pairs / self._fights
        if not (variance := self._variance(sums)):
            return _Pool(groups, most, most, groups - 1)
        # One-way analysis of variance, with groups of unequal size.
        totals = sums.layout_totals
        mean = sum(totals[each] for each in counts) / fights
        gaps = [(totals[each] - count * mean) ** 2 / count for each, count in counts.items()]
        spread = sum(sums.layout_squares[each] for each in counts) - fights * mean**2
        within = (spread - sum(gaps)) / (fights - groups)
        # A pool can easily lack the rare layouts that matter most, so its oddest counts twice.
        between = (sum(gaps) + max(gaps)) / (groups - 1)
        usual_size = (fights - 1 - pairs / fights) / (groups - 1)
        likeness = min(1.0, max(0.0, (between - within) / usual_size / variance))
        # An estimate that rests on one or two odd layouts has fewer degrees of freedom.
        scatter = groups * statistics.pvariance(gaps)
        freedom = min(groups - 1, 2 * sum(gaps) ** 2 / scatter) if scatter else groups - 1
        return _Pool(groups, most, likeness * most, freedom)


def _weight(pools: list[_Pool], z: float) -> float:
    added = sum(pool.added for pool in pools)
    if added < _NEGLIGIBLE:
        return 1.0
    # Satterthwaite's rule, in the measure that the pools make up the variance.
    doubt = sum(each.added**2 / each.freedom for each in pools if each.added) / added / (1 + added)
    return (z / student(z, 1.0 / doubt)) ** 2 / (1 + added)


def student(z: float, freedom: float) -> float:
    """Give the quantile of Student's t that matches a normal one, by Wallace's approximation."""
    adjusted = z * (8 * freedom + 3) / (8 * freedom + 1)
    return math.sqrt(freedom * math.expm1(adjusted**2 / freedom))
