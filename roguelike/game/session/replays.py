"""Replays: JSON Lines that are only ever appended to. docs/formats.md describes them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from roguelike.bots.bot import Bot
from roguelike.bots.runner import BotRunner
from roguelike.content.catalog import Content
from roguelike.engine.core.codes import ONGOING
from roguelike.engine.model.components import Json
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.snapshot import write_command
from roguelike.errors import UsageError, UserError
from roguelike.files import append_lines, replace_file
from roguelike.game.debug.edits import perform_written
from roguelike.game.frames import deltas
from roguelike.game.frames.capture import frame_of
from roguelike.game.frames.picture import Frame, Picture
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.storage import formats
from roguelike.game.storage.formats import DAMAGE, encode
from roguelike.wording import seed_keys

KEYFRAME_EVERY = 50


class Replay(NamedTuple):
    """A fight to watch."""

    setup: FightSetup
    frames: list[Frame]
    intact: int
    """How many frames come before the first gap that damage left."""
    damaged_lines: int = 0
    outdated: bool = False
    """Whether the file is of an earlier version, so that no frame may be appended to it."""
    mutators: Sequence[str] = ()
    """The ids of those that were on."""


class ReplayWriter:
    """Appends frames to a replay. What could not be written is kept for the next try."""

    def __init__(
        self, path: Path, setup: FightSetup, mutators: Sequence[str], fresh: bool = True
    ) -> None:
        self.path = path
        self._fresh = fresh
        header = formats.REPLAY.header() | setup._asdict() | seed_keys(setup.seed)
        header["mutators"] = list(mutators)
        self._unwritten = [encode(header)] if fresh else []
        self._last: tuple[int, Picture] | None = None

    def add(self, step: int, frame: Frame) -> None:
        """Queue the frame after `step` commands. It replaces those from that step on."""
        line: Json = {"step": step, "command": frame.command, "events": deltas.plain(frame.events)}
        if self._last is None or self._last[0] != step - 1 or step % KEYFRAME_EVERY == 0:
            line["picture"] = deltas.plain(frame.picture)
        else:
            line["changes"] = deltas.write_changes(self._last[1], frame.picture)
        self._unwritten.append(encode(line))
        self._last = (step, frame.picture)

    def flush(self) -> None:
        """Write what is queued, or raise OSError."""
        if not self._unwritten:
            return
        if self._fresh:
            replace_file(self.path, "".join(f"{line}\n" for line in self._unwritten).encode())
        else:
            append_lines(self.path, self._unwritten)
        self._fresh = False
        self._unwritten = []


def record(path: Path, content: Content, setup: FightSetup, bot: Bot) -> None:
    """Let a bot play a whole fight, and write its replay."""
    recorder = Recorder()
    fight = setup.open(content, recorder)
    runner = BotRunner(fight, bot)
    writer = ReplayWriter(path, setup, content.mutators)
    writer.add(0, frame_of(fight, recorder.drain(), None))
    step = 0
    while fight.result == ONGOING:
        step += 1
        command = write_command(fight.grid, runner.step())
        writer.add(step, frame_of(fight, recorder.drain(), command))
    writer.flush()


def first_difference(content: Content, replay: Replay) -> int | None:
    """Play a replay's commands again, and give the first step that now goes differently."""
    recorder = Recorder()
    try:
        content = content.with_mutators([*replay.mutators, *content.mutators])
        fight = replay.setup.open(content, recorder)
    except (UsageError, *DAMAGE) as error:
        raise UserError(
            f"The replay needs something that the content lacks: {str(error).rstrip('.')}. "
            "Give the --mod and --set options that it was played with."
        ) from None
    for step, frame in enumerate(replay.frames[: replay.intact]):
        try:
            refusal = perform_written(fight, frame.command or {}) if step else None
        except DAMAGE:
            return step
        if refusal is not None or frame_of(fight, recorder.drain(), frame.command) != frame:
            return step
    return None


def read_replay(path: Path) -> Replay:
    """Read a replay. A damaged line loses the frames up to the next keyframe, and no more."""
    steps: list[tuple[int, Frame]] = []
    damaged = 0
    with path.open("rb") as file:
        setup, mutators, version = _read_header(file.readline(), path)
        for line in file:
            try:
                if line.strip():
                    _read_line(formats.REPLAY.upgrade(json.loads(line), version), steps)
            except DAMAGE:
                damaged += 1
    if not steps:
        raise UserError(f"{path} is damaged: none of its turns can be read.")
    intact = sum(step == index for index, (step, _) in enumerate(steps))
    frames = [frame for _, frame in steps]
    return Replay(setup, frames, intact, damaged, version < formats.REPLAY.version, mutators)


def read_setup(data: Json) -> FightSetup:
    """Read the setup of a fight from data that may hold other keys too."""
    return TypeAdapter(FightSetup).validate_python(
        {name: ({"stage": 0} | data)[name] for name in FightSetup._fields}
    )


def _read_header(line: bytes, path: Path) -> tuple[FightSetup, list[str], int]:
    try:
        header = json.loads(line)
        version = formats.REPLAY.version_of(header, path)
        header = formats.REPLAY.upgrade(header, version)
        mutators = TypeAdapter(list[str]).validate_python(header.get("mutators", []))
        return read_setup(header), mutators, version
    except DAMAGE:
        raise UserError(f"{path} is not a bossrush replay, or its first line is damaged.") from None


def _read_line(line: Json, steps: list[tuple[int, Frame]]) -> None:
    step = int(line["step"])
    kept = len(steps)
    while kept and steps[kept - 1][0] >= step:
        kept -= 1
    if "picture" in line:
        picture = deltas.read_picture(line["picture"])
    elif kept and steps[kept - 1][0] == step - 1:
        picture = deltas.read_changes(steps[kept - 1][1].picture, line["changes"])
    else:
        return
    command = None if line["command"] is None else dict(line["command"])
    steps[kept:] = [(step, Frame(picture, tuple(map(deltas.read_event, line["events"])), command))]
