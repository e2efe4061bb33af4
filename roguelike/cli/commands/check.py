"""`bossrush check`."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli.loading import report_left_out
from roguelike.cli.mod_checks import check_content
from roguelike.cli.options import Bot, Jobs, Mods, Mutators, NoMods, Seed, Settings
from roguelike.content.catalog import load_unchecked
from roguelike.content.errors import ContentError
from roguelike.content.origin import loaded_mods
from roguelike.errors import UsageError

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Mod files, folders or zips. With none, all content."),
]
Fights = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Also fight each encounter N times with each hero."),
]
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
    no_mods: NoMods = False,
) -> None:
    """Find every fault in mods, and with --fights what never happens in them."""
    if save_baseline is not None and baseline is not None:
        raise UsageError("Give --baseline or --save-baseline, not both.")
    if save_baseline is not None and fights is None:
        raise UsageError("--save-baseline stores the win rates of fights: give --fights N too.")
    mods, settings = [*(mods or ()), *(paths or ())], settings or []
    content = load_unchecked(mods, settings, user_mods=not no_mods)
    if content.left_out and not mods:
        raise ContentError(fault for status in content.left_out for fault in status.faults)
    report_left_out(content)
    tested = [mod for mod in loaded_mods(content) if not (mods and mod.installed)]
    content = check_content(content, mutators or (), mods_only=bool(mods), tested=tested)
    if fights is not None or baseline is not None:
        from roguelike.cli.fight_check import FightCheck, check_fights

        asked = FightCheck(mods, settings, fights, seed, bot, jobs, baseline, save_baseline)
        check_fights(content, asked)
