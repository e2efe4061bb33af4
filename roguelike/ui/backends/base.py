"""What the app needs from a back end."""

from typing import Protocol

from tcod.console import Console

from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit.inputs import Input


class Backend(Protocol):
    """A surface of cells, with a keyboard and a mouse."""

    unicode: bool
    """Whether it can show more than ASCII."""
    large_glyphs: bool
    """Whether it can show a glyph that fills several cells."""

    def size(self) -> tuple[int, int]:
        """Give the columns and rows."""

    def present(self, console: Console, settings: Settings) -> None:
        """Show a finished screen."""

    def has_input(self) -> bool:
        """Tell at once whether the player has done something that `wait` has yet to give."""

    def wait(self, seconds: float | None) -> Input | None:
        """Give the next input, or None once time is up or the screen must be drawn again.

        Raise EOFError when the player has gone.
        """
