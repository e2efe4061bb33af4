"""`bossrush solve`: find how a fight is won."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.cli.lab_options import Shared, open_run
from roguelike.cli.output import deliver
from roguelike.cli.output_paths import TACTICS
from roguelike.files import replace_file
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.solve import solve_page
from roguelike.lab.solver.mod_text import mod_text
from roguelike.lab.solver.solve import (
    LEAST_BUDGET,
    MOST_BUDGET,
    solvable,
    solve_each,
)

Encounter = Annotated[str, typer.Argument(metavar="ENCOUNTER", help="An encounter's id, or `all`.")]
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


Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Write a page with a chart.")
]


def command(
    encounter: Encounter,
    hero: options.Hero = None,
    bot: options.Bot = None,
    phase: options.Phase = None,
    budget: Budget = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    rank: options.Rank = 0,
    no_mods: options.NoMods = False,
    as_json: options.JsonFlag = False,
    out: Out = None,
    report: Report = None,
) -> None:
    """Search for the tactics that win an encounter, and say what each idea is worth."""
    shared = Shared(
        encounter,
        hero,
        bot,
        phase,
        seed=seed,
        jobs=jobs,
        cluster=cluster,
        rank=rank,
        mods=mods,
        settings=settings,
        mutators=mutators,
        no_mods=no_mods,
        as_json=as_json,
        report=report,
    )
    if out is not None:
        shared.outputs.append((out, TACTICS))
    trials = [solvable(trial, bot_given=bot is not None) for trial in shared.trials()]
    with open_run(shared) as run_settings:
        results = solve_each(run_settings, trials, budget)
    if out is not None:
        with run_settings.exports.guarded(out):
            replace_file(out, mod_text(results).encode())
            print(f"Wrote {out}", file=sys.stderr)
    several = "all" in (shared.encounter, shared.hero)
    page = solve_page(results, Names(shared.content))
    deliver(shared, run_settings, results if several else results[0], page)
