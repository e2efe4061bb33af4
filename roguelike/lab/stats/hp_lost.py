"""The damage that the hero takes, as a share of its full HP. With healing it can pass 100%."""

import math
from collections import Counter
from collections.abc import Sequence

from roguelike.engine.observers.statistics import FULL
from roguelike.lab.stats.intervals import Z95, Estimate, Interval
from roguelike.lab.stats.layouts import LayoutSample
from roguelike.lab.stats.totals import Count, Table, Totals


def share_lost(damage: int, max_hp: int) -> int:
    """Give damage in thousandths of full HP. It rounds up, so that only the unhurt have 0."""
    return -(-damage * FULL // max_hp)


def note_hp_lost(totals: Totals, shares: Sequence[int], first: int) -> None:
    """Count what consecutive fights lost, from the one numbered `first`."""
    firsts = dict(zip(reversed(shares), range(first + len(shares) - 1, -1, -1), strict=False))
    counts = Counter(shares).items()
    totals.add("hp_lost", ((key, Count(times, 0, 0, times, firsts[key])) for key, times in counts))


def mean_lost(table: Table) -> float:
    """Give the mean share, from the count of the fights that lost each."""
    fights = sum(count.times for count in table.values())
    return _sum_of_powers(table, 1) / (fights * FULL) if fights else 0.0


def lost_interval(table: Table, z: float = Z95, weight: float = 1.0) -> Interval:
    """Give the interval of the mean share, where each fight is worth `weight` independent ones."""
    # A few fights can all miss a rare disaster. So one is made up that lost nothing, and one that
    # lost full HP or the most that any did.
    worst = max([FULL, *table])
    fights = weight * _sum_of_powers(table, 0) + 2
    centre = (weight * _sum_of_powers(table, 1) + worst) / fights
    squares = (weight * _sum_of_powers(table, 2) + worst**2) / fights
    spread = z * math.sqrt(max(0.0, squares - centre**2) / fights)
    return max(0.0, centre - spread) / FULL, (centre + spread) / FULL


def lost_estimate(table: Table, sample: LayoutSample) -> Estimate:
    """Give the mean share, and its interval over all the layouts that there could be."""
    return Estimate(mean_lost(table), lost_interval(table, weight=sample.weight(sample.hp_lost)))


def _sum_of_powers(table: Table, power: int) -> int:
    return sum(share**power * count.times for share, count in table.items())
