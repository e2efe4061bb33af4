"""A menu whose rows have their details beside them, so that they can be compared."""

from collections.abc import Sequence

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key
from roguelike.ui.toolkit.text import Text, rows_needed, spans, width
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


def _needed(pages: list[list[Text]], columns: int) -> list[int]:
    return [max(1, rows_needed(page, columns)) for page in pages]


def _ink(entry: Entry) -> palette.Color:
    return palette.BRIGHT if entry.action else palette.DIM


def _with_label(entry: Entry, page: list[Text]) -> list[Text]:
    """Give a card's page with its label and note at the start of the first paragraph."""
    note: Text = [" (", *spans(entry.note), ")"] if entry.note else []
    label = [(words, ink or _ink(entry)) for words, ink in spans([*spans(entry.label), *note])]
    return [[*label, " · ", *spans(page[0])], *page[1:]] if page else [label]


class Cards(Menu):
    """Labels and notes have a column, unless the details would only fit without it."""

    def __init__(self, entries: Sequence[Entry], index: int = 0) -> None:
        super().__init__(entries, index)
        self._pages = [list(entry.detail()) if entry.detail else [] for entry in entries]
        self._run_in = list(map(_with_label, entries, self._pages))
        self._rects: dict[int, Rect] = {}

    def least_rows(self, columns: int) -> int:
        """Count the rows that show every card in full."""
        return sum(_needed(self._run_in, columns - _MARGIN))

    def draw(self, canvas: Canvas) -> None:
        if not self.entries:
            return
        self._rect, self._rects = canvas.rect, {}
        widest = max(
            width(one.label) + width(one.note) + 2 * bool(one.note) for one in self.entries
        )
        left = _MARGIN + min(widest, _WIDEST_LABEL, canvas.width // 3) + 2
        needed = _needed(self._pages, canvas.width - left)
        if sum(needed) > canvas.height >= self.least_rows(canvas.width):
            left, needed = _MARGIN, _needed(self._run_in, canvas.width - _MARGIN)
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
        if left == _MARGIN:
            card.region(left, 0).excerpt(self._run_in[index])
            return
        ink = _ink(entry)
        card.region(_MARGIN, 0, left - _MARGIN - 2).text_apart(0, entry.label, entry.note, ink)
        card.region(left, 0).excerpt(self._pages[index])

    def _pointed_at(self, event: Input) -> int | None:
        if isinstance(event, Key):
            return super()._pointed_at(event)
        cards = self._rects.items() if event.action in ("move", "click") else ()
        return next((index for index, rect in cards if rect.locate(event)), None)
