"""`sweep`: the win rate and the HP lost over the values of one or two paths."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import Axis, parse_axis, refuse_repeated_paths, varied
from roguelike.lab.results.second_opinion import doubts
from roguelike.lab.results.summary import lengths_of, rates
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.distributions import quantile

MAX_POINTS = 2500
_INTERVALS = {1: 12, 2: 7}
"""The most steps for a range with no stated step, by the number of paths."""
_GROUP = 12
"""Points that are run together. Each holds content of its own."""


def parse_axes(texts: Sequence[str], trial: Trial) -> list[Axis]:
    """Read the `--vary` options of a sweep."""
    if len(texts) not in _INTERVALS:
        raise UsageError("--vary: a sweep takes one path or two.")
    axes = [parse_axis(text, trial, _INTERVALS[len(texts)]) for text in texts]
    refuse_repeated_paths(axes)
    if (count := math.prod(map(len, axes))) > MAX_POINTS:
        raise UsageError(f"--vary: that is {count:,} points, and the limit is {MAX_POINTS:,}.")
    # A fault at either end of a range should show now, not after an hour.
    for end in (0, 1):
        varied(trial, [axis.setting(end * (len(axis) - 1)) for axis in axes])
    return axes


def sweep(run_settings: RunSettings, trial: Trial, axes: Sequence[Axis]) -> dict[str, Any]:
    """Run every combination of values on the same seeds, and give the JSON of `sweep`."""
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
                points.append(_point(place, batch))
                first_totals = first_totals or batch.totals
                has_effect = has_effect or batch.totals != first_totals
    win_rates = [point["win_rate"] for point in points]
    warnings = doubts(trial, win_rates)
    if len(points) > 1 and not has_effect:
        warnings.append(no_effect([axis.path for axis in axes]))
    return {
        **run_settings.heading(trial),
        "paths": [axis.path for axis in axes],
        "metric": run_settings.metric([trial], win_rates).key,
        "points": points,
        "warnings": warnings,
        **run_settings.run_keys(),
    }


def no_effect(paths: Sequence[str]) -> str:
    """Warn that what was varied plays no part."""
    return (
        f"Every value gave exactly the same fights: {' and '.join(paths)} had no effect. "
        "A phase, the par or the hero's own par may override it."
    )


def _batch(run_settings: RunSettings, trial: Trial, place: list[tuple[Axis, int]]) -> FightBatch:
    settings = [axis.setting(index) for axis, index in place]
    return run_settings.batch(varied(trial, settings), "; ".join(settings))


def _point(place: list[tuple[Axis, int]], batch: FightBatch) -> dict[str, Any]:
    return {
        "labels": [axis.labels[index] for axis, index in place],
        "values": [axis.value(index) for axis, index in place],
        **rates(batch),
        "median_length": quantile(lengths_of(batch.totals), 50),
    }
