"""Symmetric shadowcasting, in whole numbers.

tcod has this algorithm, but in floating point, which makes it one-sided beyond 25 cells.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.limits import MAX_SIGHT

UNSEEN: Final = 255

_RADII: Final = bytes(
    [math.ceil(math.sqrt(squared) - 0.5) for squared in range(2 * MAX_SIGHT * MAX_SIGHT + 1)]
)
"""The sight radius that shows a cell, by the square of its distance."""


def field_of_view(grid: Grid, clear: bytes, origin: i64) -> bytes:
    """Give, for each cell, the sight radius that shows it from `origin`, or UNSEEN."""
    view = vec[u8]([UNSEEN] * grid.size)
    view[origin] = 0
    for forward in grid.cross:
        sideways: i64 = forward * grid.stride if abs(forward) == 1 else forward // grid.stride
        _scan(view, clear, origin, forward, sideways, 1, -1, 1, 1, 1)
    return bytes(view)


def _scan(
    view: vec[u8],
    clear: bytes,
    origin: i64,
    forward: i64,
    sideways: i64,
    depth: i64,
    low: i64,
    low_run: i64,
    high: i64,
    high_run: i64,
) -> None:
    """Light the rows from `depth` on, between the slopes `low / low_run` and `high / high_run`."""
    size: i64 = len(clear)
    while depth <= MAX_SIGHT:
        first = _rounded(depth * low, low_run, 0)
        last = _rounded(depth * high, high_run, 1)
        was_clear = False
        for column in range(first, last + 1):
            cell = origin + depth * forward + column * sideways
            on_grid = 0 <= cell < size
            is_clear = on_grid and clear[cell] != 0
            if is_clear and not was_clear and column > first:
                low = 2 * column - 1
                low_run = 2 * depth
            # A clear cell shows only if its centre is lit, which is what makes sight symmetric.
            centred = column * low_run >= depth * low and column * high_run <= depth * high
            if on_grid and (centred or not is_clear):
                view[cell] = _RADII[depth * depth + column * column]
            if was_clear and not is_clear:
                edge = 2 * column - 1
                _scan(
                    view, clear, origin, forward, sideways, depth + 1, low, low_run, edge, 2 * depth
                )
            was_clear = is_clear
        if not was_clear:
            return
        depth += 1


def _rounded(rise: i64, run: i64, less: i64) -> i64:
    """Round `rise / run`. A half goes away from zero, or towards it if `less` is 1, as in tcod."""
    whole = (2 * abs(rise) + run - less) // (2 * run)
    return whole if rise >= 0 else -whole
