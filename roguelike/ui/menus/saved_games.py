"""The list of saved games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from roguelike.content.catalog import Content
from roguelike.game.formats import Json
from roguelike.game.modes import name_of
from roguelike.game.saves import SaveFolder, describe, save_folders
from roguelike.ui import palette
from roguelike.ui.dialogs import confirmation
from roguelike.ui.menus.board import Board, Shortcut
from roguelike.ui.text import Text
from roguelike.ui.widgets import Entry, Menu

if TYPE_CHECKING:
    from roguelike.ui.menus.flow import Flow

_UNREADABLE = {"damaged": "A damaged game", "newer": "A game from a newer version"}


def summary(content: Content, save: Json) -> str:
    """Say in a line what a save holds."""
    if save["state"] in _UNREADABLE:
        return _UNREADABLE[save["state"]]
    mode = name_of(content, "campaigns", save["mode"])
    who = f"{mode}: {name_of(content, 'heroes', save['hero'])}"
    if not save["encounter"]:
        return f"{who}, between fights"
    when = f"turn {save['turn']}" if save["turn"] else "about to begin"
    return f"{who}, {name_of(content, 'encounters', save['encounter'])}, {when}"


class SavedGames(Board):
    """Resumes or deletes a game."""

    choose = "resume"
    empty = "There are no saved games."

    def __init__(self, flow: Flow, on_deleted: Callable[[], None]) -> None:
        super().__init__("Saved games")
        self._flow = flow
        self._on_deleted = on_deleted
        self._folders: list[SaveFolder] = []

    def opened(self) -> None:
        self._folders = save_folders(self._flow.root)
        self.menu = Menu([self._entry(folder) for folder in self._folders], self.menu.index)

    def _entry(self, folder: SaveFolder) -> Entry:
        save = describe(folder)
        label = summary(self._flow.content, save)
        page: list[Text] = [label, "", f"Saved {save['saved']}", [(str(folder.path), palette.DIM)]]
        if save["state"] == "recoverable":
            page.append([("Its latest save is damaged; the one before is sound.", palette.WARNING)])
        return Entry(label, partial(self._flow.resume, folder), detail=lambda: page)

    def shortcuts(self) -> list[Shortcut]:
        delete: list[Shortcut] = [("d", "delete", self._ask)] if self._folders else []
        return delete + super().shortcuts()

    def _ask(self) -> None:
        delete = partial(self._flow.attempt, partial(self._delete, self._folders[self.menu.index]))
        self.app.push(confirmation("Delete this game? Its replays are kept.", delete))

    def _delete(self, folder: SaveFolder) -> None:
        folder.claim()
        folder.delete()
        self.opened()
        self._on_deleted()
