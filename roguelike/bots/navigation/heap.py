"""A binary heap of whole numbers. `heapq` would box each, and compare them as objects."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64


@final
class Heap:
    """Keys, the lowest first. Set `size` to 0 to empty it and keep its room."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self._keys = vec[i64]()

    def push(self, key: i64) -> None:
        """Add a key."""
        rank = self.size
        self.size += 1
        if rank == len(self._keys):
            self._keys = append(self._keys, key)
        keys = self._keys
        while rank > 0 and keys[(rank - 1) >> 1] > key:
            keys[rank] = keys[(rank - 1) >> 1]
            rank = (rank - 1) >> 1
        keys[rank] = key

    def pop(self) -> i64:
        """Take out the lowest key."""
        keys = self._keys
        self.size -= 1
        size = self.size
        top = keys[0]
        last = keys[size]
        rank: i64 = 0
        while 2 * rank + 1 < size:
            below = 2 * rank + 1
            if below + 1 < size and keys[below + 1] < keys[below]:
                below += 1
            if last <= keys[below]:
                break
            keys[rank] = keys[below]
            rank = below
        keys[rank] = last
        return top
