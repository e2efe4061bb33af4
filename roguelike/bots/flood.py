"""The search by hand, which counts tolls: A* to a cell, or Dijkstra to a place."""

from heapq import heappop, heappush
from typing import Final, final

from roguelike.bots.situation import BARRED, Place, Situation
from roguelike.engine.atlas import steps
from roguelike.engine.limits import NOWHERE

# An entry of the frontier is one integer: the estimated cost, a tie-break, and the cell.
_CELL_BITS: Final = 18
_TIE_BITS: Final = 18
_CELL_MASK: Final = (1 << _CELL_BITS) - 1


@final
class Quest:
    """What a search looks for: a cell next to the goal of a distance map, or one of a place."""

    def __init__(
        self, routes: bytes | None, place: Place | None, fighting: bool, within: int
    ) -> None:
        self.routes = routes
        self.place = place
        self.fighting = fighting
        """Whether the way may lead through enemies."""
        self.within = within

    def ends_at(self, situation: Situation, cell: int) -> bool:
        """Tell whether a cell is one that is looked for."""
        if self.routes is not None:
            return steps(self.routes, cell) <= 1
        return self.place is not None and self.place.holds(situation, cell)


@final
class Flood:
    """Tables by cell, kept between searches only to save making them."""

    def __init__(self) -> None:
        self.depth: list[int] = []
        """The steps from the start."""
        self.first: list[int] = []
        """The first of them."""
        self._cost: list[int] = []
        self._reached_in: list[int] = []
        self._left_in: list[int] = []
        self._search = 0

    def run(self, situation: Situation, start: int, quest: Quest) -> int:
        """Give the other cell at which the quest ends most cheaply, or NOWHERE."""
        self._begin(situation.grid.size, start)
        frontier = [start]
        while frontier:
            cell = heappop(frontier) & _CELL_MASK
            if self._left_in[cell] == self._search:
                continue
            self._left_in[cell] = self._search
            if cell != start and quest.ends_at(situation, cell):
                return cell
            if self.depth[cell] < quest.within:
                self._expand(situation, quest, cell, frontier)
        return NOWHERE

    def _begin(self, size: int, start: int) -> None:
        if len(self._cost) < size:
            self.depth = [0] * size
            self.first = [0] * size
            self._cost = [0] * size
            self._reached_in = [0] * size
            self._left_in = [0] * size
        self._search += 1
        self._reached_in[start] = self._search
        self._cost[start] = 0
        self.depth[start] = 0

    def _expand(self, situation: Situation, quest: Quest, origin: int, frontier: list[int]) -> None:
        routes = quest.routes
        spent = self._cost[origin] + 1
        for offset in situation.grid.around:
            cell = origin + offset
            reached = self._reached_in[cell] == self._search
            if not situation.chart.open[cell] or (reached and self._cost[cell] <= spent):
                continue
            toll = situation.toll(cell, quest.fighting)
            cost = spent + toll
            if toll >= BARRED or (reached and self._cost[cell] <= cost):
                continue
            self._reached_in[cell] = self._search
            self._cost[cell] = cost
            self.first[cell] = self.first[origin] if self.depth[origin] else cell
            self.depth[cell] = self.depth[origin] + 1
            left = 0 if routes is None else steps(routes, cell)
            tie = situation.remoteness(cell) if routes is None else left
            heappush(frontier, ((cost + left) << _TIE_BITS | tie) << _CELL_BITS | cell)
