"""One fight being played: its commands, frames, undo and replay."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from roguelike.content.catalog import Content
from roguelike.engine.core.codes import ONGOING
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.components import Json
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.snapshot import read_fight, write_command, write_fight
from roguelike.engine.systems.turns.commands import Command, perform
from roguelike.errors import UserError
from roguelike.game.debug.edits import is_edit, perform_written
from roguelike.game.frames.capture import frame_of, picture_of
from roguelike.game.frames.picture import Frame
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.goal import Goal
from roguelike.game.session.replays import Replay, ReplayWriter, read_replay, read_setup
from roguelike.game.session.undo import UndoHistory
from roguelike.game.storage.formats import DAMAGE


class Session:
    """A fight that a person plays. Undo and restart replace `fight` and `view`, so keep neither."""

    def __init__(
        self, content: Content, setup: FightSetup, practice: bool = True, replay: Path | None = None
    ) -> None:
        self.content = content
        self.setup = setup
        self.practice = practice
        self.replay = replay
        self.warnings: list[str] = []
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever there is something new to save."""
        self.goal: Callable[[Fight], Goal] | None = None
        """Tells how an optional goal stands, in a fight that has one."""
        self._recorder = Recorder()
        self._writer: ReplayWriter | None = None
        self.undo_history: UndoHistory
        self.frames: list[Frame]
        self._begin(setup.open(content, self._recorder))

    @property
    def frame(self) -> Frame:
        """The latest frame."""
        return self.frames[-1]

    @property
    def over(self) -> bool:
        """Whether the fight has been decided."""
        return self.fight.result != ONGOING

    @property
    def can_undo(self) -> bool:
        """Whether there is a command that may be taken back."""
        return self.practice and bool(self.undo_history.commands)

    @property
    def is_edited(self) -> bool:
        """Whether a change from the debug page stands."""
        return any(is_edit(frame.command or {}) for frame in self.frames)

    def perform(self, command: Command) -> str | None:
        """Carry a command out, record it and save. If it is refused, say why."""
        written = write_command(self.fight.grid, command)
        return self._play(written, partial(perform, self.fight, command))

    def edit(self, written: Json) -> str | None:
        """Make one of `debug.edits`, which is recorded and undone like a command."""
        if not self.practice:
            return "Only a fight in Practice can be changed."
        return self._play(written, partial(perform_written, self.fight, written))

    def _play(self, written: Json, carry_out: Callable[[], str | None]) -> str | None:
        try:
            refusal = carry_out()
            if refusal is not None:
                return refusal
            # A picture works out formulas too, such as the conditions of an intent.
            frame = frame_of(self.fight, self._recorder.drain(), written)
        except RuleError as error:
            self._recorder.drain()
            self._take_up(self.undo_history.state_at(len(self.undo_history.commands)))
            return f"A fault in the rules stopped that turn: {error}"
        self.undo_history.commands.append(written)
        self.frames.append(frame)
        self._step += 1
        self._record()
        return None

    def undo(self) -> None:
        """Take the last command back, if that is allowed."""
        if self.can_undo:
            step = len(self.undo_history.commands) - 1
            self._take_up(self.undo_history.state_at(step))
            self.undo_history = self.undo_history.until(step)
            self.frames.pop()
            self._step -= 1
            self._record()

    def restart(
        self, content: Content | None = None, phase: str = "", setup: FightSetup | None = None
    ) -> None:
        """Start again, perhaps with other content, another setup, or at a phase's dotted path.

        If the new fight cannot start, the error passes through and the old one goes on.
        """
        content = content or self.content
        setup = (setup or self.setup)._replace(phase=phase)
        recorder = Recorder()
        fight = setup.open(content, recorder)
        self.content, self.setup, self._recorder = content, setup, recorder
        self._begin(fight)

    def branch(self, step: int, replay: Path | None) -> Session:
        """Start a practice session at a step of this one."""
        other = Session(self.content, self.setup, True, replay)
        other.undo_history = self.undo_history.until(step)
        other._take_up(other.undo_history.state_at(step))
        other.frames = self.frames[: len(self.frames) - len(self.undo_history.commands) + step]
        other._step = len(other.frames) - 1
        if replay is not None:
            other._writer = self._new_writer(replay)
            for index, frame in enumerate(other.frames):
                other._writer.add(index, frame)
        return other

    def drain_warnings(self) -> list[str]:
        """Hand over what the player should be told about saving."""
        warnings = self.warnings.copy()
        self.warnings.clear()
        return warnings

    def flush_replay(self) -> None:
        """Bring the replay up to date, or raise OSError."""
        if self._writer is not None:
            self._writer.flush()

    def write(self) -> Json:
        """Describe the session for a save."""
        return self.setup._asdict() | {"step": self._step, "state": write_fight(self.fight)}

    @classmethod
    def read(cls, content: Content, data: Json, practice: bool, replay: Path) -> Session:
        """Undo `write`. The snapshot decides; the replay only gives back the log and undo."""
        session = cls(content, read_setup(data), practice, replay)
        session._resume(read_fight(content.book, data["state"]), int(data["step"]), replay)
        return session

    def _resume(self, fight: Fight, step: int, replay: Path) -> None:
        self._take_up(fight)
        self._step = step
        recorded = self._recorded(replay)
        earlier = [] if recorded is None else recorded.frames[: recorded.intact]
        self.frames = earlier[: step + 1] if len(earlier) > step else [frame_of(fight, (), None)]
        self.undo_history.commands = [frame.command or {} for frame in self.frames[1:]]
        if not self._commands_lead_here():
            self.undo_history = UndoHistory(fight)
        self.frames[-1] = self.frame._replace(picture=picture_of(fight))
        rewrite = recorded is None or recorded.outdated or not earlier
        self._writer = self._new_writer(replay, fresh=rewrite)
        if rewrite:
            for index, frame in enumerate(earlier[:step]):
                self._writer.add(index, frame)
        self._writer.add(step, self.frame)

    def _recorded(self, path: Path) -> Replay | None:
        try:
            replay = read_replay(path)
        except (OSError, UserError):
            return None
        return replay if replay.setup == self.setup else None

    def _commands_lead_here(self) -> bool:
        """Tell whether the commands still lead to this state. A new release may roll otherwise."""
        try:
            again = self.undo_history.state_at(len(self.undo_history.commands))
        except (*DAMAGE, RuleError):
            return False
        return write_fight(again) == write_fight(self.fight)

    def _begin(self, fight: Fight) -> None:
        self._take_up(fight)
        self.undo_history = UndoHistory(fight)
        self.frames = [frame_of(fight, self._recorder.drain(), None)]
        self._step = 0
        self._writer = None if self.replay is None else self._new_writer(self.replay)
        self._record()

    def _new_writer(self, path: Path, *, fresh: bool = True) -> ReplayWriter:
        return ReplayWriter(path, self.setup, self.content.mutators, fresh)

    def _take_up(self, fight: Fight) -> None:
        fight.observer = self._recorder
        self.fight = fight
        self.view = View(fight)

    def _record(self) -> None:
        if self._writer is not None:
            self._writer.add(self._step, self.frame)
        self.on_change()
