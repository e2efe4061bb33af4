"""`bossrush solve`: find how a fight is won."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.output import deliver
from roguelike.cli.output_paths import TACTICS
from roguelike.files import replace_file
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.solve import solve_page
from roguelike.lab.solver.mod_text import mod_text
from roguelike.lab.solver.solve import LEAST_BUDGET, MOST_BUDGET, solvable, solve_each

Budget = Annotated[
    int | None,
    typer.Option(
        "--fights",
        metavar="N",
        min=LEAST_BUDGET,
        max=MOST_BUDGET,
        help="The budget of each search: up to 80,000 by default.",
    ),
]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="MOD.yaml", help="Write the tactics as a mod.")
]


@dataclass
class _Options(Shared):
    left_out = ("precision", "csv", "trace", "why")

    encounter: Annotated[
        str, typer.Argument(metavar="ENCOUNTER", help="An encounter's id, or `all`.")
    ]
    fights: Budget = None


@with_shared_options
def command(shared: _Options, out: Out = None) -> None:
    """Search for the tactics that win an encounter, and say what each idea is worth."""
    if out is not None:
        shared.outputs.append((out, TACTICS))
    trials = [solvable(trial, bot_given=shared.bot is not None) for trial in shared.trials()]
    with open_run(shared) as run_settings:
        results = solve_each(run_settings, trials, shared.fights)
    if out is not None:
        with run_settings.exports.guarded(out):
            replace_file(out, mod_text(results).encode())
            print(f"Wrote {out}", file=sys.stderr)
    page = solve_page(results, Names(shared.content))
    deliver(shared, run_settings, results[0] if shared.is_one else results, page)
