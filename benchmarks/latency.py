"""The time from a key to the bytes for the terminal, with the turn and its save in between."""

import tempfile
import time
from pathlib import Path

from tcod.console import Console

from roguelike.ui.backends.headless import Headless
from roguelike.ui.backends.painter import FULL_COLOR, Painter
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.screen import FightScreen
from roguelike.ui.menus.router import first_screen
from roguelike.ui.toolkit.inputs import Key
from roguelike.ui.widgets.screen import App


class _Painting(Headless):
    """Does a terminal's work, short of writing."""

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self._painter = Painter(FULL_COLOR, lambda red, green, blue: 0)

    def present(self, console: Console, settings: Settings) -> None:
        self._painter.paint(console).encode()


def key_to_screen(encounter: str, keys: int, size: tuple[int, int] = (80, 24)) -> list[float]:
    """Attack the nearest enemy again and again. Give the seconds of each key that took a turn."""
    seconds: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        app = App(_Painting(*size))
        seed = 0
        while len(seconds) < keys:
            seed += 1
            app.reset(first_screen([], [], encounter, None, seed, None, False, Path(folder)))
            seconds += _fight(app, keys - len(seconds))
        app.quit()
    return seconds


def _fight(app: App, keys: int) -> list[float]:
    screen = app.screens[-1]
    assert isinstance(screen, FightScreen)
    app.render()
    seconds: list[float] = []
    key = "tab"
    while len(seconds) < keys and not screen.session.over:
        before = screen.session.frame
        start = time.perf_counter()
        app.send(Key(key))
        app.render()
        elapsed = time.perf_counter() - start
        moved = screen.session.frame is not before
        seconds += [elapsed] if moved else []
        key = "tab" if moved else "."
    return seconds
