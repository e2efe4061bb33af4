"""`bossrush sim`: fight an encounter many times, and report what happened."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.loading import print_mods
from roguelike.cli.output import deliver
from roguelike.cli.output_paths import REPLAY
from roguelike.content.errors import printable
from roguelike.errors import UsageError
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.batch import batch_page
from roguelike.lab.report.pages.matrix import matrix_page
from roguelike.lab.report.pages.runs import runs_page
from roguelike.lab.report.pages.second_opinion import lead_with_planner
from roguelike.lab.results.runs import RunSummary
from roguelike.lab.results.second_opinion import second_opinions
from roguelike.lab.results.summary import BatchResult, Summary

Only = Annotated[
    int | None,
    typer.Option(
        "--only", metavar="K", min=0, max=10**12, help="Run fight K of the batch, and no other."
    ),
]
Replay = Annotated[
    Path | None,
    typer.Option(
        "--replay", metavar="FILE", help="Write that fight, or that run's last, as a replay."
    ),
]
AsText = Annotated[
    bool, typer.Option("--text", help="Print that fight, or the first, turn by turn.")
]


@with_shared_options
def command(shared: Shared, only: Only = None, replay: Replay = None, text: AsText = False) -> None:
    """Simulate an encounter, a campaign or `all` encounters. --hero may be `all` too."""
    if text:
        _print_fight(shared, only or 0, replay)
        return
    if shared.encounter == "all":
        shared.hero = shared.hero or "all"
    if only is not None:
        if not shared.is_one or shared.precision is not None:
            raise UsageError("--only takes one encounter and one hero, and no --precision.")
        shared.fights = 1
    elif replay is not None:
        raise UsageError("--replay writes one fight: name it with --only K. `sim` suggests some.")
    if replay is not None:
        shared.outputs.append((replay, REPLAY))
    trials = shared.trials(allow_campaign=True)
    charted = shared.is_one and shared.report is not None
    with open_run(shared, trials=trials) as run_settings:
        batches = run_settings.fill(
            [
                run_settings.batch(
                    trial,
                    keep_rows=trial.is_staged and shared.as_json,
                    curves=charted,
                    first=only or 0,
                )
                for trial in trials
            ]
        )
        opinions = second_opinions(run_settings, batches if shared.bot is None else [])
    names = Names(shared.content)
    results: Sequence[BatchResult]
    if shared.is_campaign:
        results = runs = [RunSummary(run_settings, batch) for batch in batches]
        page = runs_page(runs, names)
    else:
        results = fights = [Summary(run_settings, batch) for batch in batches]
        page = batch_page(fights[0], names) if shared.is_one else matrix_page(fights, names)
        if charted:
            from roguelike.lab.report.pages.fight_charts import fight_charts

            page.blocks += fight_charts(batches[0])
    for result, batch in zip(results, batches, strict=True):
        result.add_opinion(opinions.get(batch))
    lead_with_planner(page, results, names)
    if only is not None:
        page.subtitle = f"{names.unit(results[0])} {only} of seed {run_settings.seed}"
        if replay is not None:
            from roguelike.lab.simulation.replay_export import write_replay

            with run_settings.exports.guarded(replay):
                write_replay(replay, trials[0], run_settings.seed, only)
    deliver(shared, run_settings, results[0] if shared.is_one else results, page)


def _print_fight(shared: Shared, number: int, replay: Path | None) -> None:
    from roguelike.lab.debugging.fight_text import fight_lines

    if not shared.is_one or shared.is_campaign:
        raise UsageError("--text takes one encounter and one hero.")
    if shared.as_json or shared.outputs or replay or shared.precision or (shared.fights or 1) > 1:
        raise UsageError("--text prints one fight, and nothing else. Choose it with --only K.")
    (trial,) = shared.trials()
    print_mods(trial.content)
    for line in fight_lines(trial, shared.seed or 0, number, shared.why):
        print(printable(line))
