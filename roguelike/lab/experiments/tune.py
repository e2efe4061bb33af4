"""`tune`: the values that give a target win rate or HP lost, confirmed on fresh seeds."""

from collections.abc import Sequence
from dataclasses import replace

from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import Axis, Vary, axis_of, number_of, refuse_repeated_paths
from roguelike.lab.experiments.search import Point, Target, ValueSearch
from roguelike.lab.experiments.sweep import no_effect
from roguelike.lab.experiments.tuning_result import Status, Tuning, TuningOfEach
from roguelike.lab.results.second_opinion import doubts
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.formatting import band_text, percent
from roguelike.lab.stats.intervals import Z95
from roguelike.lab.stats.metrics import WIN_RATE, Metric

DEFAULT_TUNE_FIGHTS = 10_000
DEFAULT_BAND_FIGHTS = 2000
_ATTEMPTS = 3
"""The most confirmations, while the fresh seeds disagree with the search."""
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
    search.run()
    run_settings.require(len(search.tried()))
    for attempt in range(1, _ATTEMPTS + 1):
        best = search.crossing().best
        chosen = search.tried()[best]
        # The search favours values that were lucky, so their own fights give a biased estimate.
        fresh = replace(run_settings, seed=(run_settings.seed + attempt) & MAX_SEED)
        confirmation = Point(fresh, chosen.trials, chosen.name, target)
        dispatcher.fill(confirmation.batches, run_settings.size)
        status = _status(run_settings, search, best, confirmation)
        if dispatcher.interrupted or status != "unconfirmed":
            break
    final = confirmation if confirmation.fights else chosen
    result = Tuning(run_settings, trials, search, best, final, status)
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


def _status(
    run_settings: RunSettings, search: ValueSearch, place: int, confirmation: Point
) -> Status:
    """Judge a confirmation. If it missed, the search goes on with what it showed."""
    target = search.target
    if run_settings.dispatcher.interrupted:
        return "unconfirmed"
    if _meets(search, confirmation):
        return "found"
    search.add_confirmation(place, confirmation)
    search.run()
    if run_settings.dispatcher.interrupted:
        return "unconfirmed"
    crossing = search.crossing()
    seems_met = (crossing.is_on_target and _is_near(search, confirmation)) or (
        target.is_band and target.low <= crossing.curve[place].figure <= target.high
    )
    if not _are_apart(confirmation, target) and (seems_met or not crossing.is_as_good(place)):
        return "unconfirmed"
    return "nearest" if crossing.gaps else "out_of_reach"


def _meets(search: ValueSearch, confirmation: Point) -> bool:
    target = search.target
    if target.is_band:
        return all(target.low <= figure <= target.high for figure in confirmation.figures)
    # The search and the confirmation each have an error, so the confirmation gets some slack.
    low, high = confirmation.interval(1.5 * Z95)
    return _is_near(search, confirmation) and low <= target.centre <= high


def _is_near(search: ValueSearch, confirmation: Point) -> bool:
    return bool(search.crossing().gaps) or abs(confirmation.rate - search.target.centre) <= _NEAR


def _are_apart(point: Point, target: Target) -> bool:
    """Tell whether the heroes are further apart than a band is wide."""
    return target.is_band and max(point.figures) - min(point.figures) > target.high - target.low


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
    first = next(iter(search.tried().values()))
    shares = [each.figure for each in search.crossing().curve.values()]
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
    if not search.has_effect():
        warnings.append(no_effect([axis.path for axis, _ in search.indexes(0)]))
    return warnings


def _why_nearest(search: ValueSearch, final: Point, target: Target, goal: str) -> str:
    shares, metric = final.figures, target.metric
    if _are_apart(final, target):
        spread = max(shares) - min(shares)
        return (
            f"No one value suits every hero: they are {100 * spread:.0f} points apart in "
            f"{metric.name}, which is wider than the band. Tune a `par.` path, which each hero has "
            "for itself."
        )
    crossing = search.crossing()
    gap = min(crossing.gaps, key=lambda gap: abs(sum(gap) - 2 * crossing.best))
    before, after = (
        f"{percent(crossing.curve[place].figure)} at "
        + ", ".join(axis.labels[index] for axis, index in search.indexes(place))
        for place in gap
    )
    whose = "" if len(shares) == 1 else "heroes' mean "
    return f"No value gives {goal}: the {whose}{metric.name} goes from {before} to {after}."
