"""Cells, directions, distances and lines. A cell is one integer."""

from typing import Final, final

import tcod.los
from mypy_extensions import i64

DIRECTIONS: Final = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""As (dx, dy), the four straight ones first."""
_MAX_CACHED_LINES: Final = 20_000


@final
class Grid:
    """The shape of an arena.

    A border of solid cells surrounds it, so that every cell inside has eight neighbours, and a
    row is a power of two long, so that coordinates cost a shift.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.shift: i64 = (width + 1).bit_length()
        self.stride: int = 1 << int(self.shift)
        self.mask: i64 = self.stride - 1
        self.size: int = self.stride * (height + 2)
        self.around: list[int] = [dx + dy * self.stride for dx, dy in DIRECTIONS]
        self.cross: list[int] = self.around[:4]
        self._lines: dict[int, list[int]] = {}

    def cell(self, x: int, y: int) -> int:
        """Give the cell in column `x` and row `y` of the map."""
        return (y + 1) * self.stride + x + 1

    def x(self, cell: i64) -> int:
        """Give a cell's column."""
        return int((cell & self.mask) - 1)

    def y(self, cell: i64) -> int:
        """Give a cell's row."""
        return int((cell >> self.shift) - 1)

    def contains(self, x: int, y: int) -> bool:
        """Tell whether the coordinates are on the map."""
        return 0 <= x < self.width and 0 <= y < self.height

    def holds(self, cell: int) -> bool:
        """Tell whether the cell is on the map."""
        return 0 <= cell < self.size and self.contains(self.x(cell), self.y(cell))

    def distance(self, a: i64, b: i64) -> int:
        """Count the steps between two cells on open ground."""
        dx = (a & self.mask) - (b & self.mask)
        dy = (a >> self.shift) - (b >> self.shift)
        if dx < 0:
            dx = -dx
        if dy < 0:
            dy = -dy
        return int(dx if dx > dy else dy)

    def squared(self, a: i64, b: i64) -> int:
        """Give the square of the straight-line distance, which breaks ties between steps."""
        dx = (a & self.mask) - (b & self.mask)
        dy = (a >> self.shift) - (b >> self.shift)
        return int(dx * dx + dy * dy)

    def heading(self, start: int, goal: int) -> int:
        """Give the one-cell offset that points most nearly from `start` to `goal`."""
        dx = self.x(goal) - self.x(start)
        dy = self.y(goal) - self.y(start)
        offset = 0
        if dx != 0 and 2 * abs(dx) >= abs(dy):
            offset = 1 if dx > 0 else -1
        if dy != 0 and 2 * abs(dy) >= abs(dx):
            offset += self.stride if dy > 0 else -self.stride
        return offset

    def alignment(self, start: int, ahead: int, other: int) -> float:
        """Give the squared cosine, with its sign, of the angle at `start` between two cells."""
        x = self.x(start)
        y = self.y(start)
        dot = (self.x(ahead) - x) * (self.x(other) - x) + (self.y(ahead) - y) * (self.y(other) - y)
        lengths = self.squared(start, ahead) * self.squared(start, other)
        return float(dot * abs(dot)) / float(lengths) if lengths else 0.0

    def line(self, start: int, goal: int) -> list[int]:
        """Give the offsets from `start` of a Bresenham line that ends on `goal`."""
        dx = self.x(goal) - self.x(start)
        dy = self.y(goal) - self.y(start)
        key = dy * 1024 + dx
        offsets = self._lines.get(key)
        if offsets is None:
            points: list[list[int]] = tcod.los.bresenham((0, 0), (dx, dy)).tolist()
            offsets = [point[0] + point[1] * self.stride for point in points[1:]]
            if len(self._lines) >= _MAX_CACHED_LINES:
                self._lines.clear()
            self._lines[key] = offsets
        return offsets

    def square(self, centre: int, radius: int) -> list[int]:
        """List the cells within `radius` steps, row by row."""
        x = self.x(centre)
        y = self.y(centre)
        cells: list[int] = []
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            first = self.cell(0, row)
            for column in range(max(0, x - radius), min(self.width, x + radius + 1)):
                cells.append(first + column)
        return cells


def includes(cells: list[int], cell: int) -> bool:
    """Do `cell in cells`, which compiled code would do by boxing and rich comparison."""
    for candidate in cells:  # noqa: SIM110
        if candidate == cell:
            return True
    return False
