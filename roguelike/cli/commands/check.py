"""`bossrush check`."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.options import Bot, Jobs, Mods, Seed, Settings
from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError, printable
from roguelike.content.loading.merge import resolve
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.content.tools.check import all_faults
from roguelike.content.tools.warnings import all_warnings
from roguelike.errors import UserError
from roguelike.wording import command_line, counted

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Mod files or folders. With none, all content."),
]
Fights = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Also fight each encounter N times with each hero."),
]


def command(
    paths: Paths = None,
    fights: Fights = None,
    seed: Seed = None,
    bot: Bot = DEFAULT_BOT,
    jobs: Jobs = None,
    mods: Mods = None,
    settings: Settings = None,
) -> None:
    """Find every fault in mods, and with --fights what never happens in them."""
    mods, settings = [*(mods or ()), *(paths or ())], settings or []
    content = Content(resolve(mods, settings))
    if faults := all_faults(content, mods_only=bool(mods)):
        raise ContentError(faults)
    resolved = content.resolved
    checked = len(resolved.modded) if mods else sum(map(len, resolved.sections.values()))
    warnings = all_warnings(content, mods_only=bool(mods))
    for warning in warnings:
        print(f"Warning: {warning}")
    also = f" {counted(len(warnings), 'warning')}." if warnings else ""
    print(f"No faults in {counted(checked, 'definition')}.{also}", flush=True)
    if fights is not None:
        options = [command_line(["--mod", str(mod)]) for mod in mods]
        options += [command_line(["--set", setting]) for setting in settings]
        _fight(content, options, fights, seed or 0, bot, jobs)


def _fight(
    content: Content, options: list[str], fights: int, seed: int, bot: str, jobs: int | None
) -> None:
    from roguelike.cli.progress import ProgressBar
    from roguelike.lab.execution.batches import Size
    from roguelike.lab.execution.dispatcher import Dispatcher
    from roguelike.lab.experiments.lint import Lint
    from roguelike.lab.simulation.run_settings import RunSettings

    with ProgressBar() as bar, Dispatcher(jobs, on_progress=bar.update) as dispatcher:
        lint = Lint(
            content,
            RunSettings(dispatcher, seed, Size(fights=fights)),
            bot,
            mods_only=bool(options),
        )
        for encounter in content.ids("encounters"):
            lint.fight(encounter)
    for batch in lint.batches:
        matchup = f"{batch.trial.encounter} as {batch.trial.hero}"
        print(f"{matchup}: won {batch.win_rate:.1%} of {counted(batch.fights, 'fight')}")
    findings = lint.findings()
    for finding in findings:
        example = " ".join(["bossrush sim", finding.example.arguments(), *options])
        print(f"\n{'' if finding.fails else 'Warning: '}{finding.fault()}")
        print(printable(f"    See it: {example}"), flush=True)
    if failures := sum(finding.fails for finding in findings):
        raise UserError(f"The fights showed {counted(failures, 'problem')}.")
    print("The fights showed no problems." if lint.batches else "No encounter uses these mods.")
