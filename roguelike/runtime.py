"""The settings of the interpreter that bossrush needs, for as long as it is running."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_PER_COLLECTION = 50_000
"""At Python's own setting, the collector keeps walking content and fights that are in use."""
_FRAMES = 12_000
"""Interpreted, rules that nest as deep as the engine allows need more than Python's default."""


@contextmanager
def interpreter_settings() -> Iterator[None]:
    """Allow deep recursion and collect garbage seldom. Afterwards, put both back."""
    frames, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    sys.setrecursionlimit(max(frames, _FRAMES))
    gc.set_threshold(thresholds[0] and max(thresholds[0], _ALLOCATIONS_PER_COLLECTION))
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        gc.set_threshold(*thresholds)
