"""`bossrush sim`: fight an encounter many times, and report what happened."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.output import deliver
from roguelike.content.tools.paths import split_par
from roguelike.engine.model.definitions import EffectSource
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import Batch
from roguelike.lab.report.pages.batch import batch_page
from roguelike.lab.report.pages.matrix import matrix_page
from roguelike.lab.results.summary import summarize
from roguelike.lab.simulation.trials import Trial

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
    if only is not None:
        if "all" in (shared.encounter, shared.hero) or shared.precision is not None:
            raise UsageError("--only takes one encounter and one hero, and no --precision.")
        shared.fights = 1
    elif replay is not None:
        raise UsageError("--replay writes one fight: name it with --only K. `sim` suggests some.")
    if replay is not None:
        shared.outputs.append(replay)
    name, content = shared.encounter.casefold(), shared.content
    if name in content.ids("campaigns") and name not in content.ids("encounters"):
        if shared.phase or shared.trace or replay:
            raise UsageError("--phase, --trace and --replay are for an encounter, not a campaign.")
        if split_par(shared.settings or [])[1]:
            raise UsageError("--set par.KEY is for an encounter. Write encounters.ID.par.KEY.")
        _campaign(shared, only or 0)
    elif "all" in (shared.encounter, shared.hero):
        _matchups(shared)
    else:
        _one_matchup(shared, only, replay)


def _one_matchup(shared: Shared, only: int | None, replay: Path | None) -> None:
    (trial,) = shared.trials()
    with open_run(shared) as run_settings:
        batch = run_settings.batch(trial, curves=shared.report is not None, first=only or 0)
        run_settings.fill([batch])
    result = summarize(run_settings, batch)
    page = batch_page(result, _given_names(trial))
    if shared.report is not None:
        from roguelike.lab.report.pages.fight_charts import fight_charts

        page.blocks += fight_charts(batch)
    if only is not None:
        page.subtitle = f"fight {only} of seed {run_settings.seed}"
        if replay is not None:
            from roguelike.lab.simulation.replay_export import write_replay

            with run_settings.exports.guarded(replay):
                write_replay(replay, trial, run_settings.seed, only)
    deliver(shared, run_settings, result, page)


def _given_names(trial: Trial) -> dict[str, str]:
    """Give the names that the content states for its rules and delayed effects, by path."""
    sources = (one for one in trial.content.book.named if isinstance(one, EffectSource))
    return {one.path: one.name for one in sources if one.name != one.id.replace("_", " ")}


def _matchups(shared: Shared) -> None:
    trials = shared.trials()
    with open_run(shared) as run_settings:
        batches = run_settings.fill([run_settings.batch(trial) for trial in trials])
    results = [summarize(run_settings, batch) for batch in batches]
    deliver(shared, run_settings, results, matrix_page(results))


def _campaign(shared: Shared, first: int) -> None:
    from roguelike.lab.experiments.campaigns import describe_runs, plan_runs
    from roguelike.lab.report.pages.runs import runs_page

    seed, rows = shared.seed or 0, shared.csv is not None
    jobs = plan_runs(shared.content, shared.encounter, shared.hero, shared.bot, seed, rows)
    with open_run(shared) as run_settings:
        batches = run_settings.fill(
            [Batch(job, first, run_settings.exporter(job.names())) for job in jobs]
        )
    results = [describe_runs(batch) | run_settings.run_keys(batch) for batch in batches]
    deliver(
        shared, run_settings, results if shared.hero == "all" else results[0], runs_page(results)
    )
