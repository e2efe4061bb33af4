"""The layout that the menus share: a heading, a list, and a page about the selected row."""

from collections.abc import Callable, Sequence

from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key
from roguelike.ui.toolkit.text import Text, rows_needed
from roguelike.ui.widgets.dialogs import cancels
from roguelike.ui.widgets.menu import Entry, Menu
from roguelike.ui.widgets.screen import Screen

_COLUMNS = 124
_ROWS = 38
Shortcut = tuple[str, str, Callable[[], object]]
"""A key, its label and its action."""


def sheet(canvas: Canvas, title: Text, aside: Text, keys: Sequence[tuple[str, str]]) -> Canvas:
    """Draw a heading and a row of keys in the middle of the screen, and give what is between."""
    page = canvas.centered(min(_COLUMNS, canvas.width - 2), _ROWS)
    page.text_apart(0, title, aside, palette.ACCENT)
    page.rule(1)
    page.rule(page.height - 2)
    page.keys(page.height - 1, keys)
    return page.region(0, 2, rows=page.height - 4)


def draw_beside(canvas: Canvas, menu: Menu, columns: int) -> None:
    """Draw a menu on the left, and the selected row's detail on the right."""
    menu.draw(canvas.region(0, 0, columns))
    if menu.selected is not None and menu.selected.detail is not None:
        canvas.region(columns + 2, 0).excerpt(menu.selected.detail())


def key_bar(shortcuts: Sequence[Shortcut]) -> list[tuple[str, str]]:
    """Give shortcuts as a row of keys."""
    return [(key, purpose) for key, purpose, _ in shortcuts]


def take_shortcut(shortcuts: Sequence[Shortcut], event: Input) -> bool:
    """Do what a key stands for, and tell whether it stood for anything."""
    event = Key("escape") if cancels(event) else event
    for key, _, action in shortcuts:
        if event == Key(key):
            action()
            return True
    return False


class ListScreen(Screen):
    """A full screen to choose on."""

    choose = "choose"
    """What Enter does."""
    empty = ""
    """What to say when there are no rows."""

    def __init__(self, title: Text, entries: Sequence[Entry] = ()) -> None:
        self.title = title
        self.menu = Menu(entries)

    def aside(self) -> Text:
        """Give what stands at the right of the heading."""
        return ""

    def intro(self) -> Sequence[Text]:
        """Give the paragraphs above the list."""
        return []

    def shortcuts(self) -> list[Shortcut]:
        """List the keys besides the menu's."""
        return [("escape", "back", self.app.pop)]

    def draw(self, canvas: Canvas) -> None:
        selected = self.menu.selected
        enter = [("enter", self.choose)] if selected and selected.action else []
        body = sheet(canvas, self.title, self.aside(), enter + key_bar(self.shortcuts()))
        above = min(rows_needed(self.intro(), body.width), body.height // 2)
        body.region(0, 0, rows=above).excerpt(self.intro())
        body = body.region(0, above + 1)
        if not self.menu.entries:
            body.paragraph(0, self.empty, palette.DIM)
        wanted = max(self.menu.natural_width() + 2, body.width // 3)
        draw_beside(body, self.menu, min(wanted, body.width * 11 // 20))

    def handle(self, event: Input) -> None:
        if not take_shortcut(self.shortcuts(), event):
            self.menu.handle(event)


class TabbedList(ListScreen):
    """Several lists, of which Left and Right show one."""

    def __init__(self, tabs: Sequence[tuple[str, list[Entry]]]) -> None:
        super().__init__("")
        self._tabs = tabs
        self._show(0)

    def _show(self, tab: int) -> None:
        self._tab = tab % len(self._tabs)
        self.title = [
            (f"[{name}] ", palette.ACCENT) if at == self._tab else (f"{name} ", palette.DIM)
            for at, (name, _) in enumerate(self._tabs)
        ]
        self.menu = Menu(self._tabs[self._tab][1])

    def shortcuts(self) -> list[Shortcut]:
        tabs: list[Shortcut] = [
            ("left", "previous", lambda: self._show(self._tab - 1)),
            ("right", "next list", lambda: self._show(self._tab + 1)),
        ]
        return (tabs if self._tabs[1:] else []) + super().shortcuts()
