"""Numbers for definitions that do not depend on the order in which they were first needed."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.model.definitions import Named


@final
class Numbering:
    """Gives each definition of one rulebook the number that its path has in a table."""

    def __init__(self, by_path: dict[str, int]) -> None:
        self._by_path: Final = by_path
        self._by_index: Final[list[int]] = []

    def of(self, named: Named) -> i64:
        """Give a definition's number. Its path is looked up only the first time."""
        while len(self._by_index) <= named.index:
            self._by_index.append(-1)
        if self._by_index[named.index] < 0:
            self._by_index[named.index] = self._by_path[named.path]
        return self._by_index[named.index]
