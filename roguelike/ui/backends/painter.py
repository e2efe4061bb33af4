"""The escape sequences that turn one screen into the next."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.palette import Color

FULL_COLOR = 1 << 24
_WEIGHTS = np.array([1 << 16, 1 << 8, 1], np.int64)
_FIRST_UNSURE = 0x2600
"""Terminals disagree about the width of symbols from here on."""


class Painter:
    """Remembers what the terminal shows, and writes only the cells that differ."""

    def __init__(self, colors: int, nearest: Callable[[int, int, int], int]) -> None:
        self.colors = colors
        self._nearest = nearest
        self._shown: tuple[glyphs.Codes, NDArray[np.int64]] | None = None
        self._style = lru_cache(maxsize=4096)(self._make_style)

    def forget(self) -> None:
        """Paint everything next time."""
        self._shown = None

    def paint(self, console: Console) -> str:
        """Give what to write to show a console."""
        codes = console.ch.copy()
        # A space has no ink, so runs of spaces share a style.
        ink = np.where(codes == glyphs.SPACE, 0x808080, console.fg @ _WEIGHTS)
        styles = ink << 24 | console.bg @ _WEIGHTS
        shown, self._shown = self._shown, (codes, styles)
        if shown is None or shown[0].shape != codes.shape:
            output, changed = ["\x1b[0m\x1b[2J"], np.ones(codes.shape, bool)
        else:
            output, changed = [], (codes != shown[0]) | (styles != shown[1])
        changed &= codes != glyphs.TAIL
        rows, columns = np.nonzero(changed)
        cells = zip(
            *(a.tolist() for a in (rows, columns, codes[changed], styles[changed])), strict=True
        )
        cursor, current = (-1, -1), -1
        for y, x, code, style in cells:
            if (y, x) != cursor:
                output.append(f"\x1b[{y + 1};{x + 1}H")
            if style != current:
                current = style
                output.append(self._style(style))
            if code < _FIRST_UNSURE:
                output.append(chr(code))
                cursor = (y, x + 1)
            else:
                output.append(glyphs.decode(code))
                cursor = (-1, -1)
        return "".join(output)

    def _make_style(self, style: int) -> str:
        channels = style.to_bytes(6, "big")
        fg: Color = (channels[0], channels[1], channels[2])
        bg: Color = (channels[3], channels[4], channels[5])
        if self.colors >= FULL_COLOR:
            return "\x1b[38;2;{};{};{};48;2;{};{};{}m".format(*fg, *bg)
        if self.colors >= 256:
            return f"\x1b[38;5;{self._nearest(*fg)};48;5;{self._nearest(*bg)}m"
        return _basic_style(fg, bg, self.colors) if self.colors else _plain_style(fg, bg)


def _basic_style(fg: Color, bg: Color, colors: int) -> str:
    ink, paper = palette.basic_foreground(fg), palette.basic_background(bg)
    if paper:
        ink = 15 if paper in (1, 4, 5) else 0
    if colors >= 16:
        return f"\x1b[0;{ink % 8 + (90 if ink >= 8 else 30)};{40 + paper}m"
    # With 8 colours, bold black is often still black.
    ink = 7 if ink == 8 else ink
    return f"\x1b[0;{'1;' if ink > 8 else ''}{30 + ink % 8};{40 + paper}m"


def _plain_style(fg: Color, bg: Color) -> str:
    if max(bg) >= palette.HIGHLIGHT:
        return "\x1b[0;7m"
    return "\x1b[0;1m" if max(fg) > 224 else "\x1b[0;2m" if max(fg) < 104 else "\x1b[0m"
