"""The replay viewer."""

from collections.abc import Sequence
from functools import partial

from roguelike.content.errors import printable
from roguelike.game.frames.picture import Frame
from roguelike.game.session.replays import Replay
from roguelike.ui.fight.display.animation import STEP_SECONDS
from roguelike.ui.fight.display.panel import FightPanel
from roguelike.ui.menus.list_screen import Shortcut, key_bar, take_shortcut
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.prompt import NumberPrompt
from roguelike.ui.widgets.screen import Screen
from roguelike.wording import counted

_SPEEDS = (1, 2, 4, 8, 16, 32)
"""Steps a second."""
_ANIMATED_UP_TO = 8
_FAR = 10**9
_STRIDES = {
    **dict.fromkeys(("left", "h", ",", "wheel_up"), -1),
    **dict.fromkeys(("right", "l", ".", "wheel_down"), 1),
    "pageup": -10,
    "pagedown": 10,
    "home": -_FAR,
    "end": _FAR,
}
_HELP = (
    "Space        play or pause",
    "Left, Right  one step back or on (also h, l and the wheel)",
    "PgUp, PgDn   ten steps",
    "Home, End    the start or the end",
    "0 to 9       that many tenths of the way (or click on the bar)",
    "g            go to a turn",
    "+, -         faster or slower",
    "m            the log so far",
    "Esc, q       leave",
)
_RESULTS = {"win": "won", "loss": "lost", "timeout": "timed out", "ongoing": "unfinished"}


class Viewer(Screen):
    """Plays, pauses, steps both ways and seeks."""

    def __init__(self, frames: Sequence[Frame], start: int = 0, notice: str = "") -> None:
        self._frames = frames
        self._last = len(frames) - 1
        self._step = start
        self._notice = notice
        self._playing = False
        self._speed = 2
        self._panel = FightPanel()
        self._bar = Rect()

    @classmethod
    def of(cls, replay: Replay) -> "Viewer":
        """Make a viewer for a replay, which tells of its mutators and of any damage to it."""
        notes = [printable(f"Mutators: {', '.join(replay.mutators)}.")] if replay.mutators else []
        if replay.damaged_lines:
            damage = counted(replay.damaged_lines, "damaged line")
            notes.append(f"This replay has {damage}: turns are missing.")
        return cls(replay.frames, notice=" ".join(notes))

    def opened(self) -> None:
        self._seek(self._step)

    def _seek(self, step: int) -> None:
        step = max(0, min(step, self._last))
        if step == self._step + 1:
            animated = self.app.settings.animations and _SPEEDS[self._speed] <= _ANIMATED_UP_TO
            self._panel.show(self._frames[step], animated)
        else:
            opening = [(self._notice, palette.WARNING)] if self._notice else []
            self._panel.reset(self._frames[: step + 1], opening)
        self._step = step
        self._playing = self._playing and step < self._last

    def _seek_turn(self, turn: int | None) -> None:
        if turn is not None:
            later = (at for at, frame in enumerate(self._frames) if frame.picture.turn >= turn)
            self._seek(next(later, self._last))

    def _toggle(self) -> None:
        if self._step == self._last:
            self._seek(0)
        self._playing = not self._playing and self._last > 0

    def _hasten(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(_SPEEDS) - 1))

    def _shortcuts(self) -> list[Shortcut]:
        last_turn = self._frames[-1].picture.turn
        prompt = NumberPrompt(
            "Go to", f"Which turn, up to {last_turn}?", last_turn, self._seek_turn
        )
        return [
            ("space", "pause" if self._playing else "play", self._toggle),
            ("left", "back", partial(self._stride, -1)),
            ("right", "on", partial(self._stride, 1)),
            ("g", "go to", partial(self.app.push, prompt)),
            ("+", "faster", partial(self._hasten, 1)),
            ("-", "slower", partial(self._hasten, -1)),
            ("?", "help", lambda: self.app.push(Reader("Replay", _HELP))),
            ("escape", "leave", self.app.pop),
            ("m", "log", self._open_log),
        ]

    def _open_log(self) -> None:
        self.app.push(Reader("Log", self._panel.log.paragraphs(), at_end=True))

    def _stride(self, steps: int) -> None:
        self._playing = False
        self._seek(self._step + steps)

    def handle(self, event: Input) -> None:
        name = event.name if isinstance(event, Key) else event.action
        if name != "move":
            self._panel.skip()
        if take_shortcut(self._shortcuts(), event):
            return
        if name in _STRIDES:
            self._stride(_STRIDES[name])
        elif name in ("q", "Q"):
            self.app.pop()
        elif name.isascii() and name.isdigit():
            self._seek(self._last * int(name) // 10)
        elif isinstance(event, Mouse) and name == "click" and (place := self._bar.locate(event)):
            self._seek(round(self._last * place[0] / (self._bar.width - 1)))

    def tick_delay(self) -> float | None:
        if self._panel.animating:
            return STEP_SECONDS
        return 1 / _SPEEDS[self._speed] if self._playing else None

    def tick(self) -> None:
        if self._panel.animating:
            self._panel.step()
        else:
            self._seek(self._step + 1)

    def draw(self, canvas: Canvas) -> None:
        self._panel.draw(canvas.region(0, 0, rows=canvas.height - 2))
        bar = canvas.region(0, canvas.height - 2, rows=1)
        self._bar = bar.rect
        final = self._frames[-1].picture
        state = f"playing, {_SPEEDS[self._speed]} a second" if self._playing else "paused"
        if self._step == self._last:
            state = _RESULTS.get(final.result, "")
        place = f"turn {self._panel.picture.turn} of {final.turn}"
        bar.bar(0, self._step / max(1, self._last), palette.SELECTED, f"Replay: {state}", place)
        canvas.keys(canvas.height - 1, key_bar(self._shortcuts()))
