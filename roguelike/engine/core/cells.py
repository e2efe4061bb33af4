"""Lists, sets and tables of cells, which hold their numbers unboxed.

A list of cells is a `vec[i64]`. Only the function that makes one adds to it, so it can be shared.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8

NO_CELLS: Final = vec[i64]()
NO_TABLE: Final = vec[u8]()
USUAL_CELLS: Final = 32
"""The room to start a list with, where its length is not known."""
_FEW_RANKS: Final = 32


@final
class CellSet:
    """Some cells of a grid. Emptying it takes the same time on any grid."""

    def __init__(self, size: i64) -> None:
        self._round: i64 = 1
        self._added_in: Final = vec[i64]([0] * size)

    def clear(self) -> None:
        """Take every cell out."""
        self._round += 1

    def has(self, cell: i64) -> bool:
        """Tell whether a cell is in it."""
        return self._added_in[cell] == self._round

    def add(self, cell: i64) -> bool:
        """Put a cell in, and tell whether it is new."""
        if self.has(cell):
            return False
        self._added_in[cell] = self._round
        return True

    def add_all(self, cells: vec[i64]) -> None:
        """Put some cells in."""
        for cell in cells:
            self._added_in[cell] = self._round


def joined(first: vec[i64], second: vec[i64]) -> vec[i64]:
    """Give one list after another, and leave both as they are."""
    if len(first) == 0 or len(second) == 0:
        return second if len(first) == 0 else first
    return extend(extend(vec[i64](capacity=len(first) + len(second)), first), second)


def scattered(cell: i64) -> i64:
    """Give a hash of a cell. Near cells differ in its lowest bits."""
    return cell * 0x9E3779B1 >> 20


def order_of(ranks: vec[i64]) -> vec[i64]:
    """List the indexes of some ranks, from the lowest rank up. Equals keep their order."""
    if len(ranks) > _FEW_RANKS:
        return vec[i64](sorted(range(len(ranks)), key=list(ranks).__getitem__))
    order = vec[i64]([0] * len(ranks))
    for index in range(len(ranks)):
        place = index
        while place > 0 and ranks[order[place - 1]] > ranks[index]:
            order[place] = order[place - 1]
            place -= 1
        order[place] = index
    return order


def sorted_by(cells: vec[i64], ranks: vec[i64]) -> vec[i64]:
    """Sort cells by a rank for each."""
    return vec[i64]([cells[index] for index in order_of(ranks)])


def blank_table(size: i64) -> vec[u8]:
    """Make a table of zeros. Compiled code makes and reads it far faster than a `bytearray`."""
    return vec[u8]([0] * size)


def table_of(cells: vec[i64]) -> vec[u8]:
    """Make a table that is 1 at each of the cells, and that ends with the highest."""
    highest: i64 = -1
    for cell in cells:
        highest = max(highest, cell)
    table = blank_table(highest + 1)
    for cell in cells:
        table[cell] = 1
    return table
