"""The cells that a search has reached and not yet left, in a heap with the most promising on top.

`heapq` would box every key, and compare them through the interpreter.
"""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.limits import NOWHERE


@final
class Visit:
    """What a search knows of one cell."""

    def __init__(self, cell: i64) -> None:
        self.cell: Final = cell
        self.priced_in: i64 = 0
        """The number of the search that `toll` was worked out for."""
        self.toll: i64 = 0
        self.reached_in: i64 = 0
        """The number of the last search that got here. The rest is from that search."""
        self.cost: i64 = 0
        self.depth: i64 = 0
        """The steps from the start."""
        self.first = NOWHERE
        """The first of them."""
        self.key: i64 = 0
        self.rank: i64 = 0
        """Its index in the heap, or -1 once it has been left."""


@final
class Frontier:
    """Visits by their keys, the lowest first."""

    def __init__(self) -> None:
        self.heap: Final[list[Visit]] = []

    def push(self, visit: Visit) -> None:
        """Add a visit."""
        visit.rank = len(self.heap)
        self.heap.append(visit)
        self.promote(visit)

    def promote(self, visit: Visit) -> None:
        """Move a visit up after its key has fallen."""
        rank = visit.rank
        while rank > 0:
            above = (rank - 1) >> 1
            parent = self.heap[above]
            if parent.key <= visit.key:
                break
            self._put(parent, rank)
            rank = above
        if rank != visit.rank:
            self._put(visit, rank)

    def pop(self) -> Visit:
        """Take out the visit with the lowest key."""
        heap = self.heap
        top = heap[0]
        last = heap.pop()
        size: i64 = len(heap)
        rank: i64 = 0
        while 2 * rank + 1 < size:
            below = 2 * rank + 1
            if below + 1 < size and heap[below + 1].key < heap[below].key:
                below += 1
            if last.key <= heap[below].key:
                break
            self._put(heap[below], rank)
            rank = below
        if size > 0:
            self._put(last, rank)
        top.rank = -1
        return top

    def _put(self, visit: Visit, rank: i64) -> None:
        self.heap[rank] = visit
        visit.rank = rank
