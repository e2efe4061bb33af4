"""An encounter: an arena, who stands in it, and what wins it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import HERO_TURN_LIMIT, WORLD_TURN_LIMIT
from roguelike.engine.model.definitions import CreatureKind, Kind, Loot, Outfit, Terrain
from roguelike.engine.model.ground import Ground
from roguelike.engine.model.nodes import Expr
from roguelike.engine.model.rulebook import Rulebook

_WAYPOINT_SPACING = 4


@final
class Placement:
    """A creature or item that the map puts on a cell."""

    def __init__(self, cell: i64, creatures: list[CreatureKind], loot: Loot | None) -> None:
        self.cell: Final = cell
        self.creatures: Final = creatures
        """One of these is chosen at random."""
        self.loot: Final = loot
        self.state: i64 = 0
        """0 leaves the creature in its usual state."""


def _most_central(grid: Grid, cells: list[int]) -> i64:
    x = sum([grid.x(cell) for cell in cells]) // len(cells)
    y = sum([grid.y(cell) for cell in cells]) // len(cells)
    return min(cells, key=lambda cell: grid.squared(cell, grid.cell(x, y)))


@final
class Region:
    """Cells that rules refer to by a name."""

    def __init__(self, label: Label, cells: list[int], size: i64) -> None:
        self.label: Final = label
        self.cells: Final = vec[i64](cells)
        mask = bytearray(size)
        for cell in cells:
            mask[cell] = 1
        self.mask: Final = bytes(mask)


@final
class Arena:
    """One layout of the map, as it is before the fight."""

    def __init__(self, ground: Ground, start: i64) -> None:
        self.ground: Final = ground
        self.start: Final = start
        self.placements: Final[list[Placement]] = []
        self.placed_states: Final[dict[int, int]] = {}
        """The state that the map gives the creature on a cell, where it gives one."""
        self.regions: Final[dict[str, list[int]]] = {}
        self._regions: Final[list[Region]] = []
        grid = ground.grid
        self.cells: Final = grid.square(start, max(grid.width, grid.height))
        disguises: list[tuple[int, Terrain]] = []
        blocks: dict[tuple[int, int], list[int]] = {}
        for cell in self.cells:
            terrain = ground.at(cell)
            if terrain.disguise is not None:
                disguises.append((cell, terrain.disguise))
            if ground.climbing.open[cell]:
                block = (grid.x(cell) // _WAYPOINT_SPACING, grid.y(cell) // _WAYPOINT_SPACING)
                blocks.setdefault(block, []).append(cell)
        self.appearance: Final = ground.with_changes(disguises)
        self.waypoints: Final = vec[i64]([_most_central(grid, cells) for cells in blocks.values()])
        """Cells spread over the floor. From them a search covers all of it."""

    def add_placement(self, placement: Placement) -> None:
        """Have a creature or an item put on a cell as each fight begins."""
        self.placements.append(placement)
        if placement.state:
            self.placed_states.setdefault(placement.cell, placement.state)

    def add_region(self, label: Label, cells: list[int]) -> None:
        """Give some cells a name."""
        self.regions[label.name] = cells
        self._regions.append(Region(label, cells, self.ground.grid.size))

    def region(self, label: Label) -> Region | None:
        """Give the cells with this name, if the arena has any."""
        for region in self._regions:
            if region.label is label:
                return region
        return None


@final
class Encounter(Kind):
    """A fight that can be started. Its rules are in its trait."""

    def __init__(self, book: Rulebook, path: str, arenas: Sequence[Arena], boss: Label) -> None:
        super().__init__(path)
        self.book: Final = book
        self.arenas: Final = arenas
        """Its layouts. One is drawn for each fight, and may be built only then."""
        self.boss: Final = boss
        self.depth: i64 = 1
        self.sight: Expr | None = None
        self.win: Expr | None = None
        self.lose: Expr | None = None
        self.ends_by_counts = True
        """Whether the result can change only when a creature comes or goes."""
        self.leaves_exit = False
        """Whether marks give way when together they would leave the hero no way out."""
        self.hero_triggers: i64 = 0
        self.monster_triggers: i64 = 0
        self.summon_rewards: i64 = 0
        self.hero_turn_limit: i64 = HERO_TURN_LIMIT
        self.world_turn_limit: i64 = WORLD_TURN_LIMIT


@final
class Matchup:
    """An encounter, a hero and what that hero brings to it."""

    def __init__(self, encounter: Encounter, hero: CreatureKind, outfit: Outfit) -> None:
        self.encounter: Final = encounter
        self.hero: Final = hero
        self.outfit: Final = outfit
