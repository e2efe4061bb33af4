"""The way to a cell or a place.

The cached distance maps know only the walls. If a shortest path on one is free of tolls it is
also the cheapest, so the search by hand runs only when something is in the way.
"""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.flood import Flood, Quest
from roguelike.bots.frontier import Visit
from roguelike.bots.situation import Place, Situation
from roguelike.engine.atlas import UNREACHABLE, steps
from roguelike.engine.limits import FAR, NOWHERE

_DOORSTEP: Final = 4
"""A toll within this many steps of a goal may well go all round it."""


@final
class Pathfinder:
    """Finds first steps. Its tables are scratch space, which no result depends on."""

    def __init__(self) -> None:
        self.length: i64 = 0
        """The steps in the path that was last found."""
        self._blocked_late = False
        """Whether the shortest path last tried met its first toll near the goal."""
        self._flood: Final = Flood()

    def toward(self, situation: Situation, goal: i64) -> i64:
        """Give the first cell on the way to a goal, which may hold an enemy to cut through."""
        routes = situation.chart.routes(goal)
        if goal == situation.here or steps(routes, situation.here) == UNREACHABLE:
            return NOWHERE
        first = self._coast(situation, routes, goal)
        return self._detour(situation, goal, True, FAR) if first == NOWHERE else first

    def into(self, situation: Situation, place: Place, within: i64) -> i64:
        """Give the first cell on the way to the nearest other cell of a place, or NOWHERE."""
        listed = place.among(situation)
        if listed is not None and len(listed) <= 4 * within * within:
            goal = _pick(situation, place, listed, within)
        else:
            goal = _scan(situation, place, within)
        if goal == NOWHERE:
            return NOWHERE
        if situation.toll(goal, False) == 0:
            first = self._coast(situation, situation.chart.routes(goal), goal)
            if first != NOWHERE:
                return first
            if listed is not None and len(listed) == 1:
                return self._detour(situation, goal, False, within - 1)
        end = self._flood.run(situation, situation.here, Quest(None, place, False, within))
        return self._first_step(end, 0)

    def _coast(self, situation: Situation, routes: bytes, goal: i64) -> i64:
        """Follow a distance map down. Give the first cell if there is no toll before the goal."""
        cell = situation.here
        left = steps(routes, cell)
        self.length = left
        first = goal
        while left > 1:
            left -= 1
            cell = _downhill(situation, routes, cell, left, goal)
            if cell == NOWHERE:
                self._blocked_late = left < max(_DOORSTEP, self.length // 2)
                return NOWHERE
            if first == goal:
                first = cell
        return first

    def _detour(self, situation: Situation, goal: i64, fighting: bool, within: i64) -> i64:
        """Search from the end nearer to the trouble. From the other, all the map is tried first."""
        here = situation.here
        start, finish = (goal, here) if self._blocked_late else (here, goal)
        quest = Quest(situation.chart.routes(finish), None, fighting, within)
        end = self._flood.run(situation, start, quest)
        first = self._first_step(end, 1)
        return end.cell if end is not None and self._blocked_late else first

    def _first_step(self, end: Visit | None, beyond: i64) -> i64:
        if end is None:
            return NOWHERE
        self.length = end.depth + beyond
        return end.first


def _keener(situation: Situation, cell: i64, other: i64) -> bool:
    """Rank two cells that are equally near: the nearer to the target, then the first."""
    if other == NOWHERE:
        return True
    lead = situation.remoteness(other) - situation.remoteness(cell)
    return lead > 0 or (lead == 0 and cell < other)


def _downhill(situation: Situation, routes: bytes, origin: i64, left: i64, goal: i64) -> i64:
    """Choose the free neighbour that has this many steps left and points best at the goal."""
    grid = situation.grid
    straight = grid.closest_neighbour(origin, goal)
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


def _pick(situation: Situation, place: Place, cells: list[int], within: i64) -> i64:
    """Find the vacant cell of a place that the fewest steps lead to, among some cells."""
    best = NOWHERE
    limit = within
    routes = situation.chart.routes(situation.here)
    for cell in cells:
        away = steps(routes, cell)
        nearer = away < limit or (away == limit and _keener(situation, cell, best))
        if nearer and situation.vacant(cell) and place.holds(situation, cell):
            best = cell
            limit = away
    return best


def _scan(situation: Situation, place: Place, within: i64) -> i64:
    """Do the same for all the cells within some steps, ring by ring."""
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
