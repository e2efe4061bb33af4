"""A back end with no display, for tests, benchmarks and screenshots."""

from collections import deque

from tcod.console import Console

from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit import glyphs
from roguelike.ui.toolkit.inputs import Input


class Headless:
    """Plays the inputs that it is given, and keeps the latest screen."""

    unicode = True
    large_glyphs = False

    def __init__(self, columns: int = 80, rows: int = 24) -> None:
        self.columns = columns
        self.rows = rows
        self.inputs: deque[Input] = deque()
        self.console = Console(columns, rows)

    def size(self) -> tuple[int, int]:
        return self.columns, self.rows

    def present(self, console: Console, settings: Settings) -> None:
        self.console = console

    def has_input(self) -> bool:
        return bool(self.inputs)

    def wait(self, seconds: float | None) -> Input | None:
        if not self.inputs:
            raise EOFError
        return self.inputs.popleft()

    def lines(self) -> list[str]:
        """Give the latest screen as text."""
        return ["".join(map(glyphs.decode, row)) for row in self.console.ch.tolist()]
