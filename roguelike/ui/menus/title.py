"""The title screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from roguelike.game.campaign.modes import Mode, modes
from roguelike.game.storage.saves import SaveFolder, describe, save_folders
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.saved_games import SavedGames, summary
from roguelike.ui.pages.help import open_help
from roguelike.ui.pages.options import open_options
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import Input, Key
from roguelike.ui.toolkit.text import wrap
from roguelike.ui.widgets.menu import Entry, Menu
from roguelike.ui.widgets.screen import Screen

_LOGO = (
    "█████    ████    █████   █████   █████   ██  ██   █████  ██  ██",
    "██  ██  ██  ██  ██      ██       ██  ██  ██  ██  ██      ██  ██",
    "█████   ██  ██   ████    ████    █████   ██  ██   ████   ██████",
    "██  ██  ██  ██      ██      ██   ██ ██   ██  ██      ██  ██  ██",
    "█████    ████   █████   █████    ██  ██   ████   █████   ██  ██",
)
_BELOW_MENU = 5
"""The rows for a gap, the selected entry's description and the line about keys."""
_KEYS_TAKEN = "cjklmoqsv"


class Title(Screen):
    """Continue, the modes, and the rest."""

    def __init__(
        self,
        context: MenuContext,
        choose: Callable[[str], None],
        resume: Callable[[SaveFolder], None],
        show_scores: Callable[[], None],
    ) -> None:
        self._context = context
        self._choose = choose
        self._resume = resume
        self._show_scores = show_scores
        self._menu = Menu([])

    def opened(self) -> None:
        self._context.app = self.app
        self.refresh()

    def refresh(self) -> None:
        """List what can be done, as the saves now stand."""
        context = self._context
        folders = save_folders(context.root)
        entries = []
        if folders:
            latest = summary(context.resolved, describe(folders[0]))
            entries.append(_entry("Continue", partial(self._resume, folders[0]), "c", latest))
        entries += self._mode_entries()
        if folders:
            saved = partial(self.app.push, SavedGames(context, self._resume, self.refresh))
            entries.append(_entry("Saved games", saved, "v", "Resume or delete a game."))
        entries += [
            _entry("Scores", self._show_scores, "s", "High scores, past games and their replays."),
            self._mods_entry(),
            _entry("Options", partial(open_options, self.app), "o", "Colours, hints and keys."),
            _entry("Help", partial(open_help, self.app), "?", "The keys, and how a fight works."),
            _entry("Quit", self.app.quit, "q", "Every game is saved on every turn."),
        ]
        self._menu = Menu(entries)

    def _mods_entry(self) -> Entry:
        def show() -> None:
            from roguelike.ui.menus.mods import ModList

            self.app.push(ModList(self._context, self.refresh))

        entry = _entry("Mods", show, "m", "Switch the installed mods on and off.")
        if self._context.is_loaded and (left_out := self._context.content.left_out):
            entry.note = [(f"{len(left_out)} left out", palette.BAD)]
        return entry

    def _mode_entries(self) -> list[Entry]:
        taken = set(_KEYS_TAKEN)

        def entry(mode: Mode) -> Entry:
            letters = (one for one in mode.name.lower() if "a" <= one <= "z" and one not in taken)
            key = next(letters, "")
            taken.add(key)
            return _entry(mode.name, partial(self._choose, mode.id), key, mode.description)

        return [entry(mode) for mode in modes(self._context.resolved)]

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centered(76, max(24, min(canvas.height - 4, len(self._menu.entries) + 16)))
        for y, row in enumerate(_LOGO):
            ink = palette.blend(palette.ACCENT, palette.BAD, y / (len(_LOGO) - 1))
            page.text_centered(y, row, ink)
        room = page.height - _BELOW_MENU
        top = len(_LOGO) + 1
        if top + 2 + len(self._menu.entries) <= room:
            page.text_centered(top, "One life. One boss after another.", palette.DIM)
            top += 2
        rows = min(len(self._menu.entries), room - top)
        columns = max(26, min(self._menu.natural_width(), page.width))
        self._menu.draw(page.region((page.width - columns) // 2, top, columns, rows))
        selected = self._menu.selected
        if selected is not None and selected.detail is not None:
            for y, line in enumerate(wrap(selected.detail()[0], 68)[:3]):
                page.text_centered(top + rows + 1 + y, line, palette.INFO)
        page.text_centered(page.height - 1, "Arrows and Enter, a letter, or a click", palette.DIM)

    def tick_delay(self) -> float | None:
        return None if self._context.is_loaded else 0

    def tick(self) -> None:
        """Load the content while the player reads the menu."""
        self._context.content  # noqa: B018

    def handle(self, event: Input) -> None:
        if event == Key("Q"):
            self.app.quit()
        else:
            self._menu.handle(event)


def _entry(label: str, action: Callable[[], object], key: str, about: str) -> Entry:
    return Entry(label, action, key, detail=lambda: [about])
