"""The terrain of an arena, as a value: a change gives a new `Ground`, so copies are free."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from roguelike.engine.core.cells import NO_CELLS, USUAL_CELLS
from roguelike.engine.core.codes import CLIMBING, FLYING, ON_ENTER, ON_EXIT
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Label
from roguelike.engine.core.map_cache import MAP_CACHE, PassabilityMap
from roguelike.engine.model.definitions import Terrain
from roguelike.engine.model.rulebook import Rulebook, look_up

HAZARDOUS: Final = 1
REACTIVE: Final = 2
"""It has rules for those who enter or leave it."""
AIRY: Final = 4
"""Gas spreads into it."""

# The passability maps, in their order.
_SIGHT: Final = 0
_WALKING: Final = 1
_CLIMBING: Final = 2
_FLYING: Final = 3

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
        self._hazards = NO_CELLS
        self._knows_hazards = False
        self._places: dict[int, PassabilityMap] | None = None

    def at(self, cell: i64) -> Terrain:
        """Give the terrain of a cell."""
        return self.kinds[self.cells[cell]]

    def solid(self, cell: i64) -> bool:
        """Tell whether nobody can be in the cell."""
        return self.flying.open[cell] == 0

    def cells_with(self, terrain: Terrain) -> vec[i64]:
        """List the cells that have a terrain, row by row."""
        found = NO_CELLS
        index: i64 = self.cells.find(terrain.code)
        while index >= 0:
            found = append(found, index)
            index = self.cells.find(terrain.code, index + 1)
        return found

    def only_with(self, cells: vec[i64], label: Label) -> vec[i64]:
        """Keep the cells whose terrain has an id or tag."""
        codes = self.cells
        kept = vec[i64](capacity=min(len(cells), USUAL_CELLS))
        # Neighbours mostly have one terrain, which is then looked up once.
        code: i64 = -1
        wanted = False
        for cell in cells:
            if codes[cell] != code:
                code = codes[cell]
                wanted = self.kinds[code].labels.has(label)
            if wanted:
                kept = append(kept, cell)
        return kept

    def hazards(self) -> vec[i64]:
        """List the cells whose terrain is a hazard."""
        if not self._knows_hazards:
            self._knows_hazards = True
            for cell in range(self.grid.size):
                if self.features[cell] & HAZARDOUS:
                    self._hazards = append(self._hazards, cell)
        return self._hazards

    def passability_for(self, flags: i64) -> PassabilityMap:
        """Give the map of where a creature with these flags can go."""
        if flags & FLYING:
            return self.flying
        return self.climbing if flags & CLIMBING else self.walking

    def places_for(self, flags: i64, size: i64) -> PassabilityMap:
        """Give the map of the corners at which a square can stand, clear of hazards."""
        if self._places is None:
            self._places = {}
        key = (flags & (FLYING | CLIMBING)) + 4 * size
        if key not in self._places:
            passability = self.passability_for(flags)
            clear = bytearray(passability.open)
            if not flags & FLYING:
                for cell in self.hazards():
                    clear[cell] = 0
            corners = vec[u8](_corners(self.grid, bytes(clear), size))
            self._places[key] = passability.with_cells(corners)
        return self._places[key]

    def with_changes(self, changes: list[tuple[int, Terrain]]) -> Ground:
        """Give this ground with some cells replaced."""
        if not changes:
            return self
        cells = vec[u8](self.cells)
        for cell, terrain in changes:
            cells[cell] = int(terrain.code)
        maps = [
            _changed(self.sight, changes, _SIGHT),
            _changed(self.walking, changes, _WALKING),
            _changed(self.climbing, changes, _CLIMBING),
            _changed(self.flying, changes, _FLYING),
        ]
        return Ground(self.grid, self.kinds, bytes(cells), self._features_after(changes), maps)

    def _features_after(self, changes: list[tuple[int, Terrain]]) -> bytes:
        if all(self.features[cell] == _features(terrain) for cell, terrain in changes):
            return self.features
        features = vec[u8](self.features)
        for cell, terrain in changes:
            features[cell] = int(_features(terrain))
        return bytes(features)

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


def _corners(grid: Grid, clear: bytes, size: int) -> bytes:
    """Find the squares that are all clear. As one number, the map shifts in a single step."""
    cells = int.from_bytes(clear, "little")
    corners = cells
    for row in range(size):
        for column in range(size):
            corners &= cells >> 8 * (row * int(grid.stride) + column)
    return corners.to_bytes(len(clear), "little")


def _features(terrain: Terrain) -> i64:
    reacts = terrain.trait.triggers & (1 << ON_ENTER | 1 << ON_EXIT)
    airy = 0 if terrain.solid or terrain.airtight else AIRY
    return (HAZARDOUS if terrain.hazard else 0) | (REACTIVE if reacts else 0) | airy


def _is_open(terrain: Terrain, layer: i64) -> bool:
    if layer == _SIGHT:
        return not terrain.opaque
    if layer == _FLYING:
        return not terrain.solid
    return not (terrain.solid or terrain.pit) and (layer == _CLIMBING or terrain.height <= 0)


def _changed(old: PassabilityMap, changes: list[tuple[int, Terrain]], layer: i64) -> PassabilityMap:
    if len(changes) <= _FEW_CHANGES:
        for cell, terrain in changes:
            old = old.with_cell(cell, _is_open(terrain, layer))
        return old
    # Changing so many one by one would cache each map on the way.
    open_cells = vec[u8](old.open)
    for cell, terrain in changes:
        open_cells[cell] = int(_is_open(terrain, layer))
    return old.with_cells(open_cells)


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
            for layer in range(len(layers)):
                layers[layer][cell] = _is_open(terrain, layer)
    maps = [MAP_CACHE.passability(grid, bytes(layer)) for layer in layers]
    return Ground(grid, kinds, bytes(cells), bytes(features), maps)
