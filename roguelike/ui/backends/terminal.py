"""The real terminal, through blessed. The terminal is restored however the game ends."""

from __future__ import annotations

import codecs
import contextlib
import os
import signal
import sys
import time
from collections.abc import Iterator
from types import FrameType
from typing import TYPE_CHECKING

from tcod.console import Console

from roguelike.errors import UserError
from roguelike.ui.backends.painter import FULL_COLOR, Painter
from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit.inputs import Input, Key, Mouse

if TYPE_CHECKING:
    import blessed

_POLL_SECONDS = 0.05
_ESCAPE_SECONDS = 0.05
_SEQUENCE_SECONDS = 1.0
"""How long to wait for the rest of a sequence that has surely begun, as over a slow link."""
_MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l"


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    """Take the terminal over. Raise UserError if there is none."""
    attached = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not attached or os.environ.get("TERM") == "dumb":
        raise UserError(
            "The game needs a terminal, and its input or output is not one that can show it. "
            "Run it in a terminal, or add --window. `bossrush sim` needs neither."
        )
    with contextlib.ExitStack() as stack:
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
            if hasattr(signal, name):
                number = getattr(signal, name)
                stack.callback(signal.signal, number, signal.signal(number, _leave))
        terminal = Terminal(_detect())
        if sys.platform != "win32":
            previous = signal.signal(signal.SIGTSTP, terminal.ask_to_suspend)
            stack.callback(signal.signal, signal.SIGTSTP, previous)
        stack.callback(terminal.give_back)
        terminal.take_over()
        yield terminal


def _leave(number: int, _frame: FrameType | None) -> None:
    # A second signal must not cut the tidying short.
    signal.signal(number, signal.SIG_IGN)
    raise SystemExit(128 + number)


def _detect() -> blessed.Terminal:
    # blessed reads this on import. Its own default is five seconds a query on a mute terminal.
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.1")
    import blessed

    # Under NO_COLOR blessed would give up cursor movement and keys too.
    no_color = os.environ.pop("NO_COLOR", None)
    try:
        return blessed.Terminal()
    finally:
        if no_color is not None:
            os.environ["NO_COLOR"] = no_color


class Terminal:
    """The back end for a terminal."""

    large_glyphs = False

    def __init__(self, device: blessed.Terminal) -> None:
        from roguelike.ui.backends.keyboard import Keyboard

        self.unicode = codecs.lookup(sys.stdout.encoding).name == "utf-8"
        self._device = device
        self._keyboard = Keyboard(device)
        # Keys typed while the game was starting.
        self._keyboard.pending = device.flushinp()
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        self._painter = Painter(0, device.rgb_downconvert)
        self._detected = 0 if os.environ.get("NO_COLOR") else device.number_of_colors
        device.number_of_colors = 256
        self._modes = contextlib.ExitStack()
        self._mouse_mode = contextlib.ExitStack()
        self._mouse = False
        self._suspending = False
        self._size = self.size()

    def take_over(self) -> None:
        """Switch to the alternate screen, and to reading single keys."""
        device = self._device
        self._modes.enter_context(device.cbreak())
        _ignore_flow_control()
        self._modes.enter_context(device.fullscreen())
        self._modes.enter_context(device.hidden_cursor())
        self._modes.enter_context(device.no_line_wrap())
        self._modes.callback(self._write, _MOUSE_OFF + "\x1b[0m")
        self._modes.callback(self._mouse_mode.close)
        self._mouse = False
        self._painter.forget()

    def give_back(self) -> None:
        """Undo `take_over`."""
        # A terminal that has hung up fails in ways of its own, and needs no tidying.
        with contextlib.suppress(Exception):
            self._modes.close()

    def ask_to_suspend(self, _number: int, _frame: FrameType | None) -> None:
        """Note a Ctrl-Z, to be obeyed between two frames."""
        self._suspending = True

    def size(self) -> tuple[int, int]:
        # A terminal that was never told its size reports zero.
        return self._device.width or 80, self._device.height or 24

    def present(self, console: Console, settings: Settings) -> None:
        named = {"auto": self._detected, "full": FULL_COLOR, "none": 0}
        colors = settings.colors if isinstance(settings.colors, int) else named[settings.colors]
        if colors != self._painter.colors:
            self._painter = Painter(colors, self._device.rgb_downconvert)
        if settings.mouse != self._mouse:
            self._set_mouse(settings.mouse)
        self._size = (console.width, console.height)
        self._write(self._painter.paint(console))

    def _set_mouse(self, wanted: bool) -> None:
        self._mouse = wanted
        if not wanted:
            self._mouse_mode.close()
        elif sys.platform == "win32":
            # The console needs more than a sequence, and blessed knows what.
            self._mouse_mode.enter_context(self._device.mouse_enabled(report_motion=True))
        else:
            # blessed would ask first, and give the mouse up if the answer were slow.
            self._mouse_mode.callback(self._write, _MOUSE_OFF)
            self._write(_MOUSE_ON)

    def _write(self, text: str) -> None:
        try:
            self._device.stream.write(text)
            self._device.stream.flush()
        except OSError as error:
            raise EOFError from error

    def has_input(self) -> bool:
        return bool(self._keyboard.pending) or self._suspending or self._read(0)

    def wait(self, seconds: float | None) -> Input | None:
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while True:
            event = self._next_input()
            if event == Key("ctrl+l") or self._suspend() or self.size() != self._size:
                self._painter.forget()
                return event
            if event is not None:
                return event
            left = deadline - time.monotonic()
            if not self._read(max(0.0, min(left, _POLL_SECONDS))) and left <= _POLL_SECONDS:
                return None

    def _next_input(self) -> Input | None:
        keyboard = self._keyboard
        moved = None
        while keyboard.pending:
            while keyboard.unfinished and self._read(
                _ESCAPE_SECONDS if keyboard.pending == "\x1b" else _SEQUENCE_SECONDS
            ):
                pass
            event = keyboard.take()
            # Only the last of a burst of mouse moves matters.
            if isinstance(event, Mouse) and event.action == "move":
                moved = event
            elif event is not None:
                return event
        return moved

    def _read(self, seconds: float) -> bool:
        if sys.platform == "win32":
            text = self._device.flushinp() if self._device.kbhit(seconds) else ""
        else:
            text = self._read_bytes() if self._device.kbhit(seconds) else ""
        self._keyboard.pending += text
        return bool(text)

    def _read_bytes(self) -> str:
        # blessed's own reading raises on a byte that the locale cannot decode.
        try:
            data = os.read(sys.stdin.fileno(), 4096)
        except OSError as error:
            raise EOFError from error
        if not data:
            raise EOFError
        return self._decoder.decode(data)

    def _suspend(self) -> bool:
        if sys.platform == "win32" or not self._suspending:
            return False
        self._suspending = False
        self.give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self.take_over()
        return True


def _ignore_flow_control() -> None:
    """Keep Ctrl-S, which people press to save, from freezing the screen. cbreak restores this."""
    if sys.platform != "win32":
        import termios

        mode = termios.tcgetattr(sys.stdin)
        mode[0] &= ~termios.IXON
        termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
