"""The way to a cell or a place.

The cached distance maps know only the walls. If a shortest path on one is free of tolls it is
also the cheapest, so the search by hand runs only when something is in the way.
"""

from heapq import heappop, heappush
from typing import Final, final

from roguelike.bots.situation import BARRED, Place, Situation
from roguelike.engine.atlas import UNREACHABLE, steps
from roguelike.engine.limits import FAR, NOWHERE

_CELL_BITS: Final = 18
_TIE_BITS: Final = 16
_CELL_MASK: Final = (1 << _CELL_BITS) - 1
_TIE_MASK: Final = (1 << _TIE_BITS) - 1


@final
class Pathfinder:
    """Finds first steps. Its tables are scratch space, which no result depends on."""

    def __init__(self) -> None:
        self.length = 0
        """The steps in the path that was last found."""
        self._search = 0
        self._reached_in: list[int] = []
        self._cost: list[int] = []
        self._depth: list[int] = []
        self._first: list[int] = []

    def toward(self, situation: Situation, goal: int) -> int:
        """Give the first cell on the way to a goal, which may hold an enemy to cut through."""
        routes = situation.chart.routes(goal)
        if goal == situation.here or steps(routes, situation.here) == UNREACHABLE:
            return NOWHERE
        first = self._coast(situation, routes, goal)
        return self._cheapest(situation, routes, None, FAR) if first == NOWHERE else first

    def into(self, situation: Situation, place: Place, within: int) -> int:
        """Give the first cell on the way to the nearest other cell of a place, or NOWHERE."""
        goal = _nearest(situation, place, within)
        if goal == NOWHERE:
            return NOWHERE
        if situation.toll(goal, False) == 0:
            first = self._coast(situation, situation.chart.routes(goal), goal)
            if first != NOWHERE:
                return first
        return self._cheapest(situation, None, place, within)

    def _coast(self, situation: Situation, routes: bytes, goal: int) -> int:
        """Follow a distance map down. Give the first cell if there is no toll before the goal."""
        cell = situation.here
        left = steps(routes, cell)
        self.length = left
        first = goal
        while left > 1:
            left -= 1
            cell = _downhill(situation, routes, cell, left, goal)
            if cell == NOWHERE:
                return NOWHERE
            if first == goal:
                first = cell
        return first

    def _cheapest(
        self, situation: Situation, routes: bytes | None, place: Place | None, within: int
    ) -> int:
        """Search by A* for the goal of a distance map, or by Dijkstra for a place."""
        start = situation.here
        self._begin(situation.grid.size, start)
        frontier = [start]
        while frontier:
            cell = heappop(frontier) & _CELL_MASK
            depth = self._depth[cell]
            if depth < 0:
                continue
            if cell != start and _arrived(situation, routes, place, cell):
                self.length = depth + (0 if routes is None else 1)
                return self._first[cell]
            if depth < within:
                self._expand(situation, routes, cell, frontier)
            self._depth[cell] = -1
        return NOWHERE

    def _begin(self, size: int, start: int) -> None:
        if len(self._cost) < size:
            self._reached_in = [0] * size
            self._cost = [0] * size
            self._depth = [0] * size
            self._first = [0] * size
        self._search += 1
        self._reached_in[start] = self._search
        self._cost[start] = 0
        self._depth[start] = 0

    def _expand(
        self, situation: Situation, routes: bytes | None, origin: int, frontier: list[int]
    ) -> None:
        grid = situation.grid
        spent = self._cost[origin] + 1
        for offset in grid.around:
            cell = origin + offset
            # A cell's toll is the same from every side, so its first cost is nearly always least.
            reached = self._reached_in[cell] == self._search
            if not situation.chart.open[cell] or (reached and self._cost[cell] <= spent):
                continue
            toll = situation.toll(cell, routes is not None)
            cost = spent + toll
            if toll >= BARRED or (reached and self._cost[cell] <= cost):
                continue
            self._reached_in[cell] = self._search
            self._cost[cell] = cost
            self._depth[cell] = self._depth[origin] + 1
            self._first[cell] = cell if origin == situation.here else self._first[origin]
            left = 0 if routes is None else steps(routes, cell)
            tie = _keenness(situation, cell) if routes is None else left
            heappush(frontier, ((cost + left) << _TIE_BITS | tie) << _CELL_BITS | cell)


def _arrived(situation: Situation, routes: bytes | None, place: Place | None, cell: int) -> bool:
    if routes is not None:
        return steps(routes, cell) <= 1
    return place is not None and place.holds(situation, cell)


def _keenness(situation: Situation, cell: int) -> int:
    """Rank cells that are otherwise equal: the nearer to the target, the sooner."""
    goal = situation.here if situation.goal == NOWHERE else situation.goal
    return min(_TIE_MASK, situation.grid.squared(cell, goal))


def _keener(situation: Situation, cell: int, other: int) -> bool:
    return other == NOWHERE or _keenness(situation, cell) < _keenness(situation, other)


def _downhill(situation: Situation, routes: bytes, origin: int, left: int, goal: int) -> int:
    """Choose the free neighbour that has this many steps left and points best at the goal."""
    grid = situation.grid
    across = (goal & grid.mask) - (origin & grid.mask)
    down = goal - origin - across
    straight = origin + (across > 0) - (across < 0) + grid.stride * ((down > 0) - (down < 0))
    if steps(routes, straight) == left and situation.toll(straight, False) == 0:
        return straight
    best = NOWHERE
    best_squared = 0
    for offset in grid.around:
        cell = origin + offset
        if steps(routes, cell) == left:
            squared = grid.squared(cell, goal)
            if (best == NOWHERE or squared < best_squared) and situation.toll(cell, False) == 0:
                best = cell
                best_squared = squared
    return best


def _nearest(situation: Situation, place: Place, within: int) -> int:
    """Find the vacant cell of a place that the fewest steps lead to, looking ring by ring."""
    grid = situation.grid
    here = situation.here
    routes = situation.chart.routes(here)
    x = grid.x(here)
    y = grid.y(here)
    best = NOWHERE
    limit = within
    ring = 1
    while ring <= limit and ring < max(grid.width, grid.height):
        for row in range(max(0, y - ring), min(grid.height, y + ring + 1)):
            column = x - ring
            while column <= x + ring:
                cell = here + (row - y) * grid.stride + column - x
                inside = 0 <= column < grid.width and situation.chart.open[cell] != 0
                if inside and place.holds(situation, cell):
                    away = steps(routes, cell)
                    nearer = away < limit or (away == limit and _keener(situation, cell, best))
                    if nearer and situation.vacant(cell):
                        best = cell
                        limit = away
                column += 1 if row - y == ring or y - row == ring else 2 * ring
        ring += 1
    return best
