"""The open cells of a search, in a binary heap with the lowest key on top.

`heapq` would box every key, and compare the keys through the interpreter.
"""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.limits import NOWHERE


@final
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
        self.rank: i64 = 0
        """Its index in the heap, or -1 once it has been expanded."""


@final
class Heap:
    """Nodes by their keys, the lowest first."""

    def __init__(self) -> None:
        self.heap: Final[list[Node]] = []

    def push(self, node: Node) -> None:
        """Add a node."""
        node.rank = len(self.heap)
        self.heap.append(node)
        self.promote(node)

    def promote(self, node: Node) -> None:
        """Move a node up after its key has fallen."""
        rank = node.rank
        while rank > 0:
            above = (rank - 1) >> 1
            parent = self.heap[above]
            if parent.key <= node.key:
                break
            self._put(parent, rank)
            rank = above
        if rank != node.rank:
            self._put(node, rank)

    def pop(self) -> Node:
        """Take out the node with the lowest key."""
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

    def _put(self, node: Node, rank: i64) -> None:
        self.heap[rank] = node
        node.rank = rank
