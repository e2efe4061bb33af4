"""`bossrush replay`: watch a fight again."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.errors import UserError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From a game, or `sim --replay`.")],
    check: Annotated[
        bool,
        typer.Option("--check", help="Show nothing: tell whether today's rules give this fight."),
    ] = False,
    window: Annotated[bool, typer.Option("--window", help="Watch in a window.")] = False,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    no_mods: options.NoMods = False,
) -> None:
    """Watch a replay: play, pause, step both ways and seek."""
    from roguelike.cli.loading import load_content
    from roguelike.game.session.replays import first_difference, read_replay

    replay = read_replay(file)
    if not check:
        from roguelike.ui.launch import launch
        from roguelike.ui.menus.viewer import Viewer

        launch(Viewer.of(replay), window)
        return
    if replay.intact < len(replay.frames):
        raise UserError(f"{file} is damaged after its first {replay.intact} frames.")
    step = first_difference(load_content(mods, settings, mutators, no_mods), replay)
    if step is not None:
        turn = replay.frames[step].picture.turn
        raise UserError(f"{file} goes differently with today's rules, from turn {turn} on.")
    print(f"{file} replays exactly: {len(replay.frames) - 1} commands.")
