"""Cells, directions, distances and lines. A cell is one integer."""

from functools import cache
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, USUAL_CELLS, CellSet
from roguelike.engine.core.limits import NOWHERE

DIRECTIONS: Final = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""As (dx, dy), the four straight ones first."""
ACROSS: Final = vec[i64]([dx for dx, _ in DIRECTIONS])
DOWN: Final = vec[i64]([dy for _, dy in DIRECTIONS])
"""The same as columns, since compiled code builds a whole tuple anew to index it."""

_RAY_SLOTS: Final = 128 * 128
"""Rays of up to 63 cells each have a slot of their own."""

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


def is_one_of_eight(dx: i64, dy: i64) -> bool:
    """Tell whether a direction runs along a row, a column or a diagonal."""
    return dx == 0 or dy == 0 or abs(dx) == abs(dy)


def heading(start: Point, goal: Point) -> Point:
    """Give the step that points most nearly from one point to another."""
    dx, dy = nearest_of_eight(goal[0] - start[0], goal[1] - start[1])
    return dx, dy


def line(start: Point, goal: Point) -> list[Point]:
    """List the points of a Bresenham line. It is the same from either end, so shots are too."""
    # tcod takes longer to import than a hundred fights to play, and many fights need no line.
    import tcod.los

    ends = sorted([start, goal])
    points: list[list[int]] = tcod.los.bresenham(ends[0], ends[1]).tolist()
    return [(point[0], point[1]) for point in (points if ends[0] == start else points[::-1])]


@final
class _Rays:
    """The offsets of lines, for all grids with rows of one length."""

    def __init__(self, stride: i64) -> None:
        self._stride: Final = stride
        self._ends: Final = vec[i64]([0] * _RAY_SLOTS)
        self._offsets: Final = vec[vec[i64]]([NO_CELLS] * _RAY_SLOTS)

    def to(self, dx: i64, dy: i64) -> vec[i64]:
        slot = (dy * 128 + dx) & (_RAY_SLOTS - 1)
        end = dy * 1024 + dx
        if self._ends[slot] != end:
            self._offsets[slot] = self._work_out(dx, dy)
            self._ends[slot] = end
        return self._offsets[slot]

    def _work_out(self, dx: i64, dy: i64) -> vec[i64]:
        if is_one_of_eight(dx, dy):
            # These need no tcod.
            across, down = nearest_of_eight(dx, dy)
            step = across + down * self._stride
            return vec[i64]([step * count for count in range(1, max(abs(dx), abs(dy)) + 1)])
        return vec[i64]([x + y * self._stride for x, y in line((0, 0), (dx, dy))[1:]])


_rays_for: Final = cache(_Rays)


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
        self._rays: Final[_Rays] = _rays_for(self.stride)
        self._scratch: Final = CellSet(self.size)
        self.queue: Final = vec[i64]([0] * self.size)
        """Room for the cells of one search at a time."""

    def scratch(self) -> CellSet:
        """Give an empty set of cells. It is the grid's only one, so run no rule while using it."""
        self._scratch.clear()
        return self._scratch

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
        for index in range(len(self.around)):
            if self.around[index] == offset:
                return int(ACROSS[index]), int(DOWN[index])
        raise ValueError(f"{offset} leads to no neighbour")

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
        return 0 <= self.x(cell) < self.width and 0 <= self.y(cell) < self.height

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

    def line(self, start: i64, goal: i64) -> vec[i64]:
        """Give the offsets from `start` of the `line` that ends on `goal`."""
        return self.ray(self.x(goal) - self.x(start), self.y(goal) - self.y(start))

    def ray(self, dx: i64, dy: i64) -> vec[i64]:
        """Give the offsets of the `line` that ends so far across and down."""
        return self._rays.to(dx, dy)

    def extent(self, centre: i64, radius: i64) -> tuple[i64, i64, i64, i64]:
        """Give the least dx and dy, and the greatest, that stay within `radius` and on the map."""
        x = self.x(centre)
        y = self.y(centre)
        right = min(radius, self.width - 1 - x)
        return -min(radius, x), -min(radius, y), right, min(radius, self.height - 1 - y)

    def square(self, centre: i64, radius: i64, beyond: i64 = -1) -> vec[i64]:
        """List the cells within `radius` steps, and further than `beyond`, row by row."""
        left, top, right, bottom = self.extent(centre, radius)
        cells = vec[i64](capacity=max(0, (right - left + 1) * (bottom - top + 1)))
        for dy in range(top, bottom + 1):
            for dx in range(left, right + 1):
                if not (-beyond <= dy <= beyond and -beyond <= dx <= beyond):
                    cells = append(cells, centre + dy * self.stride + dx)
        return cells

    def grown(self, centres: vec[i64], radius: i64, beyond: i64 = -1) -> vec[i64]:
        """Do the same around any of some distinct cells, the nearest first."""
        seen = self.scratch()
        seen.add_all(centres)
        reached = extend(vec[i64](capacity=USUAL_CELLS), centres)
        first: i64 = 0
        too_near = i64(0) if beyond < 0 else len(reached)
        for step in range(radius):
            last = len(reached)
            for index in range(first, last):
                for offset in self.around:
                    cell = reached[index] + offset
                    if self.holds(cell) and seen.add(cell):
                        reached = append(reached, cell)
            first = last
            if step < beyond:
                too_near = len(reached)
        return reached if too_near == 0 else reached[too_near:]

    def distinct(self, cells: vec[i64]) -> vec[i64]:
        """List each cell once, in the order that they first come."""
        if len(cells) < 2:
            return cells
        seen = self.scratch()
        return vec[i64]([cell for cell in cells if seen.add(cell)], capacity=len(cells))

    def without(self, cells: vec[i64], others: vec[i64]) -> vec[i64]:
        """Leave out the cells that are among some others."""
        return cells if len(others) == 0 else self._sifted(cells, others, False)

    def among(self, cells: vec[i64], others: vec[i64]) -> vec[i64]:
        """Keep the cells that are among some others."""
        return self._sifted(cells, others, True)

    def _sifted(self, cells: vec[i64], others: vec[i64], kept: bool) -> vec[i64]:
        listed = self.scratch()
        listed.add_all(others)
        return vec[i64]([cell for cell in cells if listed.has(cell) == kept], capacity=len(cells))
