"""The definitions that have been loaded, and the numbering of their names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVar, final

from mypy_extensions import i64

from roguelike.engine.core.labels import Label
from roguelike.engine.model.definitions import CreatureKind, Named, Terrain

_N = TypeVar("_N", bound=Named)


@final
class Rulebook:
    """Grows as definitions are first needed. No result depends on the order of that."""

    def __init__(self, load: Callable[[str], object]) -> None:
        self._load: Final = load
        self.named: Final[list[Named]] = []
        self.by_path: Final[dict[str, Named]] = {}
        self.terrains: Final[list[Terrain]] = []
        self.terrain_ticks = False
        """Whether any terrain has a rule that runs each turn."""
        self.has_announcers = False
        self.tallies: i64 = 0
        """How many labels have a `tally`."""
        self.slot_names: Final[list[str]] = []
        self._slots: Final[dict[str, int]] = {}
        self.heroes: Final = Label("hero", 0)
        self.monsters: Final = Label("monsters", 1)
        self.neutral: Final = Label("neutral", 2)
        sides = (self.heroes, self.monsters, self.neutral)
        self._labels: Final = {side.name: side for side in sides}

    def add(self, named: _N) -> _N:
        """Take a new definition in, number it, and give it back."""
        named.index = len(self.named)
        self.named.append(named)
        self.by_path[named.path] = named
        if isinstance(named, Terrain):
            named.code = len(self.terrains)
            self.terrains.append(named)
        elif isinstance(named, CreatureKind):
            self.add(named.melee.cause)
        return named

    def label(self, name: str) -> Label:
        """Give the one label with this name."""
        if name not in self._labels:
            self._labels[name] = Label(name, len(self._labels))
        return self._labels[name]

    def slot(self, name: str) -> int:
        """Give the number of a variable."""
        if name not in self._slots:
            self._slots[name] = len(self.slot_names)
            self.slot_names.append(name)
        return self._slots[name]

    def find(self, path: str) -> Named:
        """Look a definition up by its path, loading it if need be. Raise KeyError if none."""
        named = self.by_path.get(path)
        if named is None:
            self._load(path)
            return self.by_path[path]
        return named


def look_up(book: Rulebook, path: str, expected: type[_N]) -> _N:
    """Find a definition by path. Raise KeyError unless it is there and of the expected type."""
    named = book.find(path)
    if not isinstance(named, expected):
        raise KeyError(path)
    return named
