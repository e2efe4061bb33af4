"""Quantiles and histograms of tables that are keyed by a number."""

import math
from collections.abc import Iterable
from typing import Any

from roguelike.lab.stats.totals import Table, Totals

_QUANTILES = {"p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90}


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


def spread(table: Table, unit: int = 1) -> dict[str, Any]:
    """Give the mean, extremes and quantiles of a table that is not empty, divided by `unit`."""
    fights = sum(count.times for count in table.values())
    marks = {"min": 0, **_QUANTILES, "max": 100}
    keys = {name: quantile(table, percent) for name, percent in marks.items()}
    return {
        "mean": sum(key * count.times for key, count in table.items()) / (fights * unit),
        **{name: key if unit == 1 else key / unit for name, key in keys.items()},
    }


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
