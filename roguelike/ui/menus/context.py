"""What all the menus share: the content, the save folder and the app."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from roguelike.content.loading import merge, sources
from roguelike.content.mods.shipped_files import shipped_files
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError
from roguelike.ui.toolkit import palette
from roguelike.ui.widgets.dialogs import Reader
from roguelike.ui.widgets.screen import App

if TYPE_CHECKING:
    from roguelike.content.catalog import Content


class MenuContext:
    """There is one for the whole program."""

    app: App
    """Set when the first screen opens."""

    def __init__(
        self,
        load_content: Callable[[], Content],
        root: Path,
        seed: int | None = None,
        user_mods: bool = True,
        plain: bool = False,
    ) -> None:
        self.load_content = load_content
        self.root = root
        self.seed = seed
        """The seed from the command line."""
        self.user_mods = user_mods
        """Whether the installed mods load."""
        self._plain = plain
        """Whether the command line gave no mod, setting or mutator."""
        self._history_problem = ""

    @cached_property
    def content(self) -> Content:
        """The installed content with the mods. A resumed game has its own."""
        return self.load_content()

    @property
    def is_loaded(self) -> bool:
        """Whether `content` has been loaded."""
        return "content" in vars(self)

    @property
    def resolved(self) -> merge.Resolved:
        """The content as it is written. The shipped data alone needs no validator imported."""
        has_mods = self.user_mods and any(sources.user_mods_folder().glob("*"))
        if self.is_loaded or has_mods or not self._plain:
            return self.content.resolved
        return self._shipped

    @cached_property
    def _shipped(self) -> merge.Resolved:
        return merge.resolve(shipped_files(), (), (), {})

    def warn_about_history(self) -> None:
        """Open a box if games may be missing from the history, unless that has been said."""
        from roguelike.game.storage.history import history_problem

        problem = history_problem(self.root)
        if problem and problem != self._history_problem:
            self.app.push(Reader("Past games", [[(problem, palette.WARNING)]]))
        self._history_problem = problem

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something. If a mod or a file is at fault, show that and stay."""
        try:
            action()
        except (UserError, RuleError, OSError) as error:
            self.app.push(Reader("That did not work", [[(str(error), palette.BAD)]]))


def show_warnings(app: App, warnings: list[str]) -> None:
    """Open a box with a game's warnings, if it has any, and empty the list."""
    if warnings:
        app.push(Reader("Warning", [[(warning, palette.WARNING)] for warning in warnings]))
        warnings.clear()
