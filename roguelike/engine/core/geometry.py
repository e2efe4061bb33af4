"""Cells, directions, distances and lines. A cell is one integer."""

from typing import Final, final

import tcod.los
from librt.vecs import vec
from mypy_extensions import i64, u8

from roguelike.engine.core.limits import NOWHERE

DIRECTIONS: Final = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""As (dx, dy), the four straight ones first."""
_SHORT_LIST: Final = 12
"""Up to this length, searching a list costs less than making a dictionary."""
_MAX_CACHED_LINES: Final = 20_000

Point = tuple[int, int]
"""A column and a row, where there is no grid to number the cells."""


def distance(a: Point | None, b: Point | None) -> int:
    """Count the steps between two points on open ground, or give 0 if either is unknown."""
    return 0 if a is None or b is None else max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def nearest_of_eight(dx: i64, dy: i64) -> tuple[i64, i64]:
    """Give the step that is nearest to a direction."""
    across: i64 = (1 if dx > 0 else -1) if 2 * abs(dx) >= abs(dy) and dx != 0 else 0
    down: i64 = (1 if dy > 0 else -1) if 2 * abs(dy) >= abs(dx) and dy != 0 else 0
    return across, down


def heading(start: Point, goal: Point) -> Point:
    """Give the step that points most nearly from one point to another."""
    dx, dy = nearest_of_eight(goal[0] - start[0], goal[1] - start[1])
    return dx, dy


def line(start: Point, goal: Point) -> list[Point]:
    """List the points of a Bresenham line. It is the same from either end, so shots are too."""
    ends = sorted([start, goal])
    points: list[list[int]] = tcod.los.bresenham(ends[0], ends[1]).tolist()
    return [(point[0], point[1]) for point in (points if ends[0] == start else points[::-1])]


@final
class Grid:
    """The shape of an arena.

    A border of solid cells surrounds it, so that every cell inside has eight neighbours, and a
    row is a power of two long, so that coordinates cost a shift.
    """

    def __init__(self, width: i64, height: i64) -> None:
        self.width: Final = width
        self.height: Final = height
        self.shift: Final[i64] = int(width + 1).bit_length()
        self.stride: Final[i64] = 1 << self.shift
        self.mask: Final[i64] = self.stride - 1
        self.size: Final[i64] = self.stride * (height + 2)
        self.around: Final = vec[i64]([dx + dy * self.stride for dx, dy in DIRECTIONS])
        self.cross: Final = self.around[:4]
        self._lines: Final[dict[int, list[int]]] = {}

    def cell(self, x: i64, y: i64) -> i64:
        """Give the cell in column `x` and row `y` of the map."""
        return (y + 1) * self.stride + x + 1

    def x(self, cell: i64) -> i64:
        """Give a cell's column."""
        return (cell & self.mask) - 1

    def y(self, cell: i64) -> i64:
        """Give a cell's row."""
        return (cell >> self.shift) - 1

    def point(self, cell: i64) -> Point:
        """Give a cell's column and row."""
        return int(self.x(cell)), int(self.y(cell))

    def direction(self, offset: i64) -> Point:
        """Give the offset of a neighbouring cell as (dx, dy)."""
        return DIRECTIONS[list(self.around).index(offset)]

    def write(self, cell: i64) -> list[int] | None:
        """Give a cell as JSON: [x, y], or None for NOWHERE."""
        return None if cell == NOWHERE else [self.x(cell), self.y(cell)]

    def read(self, point: list[int] | None) -> i64:
        """Undo `write`."""
        if point is None:
            return NOWHERE
        x = int(point[0])
        y = int(point[1])
        if not self.contains(x, y):
            raise ValueError(f"{point} is not on the map")
        return self.cell(x, y)

    def contains(self, x: int, y: int) -> bool:
        """Tell whether the coordinates, which may be anything, are on the map."""
        return 0 <= x < self.width and 0 <= y < self.height

    def holds(self, cell: i64) -> bool:
        """Tell whether the cell is on the map."""
        return 0 <= cell < self.size and self.contains(self.x(cell), self.y(cell))

    def shifted(self, cell: i64, dx: i64, dy: i64) -> i64:
        """Give the cell so far across and down from another, or NOWHERE if that is off the map."""
        x = self.x(cell) + dx
        y = self.y(cell) + dy
        return self.cell(x, y) if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def between(self, start: i64, goal: i64) -> tuple[i64, i64]:
        """Give how far across and down one cell is from another."""
        return self.x(goal) - self.x(start), self.y(goal) - self.y(start)

    def distance(self, a: i64, b: i64) -> i64:
        """Count the steps between two cells on open ground."""
        dx = (a & self.mask) - (b & self.mask)
        dy = (a >> self.shift) - (b >> self.shift)
        if dx < 0:
            dx = -dx
        if dy < 0:
            dy = -dy
        return dx if dx > dy else dy

    def squared(self, a: i64, b: i64) -> i64:
        """Give the square of the straight-line distance, which breaks ties between steps."""
        dx = (a & self.mask) - (b & self.mask)
        dy = (a >> self.shift) - (b >> self.shift)
        return dx * dx + dy * dy

    def closest_neighbour(self, start: i64, goal: i64) -> i64:
        """Give the cell next to `start` that is nearest to `goal`, whatever is in the way."""
        across = (goal & self.mask) - (start & self.mask)
        down = goal - start - across
        return start + (across > 0) - (across < 0) + self.stride * ((down > 0) - (down < 0))

    def nearest_in_square(self, corner: i64, size: i64, cell: i64) -> i64:
        """Give the cell of a square, by its top left, that is nearest to another cell."""
        if size == 1:
            return corner
        across, down = self.between(corner, cell)
        return corner + max(0, min(size - 1, across)) + self.stride * max(0, min(size - 1, down))

    def heading(self, start: i64, goal: i64) -> i64:
        """Give the one-cell offset that points most nearly from `start` to `goal`."""
        dx, dy = nearest_of_eight(self.x(goal) - self.x(start), self.y(goal) - self.y(start))
        return dx + dy * self.stride

    def alignment(self, start: i64, ahead: i64, other: i64) -> float:
        """Give the squared cosine, with its sign, of the angle at `start` between two cells."""
        x = self.x(start)
        y = self.y(start)
        dot = (self.x(ahead) - x) * (self.x(other) - x) + (self.y(ahead) - y) * (self.y(other) - y)
        lengths = self.squared(start, ahead) * self.squared(start, other)
        return float(dot * abs(dot)) / float(lengths) if lengths else 0.0

    def line(self, start: i64, goal: i64) -> list[int]:
        """Give the offsets from `start` of the `line` that ends on `goal`."""
        return self.ray(self.x(goal) - self.x(start), self.y(goal) - self.y(start))

    def ray(self, dx: i64, dy: i64) -> list[int]:
        """Give the offsets of the `line` that ends so far across and down."""
        key = dy * 1024 + dx
        offsets = self._lines.get(key)
        if offsets is None:
            offsets = [x + y * self.stride for x, y in line((0, 0), (dx, dy))[1:]]
            if len(self._lines) >= _MAX_CACHED_LINES:
                self._lines.clear()
            self._lines[key] = offsets
        return offsets

    def extent(self, centre: i64, radius: i64) -> tuple[i64, i64, i64, i64]:
        """Give the least dx and dy, and the greatest, that stay within `radius` and on the map."""
        x = self.x(centre)
        y = self.y(centre)
        right = min(radius, self.width - 1 - x)
        return -min(radius, x), -min(radius, y), right, min(radius, self.height - 1 - y)

    def square(self, centre: i64, radius: i64) -> list[int]:
        """List the cells within `radius` steps, row by row."""
        left, top, right, bottom = self.extent(centre, radius)
        cells: list[int] = []
        for dy in range(top, bottom + 1):
            for dx in range(left, right + 1):
                cells.append(centre + dy * self.stride + dx)
        return cells


def includes(cells: list[int], cell: i64) -> bool:
    """Do `cell in cells`, which compiled code would do by boxing and rich comparison."""
    candidate: i64
    for candidate in cells:  # noqa: SIM110
        if candidate == cell:
            return True
    return False


def blank_table(size: i64) -> vec[u8]:
    """Make a table of zeros. Compiled code makes and reads it far faster than a `bytearray`."""
    return vec[u8]([0] * size)


NO_TABLE: Final = blank_table(0)


def table_of(cells: list[int]) -> vec[u8]:
    """Make a table that is 1 at each of the cells, and that ends with the highest."""
    highest: i64 = -1
    cell: i64
    for cell in cells:
        highest = max(highest, cell)
    table = blank_table(highest + 1)
    for cell in cells:
        table[cell] = 1
    return table


def distinct(cells: list[int]) -> list[int]:
    """List each cell once, in the order that they first come."""
    if len(cells) > _SHORT_LIST:
        return list(dict.fromkeys(cells))
    firsts: list[int] = []
    for cell in cells:
        if not includes(firsts, cell):
            firsts.append(cell)
    return firsts
