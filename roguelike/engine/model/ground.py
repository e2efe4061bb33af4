"""The terrain of an arena, as a value: a change gives a new `Ground`, so copies are free."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from roguelike.engine.core.codes import CLIMBING, FLYING, ON_ENTER, ON_EXIT
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.map_cache import MAP_CACHE, PassabilityMap
from roguelike.engine.model.definitions import Terrain
from roguelike.engine.model.rulebook import Rulebook, look_up

HAZARDOUS: Final = 1
REACTIVE: Final = 2
"""It has rules for those who enter or leave it."""
AIRY: Final = 4
"""Gas spreads into it."""

_FEW_CHANGES: Final = 32


@final
class Ground:
    """A terrain for each cell, and the passability maps that follow from them."""

    def __init__(
        self,
        grid: Grid,
        kinds: list[Terrain],
        cells: bytes,
        features: bytes,
        maps: list[PassabilityMap],
    ) -> None:
        self.grid: Final = grid
        self.kinds: Final = kinds
        self.cells: Final = cells
        self.features: Final = features
        """For each cell, the flags that movement and gases read most often."""
        self.sight: Final = maps[0]
        self.walking: Final = maps[1]
        self.climbing: Final = maps[2]
        self.flying: Final = maps[3]

    def at(self, cell: i64) -> Terrain:
        """Give the terrain of a cell."""
        return self.kinds[self.cells[cell]]

    def solid(self, cell: i64) -> bool:
        """Tell whether nobody can be in the cell."""
        return self.flying.open[cell] == 0

    def passability_for(self, flags: i64) -> PassabilityMap:
        """Give the map of where a creature with these flags can go."""
        if flags & FLYING:
            return self.flying
        return self.climbing if flags & CLIMBING else self.walking

    def with_changes(self, changes: list[tuple[int, Terrain]]) -> Ground:
        """Give this ground with some cells replaced."""
        if not changes:
            return self
        if len(changes) > _FEW_CHANGES:
            return self._rebuilt(changes)
        cells = bytearray(self.cells)
        features = bytearray(self.features)
        sight, walking, climbing, flying = self.sight, self.walking, self.climbing, self.flying
        for cell, terrain in changes:
            clear, walkable, climbable, flyable = _openings(terrain)
            sight = sight.with_cell(cell, clear)
            walking = walking.with_cell(cell, walkable)
            climbing = climbing.with_cell(cell, climbable)
            flying = flying.with_cell(cell, flyable)
            cells[cell] = terrain.code
            features[cell] = _features(terrain)
        maps = [sight, walking, climbing, flying]
        return Ground(self.grid, self.kinds, bytes(cells), bytes(features), maps)

    def _rebuilt(self, changes: list[tuple[int, Terrain]]) -> Ground:
        """Make the maps anew. Changing them cell by cell would cache each map on the way."""
        cells = bytearray(self.cells)
        features = bytearray(self.features)
        old = (self.sight, self.walking, self.climbing, self.flying)
        layers = [bytearray(passability.open) for passability in old]
        for cell, terrain in changes:
            cells[cell] = terrain.code
            features[cell] = _features(terrain)
            for layer, is_open in zip(layers, _openings(terrain), strict=True):
                layer[cell] = is_open
        maps = [MAP_CACHE.passability(self.grid, bytes(layer)) for layer in layers]
        return Ground(self.grid, self.kinds, bytes(cells), bytes(features), maps)

    def write(self, original: Ground) -> list[list[Any]]:
        """List the cells that differ from the original ground, as [x, y, terrain]."""
        if original.cells == self.cells:
            return []
        return [
            [self.grid.x(cell), self.grid.y(cell), self.at(cell).id]
            for cell in range(self.grid.size)
            if original.cells[cell] != self.cells[cell]
        ]

    def with_written(self, changes: list[list[Any]], book: Rulebook) -> Ground:
        """Undo `write`, on the original ground."""
        replaced: list[tuple[int, Terrain]] = []
        for change in changes:
            terrain = look_up(book, f"terrain.{change[2]}", Terrain)
            replaced.append((self.grid.read(change[:2]), terrain))
        return self.with_changes(replaced)


def _features(terrain: Terrain) -> i64:
    reacts = terrain.trait.triggers & (1 << ON_ENTER | 1 << ON_EXIT)
    airy = 0 if terrain.solid or terrain.airtight else AIRY
    return (HAZARDOUS if terrain.hazard else 0) | (REACTIVE if reacts else 0) | airy


def _openings(terrain: Terrain) -> tuple[bool, bool, bool, bool]:
    firm = not (terrain.solid or terrain.pit)
    return not terrain.opaque, firm and terrain.height <= 0, firm, not terrain.solid


def lay_ground(kinds: list[Terrain], rows: list[list[Terrain]], border: Terrain) -> Ground:
    """Make ground from rows of terrain. Nothing sees or moves through the border round it."""
    grid = Grid(len(rows[0]), len(rows))
    cells = bytearray([border.code]) * grid.size
    features = bytearray(grid.size)
    layers = [bytearray(grid.size) for _ in range(4)]
    for y, row in enumerate(rows):
        for x, terrain in enumerate(row):
            cell = grid.cell(x, y)
            cells[cell] = terrain.code
            features[cell] = _features(terrain)
            for layer, is_open in zip(layers, _openings(terrain), strict=True):
                layer[cell] = is_open
    maps = [MAP_CACHE.passability(grid, bytes(layer)) for layer in layers]
    return Ground(grid, kinds, bytes(cells), bytes(features), maps)
