"""Boxes that open over a screen: something to read, a choice, a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key, Mouse
from roguelike.ui.toolkit.text import Text, width
from roguelike.ui.widgets.menu import Entry, Menu, Paragraphs
from roguelike.ui.widgets.screen import Screen

_WIDEST = 92
_MARGINS = 4
_DETAIL_ROWS = 9


def cancels(event: Input) -> bool:
    """Tell whether an input means `go back`."""
    return event == Key("escape") or (isinstance(event, Mouse) and event.action == "right_click")


def _open_box(
    canvas: Canvas, title: Text, columns: int, rows: int, keys: Sequence[tuple[str, str]]
) -> Canvas:
    """Draw a box with its keys along the bottom, and give the space above them."""
    # A sliver of the screen behind would only be noise.
    if columns + 2 * _MARGINS >= canvas.width:
        columns = canvas.width
    inside = canvas.centered(columns + _MARGINS, rows + 4).frame(title)
    inside.keys(inside.height - 1, keys)
    return inside.region(0, 0, rows=inside.height - 2)


class Reader(Screen):
    """A page to read. Each of `actions` has a key, and closes the page before it runs."""

    overlay = True

    def __init__(
        self,
        title: Text,
        paragraphs: Sequence[Text],
        actions: Sequence[tuple[str, str, Callable[[], object]]] = (),
        at_end: bool = False,
    ) -> None:
        self.title = title
        self.page = Paragraphs(paragraphs, at_end)
        self.actions = actions
        self._widest = max(map(width, [title, *paragraphs]))

    def draw(self, canvas: Canvas) -> None:
        keys = [(key, purpose) for key, purpose, _ in self.actions] + [("escape", "back")]
        needed = max(self._widest + 2, sum(width(purpose) + 8 for _, purpose in keys), 40)
        columns = min(needed, _WIDEST, canvas.width - _MARGINS)
        rows = len(self.page.lines(columns))
        if rows + 4 > canvas.height:
            keys.append(("pagedown", "more"))
        self.page.draw(_open_box(canvas, self.title, columns, rows, keys))

    def handle(self, event: Input) -> None:
        for key, _, action in self.actions:
            if event == Key(key):
                self.app.pop()
                action()
                return
        if not self.page.handle(event) and (
            cancels(event) or event in (Key("enter"), Key("space"))
        ):
            self.app.pop()


class Chooser(Screen):
    """A menu in a box, under some text. It closes before the chosen action runs."""

    overlay = True

    def __init__(
        self, title: Text, entries: Sequence[Entry], intro: Sequence[Text] = (), index: int = 0
    ) -> None:
        self.title = title
        self.intro = Paragraphs(intro)
        self.menu = Menu([self._closing(entry) for entry in entries], index)
        self.keys = [("enter", "choose"), ("escape", "back")]

    def _closing(self, entry: Entry) -> Entry:
        if entry.action is None:
            return entry
        return replace(entry, action=partial(self._choose, entry.action))

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()

    def draw(self, canvas: Canvas) -> None:
        detailed = any(entry.detail for entry in self.menu.entries)
        needed = max(self.menu.natural_width(), width(self.title) + 2, 72 if detailed else 36)
        needed = max([needed, *(min(width(text), 64) for text in self.intro.paragraphs)])
        columns = min(needed, _WIDEST, canvas.width - _MARGINS)
        above = min(len(self.intro.lines(columns)), canvas.height // 2)
        below = max(_DETAIL_ROWS, canvas.height // 3) if detailed else 0
        gap = 1 if above else 0
        rows = above + gap + len(self.menu.entries) + below
        inside = _open_box(canvas, self.title, columns, rows, self.keys)
        self.intro.draw(inside.region(0, 0, rows=above))
        self.menu.draw(inside.region(0, above + gap, rows=inside.height - above - gap - below))
        selected = self.menu.selected
        if selected is not None and selected.detail is not None:
            inside.rule(inside.height - below)
            inside.region(0, inside.height - below + 1).excerpt(selected.detail())

    def handle(self, event: Input) -> None:
        if cancels(event):
            self.app.pop()
        else:
            self.menu.handle(event)


def confirmation(question: Text, action: Callable[[], object]) -> Chooser:
    """Make a box that asks before doing something. Enter alone says no."""
    answers = [Entry("No", lambda: None, "n"), Entry("Yes", action, "y")]
    return Chooser("Are you sure?", answers, [question])
