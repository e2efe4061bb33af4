"""The marks on each cell, so that weighing a cell takes no longer among many marks."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.cells import scattered
from roguelike.engine.model.mark import Mark

END: Final = -1
_CELL: Final = 0
_MARK: Final = 1
_NEXT: Final = 2
_FIELDS: Final = 3


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MarkIndex:
    """A hash table with an entry for each cell of each mark. A cell's are in the marks' order."""

    def __init__(self, marks: list[Mark]) -> None:
        count: i64 = 0
        for mark in marks:
            count += len(mark.cells)
        buckets: i64 = 32
        while buckets < count:
            buckets *= 2
        firsts = vec[i64]([END] * buckets)
        entries = vec[i64]([0] * (_FIELDS * count))
        entry: i64 = 0
        for index in range(len(marks) - 1, -1, -1):
            for cell in marks[index].cells:
                bucket = scattered(cell) & (buckets - 1)
                entries[entry + _CELL] = cell
                entries[entry + _MARK] = index
                entries[entry + _NEXT] = firsts[bucket]
                firsts[bucket] = entry
                entry += _FIELDS
        self._marks: Final = marks
        self._firsts: Final = firsts
        self._entries: Final = entries

    def first(self, cell: i64) -> i64:
        """Give a cell's first entry, or END."""
        return self._from(self._firsts[scattered(cell) & (len(self._firsts) - 1)], cell)

    def after(self, entry: i64) -> i64:
        """Give the next entry of the same cell, or END."""
        return self._from(self._entries[entry + _NEXT], self._entries[entry + _CELL])

    def mark(self, entry: i64) -> Mark:
        """Give the mark of an entry."""
        return self._marks[self._entries[entry + _MARK]]

    def _from(self, entry: i64, cell: i64) -> i64:
        while entry != END and self._entries[entry + _CELL] != cell:
            entry = self._entries[entry + _NEXT]
        return entry
