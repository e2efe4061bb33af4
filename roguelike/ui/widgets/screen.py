"""Screens, and the loop that shows them."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable

import numpy as np

from roguelike.engine.core.limits import RuleError
from roguelike.ui.backends.base import Backend
from roguelike.ui.config.profile import Profile
from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Input, Key, Mouse, in_latin

MIN_COLUMNS = 80
MIN_ROWS = 24
_UNTIDY = 5000
"""New objects: a millisecond or two of collecting."""


class Screen:
    """One state of the interface. The one on top of the app's stack gets the input."""

    app: App
    """Set when the screen is pushed."""
    overlay = False
    """Whether the screen below shows behind this one."""

    def opened(self) -> None:
        """Start, now that there is an app."""

    def draw(self, canvas: Canvas) -> None:
        """Draw on a canvas of at least 80 by 24."""
        raise NotImplementedError

    def handle(self, event: Input) -> None:
        """React to a key or the mouse."""
        raise NotImplementedError

    def tick_delay(self) -> float | None:
        """Give the seconds without input after which to `tick`, or None for never."""
        return None

    def tick(self) -> None:
        """Take a short step of animation or background work."""

    def failed(self, error: RuleError) -> None:
        """Deal with a formula of a mod that failed under this screen, or else end the program."""
        raise error


class App:
    """A stack of screens on a back end."""

    def __init__(
        self, backend: Backend, settings: Settings | None = None, profile: Profile | None = None
    ) -> None:
        self.backend = backend
        self.settings = settings or Settings()
        self.keymap = self.settings.keymap()
        self.profile = profile or Profile()
        self.screens: list[Screen] = []
        self.unsaved = ""
        """Why the latest game is not saved, if it is not. Every screen shows that it is not."""
        self.save: Callable[[], None] = lambda: None
        """Saves the game that is open, which updates `unsaved`."""
        self._buttons: list[tuple[Rect, Key]] = []
        self._idle_since = time.monotonic()

    def push(self, screen: Screen) -> None:
        """Put a screen on top."""
        screen.app = self
        self.screens.append(screen)
        screen.opened()

    def pop(self) -> None:
        """Close the top screen. Closing the last ends the program."""
        self.screens.pop()

    def reset(self, screen: Screen) -> None:
        """Close all screens and open another."""
        self.quit()
        self.push(screen)

    def quit(self) -> None:
        """Close all screens."""
        self.screens.clear()

    def save_again(self) -> None:
        """If the game is not saved, try once more."""
        if self.unsaved:
            self.save()

    def run(self, *screens: Screen) -> None:
        """Show screens until none is left or the player has gone."""
        try:
            for screen in screens:
                self.push(screen)
            while self.screens:
                self._attempt(self.render)
                self._attempt(self._step)
        except EOFError:
            pass
        finally:
            self.quit()

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RuleError as error:
            while len(self.screens) > 1 and self.screens[-1].overlay:
                self.pop()
            self.screens[-1].failed(error)
            self.render()

    def _step(self) -> None:
        delay = self.screens[-1].tick_delay() if self._fits() else None
        due = None if delay is None else self._idle_since + delay
        try:
            self.tidy()
            event = self.backend.wait(None if due is None else max(0.0, due - time.monotonic()))
        except (EOFError, KeyboardInterrupt, SystemExit):
            # Anywhere else, a signal may have stopped a turn half way.
            self.save_again()
            raise
        if event is not None:
            self.send(event)
        # A mouse that keeps moving must not hold an animation up.
        if event is not None and not (isinstance(event, Mouse) and event.action == "move"):
            self._idle_since = time.monotonic()
        elif due is not None and time.monotonic() >= due and self.screens:
            self._idle_since = time.monotonic()
            self.screens[-1].tick()

    def tidy(self) -> None:
        """Collect new garbage between two keys. Left to pile up, it holds a key up for long."""
        if gc.get_count()[0] > _UNTIDY:
            gc.collect(1)

    def send(self, event: Input) -> None:
        """Hand an input to the top screen, unless the player cannot see it."""
        if not self._fits():
            return
        if isinstance(event, Mouse) and event.action == "click":
            click = event
            event = next((key for rect, key in self._buttons if rect.locate(click)), click)
        if isinstance(event, Key) and not self.keymap.action(event):
            event = in_latin(event)
        self.screens[-1].handle(event)

    def _fits(self) -> bool:
        columns, rows = self.backend.size()
        return columns >= MIN_COLUMNS and rows >= MIN_ROWS

    def render(self) -> None:
        """Draw the screens and show them."""
        large_glyphs = self.backend.large_glyphs and not self.settings.ascii
        canvas = Canvas.blank(*self.backend.size(), large_glyphs)
        if canvas.width < MIN_COLUMNS or canvas.height < MIN_ROWS:
            _draw_too_small(canvas)
        else:
            self._draw_stack(canvas)
            if self.unsaved:
                _draw_unsaved(canvas)
        self._buttons = canvas.buttons
        glyphs.mend(canvas.ch)
        if self.settings.ascii or not self.backend.unicode:
            glyphs.to_ascii(canvas.ch)
        if self.settings.colorblind:
            _recolor(canvas)
        self.backend.present(canvas.console, self.settings)

    def _draw_stack(self, canvas: Canvas) -> None:
        bottom = len(self.screens) - 1
        while bottom > 0 and self.screens[bottom].overlay:
            bottom -= 1
        self.screens[bottom].draw(canvas)
        if bottom < len(self.screens) - 1:
            canvas.fade()
            canvas.buttons.clear()
            self.screens[-1].draw(canvas)


def _draw_too_small(canvas: Canvas) -> None:
    message = (
        f"Too small: {canvas.width}x{canvas.height}. Enlarge to {MIN_COLUMNS}x{MIN_ROWS} "
        "and the game goes on. Ctrl-C quits."
    )
    canvas.paragraph(0, message, palette.ACCENT)


def _draw_unsaved(canvas: Canvas) -> None:
    label = " NOT SAVED "
    corner = canvas.region(canvas.width - len(label), canvas.height - 1)
    corner.fill(palette.BAD)
    corner.text(0, 0, label, palette.BACKGROUND)


def _recolor(canvas: Canvas) -> None:
    for layer in (canvas.fg, canvas.bg):
        packed = layer.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
        found, places = np.unique(packed, return_inverse=True)
        colors = [(rgb >> 16, rgb >> 8 & 255, rgb & 255) for rgb in found.tolist()]
        adapted = np.array([palette.for_colorblind(color) for color in colors], np.uint8)
        layer[:] = adapted[places.reshape(packed.shape)]
