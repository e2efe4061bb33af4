"""A rectangle of a tcod Console to draw on. Nothing drawn on it spills over its edges."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from tcod.console import Console

from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.inputs import Key, Mouse, key_label
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.toolkit.text import Text, spans, width, wrap


class Rect(NamedTuple):
    """A place on the screen."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    def locate(self, mouse: Mouse) -> tuple[int, int] | None:
        """Give the column and row within the rectangle that the mouse is over."""
        x, y = mouse.x - self.x, mouse.y - self.y
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None


class Canvas:
    """Coordinates count from its own top left corner."""

    def __init__(self, console: Console, large_glyphs: bool) -> None:
        self.console = console
        self.rect = Rect(0, 0, console.width, console.height)
        self.width = console.width
        self.height = console.height
        self.buttons: list[tuple[Rect, Key]] = []
        """The places on the whole screen where a click presses a key."""
        self.large_glyphs = large_glyphs
        """Whether the back end can show `glyphs.magnified`."""
        self.ch = console.rgba["ch"]
        self.fg = console.rgba["fg"][..., :3]
        self.bg = console.rgba["bg"][..., :3]

    @classmethod
    def blank(cls, columns: int, rows: int, large_glyphs: bool = False) -> Canvas:
        """Make an empty screen."""
        console = Console(max(columns, 1), max(rows, 1))
        console.clear(fg=palette.TEXT, bg=palette.BACKGROUND)
        return cls(console, large_glyphs)

    def region(self, x: int, y: int, columns: int | None = None, rows: int | None = None) -> Canvas:
        """Give a part of the canvas. A size that is left out reaches to the edge."""
        right = self.width if columns is None else min(self.width, x + columns)
        bottom = self.height if rows is None else min(self.height, y + rows)
        x, y = max(x, 0), max(y, 0)
        part = object.__new__(Canvas)
        part.console, part.buttons = self.console, self.buttons
        part.large_glyphs = self.large_glyphs
        part.width, part.height = max(right - x, 0), max(bottom - y, 0)
        part.rect = Rect(self.rect.x + x, self.rect.y + y, part.width, part.height)
        cells = slice(y, y + part.height), slice(x, x + part.width)
        part.ch, part.fg, part.bg = self.ch[cells], self.fg[cells], self.bg[cells]
        return part

    def centered(self, columns: int, rows: int) -> Canvas:
        """Give a part in the middle, as large as fits."""
        columns, rows = min(columns, self.width), min(rows, self.height)
        return self.region((self.width - columns) // 2, (self.height - rows) // 2, columns, rows)

    def fill(self, background: Color) -> None:
        """Wipe the canvas."""
        self.ch[:] = glyphs.SPACE
        self.fg[:] = palette.TEXT
        self.bg[:] = background

    def fade(self) -> None:
        """Darken what is drawn, so that something else stands out in front."""
        self.fg[:] = self.fg // 2
        self.bg[:] = self.bg // 3 + np.array(palette.BACKGROUND, np.uint8) * 2 // 3

    def text(
        self, x: int, y: int, text: Text, color: Color = palette.TEXT, bg: Color | None = None
    ) -> int:
        """Write on one row, with an ellipsis if it is cut short. Give the column after it."""
        if not 0 <= y < self.height:
            return x
        x = max(x, 0)
        for words, ink in spans(text):
            codes = glyphs.encode(words)
            end = max(x, min(x + len(codes), self.width))
            self.ch[y, x:end] = codes[: end - x]
            self.fg[y, x:end] = ink or color
            if bg is not None:
                self.bg[y, x:end] = bg
            if end - x < len(codes) and 0 < end <= self.width:
                self.ch[y, -1] = ord("…")
            x = end
        return x

    def text_centered(self, y: int, text: Text, color: Color = palette.TEXT) -> None:
        """Write in the middle of a row."""
        self.text((self.width - width(text)) // 2, y, text, color)

    def text_right(self, y: int, text: Text, color: Color = palette.TEXT) -> None:
        """Write at the end of a row."""
        self.text(self.width - width(text), y, text, color)

    def text_apart(self, y: int, left: Text, right: Text, color: Color = palette.TEXT) -> None:
        """Write at both ends of a row. The left gives way."""
        taken = width(right)
        self.region(0, y, self.width - taken - (taken > 0), 1).text(0, 0, left, color)
        self.text_right(y, right, color)

    def paragraph(self, y: int, text: Text, color: Color = palette.TEXT) -> int:
        """Write wrapped text. Give the row after it."""
        for line in wrap(text, self.width):
            self.text(0, y, line, color)
            y += 1
        return y

    def excerpt(self, paragraphs: Iterable[Text]) -> None:
        """Write as much of some paragraphs as fits, with an ellipsis if there is more."""
        y = 0
        for paragraph in paragraphs:
            y = self.paragraph(y, paragraph)
            if y > self.height:
                self.text_right(self.height - 1, " …", palette.DIM)
                return

    def bar(self, y: int, fraction: float, color: Color, left: Text = "", right: Text = "") -> None:
        """Fill a row in proportion, with text on it. Only 0 looks empty, and only 1 full."""
        if 0 <= y < self.height:
            self.bg[y] = palette.EMPTY_BAR
            self.bg[y, : self.filled(fraction)] = color
            self.region(1, y, self.width - 2, 1).text_apart(0, left, right, palette.BRIGHT)

    def filled(self, fraction: float) -> int:
        """Count the columns of a bar that are filled."""
        if 0 < fraction < 1:
            return max(1, min(self.width - 1, round(fraction * self.width)))
        return self.width if fraction >= 1 else 0

    def rule(self, y: int, title: Text = "") -> None:
        """Draw a line across, with a title on it."""
        self.text(0, y, "─" * self.width, palette.FAINT)
        if title:
            self.text(1, y, [" ", *spans(title), " "], palette.DIM)

    def frame(self, title: Text = "", color: Color = palette.DIM) -> Canvas:
        """Wipe the canvas and draw a box round it. Give the inside, with a margin at the sides."""
        self.fill(palette.PANEL)
        line = "─" * (self.width - 2)
        self.text(0, 0, f"┌{line}┐", color)
        self.text(0, self.height - 1, f"└{line}┘", color)
        for edge in (slice(0, 1), slice(-1, None)):
            self.ch[1:-1, edge] = ord("│")
            self.fg[1:-1, edge] = color
        if title:
            self.region(2, 0, self.width - 4, 1).text(
                0, 0, [" ", *spans(title), " "], palette.ACCENT
            )
        return self.region(2, 1, self.width - 4, self.height - 2)

    def keys(self, y: int, offers: Iterable[tuple[str, str]], x: int = 0) -> None:
        """List (key, what it does) along a row, as many as fit. A click on one presses it."""
        for name, purpose in offers:
            label: Text = [(key_label(name), palette.ACCENT), (f" {purpose}", palette.DIM)]
            columns = width(label)
            if name and x + columns <= self.width:
                self.button(x, y, columns, name)
                x = self.text(x, y, label) + 2

    def button(self, x: int, y: int, columns: int, key: str) -> None:
        """Let a click on part of a row press a key."""
        self.buttons.append((self.region(x, y, columns, 1).rect, Key(key)))
