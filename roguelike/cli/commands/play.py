"""`bossrush play`: the game."""

from typing import Annotated

import typer

from roguelike.cli import options


def command(
    encounter: Annotated[
        str | None,
        typer.Argument(metavar="[ENCOUNTER]", help="An encounter to practise, or a campaign."),
    ] = None,
    hero: options.Hero = None,
    seed: options.Seed = None,
    rank: options.Rank = 0,
    kit: options.Kit = 1,
    phase: options.Phase = None,
    resume: Annotated[bool, typer.Option("--continue", help="Resume the latest game.")] = False,
    window: Annotated[bool, typer.Option("--window", help="Play in a window.")] = False,
    save_dir: options.SaveDir = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    no_mods: options.NoMods = False,
) -> None:
    """Play: from the title screen, or straight into a fight."""
    from roguelike.game.storage.saves import save_root
    from roguelike.ui.launch import launch
    from roguelike.ui.menus.router import first_screen

    first = first_screen(
        mods or [],
        settings or [],
        encounter,
        hero,
        seed,
        phase,
        resume,
        save_dir,
        mutators or [],
        rank,
        user_mods=not no_mods,
        kit=kit,
    )
    launch(first, window, save_root(save_dir))
