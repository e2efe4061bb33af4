"""`bossrush tune`: the values that give a target win rate."""

import re
from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, parse_share, with_shared_options
from roguelike.cli.options import MetricName
from roguelike.cli.output import deliver
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import read_vary
from roguelike.lab.experiments.peers import PEERS, at_own_stage, peers_target
from roguelike.lab.experiments.reach import require_axes_reach
from roguelike.lab.experiments.search import Target
from roguelike.lab.experiments.tune import default_fights, own_band, tune, tune_each, tuned_axes
from roguelike.lab.experiments.tuning_result import Tuning
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.tune import tune_page
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric, read_metric

VaryTexts = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="PATH=LOW..HIGH",
        help="Where to search. x0.5..x2 scales what is there. Several move together.",
    ),
]
TargetText = Annotated[
    str | None,
    typer.Option(
        "--target",
        metavar="60%",
        help="The figure to aim for, a band (55%..85%), or `peers` for that of the stage's other "
        "bosses. By default, the encounter's band.",
    ),
]
_BAND = re.compile(r"(.+?)(?:\.\.|(?<![eE])[-\N{EN DASH}])(.+)")


@with_shared_options
def command(
    shared: Shared, vary: VaryTexts, target: TargetText = None, metric: MetricName = None
) -> None:
    """Find the values that give a win rate or an HP lost, confirm them, and print the patch."""
    if shared.encounter == "all":
        raise UsageError("tune takes one encounter or campaign.")
    trials = shared.trials(allow_campaign=True)
    goal = None
    if target is not None and target.strip().casefold() == PEERS:
        aim, trials = read_metric(metric) or HP_LOST, list(map(at_own_stage, trials))
    else:
        aim = read_metric(metric) or WIN_RATE
        goal = own_band(trials[0], aim) if target is None else _parse_target(target, aim)
    asked = list(map(read_vary, vary))
    each_alone = shared.hero == "all" and any(each.is_par for each in asked)
    plans = [(trial, tuned_axes(asked, trial, own_par=each_alone)) for trial in trials]
    if each_alone and not all(each.is_par for each in asked):
        raise UsageError(
            "With --hero all, a `par.` path is tuned for each hero, and any other for all of them "
            "at once. Tune the other paths first, and then the par."
        )
    require_axes_reach(plans)
    with open_run(shared, default_fights(goal), trials, metric=aim) as run_settings:
        goal = goal or peers_target(run_settings, trials, aim)
        result: Tuning
        if each_alone:
            result = tune_each(run_settings, plans, goal)
        else:
            result = tune(run_settings, trials, plans[0][1], goal)
    deliver(shared, run_settings, result, tune_page(result, Names(shared.content)))
    if result.status == "out_of_reach":
        raise typer.Exit(1)


def _parse_target(text: str, metric: Metric) -> Target:
    """Read `60%`, or a band: `55%..85%`, or `55-85%` as pages write it."""
    band = _BAND.fullmatch(text.strip())
    first, last = (band[1].strip(), band[2].strip()) if band else (text, text)
    if band and last.endswith("%") and not first.endswith("%"):
        first += "%"
    low, high = (parse_share("--target", end, 0.0, metric.most) for end in (first, last))
    if low > high:
        raise UsageError(f"--target: the band `{text}` runs backwards.")
    return Target(low, high, metric)
