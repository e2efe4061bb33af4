"""`bossrush replay`: watch a fight again."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.cli.output_paths import GIF, check_outputs
from roguelike.errors import UsageError, UserError
from roguelike.files import replacing


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From a game, or `sim --replay`.")],
    check: Annotated[
        bool,
        typer.Option("--check", help="Show nothing: tell whether today's rules give this fight."),
    ] = False,
    window: Annotated[bool, typer.Option("--window", help="Watch in a window.")] = False,
    gif: Annotated[
        Path | None, typer.Option("--gif", metavar="OUT.gif", help="Write it as an animation.")
    ] = None,
    turns: Annotated[
        str | None, typer.Option("--turns", metavar="FIRST..LAST", help="With --gif: only these.")
    ] = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    no_mods: options.NoMods = False,
) -> None:
    """Watch a replay: play, pause, step both ways and seek."""
    from roguelike.cli.loading import load_content
    from roguelike.game.session.replays import first_difference, read_replay

    if gif is not None and (check or window):
        raise UsageError("--gif writes a file, and takes neither --check nor --window.")
    if gif is not None:
        _write_gif(file, gif, turns)
        return
    if turns is not None:
        raise UsageError("--turns chooses what --gif writes. While you watch, `g` goes to a turn.")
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


def _write_gif(file: Path, gif: Path, turns: str | None) -> None:
    from roguelike.game.session.replays import read_replay
    from roguelike.ui.gif import write_gif

    check_outputs([(gif, GIF)], [file])
    replay = read_replay(file)
    numbers = [frame.picture.turn for frame in replay.frames]
    low, high = (0, max(numbers)) if turns is None else _span(turns)
    chosen = [index for index, turn in enumerate(numbers) if low <= turn <= high]
    if not chosen:
        raise UsageError(f"{file} has turns {numbers[0]} to {numbers[-1]}, and none in {turns}.")
    if replay.damaged_lines:
        print(f"bossrush: {file} is damaged, and turns are missing.", file=sys.stderr)
    with replacing(gif) as opened:
        write_gif(opened, replay.frames[: chosen[-1] + 1], chosen[0])
    print(f"Wrote {gif}: turns {numbers[chosen[0]]} to {numbers[chosen[-1]]}.")


def _span(turns: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})(?:\.\.|-)([0-9]{1,9})", turns.strip())
    if match is None or int(match[1]) > int(match[2]):
        raise UsageError(f"--turns takes a first and a last turn, as in `5..25`, not `{turns}`.")
    return int(match[1]), int(match[2])
