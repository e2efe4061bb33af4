"""`bossrush sweep`: the win rate over a range of values, or a ranking of what matters most."""

import math
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import typer

from roguelike.cli.lab_options import Shared, open_run, parse_share, with_shared_options
from roguelike.cli.options import MetricName
from roguelike.cli.output import deliver
from roguelike.errors import UsageError
from roguelike.lab.experiments.alternatives import (
    Alternative,
    HeroChange,
    HeroRanking,
    gear_alternatives,
    rank_alternatives,
    stat_alternatives,
)
from roguelike.lab.experiments.axes import read_vary
from roguelike.lab.experiments.omens import omened_fights, sweep_omens
from roguelike.lab.experiments.reach import require_axes_reach
from roguelike.lab.experiments.sensitivity import DEFAULT_CHANGE, USUAL_FIGURES, rank
from roguelike.lab.experiments.sweep import sweep, swept_axes
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Page
from roguelike.lab.report.pages.omens import omens_page
from roguelike.lab.report.pages.rankings import gear_page, numbers_page, stats_page
from roguelike.lab.report.pages.rewards import rewards_page
from roguelike.lab.report.pages.sweep import sweep_page
from roguelike.lab.results.heading import CommandResult
from roguelike.lab.rewards.candidates import find_candidates
from roguelike.lab.rewards.ranking import rank_rewards
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.metrics import Metric, read_metric

_R = TypeVar("_R", bound=CommandResult)

VaryTexts = Annotated[
    list[str] | None,
    typer.Option(
        "--vary",
        metavar="PATH=VALUES",
        help="LOW..HIGH, LOW..HIGH:STEP, A,B,C, or factors such as x0.5..x2. Once or twice.",
    ),
]
By = Annotated[
    str | None,
    typer.Option("--by", metavar="20%", help="How far a ranking moves each number either way."),
]
Gear = Annotated[
    str | None,
    typer.Option("--gear", metavar="SLOT", help="Rank each item of a slot in place of par's."),
]
Stats = Annotated[bool, typer.Option("--stats", help="Rank the hero's own stats against par.")]
Omens = Annotated[bool, typer.Option("--omens", help="Play each boss under each of its omens.")]
Rewards = Annotated[
    bool, typer.Option("--rewards", help="Rank a campaign's rewards. --added: just the mods'.")
]


@with_shared_options
def command(
    shared: Shared,
    vary: VaryTexts = None,
    gear: Gear = None,
    stats: Stats = False,
    omens: Omens = False,
    rewards: Rewards = False,
    by: By = None,
    metric: MetricName = None,
) -> None:
    """Sweep paths, or rank gear, stats, omens or rewards. By default, enemies' numbers."""
    if shared.encounter == "all":
        raise UsageError("sweep takes one encounter or campaign.")
    if bool(vary) + (gear is not None) + stats + omens + rewards > 1:
        raise UsageError("Give only one of --vary, --gear, --stats, --omens and --rewards.")
    if by is not None and (vary or gear is not None or omens or rewards):
        raise UsageError("--by belongs to a ranking of numbers: the enemies', or --stats.")
    if shared.hero == "all" and len(vary or []) != 1 and gear is None and not (stats or rewards):
        raise UsageError("--hero all goes with exactly one --vary, --gear, --stats or --rewards.")
    change = DEFAULT_CHANGE if by is None else parse_share("--by", by, 0.01, 1.0)
    asked = read_metric(metric)
    if rewards:
        _rank_rewards(shared, asked)
        return
    trials = shared.trials(allow_campaign=True)
    if vary:
        _sweep(shared, trials, vary, asked)
    elif gear is not None:
        slot = gear.strip().casefold()
        items = [(trial, gear_alternatives(trial, slot)) for trial in trials]
        _rank_against_par(shared, items, {"slot": slot}, partial(gear_page, slot=slot), asked)
    elif stats:
        plans = [(trial, stat_alternatives(trial, change)) for trial in trials]
        _rank_against_par(shared, plans, {"change": change}, stats_page, asked)
    elif omens:
        _sweep_omens(shared, trials[0], asked)
    else:
        with open_run(shared, trials=trials, figures=USUAL_FIGURES, metric=asked) as run_settings:
            result = rank(run_settings, trials[0], change)
        deliver(shared, run_settings, result, numbers_page(result, Names(shared.content)))


def _sweep(shared: Shared, trials: list[Trial], vary: list[str], metric: Metric | None) -> None:
    plans = [(trial, swept_axes(list(map(read_vary, vary)), trial)) for trial in trials]
    require_axes_reach(plans)
    points = math.prod(map(len, plans[0][1]))
    with open_run(shared, trials=trials, figures=points, metric=metric) as run_settings:
        results = [sweep(run_settings, trial, axes) for trial, axes in plans]
    _deliver(shared, run_settings, [each for each in results if each.points], sweep_page)


def _rank_rewards(shared: Shared, metric: Metric | None) -> None:
    only_added, shared.added = shared.added, False
    if shared.bot is None and shared.is_campaign:
        shared.bot = shared.content.quick_bot("campaigns", shared.encounter)
    trials = shared.trials(allow_campaign=True)
    plans = [(trial, find_candidates(trial, only_added)) for trial in trials]
    is_sized = shared.fights is not None or shared.precision is not None
    with open_run(shared, metric=metric) as run_settings:
        size = run_settings.size if is_sized else None
        results = [rank_rewards(run_settings, *plan, size) for plan in plans]
    if run_settings.dispatcher.interrupted:
        results = [result for result in results if result.ranking]
    _deliver(shared, run_settings, results, rewards_page)


def _sweep_omens(shared: Shared, trial: Trial, metric: Metric | None) -> None:
    fights = omened_fights(trial)
    played, figures = [one.trial for one in fights], 1 + max(len(one.omens) for one in fights)
    with open_run(shared, trials=played, figures=figures, metric=metric) as run_settings:
        result = sweep_omens(run_settings, trial, fights)
    deliver(shared, run_settings, result, omens_page(result, Names(shared.content)))


def _rank_against_par(
    shared: Shared,
    plans: list[tuple[Trial, list[Alternative[HeroChange]]]],
    keys: dict[str, str | float],
    lay_out: Callable[[list[HeroRanking[HeroChange]], Names], Page],
    metric: Metric | None,
) -> None:
    trials, figures = [trial for trial, _ in plans], 1 + max(len(each) for _, each in plans)
    with open_run(shared, trials=trials, figures=figures, metric=metric) as run_settings:
        results = [rank_alternatives(run_settings, *plan, keys) for plan in plans]
    _deliver(shared, run_settings, [each for each in results if each.ranking], lay_out)


def _deliver(
    shared: Shared,
    run_settings: RunSettings,
    results: list[_R],
    lay_out: Callable[[list[_R], Names], Page],
) -> None:
    """Deliver the results of the heroes that were begun before any Ctrl-C."""
    run_settings.require(len(results))
    page = lay_out(results, Names(shared.content))
    deliver(shared, run_settings, results[0] if shared.is_one else results, page)
