"""What the player does, in the same terms on every back end."""

from dataclasses import dataclass
from typing import Literal

NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "center"),
    *("enter", "escape", "tab", "backtab", "space", "backspace", "delete", "insert"),
    *(f"f{number}" for number in range(1, 13)),
)


@dataclass(frozen=True)
class Key:
    """A key press: the character typed (`a`, `A`, `?`), one of NAMED_KEYS, or `ctrl+a`."""

    name: str


@dataclass(frozen=True)
class Mouse:
    """Something done with the mouse over a cell of the screen."""

    action: Literal["move", "click", "right_click", "wheel_up", "wheel_down"]
    x: int
    y: int


Input = Key | Mouse


def is_key_name(name: str) -> bool:
    """Tell whether a back end can report a key of this name."""
    if name.startswith("ctrl+"):
        return len(name) == len("ctrl+a") and "a" <= name[-1] <= "z"
    return name in NAMED_KEYS or (len(name) == 1 and name.isprintable() and name != " ")


def key_label(name: str) -> str:
    """Write a key's name as it is shown to the player."""
    if len(name) == 1:
        return name
    short = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "backtab": "Shift-Tab"}
    return short.get(name) or name.replace("+", "-").title()


_LAYOUTS = {
    "йцукенгшщзхъфывапролджэячсмитьбюії": "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]",
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇ": 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}',
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",
    "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ": "ERTYUIOPASDFGHJKLZXCVBNM",
    "קראטוןםפשדגכעיחלךזסבהנמצתץ": "ertyuiopasdfghjklzxcvbnm,.",
}
"""The letters of the Russian, Ukrainian, Greek and Hebrew layouts, with the Latin on each key."""
_LATIN = str.maketrans("".join(_LAYOUTS), "".join(_LAYOUTS.values()))


def in_latin(key: Key) -> Key:
    """Give the key in the same place on a US keyboard, for a letter of another alphabet."""
    return Key(key.name.translate(_LATIN))
