"""Error bars. Every interval is at 95% unless a caller passes another `z`."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

Z95 = 1.959963984540054
FIRST_LOOK = 200
"""Fights before an interval is first trusted to say when to stop."""
_FIGHTS_IN_A_MARGIN = 16
"""The wanted margin must span this many fights. With fewer, a rare result that happens not to have
come up yet makes the interval both narrow and wrong, and the run would stop just then."""
_LOOK_STEP = 100
_MAX_GROWTH = 4

Interval = tuple[float, float]


class Estimate(NamedTuple):
    """A measured figure, and its 95% interval."""

    value: float
    interval: Interval


def wilson(successes: float, trials: float, z: float = Z95) -> Interval:
    """Give Wilson's score interval for a rate. It remains valid at 0% and 100%."""
    if trials == 0:
        return 0.0, 1.0
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    centre = successes + z * z / 2
    scale = trials + z * z
    low = 0.0 if successes == 0 else (centre - spread) / scale
    high = 1.0 if successes == trials else (centre + spread) / scale
    return low, high


def unpaired_interval(before: tuple[int, int], after: tuple[int, int], z: float = Z95) -> Interval:
    """Give Newcombe's interval for the change between two rates, each as successes and trials."""
    old, new = (successes / trials for successes, trials in (before, after))
    (old_low, old_high), (new_low, new_high) = wilson(*before, z), wilson(*after, z)
    return (
        new - old - math.hypot(new - new_low, old_high - old),
        new - old + math.hypot(new_high - new, old - old_low),
    )


def margin(interval: Interval) -> float:
    """Give half of an interval's width."""
    return (interval[1] - interval[0]) / 2


def next_look(done: int, margin_now: float, wanted: float) -> int:
    """Give the number of fights at which to look at an interval again, or `done` to stop.

    It depends on the results so far alone, so a run stops at the same fight on any machine.
    Looking seldom, rather than after every fight, keeps the stated coverage.
    """
    first = max(FIRST_LOOK, _whole_steps(_FIGHTS_IN_A_MARGIN / wanted))
    if done < first:
        return first
    if margin_now <= wanted:
        return done
    needed = min(done * (margin_now / wanted) ** 2, done * _MAX_GROWTH)
    return max(done + _LOOK_STEP, _whole_steps(needed))


def _whole_steps(fights: float) -> int:
    return math.ceil(fights / _LOOK_STEP) * _LOOK_STEP


def mean_estimate(estimates: Sequence[Estimate]) -> Estimate:
    """Give the mean of some figures. They may share seeds, so its ends are the means of theirs."""
    lows, highs = zip(*(each.interval for each in estimates), strict=True)
    return Estimate(fmean(each.value for each in estimates), (fmean(lows), fmean(highs)))
