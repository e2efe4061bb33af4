"""Parts that screens are made of: a menu and a scrolling page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key, Mouse, key_label
from roguelike.ui.toolkit.text import Text, spans, width, wrap

_FAR = 1_000_000


def _scroll(event: Input, page: int, wheel: int) -> int:
    """Give the rows by which an input moves through a list."""
    if isinstance(event, Mouse):
        return {"wheel_up": -wheel, "wheel_down": wheel}.get(event.action, 0)
    if event.name in ("up", "k", "8"):
        return -1
    if event.name in ("down", "j", "2"):
        return 1
    return {"pageup": -page, "pagedown": page, "home": -_FAR, "end": _FAR}.get(event.name, 0)


def _draw_scrollbar(canvas: Canvas, top: int, total: int) -> None:
    length = max(1, canvas.height * canvas.height // total)
    start = round((canvas.height - length) * top / (total - canvas.height))
    for y in range(canvas.height):
        on_thumb = start <= y < start + length
        canvas.text_right(y, "█" if on_thumb else "│", palette.DIM if on_thumb else palette.FAINT)


@dataclass
class Entry:
    """A row of a menu. One without an action is greyed out."""

    label: Text
    action: Callable[[], object] | None = None
    key: str = ""
    """Chooses it at once."""
    note: Text = ""
    """Shown at the right."""
    detail: Callable[[], Sequence[Text]] | None = None
    """Gives the paragraphs that a dialog shows while the row is selected."""


class Menu:
    """A list to choose from, by arrows and Enter, by a row's key, or with the mouse."""

    def __init__(self, entries: Sequence[Entry], index: int = 0) -> None:
        self.entries = entries
        self.index = max(0, min(index, len(entries) - 1))
        self._top = 0
        self._rect = Rect()

    @property
    def selected(self) -> Entry | None:
        """The row under the cursor."""
        return self.entries[self.index] if self.entries else None

    def natural_width(self) -> int:
        """Give the columns in which no row is cut short."""
        rows = (width(entry.label) + width(entry.note) + 4 for entry in self.entries)
        return 2 + self._key_width() + max(rows, default=0)

    def _key_width(self) -> int:
        return max((width(key_label(e.key)) + 1 for e in self.entries if e.key), default=0)

    def draw(self, canvas: Canvas) -> None:
        """Draw as many rows as fit, the selected one among them."""
        total = len(self.entries)
        self._rect = canvas.rect
        self._top = max(min(self._top, self.index, total - canvas.height), 0)
        self._top = max(self._top, self.index - canvas.height + 1)
        if total > canvas.height > 0:
            _draw_scrollbar(canvas, self._top, total)
            canvas = canvas.region(0, 0, canvas.width - 2)
        indent = 2 + self._key_width()
        for y, entry in enumerate(self.entries[self._top : self._top + canvas.height]):
            color = palette.TEXT if entry.action else palette.DIM
            label = spans(entry.label)
            if self._top + y == self.index:
                canvas.region(0, y, rows=1).fill(palette.SELECTED)
                canvas.text(0, y, ">", palette.BRIGHT)
                color = palette.BRIGHT if entry.action else palette.TEXT
            canvas.text(2, y, key_label(entry.key), palette.ACCENT if entry.action else palette.DIM)
            canvas.region(indent, y, canvas.width - indent - 1).text_apart(
                0, label, entry.note, color
            )

    def handle(self, event: Input) -> bool:
        """Move or choose. Tell whether the input was for the menu."""
        if not self.entries:
            return False
        pointed = self._pointed_at(event)
        if pointed is not None:
            self.index = pointed
        if pointed is not None or event in (Key("enter"), Key("space")):
            action = self.entries[self.index].action
            if action is not None and not (isinstance(event, Mouse) and event.action == "move"):
                action()
            return True
        rows = _scroll(event, max(1, self._rect.height - 1), 1)
        if abs(rows) == 1 and isinstance(event, Key):
            self.index = (self.index + rows) % len(self.entries)
        else:
            self.index = max(0, min(self.index + rows, len(self.entries) - 1))
        return rows != 0

    def _pointed_at(self, event: Input) -> int | None:
        if isinstance(event, Key):
            return next((i for i, e in enumerate(self.entries) if e.key == event.name), None)
        place = self._rect.locate(event) if event.action in ("move", "click") else None
        if place is None or self._top + place[1] >= len(self.entries):
            return None
        return self._top + place[1]


class Paragraphs:
    """Paragraphs that wrap and scroll."""

    def __init__(self, paragraphs: Sequence[Text], at_end: bool = False) -> None:
        self.paragraphs = paragraphs
        self._top = _FAR if at_end else 0
        self._last_top = _FAR
        self._rows = 1
        self._wrapped: dict[int, list[Text]] = {}

    def lines(self, columns: int) -> list[Text]:
        """Give the lines at a width."""
        if columns not in self._wrapped:
            self._wrapped[columns] = [
                line for paragraph in self.paragraphs for line in wrap(paragraph, columns)
            ]
        return self._wrapped[columns]

    def draw(self, canvas: Canvas) -> None:
        """Draw the part that is scrolled to, with a scroll bar if there is more."""
        lines = self.lines(canvas.width)
        if len(lines) > canvas.height:
            lines = self.lines(canvas.width - 2)
        self._rows = canvas.height
        self._last_top = max(0, len(lines) - canvas.height)
        self._top = min(self._top, self._last_top)
        if self._last_top:
            _draw_scrollbar(canvas, self._top, len(lines))
        for y, line in enumerate(lines[self._top : self._top + canvas.height]):
            canvas.text(0, y, line)

    def handle(self, event: Input) -> bool:
        """Scroll. Tell whether the input was for the page."""
        page = max(1, self._rows - 1)
        turns_page = event == Key("space") and self._top < self._last_top
        rows = page if turns_page else _scroll(event, page, 3)
        self._top = max(0, min(self._top + rows, self._last_top))
        return rows != 0
