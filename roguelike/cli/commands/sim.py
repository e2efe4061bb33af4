"""`bossrush sim`: fight an encounter many times, and report what happened."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.simulating import (
    Shared,
    check_outputs,
    deliver,
    open_bench,
    with_shared_options,
)
from roguelike.errors import UsageError
from roguelike.lab.pages.batch import batch_page
from roguelike.lab.pages.matrix import matrix_page
from roguelike.lab.summary import summarize

Only = Annotated[
    int | None,
    typer.Option(
        "--only", metavar="K", min=0, max=10**12, help="Run fight K of the batch, and no other."
    ),
]
Replay = Annotated[
    Path | None, typer.Option("--replay", metavar="FILE", help="Write that fight as a replay.")
]


@with_shared_options
def command(shared: Shared, only: Only = None, replay: Replay = None) -> None:
    """Simulate an encounter, a campaign or `all` encounters. --hero may be `all` too."""
    if shared.encounter == "all":
        shared.hero = shared.hero or "all"
    is_list = "all" in (shared.encounter, shared.hero)
    if only is not None:
        if is_list or shared.precision is not None:
            raise UsageError("--only takes one encounter and one hero, and no --precision.")
        shared.fights = 1
    elif replay is not None:
        raise UsageError("--replay writes one fight: name it with --only K. `sim` suggests some.")
    check_outputs(shared.csv, shared.trace, shared.report, replay, mods=shared.mods)
    trials = shared.trials()
    charted = shared.report is not None and not is_list
    with open_bench(shared) as bench:
        batches = [bench.batch(trial, curves=charted, first=only or 0) for trial in trials]
        bench.runner.fill(batches, bench.size)
    results = [summarize(bench, batch) for batch in batches if batch.fights]
    bench.require(len(results))
    page = matrix_page(results) if is_list else batch_page(results[0])
    if only is not None:
        page.subtitle = f"fight {only} of seed {bench.seed}"
    if charted:
        from roguelike.lab.pages.pictures import pictures

        page.blocks += pictures(batches[0])
    if replay is not None and only is not None:
        from roguelike.lab.replaying import write_replay

        write_replay(replay, trials[0], bench.seed, only)
    deliver(shared, bench, results if is_list else results[0], page)
