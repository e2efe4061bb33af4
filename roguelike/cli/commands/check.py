"""`bossrush check`."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.options import BOT_HELP, Jobs, Mods, Mutators, Seed, Settings
from roguelike.content.catalog import load_unchecked
from roguelike.content.errors import ContentError
from roguelike.content.tools.check import all_faults
from roguelike.content.tools.warnings import all_warnings
from roguelike.errors import UsageError
from roguelike.wording import counted

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Mod files or folders. With none, all content."),
]
Fights = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Also fight each encounter N times with each hero."),
]
Bot = Annotated[str | None, typer.Option("--bot", metavar="ID", help=BOT_HELP)]
Baseline = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Fight, and fail if a win rate has drifted from this file's."
    ),
]
SaveBaseline = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Store the win rates of --fights in this file.")
]


def command(
    paths: Paths = None,
    fights: Fights = None,
    baseline: Baseline = None,
    save_baseline: SaveBaseline = None,
    seed: Seed = None,
    bot: Bot = None,
    jobs: Jobs = None,
    mods: Mods = None,
    settings: Settings = None,
    mutators: Mutators = None,
) -> None:
    """Find every fault in mods, and with --fights what never happens in them."""
    if save_baseline is not None and baseline is not None:
        raise UsageError("Give --baseline or --save-baseline, not both.")
    if save_baseline is not None and fights is None:
        raise UsageError("--save-baseline stores the win rates of fights: give --fights N too.")
    mods, settings = [*(mods or ()), *(paths or ())], settings or []
    content = load_unchecked(mods, settings)
    if faults := all_faults(content, mutators or (), mods_only=bool(mods)):
        raise ContentError(faults)
    content = content.with_mutators(mutators or ())
    resolved = content.resolved
    checked = len(resolved.modded) if mods else sum(map(len, resolved.sections.values()))
    warnings = all_warnings(content, mods_only=bool(mods))
    for warning in warnings:
        print(f"Warning: {warning}")
    also = f" {counted(len(warnings), 'warning')}." if warnings else ""
    print(f"No faults in {counted(checked, 'definition')}.{also}", flush=True)
    if fights is not None or baseline is not None:
        from roguelike.cli.fight_check import FightCheck, check_fights

        asked = FightCheck(mods, settings, fights, seed, bot, jobs, baseline, save_baseline)
        check_fights(content, asked)
