"""Puts the hero, creatures, terrain and items on a generated floor, and keeps every way open."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from roguelike.content.generating.floors import Floor, make_floor, noise
from roguelike.content.generating.things import Thing, may_fit

_ATTEMPTS = 40
_START_DISTANCE = 3
"""The hero starts at least this far from every creature, if it can."""


@lru_cache(maxsize=512)
def generate(
    kind: str,
    width: int,
    height: int,
    clearance: int,
    things: tuple[Thing, ...],
    seed: tuple[int, ...],
) -> str | None:
    """Draw a map, or give None if the things do not fit."""
    rng = np.random.default_rng(seed)
    walkers = [thing.size for thing in things if thing.count and thing.walks]
    clearance = max([clearance, *walkers])
    if not may_fit(width, height, things):
        return None
    for _ in range(_ATTEMPTS):
        floor = make_floor(kind, width, height, clearance, rng)
        if floor is not None and (drawn := _Map(floor, clearance, rng).filled(things)):
            return drawn
    return None


class _Map:
    def __init__(self, floor: Floor, clearance: int, rng: np.random.Generator) -> None:
        self._symbols = np.where(floor, ".", "#")
        self._passable = floor.copy()
        self._free = floor.copy()
        self._clearance = clearance
        self._rng = rng

    def filled(self, things: Sequence[Thing]) -> str | None:
        """Give the map with everything on it, or None if something finds no room."""
        places: dict[Thing, list[tuple[int, int]]] = {}
        for thing in sorted(things, key=lambda thing: (not thing.blocks, -thing.size, thing.patch)):
            places[thing] = [
                place for _, place in zip(range(thing.count), self._places(thing), strict=False)
            ]
            if len(places[thing]) < thing.count:
                return None
        creatures = [place for thing in things if thing.creature for place in places[thing]]
        if not self._free.any():
            return None
        self._symbols[self._start(creatures)] = "@"
        return "\n".join("".join(row) for row in self._symbols)

    def _places(self, thing: Thing) -> Iterator[tuple[int, int]]:
        """Put the thing down at one place after another."""
        cells = np.argwhere(self._free)
        if thing.patch:
            cells = cells[np.argsort(noise(self._free.shape, self._rng)[self._free], kind="stable")]
        else:
            cells = self._rng.permutation(cells)
        # Whatever has a passage all round it cuts no way off.
        margin = self._clearance if thing.blocks else 0
        for y, x in cells.tolist():
            if _all(self._free, y, x, thing.size, 0) and _all(
                self._passable, y, x, thing.size, margin
            ):
                yield self._put(thing, y, x)
        if thing.blocks and thing.size == 1:
            # Nor does what stands in a niche of the wall.
            for y, x in self._rng.permutation(
                np.argwhere(self._symbols[1:-1, 1:-1] == "#") + 1
            ).tolist():
                if self._passable[[y - 1, y + 1, y, y], [x, x, x - 1, x + 1]].any():
                    yield self._put(thing, y, x)

    def _put(self, thing: Thing, y: int, x: int) -> tuple[int, int]:
        self._symbols[y, x] = thing.symbol
        self._free[y : y + thing.size, x : x + thing.size] = False
        if thing.blocks:
            self._passable[y : y + thing.size, x : x + thing.size] = False
        return y, x

    def _start(self, creatures: list[tuple[int, int]]) -> tuple[int, int]:
        """Choose a cell in the quarter furthest from the first creature, away from the others."""
        crowded = np.zeros_like(self._free)
        for y, x in creatures:
            top, left = max(0, y - _START_DISTANCE + 1), max(0, x - _START_DISTANCE + 1)
            crowded[top : y + _START_DISTANCE, left : x + _START_DISTANCE] = True
        cells = np.argwhere(self._free & ~crowded if (self._free & ~crowded).any() else self._free)
        if creatures:
            distances = np.abs(cells - creatures[0]).max(axis=1)
            cells = cells[distances >= np.quantile(distances, 0.75)]
        y, x = self._rng.choice(cells).tolist()
        return y, x


def _all(cells: Floor, y: int, x: int, size: int, margin: int) -> bool:
    """Tell whether a square and a margin round it are all true. The outer wall never is."""
    window = cells[max(0, y - margin) : y + size + margin, max(0, x - margin) : x + size + margin]
    return bool(window.all())
