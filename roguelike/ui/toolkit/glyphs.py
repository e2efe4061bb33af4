"""What a cell of a Console holds, for text in any script.

A Console stores one number a cell. A character that is wide, or made of several code points, is
given a number beyond Unicode; an odd one is wide, and the cell after it holds TAIL. So is each part
of a magnified text, for a back end that can draw one.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.ui.toolkit.text import clusters

Codes = NDArray[np.intc]

TAIL = 0
SPACE = ord(" ")
FIRST_COMPOSITE = 0x110000


class Part(NamedTuple):
    """One cell of a text two columns wide that is magnified to fill a block of cells."""

    text: str
    columns: int
    rows: int
    x: int
    y: int


_numbers: dict[str | Part, int] = {}
_composites: dict[int, str] = {}
_parts: dict[int, Part] = {}

_LOOKALIKES = {
    "-": "─━═–—−",  # noqa: RUF001
    "|": "│┃║┊",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝†‡",
    "#": "█▓■▇▆",
    "%": "▒♣♠",
    ":": "░",
    "=": "▅▄▀",
    "H": "≡",
    "_": "▁▂▃",
    ".": "·∙…",
    "*": "•●◆♦♥★☼✶¤",
    "o": "○◦°",
    "x": "×✗",  # noqa: RUF001
    "X": "╳",  # noqa: RUF001
    "~": "≈∼",  # noqa: RUF001
    "^": "↑▲△",
    "v": "↓▼▽",
    "<": "←◄«‹≤",  # noqa: RUF001
    ">": "→►▶»›≥",  # noqa: RUF001
    "/": "↗↙╱",  # noqa: RUF001
    "\\": "↖↘╲",
    "'": "‘’",  # noqa: RUF001
    '"': "“”",
}
_IN_ASCII = {char: simple for simple, chars in _LOOKALIKES.items() for char in chars}


@lru_cache(maxsize=4096)
def encode(words: str) -> Codes:
    """Give the cells that text fills. The caller must not change them."""
    if words.isascii() and words.isprintable():
        return np.frombuffer(words.encode("ascii"), np.uint8).astype(np.intc)
    codes: list[int] = []
    for cluster, columns in clusters(words):
        if len(cluster) == 1 and columns == 1:
            codes.append(ord(cluster))
        else:
            code = _numbers.setdefault(cluster, FIRST_COMPOSITE + 2 * len(_numbers) + columns - 1)
            _composites[code] = cluster
            codes += [code, TAIL][:columns]
    return np.array(codes, np.intc)


@lru_cache(maxsize=4096)
def magnified(text: str, columns: int, rows: int) -> Codes:
    """Give the block of cells for a text of two columns. The caller must not change them."""
    codes = np.full((rows, columns), SPACE, np.intc)
    for y, x in np.ndindex(rows, columns) if text.strip() else ():
        part = Part(text, columns, rows, x, y)
        code = codes[y, x] = _numbers.setdefault(part, FIRST_COMPOSITE + 2 * len(_numbers))
        _parts[code], _composites[code] = part, " " if x or y else text[0]
    return codes


def part_of(code: int) -> Part | None:
    """Give the part of a magnified text that a cell holds, if it holds one."""
    return _parts.get(code)


@lru_cache(maxsize=4096)
def decode(code: int) -> str:
    """Give the text of a cell."""
    if code >= FIRST_COMPOSITE:
        return _composites[code]
    return "" if code == TAIL else chr(code)


def mend(codes: Codes) -> None:
    """Blank each half of a wide character whose other half was drawn over or cut off."""
    heads = (codes >= FIRST_COMPOSITE) & (codes % 2 == 1)
    tails = codes == TAIL
    whole = heads[:, :-1] & tails[:, 1:]
    heads[:, :-1] &= ~whole
    tails[:, 1:] &= ~whole
    codes[heads | tails] = SPACE


def to_ascii(codes: Codes) -> None:
    """Replace each character with the nearest in ASCII."""
    codes[codes == TAIL] = SPACE
    for code in np.unique(codes[codes > ord("~")]).tolist():
        char = decode(code)[0]
        base = _IN_ASCII.get(char) or unicodedata.normalize("NFKD", char)[0]
        codes[codes == code] = ord(base if base.isascii() else "?")
