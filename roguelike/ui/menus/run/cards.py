"""A menu whose rows have their details beside them, so that they can be compared."""

from collections.abc import Sequence

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key
from roguelike.ui.toolkit.text import rows_needed, width
from roguelike.ui.widgets.menu import Entry, Menu

_MARGIN = 4
_WIDEST_LABEL = 30


def _shares(needed: list[int], selected: int, rows: int) -> list[int]:
    """Give each card a row, the selected one all that it needs, and the others the rest in turn."""
    heights = [1] * len(needed)
    heights[selected] = max(1, min(needed[selected], rows - len(needed) + 1))
    for height in range(2, rows + 1):
        for index, most in enumerate(needed):
            if heights[index] < height <= most and sum(heights) < rows:
                heights[index] = height
    return heights


class Cards(Menu):
    """A card's note is at the right of its first row."""

    def __init__(self, entries: Sequence[Entry], index: int = 0) -> None:
        super().__init__(entries, index)
        self._pages = [list(entry.detail()) if entry.detail else [] for entry in entries]
        self._rects: dict[int, Rect] = {}

    def draw(self, canvas: Canvas) -> None:
        if not self.entries:
            return
        self._rect, self._rects = canvas.rect, {}
        widest = max(
            width(one.label) + width(one.note) + 2 * bool(one.note) for one in self.entries
        )
        left = _MARGIN + min(widest, _WIDEST_LABEL, canvas.width // 3) + 2
        needed = [max(1, rows_needed(page, canvas.width - left)) for page in self._pages]
        heights = _shares(needed, self.index, canvas.height)
        gap = sum(heights) + len(heights) - 1 <= canvas.height
        y = min(0, canvas.height - sum(heights[: self.index + 1]))
        for index, height in enumerate(heights):
            if 0 <= y < canvas.height:
                self._draw_card(canvas.region(0, y, rows=height), index, left)
            y += height + gap

    def _draw_card(self, card: Canvas, index: int, left: int) -> None:
        entry = self.entries[index]
        self._rects[index] = card.rect
        if index == self.index:
            card.fill(palette.SELECTED)
            card.text(0, 0, ">", palette.BRIGHT)
        card.text(2, 0, entry.key, palette.ACCENT if entry.action else palette.DIM)
        ink = palette.BRIGHT if entry.action else palette.DIM
        card.region(_MARGIN, 0, left - _MARGIN - 2).text_apart(0, entry.label, entry.note, ink)
        card.region(left, 0).excerpt(self._pages[index])

    def _pointed_at(self, event: Input) -> int | None:
        if isinstance(event, Key):
            return super()._pointed_at(event)
        cards = self._rects.items() if event.action in ("move", "click") else ()
        return next((index for index, rect in cards if rect.locate(event)), None)
