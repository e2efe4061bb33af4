"""Replays: JSON Lines that are only ever appended to. docs/formats.md describes them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from roguelike.content.catalog import Content
from roguelike.engine.codes import ONGOING
from roguelike.engine.commands import WAITING, Command, perform
from roguelike.engine.events import Recorder
from roguelike.engine.snapshot import read_command, write_command
from roguelike.engine.view import View
from roguelike.errors import UserError
from roguelike.game import deltas, formats
from roguelike.game.depiction import frame_of
from roguelike.game.formats import DAMAGE, Json, encode
from roguelike.game.picture import Frame, Picture
from roguelike.game.terms import Terms

KEYFRAME_EVERY = 50


class Replay(NamedTuple):
    """A fight to watch."""

    terms: Terms
    frames: list[Frame]
    intact: int
    """How many frames come before the first gap that damage left."""
    damaged_lines: int = 0
    outdated: bool = False
    """Whether the file is of an earlier version, so that no frame may be appended to it."""


class ReplayWriter:
    """Appends frames to a replay. What could not be written is kept for the next try."""

    def __init__(self, path: Path, terms: Terms, fresh: bool = True) -> None:
        self.path = path
        self._fresh = fresh
        self._unwritten = [encode(formats.REPLAY.header() | terms._asdict())] if fresh else []
        self._torn = not fresh
        """Whether the file may end in half a line."""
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
        text = "\n" * (self._torn and not self._fresh) + "\n".join(self._unwritten) + "\n"
        self._torn = True
        with self.path.open("wb" if self._fresh else "ab") as file:
            file.write(text.encode())
        self._fresh = self._torn = False
        self._unwritten = []


def _frames(
    content: Content, terms: Terms, choose: Callable[[View], Command | None]
) -> Iterator[Frame]:
    recorder = Recorder()
    fight = terms.open(content, recorder)
    view = View(fight)
    yield frame_of(fight, recorder.drain(), None)
    while fight.result == ONGOING and (command := choose(view)) is not None:
        if perform(fight, command) is not None:
            command = WAITING
            perform(fight, command)
        yield frame_of(fight, recorder.drain(), write_command(fight.grid, command))


def record(path: Path, content: Content, terms: Terms, choose: Callable[[View], Command]) -> None:
    """Play a whole fight and write its replay. A command that is refused becomes a wait."""
    writer = ReplayWriter(path, terms)
    for step, frame in enumerate(_frames(content, terms, choose)):
        writer.add(step, frame)
    writer.flush()


def first_difference(content: Content, replay: Replay) -> int | None:
    """Play a replay's commands again, and give the first step that now goes differently."""
    frames = replay.frames[: replay.intact]
    reader = replay.terms.open(content)
    commands = (read_command(reader, frame.command or {}) for frame in frames[1:])
    matched = 0
    try:
        for again in _frames(content, replay.terms, lambda _: next(commands, None)):
            if again != frames[matched]:
                break
            matched += 1
    except DAMAGE:
        return matched
    return None if matched == len(frames) else matched


def read_replay(path: Path) -> Replay:
    """Read a replay. A damaged line loses the frames up to the next keyframe, and no more."""
    steps: list[tuple[int, Frame]] = []
    damaged = 0
    with path.open("rb") as file:
        terms, version = _read_header(file.readline(), path)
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
    return Replay(terms, frames, intact, damaged, version < formats.REPLAY.version)


def read_terms(data: Json) -> Terms:
    """Read the terms of a fight from data that may hold other keys too."""
    return TypeAdapter(Terms).validate_python({name: data[name] for name in Terms._fields})


def _read_header(line: bytes, path: Path) -> tuple[Terms, int]:
    try:
        header = json.loads(line)
        version = formats.REPLAY.version_of(header, path)
        return read_terms(formats.REPLAY.upgrade(header, version)), version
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
    steps[kept:] = [(step, Frame(picture, deltas.read_events(line["events"]), command))]
