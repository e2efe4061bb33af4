"""Turning what a terminal sends into keys and mouse events."""

import re

from blessed import Terminal
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from roguelike.ui.toolkit.inputs import Input, Key, Mouse, is_key_name

_TOKEN = re.compile(
    r"\x1b\[<(?P<button>\d{1,4});(?P<x>\d{1,5});(?P<y>\d{1,5})(?P<end>[Mm])"
    r"|\x1b\[M(?P<old>...)|\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO.|\x1bP[^\x1b]*\x1b\\|\r\n|.",
    re.DOTALL,
)
_UNFINISHED = re.compile(r"\x1b(\[M.{0,2}|\[\[?[0-?]*[ -/]*|O|P[^\x1b]*\x1b?)?\Z", re.DOTALL)
_CURSOR_REPORT = re.compile(r"\x1b\[\d+;\d+R")
"""A late answer to a query at the start. blessed would read it as F3."""
_CONTROLS = {
    "\x1b": "escape",
    "\r": "enter",
    "\n": "enter",
    "\r\n": "enter",
    "\t": "tab",
    " ": "space",
    "\x7f": "backspace",
    "\b": "backspace",
}
_RENAMED = {
    "pgup": "pageup",
    "pgdown": "pagedown",
    "btab": "backtab",
    "begin": "center",
    "find": "home",
    "select": "end",
    "decimal": ".",
    "add": "+",
    "subtract": "-",
}
_MOTION = 32
_MODIFIERS = 4 | 8 | 16


class Keyboard:
    """Holds what has been read until it is a whole sequence. Unknown sequences are dropped."""

    def __init__(self, terminal: Terminal) -> None:
        self.pending = ""
        self._sequences = get_keyboard_sequences(terminal)
        self._codes = get_keyboard_codes()

    @property
    def unfinished(self) -> bool:
        """Whether what is pending may be only the start of a sequence."""
        return _UNFINISHED.match(self.pending) is not None

    def take(self) -> Input | None:
        """Remove the first sequence from what is pending, and give what it means."""
        token = _TOKEN.match(self.pending)
        assert token is not None
        self.pending = self.pending[token.end() :]
        if token["old"]:
            button, x, y = (ord(char) - ord(" ") for char in token["old"])
            return _mouse(button, x, y)
        if token["button"]:
            released = token["end"] == "m"
            return None if released else _mouse(*map(int, token.group("button", "x", "y")))
        name = "" if _CURSOR_REPORT.fullmatch(token[0]) else self._name(token[0])
        return Key(name) if is_key_name(name) else None

    def _name(self, sequence: str) -> str:
        if sequence in _CONTROLS:
            return _CONTROLS[sequence]
        if len(sequence) == 1:
            return sequence if sequence >= " " else f"ctrl+{chr(ord(sequence) + ord('`'))}"
        stroke = resolve_sequence(sequence, self._sequences, self._codes, final=True)
        name = (stroke.name or "").lower() if stroke == sequence else ""
        name = name.removeprefix("key_").removeprefix("kp_")
        return _RENAMED.get(name, name)


def _mouse(button: int, x: int, y: int) -> Mouse | None:
    match button & ~_MODIFIERS:
        case 0:
            return Mouse("click", x - 1, y - 1)
        case 2:
            return Mouse("right_click", x - 1, y - 1)
        case 64:
            return Mouse("wheel_up", x - 1, y - 1)
        case 65:
            return Mouse("wheel_down", x - 1, y - 1)
    return Mouse("move", x - 1, y - 1) if button & _MOTION else None
