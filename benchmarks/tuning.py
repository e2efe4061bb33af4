"""How many fights `tune` needs, and how near it comes, on curves that are known."""

import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from figures import Figure, Plan

# Last, so that an installed bossrush comes before the checkout's.
sys.path.append(str(Path(__file__).resolve().parents[1]))
_COINS = importlib.import_module("tests.lab.coins")

RUNS = 100
_SEED = 40
# What bisection, which judges each value alone, gave for the same runs. Release 2 searched so.
_BISECTION_FIGHTS = 46_050
_BISECTION_SEARCH_FIGHTS = 36_050
_BISECTION_EXCESS = 0.003566
_A_THIRD = 0.33
_SAME = 1.1
"""The ratio of two errors is itself only known to about a tenth."""


def outcomes(runs: int) -> dict[str, list[Any]]:
    """Tune each shape of curve for so many targets."""
    shapes = enumerate(_COINS.SHAPES.items(), _SEED)
    return {name: _COINS.outcomes(shape, runs, seed) for seed, (name, shape) in shapes}


def against_bisection(plan: Plan) -> Iterator[Figure]:
    """Count the fights of a default `tune`, and find the true error of its value."""
    found = [each for shape in outcomes(plan.count(RUNS)).values() for each in shape]
    fights = fmean(each.fights for each in found)
    detail = f"{fights:,.0f} with the confirmation, over {len(found):,} runs"
    name = "tune's fights against bisection"
    yield Figure(name, fights / _BISECTION_FIGHTS, "x", detail, at_most=_A_THIRD)
    fights = fmean(each.search_fights for each in found)
    ratio, detail = fights / _BISECTION_SEARCH_FIGHTS, f"{fights:,.0f} before the last confirmation"
    yield Figure("tune's search against bisection", ratio, "x", detail, at_most=_A_THIRD)
    excess = _COINS.typical_excess(found)
    detail = f"{100 * excess:.2f} points further from the target than the best value"
    name = "tune's error against bisection"
    yield Figure(name, excess / _BISECTION_EXCESS, "x", detail, at_most=_SAME)
