"""`bossrush tune`: the value that gives a target win rate."""

from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, parse_share, with_shared_options
from roguelike.cli.output import deliver
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import number_of, parse_axis
from roguelike.lab.experiments.tune import DEFAULT_TUNE_FIGHTS, tune
from roguelike.lab.report.pages.experiments import tune_page

Vary = Annotated[
    list[str],
    typer.Option(
        "--vary", metavar="PATH=LOW..HIGH", help="Where to search. x0.5..x2 scales what is there."
    ),
]
Target = Annotated[str, typer.Option("--target", metavar="60%", help="The win rate to aim for.")]


@with_shared_options
def command(shared: Shared, vary: Vary, target: Target) -> None:
    """Find the value that gives a win rate, confirm it on fresh seeds, and print the patch."""
    if "all" in (shared.encounter, shared.hero) or len(vary) > 1:
        raise UsageError("tune takes one encounter, one hero and one --vary.")
    share = parse_share("--target", target, 0.0, 1.0)
    (trial,) = shared.trials()
    axis = parse_axis(vary[0], trial, None)
    if isinstance(axis.labels, list) and None in map(number_of, axis.labels):
        raise UsageError(f"--vary: tune needs numbers, as in {axis.path}=LOW..HIGH.")
    with open_run(shared, DEFAULT_TUNE_FIGHTS) as run_settings:
        result = tune(run_settings, trial, axis, share)
    deliver(shared, run_settings, result, tune_page(result))
    if result["status"] == "out_of_reach":
        raise typer.Exit(1)
