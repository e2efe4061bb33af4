"""What a cell of a Console holds, for text in any script.

A Console stores one number a cell. A character that is wide, or made of several code points, is
given a number beyond Unicode; an odd one is wide, and the cell after it holds TAIL.
"""

import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from roguelike.ui.toolkit.text import clusters

Codes = NDArray[np.intc]

TAIL = 0
SPACE = ord(" ")
FIRST_COMPOSITE = 0x110000

_numbers: dict[str, int] = {}
_composites: dict[int, str] = {}

_LOOKALIKES = {
    "-": "─━═–—−",  # noqa: RUF001
    "|": "│┃║",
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
    "x": "×",  # noqa: RUF001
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
