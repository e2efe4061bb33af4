"""The search by hand, which counts tolls: A* to a cell, or Dijkstra to a place."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.frontier import Frontier, Visit
from roguelike.bots.situation import BARRED, Place, Situation
from roguelike.engine.atlas import steps

# A key in the frontier packs the estimated cost, a tie-break, and the cell.
_CELL_BITS: Final = 18
_TIE_BITS: Final = 18


@final
class Quest:
    """What a search looks for: a cell next to the goal of a distance map, or one of a place."""

    def __init__(
        self, routes: bytes | None, place: Place | None, fighting: bool, within: i64
    ) -> None:
        self.routes: Final = routes
        self.place: Final = place
        self.fighting: Final = fighting
        """Whether the way may lead through enemies."""
        self.within: Final = within

    def ends_at(self, situation: Situation, cell: i64) -> bool:
        """Tell whether a cell is one that is looked for."""
        if self.routes is not None:
            return steps(self.routes, cell) <= 1
        return self.place is not None and self.place.holds(situation, cell)


@final
class Flood:
    """A visit for each cell, kept between searches only to save making them."""

    def __init__(self) -> None:
        self._visits: Final[list[Visit]] = []
        self._search: i64 = 0

    def run(self, situation: Situation, start: i64, quest: Quest) -> Visit | None:
        """Give the other cell at which the quest ends most cheaply, if there is one."""
        frontier = Frontier()
        frontier.push(self._begin(situation.grid.size, start))
        while frontier.heap:
            visit = frontier.pop()
            if visit.cell != start and quest.ends_at(situation, visit.cell):
                return visit
            if visit.depth < quest.within:
                self._expand(situation, quest, visit, frontier)
        return None

    def _begin(self, size: i64, start: i64) -> Visit:
        for cell in range(len(self._visits), size):
            self._visits.append(Visit(cell))
        self._search += 1
        visit = self._visits[start]
        visit.reached_in = self._search
        visit.cost = 0
        visit.depth = 0
        return visit

    def _expand(
        self, situation: Situation, quest: Quest, origin: Visit, frontier: Frontier
    ) -> None:
        routes = quest.routes
        footing = situation.chart.open
        spent = origin.cost + 1
        for offset in situation.grid.around:
            cell = origin.cell + offset
            if not footing[cell]:
                continue
            visit = self._visits[cell]
            reached = visit.reached_in == self._search
            if reached and visit.cost <= spent:
                continue
            if visit.priced_in != self._search:
                visit.priced_in = self._search
                visit.toll = situation.toll(cell, quest.fighting)
            cost = spent + visit.toll
            if visit.toll >= BARRED or (reached and visit.cost <= cost):
                continue
            visit.reached_in = self._search
            visit.cost = cost
            visit.first = origin.first if origin.depth else cell
            visit.depth = origin.depth + 1
            left = i64(0) if routes is None else steps(routes, cell)
            tie = situation.remoteness(cell) if routes is None else left
            visit.key = ((cost + left) << _TIE_BITS | tie) << _CELL_BITS | cell
            if not reached:
                frontier.push(visit)
            elif visit.rank >= 0:
                frontier.promote(visit)
