"""Sight and walking distances, shared between fights.

Each arrangement of blocking cells has one `PassabilityMap`, which caches its results. Opening a
door or burning a shrub switches to another map, so no result goes out of date.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u16

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.field_of_view import field_of_view
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.limits import NOWHERE

UNREACHABLE: Final = 0xFFFF
NO_MAP: Final = vec[u16]()
"""In place of a distance map."""
CACHE_BYTES: Final = 96_000_000


@final
class PassabilityMap:
    """Which cells are open, to sight or to one way of moving."""

    def __init__(self, cache: "MapCache", grid: Grid, open_cells: bytes) -> None:
        self.cache: Final = cache
        self.grid: Final = grid
        self.open: Final = open_cells
        self._views: list[bytes | None] = [None] * grid.size
        self._routes = vec[vec[u16]]([NO_MAP] * grid.size)
        self._toggled: dict[int, PassabilityMap] = {}
        self._open_cells = NO_CELLS

    def forget(self) -> None:
        """Drop every cached result."""
        self._views = [None] * self.grid.size
        self._routes = vec[vec[u16]]([NO_MAP] * self.grid.size)
        self._toggled = {}
        self._open_cells = NO_CELLS

    def open_cells(self) -> vec[i64]:
        """List the open cells, row by row."""
        if len(self._open_cells) == 0:
            cells = vec[i64]([cell for cell in range(self.grid.size) if self.open[cell]])
            self.cache.reserve(self, 16 * len(cells))
            self._open_cells = cells
        return self._open_cells

    def only_open(self, cells: vec[i64]) -> vec[i64]:
        """Leave out the cells that are not open."""
        is_open = self.open
        for cell in cells:
            if not is_open[cell]:
                return vec[i64]([each for each in cells if is_open[each]], capacity=len(cells))
        return cells

    def with_cell(self, cell: i64, is_open: bool) -> "PassabilityMap":
        """Give the map that differs from this one only in whether one cell is open."""
        if (self.open[cell] != 0) == is_open:
            return self
        other = self._toggled.get(cell)
        if other is None:
            open_cells = vec[u8](self.open)
            open_cells[cell] = int(is_open)
            other = self.cache.passability(self.grid, bytes(open_cells))
            self._toggled[cell] = other
        return other

    def with_cells(self, open_cells: vec[u8]) -> "PassabilityMap":
        """Give the map for other open cells of the same grid."""
        table = bytes(open_cells)
        return self if table == self.open else self.cache.passability(self.grid, table)

    def view(self, origin: i64) -> bytes:
        """Give, for each cell, the sight radius that shows it from `origin`, or UNSEEN."""
        view = self._views[origin]
        return self._new_view(origin) if view is None else view

    def _new_view(self, origin: i64) -> bytes:
        self.cache.reserve(self, self.grid.size)
        view = self._views[origin] = field_of_view(self.grid, self.open, origin)
        return view

    def distances(self, goal: i64) -> vec[u16]:
        """Give the steps from each cell to `goal`, to be read with `steps`."""
        distances = self._routes[goal]
        return self._new_distances(goal) if len(distances) == 0 else distances

    def _new_distances(self, goal: i64) -> vec[u16]:
        self.cache.reserve(self, 2 * self.grid.size)
        distances = distance_map(self.grid, vec[u8](self.open), goal)
        self._routes[goal] = distances
        return distances


@final
class MapCache:
    """A bounded cache of passability maps. It is emptied when it is full."""

    def __init__(self, capacity: i64) -> None:
        self.capacity: Final = capacity
        self.used: i64 = 0
        self._charts: dict[tuple[int, int, bytes], PassabilityMap] = {}
        self._filled: dict[PassabilityMap, None] = {}

    def passability(self, grid: Grid, open_cells: bytes) -> PassabilityMap:
        """Give the one passability map for these open cells."""
        key = (grid.width, grid.height, open_cells)
        passability = self._charts.get(key)
        if passability is None:
            passability = PassabilityMap(self, grid, open_cells)
            self.reserve(passability, 25 * grid.size)
            self._charts[key] = passability
        return passability

    def reserve(self, passability: PassabilityMap, size: i64) -> None:
        """Account for bytes that a map is about to keep."""
        if self.used + size > self.capacity:
            for filled in self._filled:
                filled.forget()
            self._charts = {}
            self._filled = {}
            self.used = 0
        self._filled[passability] = None
        self.used += size


MAP_CACHE: Final = MapCache(CACHE_BYTES)


def steps(distances: vec[u16], cell: i64) -> i64:
    """Read one cell of a distance map."""
    return int(distances[cell])


def distance_map(grid: Grid, waiting: vec[u8], goal: i64, until: i64 = NOWHERE) -> vec[u16]:
    """Give the steps from each cell to `goal` over the `waiting` cells, to be read with `steps`.

    It clears the cells that it reaches in `waiting`. Those further than `until` are left
    unreachable. tcod's `dijkstra2d` would do, but it leaks 4 kB on each call.
    """
    size = grid.size
    around = grid.around
    distances = vec[u16]([UNREACHABLE] * size)
    waiting[goal] = 0
    queue = grid.queue
    queue[0] = goal
    queued: i64 = 1
    first: i64 = 0
    distance: u16 = 0
    arrived = False
    while first < queued and not arrived:
        last = queued
        for index in range(first, last):
            cell = queue[index]
            distances[cell] = distance
            arrived = arrived or cell == until
            for offset in around:
                beside = cell + offset
                if 0 <= beside < size and waiting[beside]:
                    waiting[beside] = 0
                    queue[queued] = beside
                    queued += 1
        first = last
        distance += 1
    return distances
