"""A window of its own, through tcod and SDL."""

from __future__ import annotations

import contextlib
import logging
import os
import sys
import time
from collections import deque
from collections.abc import Iterator

import tcod.context
import tcod.event
from tcod.console import Console
from tcod.event import KeySym, Modifier

from roguelike.errors import UserError
from roguelike.ui.backends.font import Font
from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.inputs import Input, Key, Mouse, is_key_name

_COLUMNS, _ROWS = 132, 38
_POLL_SECONDS = 0.1
"""Python runs signal handlers only between two waits."""
_NAMED = {
    KeySym.RETURN: "enter",
    KeySym.KP_ENTER: "enter",
    KeySym.ESCAPE: "escape",
    KeySym.TAB: "tab",
    KeySym.BACKSPACE: "backspace",
    KeySym.DELETE: "delete",
    KeySym.INSERT: "insert",
    **{KeySym[name.upper()]: name for name in ("up", "down", "left", "right", "home", "end")},
    **{KeySym[name.upper()]: name for name in ("pageup", "pagedown")},
    **{KeySym[f"F{number}"]: f"f{number}" for number in range(1, 13)},
}
_KEYPAD = {KeySym[f"KP_{digit}"]: str(digit) for digit in range(1, 10)}


@contextlib.contextmanager
def open_window() -> Iterator[Window]:
    """Open the window. Raise UserError if there is no display."""
    advice = "Leave out --window to play in the terminal."
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER", "SDL_VIDEODRIVER")
    # Without a display SDL would draw off screen, and the game would seem to hang.
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        raise UserError(f"There is no display to open a window on. {advice}")
    # SDL's chatter about its version and renderer would otherwise reach the player.
    logging.getLogger("tcod.sdl").setLevel(logging.ERROR)
    font = Font(16)
    try:
        context = tcod.context.new(
            columns=_COLUMNS,
            rows=_ROWS,
            tileset=font.tileset,
            title="bossrush",
            argv=[],
            vsync=False,
        )
    except RuntimeError as error:
        raise UserError(f"The window cannot be opened: {error}. {advice}") from error
    with context:
        yield Window(context, font)


class Window:
    """The back end for a window."""

    unicode = True
    large_glyphs = True

    def __init__(self, context: tcod.context.Context, font: Font) -> None:
        self._context = context
        self._font = font
        self._inputs: deque[Input] = deque()
        self._keypad_digit = ""
        self._mouse = True
        if context.sdl_window is not None:
            context.sdl_window.start_text_input()

    def size(self) -> tuple[int, int]:
        return self._context.recommended_console_size()

    def present(self, console: Console, settings: Settings) -> None:
        self._mouse = settings.mouse
        self._context.present(
            self._font.prepare(console),
            keep_aspect=True,
            integer_scaling=True,
            # Centred, it could fall between two pixels and blur.
            align=(0, 0),
            clear_color=palette.BACKGROUND,
        )

    def has_input(self) -> bool:
        for event in tcod.event.get():
            self._queue(self._translate(event))
        return bool(self._inputs)

    def wait(self, seconds: float | None) -> Input | None:
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        stale = False
        while not (self._inputs or stale):
            left = max(0.0, deadline - time.monotonic())
            stale = left <= _POLL_SECONDS
            for event in tcod.event.wait(min(left, _POLL_SECONDS)):
                stale |= isinstance(event, tcod.event.WindowEvent)
                self._queue(self._translate(event))
        return self._inputs.popleft() if self._inputs else None

    def _queue(self, event: Input | None) -> None:
        if event is None or (isinstance(event, Mouse) and not self._mouse):
            return
        latest = self._inputs[-1] if self._inputs else None
        if isinstance(latest, Mouse) and latest.action == "move":
            self._inputs.pop()
        self._inputs.append(event)

    def _translate(self, event: tcod.event.Event) -> Input | None:
        match event:
            case tcod.event.Quit():
                raise EOFError
            case tcod.event.KeyDown():
                return self._pressed(event)
            case tcod.event.TextInput(text=text) if text != self._keypad_digit:
                name = "space" if text == " " else text
                return Key(name) if is_key_name(name) else None
            case tcod.event.MouseWheel(y=turned) if turned:
                return Mouse("wheel_up" if turned > 0 else "wheel_down", 0, 0)
            case tcod.event.MouseMotion():
                return Mouse("move", *self._cell(event.position))
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.LEFT):
                return Mouse("click", *self._cell(event.position))
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.RIGHT):
                return Mouse("right_click", *self._cell(event.position))
        return None

    def _pressed(self, event: tcod.event.KeyDown) -> Key | None:
        # With Num Lock on, the digit also arrives as text, which must not count again.
        self._keypad_digit = _KEYPAD.get(event.sym, "")
        if self._keypad_digit:
            return Key(self._keypad_digit)
        if event.sym == KeySym.TAB and event.mod & Modifier.SHIFT:
            return Key("backtab")
        if event.mod & Modifier.CTRL and ord("a") <= event.sym <= ord("z"):
            if chr(event.sym) == "c":
                raise KeyboardInterrupt
            return Key(f"ctrl+{chr(event.sym)}")
        return Key(_NAMED[event.sym]) if event.sym in _NAMED else None

    def _cell(self, position: tcod.event.Point[float]) -> tuple[int, int]:
        x, y = self._context.pixel_to_tile(*position)
        return int(x), int(y)
