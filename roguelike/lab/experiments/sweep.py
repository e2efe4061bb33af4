"""`sweep`: the win rate and the HP lost over the values of one or two paths."""

import itertools
import math
from collections.abc import Sequence

from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import Axis, Vary, axis_of, refuse_repeated_paths, varied
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.results.rates import Rates
from roguelike.lab.results.second_opinion import doubts
from roguelike.lab.results.summary import lengths_of
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.distributions import quantile

MAX_POINTS = 2500
_INTERVALS = {1: 12, 2: 7}
"""The most steps for a range with no stated step, by the number of paths."""
_GROUP = 12
"""Points that are run together. Each holds content of its own."""


def swept_axes(asked: Sequence[Vary], trial: Trial) -> list[Axis]:
    """Give the axes of a sweep."""
    if len(asked) not in _INTERVALS:
        raise UsageError("--vary: a sweep takes one path or two.")
    axes = [axis_of(vary, trial, _INTERVALS[len(asked)]) for vary in asked]
    refuse_repeated_paths(axes)
    if (count := math.prod(map(len, axes))) > MAX_POINTS:
        raise UsageError(f"--vary: that is {count:,} points, and the limit is {MAX_POINTS:,}.")
    # A fault at either end of a range should show now, not after an hour.
    for end in (0, 1):
        varied(trial, [axis.setting(end * (len(axis) - 1)) for axis in axes])
    return axes


class Tried(Rates):
    """One value for each path, as asked for and as set, with the rates there."""

    def __init__(self, place: Sequence[tuple[Axis, int]], *batches: FightBatch) -> None:
        self.labels = [axis.labels[index] for axis, index in place]
        self.values = [axis.value(index) for axis, index in place]
        super().__init__(*batches)


class SweepPoint(Tried):
    """A point of a sweep."""

    def __init__(self, place: Sequence[tuple[Axis, int]], batch: FightBatch) -> None:
        super().__init__(place, batch)
        self.median_length = quantile(lengths_of(batch.totals), 50)


class Sweep(TrialResult):
    """The result of `sweep --vary`."""

    def __init__(
        self, run_settings: RunSettings, trial: Trial, paths: list[str], points: list[SweepPoint]
    ) -> None:
        super().__init__(run_settings, trial)
        win_rates = [point.win_rate.value for point in points]
        self.paths = paths
        self.metric = run_settings.metric([trial], win_rates)
        self.points = points
        self.warnings = doubts(trial, win_rates)


def sweep(run_settings: RunSettings, trial: Trial, axes: Sequence[Axis]) -> Sweep:
    """Run every combination of values on the same seeds."""
    grid = list(itertools.product(*(range(len(axis)) for axis in axes)))
    points = []
    first_totals = None
    has_effect = False
    for start in range(0, len(grid), _GROUP):
        if run_settings.dispatcher.interrupted:
            break
        places = [list(zip(axes, each, strict=True)) for each in grid[start : start + _GROUP]]
        batches = [_batch(run_settings, trial, place) for place in places]
        run_settings.dispatcher.fill(batches, run_settings.size)
        for place, batch in zip(places, batches, strict=True):
            if batch.fights:
                points.append(SweepPoint(place, batch))
                first_totals = first_totals or batch.totals
                has_effect = has_effect or batch.totals != first_totals
    result = Sweep(run_settings, trial, [axis.path for axis in axes], points)
    if len(points) > 1 and not has_effect:
        result.warnings.append(no_effect(result.paths))
    return result.end()


def no_effect(paths: Sequence[str]) -> str:
    """Warn that what was varied plays no part."""
    return (
        f"Every value gave exactly the same fights: {' and '.join(paths)} had no effect. "
        "A phase, the par or the hero's own par may override it."
    )


def _batch(run_settings: RunSettings, trial: Trial, place: list[tuple[Axis, int]]) -> FightBatch:
    settings = [axis.setting(index) for axis, index in place]
    return run_settings.batch(varied(trial, settings), "; ".join(settings))
