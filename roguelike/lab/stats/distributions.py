"""Quantiles and histograms of tables that are keyed by a number."""

import math
from collections.abc import Iterable

from roguelike.lab.stats.totals import Table, Totals


def merged(tables: Iterable[Table]) -> Table:
    """Add tables into one."""
    totals = Totals()
    for table in tables:
        totals.add("all", table.items())
    return totals["all"]


def quantile(table: Table, percent: int) -> int:
    """Give the smallest key with at least this percentage of the fights at or below it."""
    rank = max(1, math.ceil(sum(count.times for count in table.values()) * percent / 100))
    for key in sorted(table):
        rank -= table[key].times
        if rank <= 0:
            return int(key)
    raise ValueError("an empty table has no quantiles")


class Spread:
    """The mean, extremes and quantiles of a table that is not empty, divided by `unit`."""

    def __init__(self, table: Table, unit: int = 1) -> None:
        fights = sum(count.times for count in table.values())
        self.mean = sum(key * count.times for key, count in table.items()) / (fights * unit)
        keys = (quantile(table, percent) for percent in (0, 10, 25, 50, 75, 90, 100))
        marks = [key if unit == 1 else key / unit for key in keys]
        self.min, self.p10, self.p25, self.median, self.p75, self.p90, self.max = marks


def round_step(rough: float) -> float:
    """Give the smallest of 1, 2 or 5 times a power of ten that is at least `rough`."""
    power = 10.0 ** math.floor(math.log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough * 0.999999)


def binned(table: Table, start: int, width: int, bins: int) -> list[int]:
    """Count the fights in each bin. The last takes all that is beyond it."""
    counts = [0] * bins
    for key, count in table.items():
        counts[min((key - start) // width, bins - 1)] += count.times
    return counts
