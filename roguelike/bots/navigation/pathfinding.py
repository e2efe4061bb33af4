"""The way to a cell or a place.

The cached distance maps know only the walls. If no cell of a shortest path has an extra cost, that
path is also the cheapest. So A* runs only when something is in the way.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u16

from roguelike.bots.navigation.astar import AStar, Node, SearchGoal
from roguelike.bots.situation import Place, Situation
from roguelike.engine.core.limits import FAR, NOWHERE
from roguelike.engine.core.map_cache import NO_MAP, UNREACHABLE, steps

_NEAR_GOAL: Final = 4
"""An obstacle within this many steps of a goal may well surround it."""


@final
class Pathfinder:
    """Finds first steps. Its tables are scratch space, which no result depends on."""

    def __init__(self) -> None:
        self.length: i64 = 0
        """The steps in the path that was last found."""
        self._blocked_late = False
        """Whether the shortest path last tried met its first obstacle near the goal."""
        self._astar: Final = AStar()

    def toward(self, situation: Situation, goal: i64) -> i64:
        """Give the first cell on the way to a goal, which may hold an enemy to cut through."""
        distances = situation.passability.distances(goal)
        if goal == situation.here or steps(distances, situation.here) == UNREACHABLE:
            return NOWHERE
        first = self._follow_distances(situation, distances, goal)
        return self._detour(situation, goal, True, FAR) if first == NOWHERE else first

    def path(self, situation: Situation, goal: i64) -> list[int]:
        """List the cells on the way to a goal, without the hero's own, or [] if there is none."""
        distances = situation.passability.distances(goal)
        cell = situation.here
        left = steps(distances, cell)
        if goal == cell or left == UNREACHABLE:
            return []
        cells: list[int] = []
        while left > 1 and cell != NOWHERE:
            left -= 1
            cell = _downhill(situation, distances, cell, left, goal)
            cells.append(cell)
        if cell != NOWHERE:
            return [*cells, goal]
        end = self._astar.run(situation, situation.here, SearchGoal(distances, None, True, FAR))
        return [] if end is None else [*self._astar.path_to(end), goal]

    def into(self, situation: Situation, place: Place, within: i64) -> i64:
        """Give the first cell on the way to the nearest other cell of a place, or NOWHERE."""
        listed = place.among(situation)
        if listed is not None and len(listed) <= 4 * within * within:
            goal = _pick(situation, place, listed, within)
        else:
            goal = _scan(situation, place, within)
        if goal == NOWHERE:
            return NOWHERE
        if situation.path_cost(goal, False) == 0:
            first = self._follow_distances(situation, situation.passability.distances(goal), goal)
            if first != NOWHERE:
                return first
            if listed is not None and len(listed) == 1:
                return self._detour(situation, goal, False, within - 1)
        end = self._astar.run(situation, situation.here, SearchGoal(NO_MAP, place, False, within))
        return self._first_step(end, 0)

    def _follow_distances(self, situation: Situation, distances: vec[u16], goal: i64) -> i64:
        """Follow a distance map down. Give the first cell if nothing is in the way."""
        cell = situation.here
        left = steps(distances, cell)
        self.length = left
        first = goal
        while left > 1:
            left -= 1
            cell = _downhill(situation, distances, cell, left, goal)
            if cell == NOWHERE:
                self._blocked_late = left < max(_NEAR_GOAL, self.length // 2)
                return NOWHERE
            if first == goal:
                first = cell
        return first

    def _detour(self, situation: Situation, goal: i64, fighting: bool, within: i64) -> i64:
        """Search from the end nearer to the obstacle. From the other, A* floods the whole map."""
        here = situation.here
        start, finish = (goal, here) if self._blocked_late else (here, goal)
        wanted = SearchGoal(situation.passability.distances(finish), None, fighting, within)
        end = self._astar.run(situation, start, wanted)
        first = self._first_step(end, 1)
        return end.cell if end is not None and self._blocked_late else first

    def _first_step(self, end: Node | None, beyond: i64) -> i64:
        if end is None:
            return NOWHERE
        self.length = end.depth + beyond
        return end.first


def _is_closer(situation: Situation, cell: i64, other: i64) -> bool:
    """Rank two cells that are equally near: the nearer to the target, then the first."""
    if other == NOWHERE:
        return True
    lead = situation.distance_rank(other) - situation.distance_rank(cell)
    return lead > 0 or (lead == 0 and cell < other)


def _downhill(situation: Situation, distances: vec[u16], origin: i64, left: i64, goal: i64) -> i64:
    """Choose the free neighbour that has this many steps left and points best at the goal."""
    grid = situation.grid
    straight = grid.closest_neighbour(origin, goal)
    if steps(distances, straight) == left and situation.path_cost(straight, False) == 0:
        return straight
    best = NOWHERE
    best_squared: i64 = 0
    for offset in grid.around:
        cell = origin + offset
        if steps(distances, cell) == left:
            squared = grid.squared(cell, goal)
            if (best == NOWHERE or squared < best_squared) and situation.path_cost(
                cell, False
            ) == 0:
                best = cell
                best_squared = squared
    return best


def _pick(situation: Situation, place: Place, cells: vec[i64], within: i64) -> i64:
    """Find the vacant cell of a place that the fewest steps lead to, among some cells."""
    best = NOWHERE
    limit = within
    distances = situation.passability.distances(situation.here)
    for cell in cells:
        away = steps(distances, cell)
        nearer = away < limit or (away == limit and _is_closer(situation, cell, best))
        if nearer and situation.vacant(cell) and place.holds(situation, cell):
            best = cell
            limit = away
    return best


def _scan(situation: Situation, place: Place, within: i64) -> i64:
    """Do the same for all the cells within some steps, ring by ring."""
    grid = situation.grid
    here = situation.here
    distances = situation.passability.distances(here)
    x = grid.x(here)
    y = grid.y(here)
    best = NOWHERE
    limit = within
    ring: i64 = 1
    while ring <= limit and ring < max(grid.width, grid.height):
        for row in range(max(0, y - ring), min(grid.height, y + ring + 1)):
            column = x - ring
            while column <= x + ring:
                cell = here + (row - y) * grid.stride + column - x
                inside = 0 <= column < grid.width and situation.passability.open[cell] != 0
                if inside and place.holds(situation, cell):
                    away = steps(distances, cell)
                    nearer = away < limit or (away == limit and _is_closer(situation, cell, best))
                    if nearer and situation.vacant(cell):
                        best = cell
                        limit = away
                column += i64(1) if row - y == ring or y - row == ring else 2 * ring
        ring += 1
    return best
