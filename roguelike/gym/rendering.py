"""An episode on the game's own fight screen, as text or as an image."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.snapshot import write_command
from roguelike.engine.systems.commands import Command
from roguelike.game.frames.capture import frame_of
from roguelike.ui.backends.font import Font
from roguelike.ui.fight.display.panel import FightPanel
from roguelike.ui.toolkit import glyphs
from roguelike.ui.toolkit.canvas import Canvas

_COLUMNS, _ROWS = 80, 24


class Renderer:
    """Follows every command, so that the log is whole however seldom it is drawn."""

    def __init__(self) -> None:
        self._recorder = Recorder()
        self._panel = FightPanel()

    def new_recorder(self) -> Recorder:
        """Give the observer for a new fight."""
        self._recorder = Recorder()
        return self._recorder

    def show(self, fight: Fight, command: Command | None) -> None:
        """Take in what a command did, or with None the start of a fight."""
        events = self._recorder.drain()
        if command is None:
            self._panel.reset([frame_of(fight, events, None)])
        else:
            self._panel.show(frame_of(fight, events, write_command(fight.grid, command)), False)

    def text(self) -> str:
        """Give the screen's characters, without their colours."""
        rows = self._draw().ch.tolist()
        return "".join(f"{''.join(map(glyphs.decode, row)).rstrip()}\n" for row in rows)

    def image(self) -> NDArray[np.uint8]:
        """Give the screen's pixels, by row, column and colour."""
        return np.array(self._font.photograph(self._draw()))

    @cached_property
    def _font(self) -> Font:
        return Font()

    def _draw(self) -> Console:
        canvas = Canvas.blank(_COLUMNS, _ROWS)
        self._panel.draw(canvas)
        return canvas.console
