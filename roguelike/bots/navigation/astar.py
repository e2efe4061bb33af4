"""Path search with a cost for each cell: A* to a cell, or Dijkstra to a place."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u16

from roguelike.bots.navigation.heap import Heap
from roguelike.bots.situation import IMPASSABLE, Place, Situation
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import steps

# A key in the heap packs the estimated cost, a tie-break, and the cell.
_CELL_BITS: Final = 18
_TIE_BITS: Final = 18
_CELL_MASK: Final = (1 << _CELL_BITS) - 1


@final
@mypyc_attr(acyclic=True)
class Node:
    """What a search knows of one cell."""

    def __init__(self, cell: i64) -> None:
        self.cell: Final = cell
        self.cost_known_in: i64 = 0
        """The number of the search that `path_cost` was worked out for."""
        self.path_cost: i64 = 0
        self.reached_in: i64 = 0
        """The number of the last search that got here. The rest is from that search."""
        self.cost: i64 = 0
        self.depth: i64 = 0
        """The steps from the start."""
        self.first = NOWHERE
        """The first of them."""
        self.previous = NOWHERE
        self.key: i64 = 0
        """Its latest key. The heap may still hold those of dearer ways to it."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class SearchGoal:
    """What a search looks for: a cell next to the goal of a distance map, or one of a place."""

    def __init__(
        self, distances: vec[u16], place: Place | None, fighting: bool, within: i64
    ) -> None:
        self.distances: Final = distances
        self.place: Final = place
        self.fighting: Final = fighting
        """Whether the way may lead through enemies."""
        self.within: Final = within

    def ends_at(self, situation: Situation, cell: i64) -> bool:
        """Tell whether a cell is one that is looked for."""
        if len(self.distances) > 0:
            return steps(self.distances, cell) <= 1
        return self.place is not None and self.place.holds(situation, cell)


@final
class AStar:
    """A search. Its nodes are kept between searches, only to save allocating them."""

    def __init__(self) -> None:
        self._nodes = vec[Node]()
        self._heap: Final = Heap()
        self._search: i64 = 0

    def run(self, situation: Situation, start: i64, wanted: SearchGoal) -> Node | None:
        """Give the other cell that meets the goal most cheaply, if there is one."""
        self._begin(situation.grid.size, start)
        while self._heap.size > 0:
            key = self._heap.pop()
            node = self._nodes[key & _CELL_MASK]
            if node.key != key:
                continue
            if node.cell != start and wanted.ends_at(situation, node.cell):
                return node
            if node.depth < wanted.within:
                self._expand(situation, wanted, node)
        return None

    def path_to(self, end: Node) -> list[int]:
        """List the cells that the latest search took to get to a node, without its start."""
        cells: list[int] = []
        while end.depth > 0:
            cells.append(end.cell)
            end = self._nodes[end.previous]
        return cells[::-1]

    def _begin(self, size: i64, start: i64) -> None:
        for cell in range(len(self._nodes), size):
            self._nodes = append(self._nodes, Node(cell))
        self._search += 1
        node = self._nodes[start]
        node.reached_in = self._search
        node.cost = 0
        node.depth = 0
        node.key = start
        self._heap.size = 0
        self._heap.push(start)

    def _expand(self, situation: Situation, wanted: SearchGoal, origin: Node) -> None:
        distances = wanted.distances
        footing = situation.passability.open
        spent = origin.cost + 1
        for offset in situation.grid.around:
            cell = origin.cell + offset
            if not footing[cell]:
                continue
            node = self._nodes[cell]
            reached = node.reached_in == self._search
            if reached and node.cost <= spent:
                continue
            if node.cost_known_in != self._search:
                node.cost_known_in = self._search
                node.path_cost = situation.path_cost(cell, wanted.fighting)
            cost = spent + node.path_cost
            if node.path_cost >= IMPASSABLE or (reached and node.cost <= cost):
                continue
            node.reached_in = self._search
            node.cost = cost
            node.first = origin.first if origin.depth else cell
            node.previous = origin.cell
            node.depth = origin.depth + 1
            left = i64(0) if len(distances) == 0 else steps(distances, cell)
            tie = situation.distance_rank(cell) if len(distances) == 0 else left
            node.key = ((cost + left) << _TIE_BITS | tie) << _CELL_BITS | cell
            self._heap.push(node.key)
