"""An episode on the game's own fight screen, as text or as an image."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from roguelike.engine.learning.episode import Episode
from roguelike.engine.model.observer import Observer
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.snapshot import write_command
from roguelike.game.frames.capture import frame_of
from roguelike.ui.backends.font import Font
from roguelike.ui.fight.display.panel import FightPanel
from roguelike.ui.toolkit import glyphs
from roguelike.ui.toolkit.canvas import Canvas

_COLUMNS, _ROWS = 80, 24


class Renderer:
    """Plays the episode a second time, with a recorder, so that steps cost nothing until drawn."""

    def __init__(self) -> None:
        self._recorder = Recorder()
        self._panel = FightPanel()
        self._episode: Episode | None = None
        self._taken = 0

    def forget(self) -> None:
        """Drop the episode, as another has begun."""
        self._episode, self._taken = None, 0

    def catch_up(self, begin: Callable[[Observer], Episode], actions: Sequence[int]) -> None:
        """Take in the actions since the last call, so that the log is whole."""
        if self._episode is None:
            self._recorder = Recorder()
            self._episode = begin(self._recorder)
            self._panel.reset([frame_of(self._episode.fight, self._recorder.drain(), None)])
        fight = self._episode.fight
        for action in actions[self._taken :]:
            if (command := self._episode.take(action)) is not None:
                written = write_command(fight.grid, command)
                self._panel.show(frame_of(fight, self._recorder.drain(), written), False)
        self._taken = len(actions)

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
