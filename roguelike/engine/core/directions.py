"""Directions as (dx, dy), turned in whole numbers so that every machine gets the same cells."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.geometry import ACROSS, DOWN, nearest_of_eight
from roguelike.engine.core.limits import whole

_PER_DEGREE: Final = 2
_CIRCLE: Final = 360 * _PER_DEGREE
_SINES: Final = vec[i64](
    [round(4096 * math.sin(math.tau * step / _CIRCLE)) for step in range(_CIRCLE)]
)
_LENGTH: Final = 60
"""The longer side of a direction that has been turned."""


def rounded(rise: i64, run: i64) -> i64:
    """Round `rise / run`, a half away from zero."""
    size = (2 * abs(rise) + run) // (2 * run)
    return size if rise >= 0 else -size


def turned(dx: i64, dy: i64, degrees: float) -> tuple[i64, i64]:
    """Turn a direction clockwise."""
    if degrees == 0.0:
        return dx, dy
    steps = whole(abs(degrees) * _PER_DEGREE + 0.5)
    angle = (steps if degrees > 0.0 else -steps) % _CIRCLE
    if angle == 0 or (dx == 0 and dy == 0):
        return dx, dy
    sine: i64 = _SINES[angle]
    cosine: i64 = _SINES[(angle + _CIRCLE // 4) % _CIRCLE]
    x = dx * cosine - dy * sine
    y = dx * sine + dy * cosine
    longer = max(abs(x), abs(y))
    return rounded(x * _LENGTH, longer), rounded(y * _LENGTH, longer)


def steered(dx: i64, dy: i64, goal_dx: i64, goal_dy: i64, most: float) -> tuple[i64, i64]:
    """Turn a direction towards another, by at most some degrees."""
    side: i64 = 1 if dx * goal_dy >= dy * goal_dx else -1
    x, y = turned(dx, dy, float(side) * most)
    if most < 180.0 and side * (x * goal_dy - y * goal_dx) > 0:
        return x, y
    return goal_dx, goal_dy


def eighths(dx: i64, dy: i64) -> i64:
    """Give the eighths of a circle, clockwise from north, that are nearest to a direction."""
    across, down = nearest_of_eight(dx, dy)
    for index in range(len(ACROSS)):
        if ACROSS[index] == across and DOWN[index] == down:
            return 2 * index if index < 4 else 2 * (index - 4) + 1
    return 0


def along_ring(dx: i64, dy: i64, turns: i64) -> tuple[i64, i64]:
    """Turn an offset by eighths of a circle along its square ring, so that no two cells merge."""
    ring = max(abs(dx), abs(dy))
    for _step in range(ring * (turns % 8)):
        if dy == -ring and dx < ring:
            dx += 1
        elif dx == ring and dy < ring:
            dy += 1
        elif dy == ring and dx > -ring:
            dx -= 1
        else:
            dy -= 1
    return dx, dy
