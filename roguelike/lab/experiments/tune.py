"""`tune`: the values that give a target win rate or HP lost, confirmed on fresh seeds."""

from collections.abc import Sequence
from dataclasses import replace

from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import Axis, Vary, axis_of, number_of, refuse_repeated_paths
from roguelike.lab.experiments.search import Point, Target, ValueSearch
from roguelike.lab.experiments.sweep import no_effect
from roguelike.lab.experiments.tuning_result import Status, Tuning, TuningOfEach, TuningPoint
from roguelike.lab.results.second_opinion import doubts
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.formatting import band_text, percent
from roguelike.lab.stats.intervals import Z95
from roguelike.lab.stats.metrics import WIN_RATE, Metric

DEFAULT_TUNE_FIGHTS = 10_000
DEFAULT_BAND_FIGHTS = 2000
_ATTEMPTS = 3
"""Searches, each with twice the fights, while the fresh seeds disagree with the value found."""
_NEAR = 0.05
"""However few the fights, a range that stays further than this from the target misses it."""


def own_band(trial: Trial, metric: Metric) -> Target:
    """Give the band of win rates that an encounter states."""
    if metric != WIN_RATE:
        raise UsageError(f"Say what {metric.name} to aim for: --target 40%, or a band.")
    if trial.band is None:
        raise UsageError(
            f"`{trial.encounter}` states no `win_rate` band to aim for. "
            "Give --target 60%, or a band such as --target 55%..85%."
        )
    return Target(*trial.band)


def default_fights(target: Target | None) -> int:
    """Give the fights for each figure, if the user does not. None is the peers' figure."""
    return DEFAULT_BAND_FIGHTS if target is None or target.is_band else DEFAULT_TUNE_FIGHTS


def tuned_axes(asked: Sequence[Vary], trial: Trial, *, own_par: bool = False) -> list[Axis]:
    """Give the axes of `tune`. Among several, a range may run from high to low."""
    axes = [
        axis_of(vary, trial, None, own_par=own_par, may_descend=len(asked) > 1) for vary in asked
    ]
    refuse_repeated_paths(axes)
    for axis in axes:
        if isinstance(axis.labels, list) and None in map(number_of, axis.labels):
            raise UsageError(f"--vary: tune needs numbers, as in {axis.path}=LOW..HIGH.")
    return axes


def tune(
    run_settings: RunSettings, trials: Sequence[Trial], axes: Sequence[Axis], target: Target
) -> Tuning:
    """Find one patch for all the trials' heroes."""
    return _searched(run_settings, trials, axes, target).end()


def _searched(
    run_settings: RunSettings, trials: Sequence[Trial], axes: Sequence[Axis], target: Target
) -> Tuning:
    dispatcher = run_settings.dispatcher
    search = ValueSearch(run_settings, trials, axes, target)
    for attempt in range(1, _ATTEMPTS + 1):
        if attempt > 1:
            search.sharpen()
        search.run()
        tried = dict(search.tried())
        run_settings.require(len(tried))
        best = search.best()
        # The search favours values that were lucky, so their own fights give a biased estimate.
        fresh = replace(run_settings, seed=(run_settings.seed + attempt) & MAX_SEED)
        tuned = [batch.trial for batch in tried[best].batches]
        confirmation = Point(fresh, tuned, tried[best].name, target)
        dispatcher.fill(confirmation.batches, run_settings.size)
        final = confirmation if confirmation.fights else tried[best]
        status = "unconfirmed" if dispatcher.interrupted else _status(search, final, target)
        if status != "unconfirmed" or dispatcher.interrupted:
            break
    result = Tuning(run_settings, trials, search, final, status)
    if confirmation.fights:
        result.confirmation_seed = fresh.seed
    if not dispatcher.interrupted:
        result.warnings = _warnings(search, final, status, target)
    return result


def tune_each(
    run_settings: RunSettings, plans: Sequence[tuple[Trial, list[Axis]]], target: Target
) -> TuningOfEach:
    """Tune each hero's own par by itself, and give one result with a patch for all of them."""
    results: list[Tuning] = []
    for trial, axes in plans:
        try:
            results.append(_searched(run_settings, [trial], axes, target))
        except KeyboardInterrupt:
            run_settings.require(len(results))
            break
    return TuningOfEach(results).end()


def _is_inside(point: Point, band: Target) -> bool:
    return all(band.low <= figure <= band.high for figure in point.figures)


def _status(search: ValueSearch, final: Point, target: Target) -> Status:
    if target.is_band:
        is_found = _is_inside(final, target)
        seemed_found = _is_inside(dict(search.tried())[search.best()], target)
    else:
        # The search and the confirmation each have an error, so the confirmation gets some slack.
        low, high = final.interval(1.5 * Z95)
        is_near = bool(search.crossings()) or abs(final.rate - target.centre) <= _NEAR
        is_found = is_near and low <= target.centre <= high
        seemed_found = is_near and search.is_on_target()
    if is_found:
        return "found"
    if seemed_found:
        return "unconfirmed"
    return "nearest" if search.crossings() else "out_of_reach"


def _warnings(search: ValueSearch, final: Point, status: Status, target: Target) -> list[str]:
    goal = band_text((target.low, target.high)) if target.is_band else percent(target.centre)
    warnings = []
    if status == "out_of_reach":
        warnings += _out_of_reach(search, target, goal)
    elif status == "unconfirmed":
        warnings.append("The fresh seeds disagree with the search. Try again with more --fights.")
    elif status == "nearest":
        warnings.append(_why_nearest(search, final, target, goal))
    if not search.is_monotonic():
        warnings.append(
            f"The response is not monotonic: the {target.metric.name} both rises and falls over "
            "this range, so the target may also be met at a value that was not tried. `sweep` "
            "shows the curve."
        )
    return warnings


def _out_of_reach(search: ValueSearch, target: Target, goal: str) -> list[str]:
    first, *others = points = list(dict.fromkeys(point for _, point in search.tried()))
    shares = [figure for point in points for figure in point.figures]
    whose = "" if len(first.batches) == 1 else " by all the heroes together"
    warnings = [
        f"{goal} cannot be reached in this range{whose}: the {target.metric.name} runs from "
        f"{percent(min(shares))} to {percent(max(shares))}."
    ]
    trial = first.batches[0].trial
    if target.metric == WIN_RATE and max(shares) < target.centre:
        warnings += doubts(trial, shares)
    elif target.metric == WIN_RATE and trial.searches:
        warnings.append("A bot that searches wins most fights. Aim at --metric hp_lost instead.")
    alike = [
        batch.totals == same_hero.totals
        for point in others
        for batch, same_hero in zip(point.batches, first.batches, strict=True)
        if batch.fights == same_hero.fights
    ]
    if alike and all(alike):
        warnings.append(no_effect([axis.path for axis, _ in search.indexes(0)]))
    return warnings


def _why_nearest(search: ValueSearch, final: Point, target: Target, goal: str) -> str:
    shares, metric = final.figures, target.metric
    spread = max(shares) - min(shares)
    if target.is_band and spread > target.high - target.low:
        return (
            f"No one value suits every hero: they are {100 * spread:.0f} points apart in "
            f"{metric.name}, which is wider than the band. Tune a `par.` path, which each hero has "
            "for itself."
        )
    tried = {place: TuningPoint(search, place, point) for place, point in search.tried()}
    gap = min(search.crossings(), key=lambda gap: abs(sum(gap) - 2 * search.best()))
    before, after = (
        f"{percent(tried[place].figure(metric).value)} at {', '.join(tried[place].labels)}"
        for place in gap
    )
    whose = "" if len(shares) == 1 else "heroes' mean "
    return f"No value gives {goal}: the {whose}{metric.name} goes from {before} to {after}."
