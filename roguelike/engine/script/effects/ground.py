"""Effects on the arena: its gases and terrain."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.geometry import Grid
from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, whole
from roguelike.engine.model.bodies import cells_of, square_at
from roguelike.engine.model.definitions import Gas, Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.model.nodes import Area, Effect, Expr, Scope
from roguelike.engine.script.shapes import count_cells
from roguelike.engine.systems.movement import fits, relocate
from roguelike.engine.systems.space.environment import (
    change_terrain,
    disperse,
    release,
    set_terrain,
)
from roguelike.engine.systems.space.perception import remember_ground


@final
class Release(Effect):
    """Puts a gas, fire or web on cells."""

    def __init__(self, place: Area, gas: Gas, amount: Expr) -> None:
        self.place: Final = place
        self.gas: Final = gas
        self.amount: Final = amount

    def reach(self, scope: Scope) -> vec[i64]:
        return self.place.cells(scope) if self.gas.harmful else NO_CELLS

    def run(self, scope: Scope) -> None:
        for cell in self.place.cells(scope):
            release(scope.fight, self.gas, cell, whole(self.amount.value(scope)))


@final
class Clear(Effect):
    """Takes gases off cells."""

    def __init__(self, place: Area, labels: Labels) -> None:
        self.place: Final = place
        self.labels: Final = labels

    def run(self, scope: Scope) -> None:
        cells = self.place.cells(scope)
        for cloud in scope.fight.clouds:
            if cloud.gas.labels.meets(self.labels):
                disperse(cloud, cells)


@final
class Reshape(Effect):
    """Changes the terrain of cells."""

    def __init__(self, place: Area, terrain: Terrain) -> None:
        self.place: Final = place
        self.terrain: Final = terrain
        self.spares_spot = False
        """Set in an `enter` rule, where one step must not enter a switch's two states for ever."""

    def reach(self, scope: Scope) -> vec[i64]:
        return self.place.cells(scope) if self.terrain.hazard or self.terrain.pit else NO_CELLS

    def run(self, scope: Scope) -> None:
        spared = scope.cell if self.spares_spot and not self.terrain.pit else NOWHERE
        set_terrain(scope.fight, self.place.cells(scope), self.terrain, spared)


@final
class Redraw(Effect):
    """Lays a drawing over the middle of the arena. None in it keeps a cell as it is."""

    def __init__(self, rows: list[list[Terrain | None]]) -> None:
        self.rows: Final = rows

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        changes = self._changes(fight.grid)
        count_cells(fight, len(changes))
        # The ways open first, so that those who are in the way of a wall have somewhere to go.
        opened = [change for change in changes if not change[1].solid and not change[1].pit]
        change_terrain(fight, opened, NOWHERE)
        planned = fight.ground.with_changes(changes)
        for creature in fight.creatures:
            if creature.alive:
                _make_way(fight, creature, planned)
        change_terrain(fight, changes, NOWHERE)
        for item in fight.floor:
            if not planned.climbing.open[item.cell]:
                cell = _nearest_room(fight, planned.climbing.open, item.cell, None)
                item.cell = item.cell if cell == NOWHERE else cell
        remember_ground(fight, UNSEEN)

    def _changes(self, grid: Grid) -> list[tuple[int, Terrain]]:
        left = (grid.width - len(self.rows[0])) // 2
        top = (grid.height - len(self.rows)) // 2
        changes: list[tuple[int, Terrain]] = []
        for y, row in enumerate(self.rows):
            for x, terrain in enumerate(row):
                if terrain is not None and grid.contains(left + x, top + y):
                    changes.append((grid.cell(left + x, top + y), terrain))
        return changes


def _make_way(fight: Fight, creature: Entity, planned: Ground) -> None:
    """Move a creature that a wall would close on to the nearest place where it can stand."""
    if any(planned.solid(cell) for cell in cells_of(fight.grid, creature)):
        footing = planned.passability_for(creature.flags).open
        corner = _nearest_room(fight, footing, creature.position.cell, creature)
        if corner != NOWHERE:
            relocate(fight, creature, corner, "teleport")


def _nearest_room(fight: Fight, footing: bytes, origin: i64, creature: Entity | None) -> i64:
    size = 1 if creature is None else creature.size
    radius = 1
    while radius < 2 * MAX_ARENA_SIDE:
        for corner in fight.grid.grown(vec[i64]([origin]), radius):
            room = fits(fight, footing, corner, size, creature)
            if room and all(footing[cell] for cell in square_at(fight.grid, corner, size)):
                return corner
        radius *= 2
    return NOWHERE
