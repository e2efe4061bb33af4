"""`bossrush sweep`: the win rate over a range of values, or the numbers that matter most."""

from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, parse_share, with_shared_options
from roguelike.cli.output import deliver
from roguelike.errors import UsageError
from roguelike.lab.experiments.sensitivity import DEFAULT_CHANGE, rank
from roguelike.lab.experiments.sweep import parse_axes, sweep
from roguelike.lab.report.pages.experiments import ranking_page, sweep_page

Vary = Annotated[
    list[str] | None,
    typer.Option(
        "--vary",
        metavar="PATH=VALUES",
        help="LOW..HIGH, LOW..HIGH:STEP, A,B,C, or factors such as x0.5..x2. Once or twice.",
    ),
]
By = Annotated[
    str | None,
    typer.Option("--by", metavar="20%", help="How far the ranking moves each number either way."),
]


@with_shared_options
def command(shared: Shared, vary: Vary = None, by: By = None) -> None:
    """Sweep one or two paths. With no --vary, rank the enemies' numbers by their effect."""
    if shared.encounter == "all":
        raise UsageError("sweep takes one encounter.")
    if shared.hero == "all" and len(vary or []) != 1:
        raise UsageError("--hero all goes with exactly one --vary.")
    if not vary:
        _rank(shared, DEFAULT_CHANGE if by is None else parse_share("--by", by, 0.01, 1.0))
    elif by is None:
        _sweep(shared, vary)
    else:
        raise UsageError("--by belongs to the ranking, which takes no --vary.")


def _rank(shared: Shared, change: float) -> None:
    (trial,) = shared.trials()
    with open_run(shared) as run_settings:
        result = rank(run_settings, trial, change)
    deliver(shared, run_settings, result, ranking_page(result))


def _sweep(shared: Shared, vary: list[str]) -> None:
    plans = [(trial, parse_axes(vary, trial)) for trial in shared.trials()]
    with open_run(shared) as run_settings:
        results = [sweep(run_settings, trial, axes) for trial, axes in plans]
    results = [result for result in results if result["points"]]
    run_settings.require(len(results))
    deliver(
        shared, run_settings, results if shared.hero == "all" else results[0], sweep_page(results)
    )
