"""Numbers for definitions that do not depend on the order in which they were first needed."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.model.definitions import Named


@final
class Numbering:
    """Gives each definition of one rulebook the number that its path has in a table."""

    def __init__(self, by_path: dict[str, int]) -> None:
        self._by_path: Final = by_path
        self._by_index = vec[i64]()

    def of(self, named: Named) -> i64:
        """Give a definition's number. Its path is looked up only the first time."""
        if named.index >= len(self._by_index) or self._by_index[named.index] < 0:
            self._look_up(named)
        return self._by_index[named.index]

    def _look_up(self, named: Named) -> None:
        while len(self._by_index) <= named.index:
            self._by_index = append(self._by_index, -1)
        self._by_index[named.index] = self._by_path[named.path]
