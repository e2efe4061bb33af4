"""Ctrl-C, handled at a point where no result is lost or half counted."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def handled_by(handler: Any) -> Iterator[None]:
    """Give Ctrl-C to a handler for a while, where this thread may and it is not ignored."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


class Interruption:
    """A handler that only takes note of Ctrl-C, unless work may be abandoned or it comes again."""

    def __init__(self) -> None:
        self.pressed = False
        self._abandonable = False

    def __call__(self, *_: object) -> None:
        insistent, self.pressed = self.pressed, True
        if self._abandonable or insistent:
            raise KeyboardInterrupt

    @contextmanager
    def abandonable(self) -> Iterator[None]:
        """Let Ctrl-C end the block at once, and carry on after it."""
        try:
            self._abandonable = True
            yield
        except KeyboardInterrupt:
            self.pressed = True
        finally:
            self._abandonable = False


class Abandoned(KeyboardInterrupt):
    """Slow work in this process was given up after Ctrl-C."""


def abandon_if_pressed() -> None:
    """Give up the work at hand if Ctrl-C has been noted. Call it where no compiled code runs."""
    handler = signal.getsignal(signal.SIGINT)
    if isinstance(handler, Interruption) and handler.pressed:
        raise Abandoned
