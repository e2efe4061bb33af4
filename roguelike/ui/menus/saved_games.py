"""The list of saved games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from roguelike.content.loading.merge import Resolved
from roguelike.engine.model.components import Json
from roguelike.game.storage.saves import SaveFolder, describe, save_folders
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.dialogs import confirmation
from roguelike.ui.widgets.menu import Entry, Menu

_UNREADABLE = {"damaged": "A damaged game", "newer": "A game from a newer version"}


def summary(resolved: Resolved, save: Json) -> str:
    """Say in a line what a save holds."""
    if save["state"] in _UNREADABLE:
        return _UNREADABLE[save["state"]]
    mode = resolved.name_of("campaigns", save["mode"])
    who = f"{mode}: {resolved.name_of('heroes', save['hero'])}"
    if not save["encounter"]:
        return f"{who}, between fights"
    when = f"turn {save['turn']}" if save["turn"] else "about to begin"
    return f"{who}, {resolved.name_of('encounters', save['encounter'])}, {when}"


class SavedGames(ListScreen):
    """Resumes or deletes a game."""

    choose = "resume"
    empty = "There are no saved games."

    def __init__(
        self,
        context: MenuContext,
        resume: Callable[[SaveFolder], None],
        on_deleted: Callable[[], None],
    ) -> None:
        super().__init__("Saved games")
        self._context = context
        self._resume = resume
        self._on_deleted = on_deleted
        self._folders: list[SaveFolder] = []

    def opened(self) -> None:
        self._folders = save_folders(self._context.root)
        self.menu = Menu([self._entry(folder) for folder in self._folders], self.menu.index)

    def _entry(self, folder: SaveFolder) -> Entry:
        save = describe(folder)
        label = summary(self._context.resolved, save)
        page: list[Text] = [label, "", f"Saved {save['saved']}", [(str(folder.path), palette.DIM)]]
        if save["state"] == "recoverable":
            page.append([("Its latest save is damaged; the one before is sound.", palette.WARNING)])
        return Entry(label, partial(self._resume, folder), detail=lambda: page)

    def shortcuts(self) -> list[Shortcut]:
        delete: list[Shortcut] = [("d", "delete", self._ask)] if self._folders else []
        return delete + super().shortcuts()

    def _ask(self) -> None:
        delete = partial(
            self._context.attempt, partial(self._delete, self._folders[self.menu.index])
        )
        self.app.push(confirmation("Delete this game? Its replays are kept.", delete))

    def _delete(self, folder: SaveFolder) -> None:
        folder.claim()
        folder.delete()
        self.opened()
        self._on_deleted()
