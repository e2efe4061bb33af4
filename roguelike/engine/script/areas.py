"""Areas: places, their unions and differences, and filters. `shapes` has the shapes."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, USUAL_CELLS
from roguelike.engine.core.dice import draw
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.bodies import acting_cell, acting_cells, aimed_cell, cells_of, edge_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Area, Expr, Scope, Selector
from roguelike.engine.script.groups import Group
from roguelike.engine.systems import stats
from roguelike.engine.systems.movement import vacant

CELLS_PER_EFFECT: Final = 64


class OneCell(Area):
    """A single cell."""

    def cells(self, scope: Scope) -> vec[i64]:
        cell = self.anchor(scope)
        return NO_CELLS if cell == NOWHERE else vec[i64]([cell])

    def anchor(self, scope: Scope) -> i64:
        raise NotImplementedError


class OnBody(OneCell):
    """Where a creature is. As one cell, a large one is where it is nearest to the other party."""

    def cells(self, scope: Scope) -> vec[i64]:
        centres = self.centres(scope)
        return centres if len(centres) > 0 else super().cells(scope)

    def centres(self, scope: Scope) -> vec[i64]:
        creature = self.body(scope)
        if creature is None or creature.size == 1:
            return NO_CELLS
        return acting_cells(scope.fight.grid, creature)

    def anchor(self, scope: Scope) -> i64:
        creature = self.body(scope)
        if creature is None:
            return NOWHERE
        if not creature.large:
            return creature.position.cell
        grid = scope.fight.grid
        if creature is not scope.owner:
            return aimed_cell(grid, scope.owner, creature)
        if creature.size == 1 or scope.target is None:
            return acting_cell(grid, creature, scope.here())
        return acting_cell(grid, creature, aimed_cell(grid, creature, scope.target))


@final
class Under(OnBody):
    """The place of `self`, `target`, `hero`, `boss` or `source`."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def body(self, scope: Scope) -> Entity | None:
        return scope.subject(self.who)


@final
class UnderNearest(OnBody):
    """The place of the nearest of a group."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group

    def body(self, scope: Scope) -> Entity | None:
        return self.group.nearest(scope, scope.owner)


@final
class UnderAll(Area):
    """Every cell that some creatures fill."""

    def __init__(self, who: Selector) -> None:
        self.who: Final = who

    def cells(self, scope: Scope) -> vec[i64]:
        party = self.who.party(scope)
        if party >= 0:
            subject = scope.subject(party)
            return NO_CELLS if subject is None else cells_of(scope.fight.grid, subject)
        cells = NO_CELLS
        for creature in self.who.select(scope):
            cells = extend(cells, cells_of(scope.fight.grid, creature))
        return cells


@final
class Spot(OneCell):
    """The cell that the rule is about."""

    def anchor(self, scope: Scope) -> i64:
        return scope.here()


@final
class Beside(OneCell):
    """The cell in front of the owner (1) or behind it (-1)."""

    def __init__(self, side: i64) -> None:
        self.side: Final = side

    def anchor(self, scope: Scope) -> i64:
        owner = scope.owner
        grid = scope.fight.grid
        step = self.side * owner.position.facing
        dx, dy = grid.between(owner.position.cell, owner.position.cell + step)
        return grid.shifted(edge_cell(grid, owner, dx, dy), dx, dy)


@final
class Current(Area):
    """The area that the rule or step has, or else a fallback."""

    def __init__(self, fallback: Area) -> None:
        self.fallback: Final = fallback

    def cells(self, scope: Scope) -> vec[i64]:
        return scope.area if scope.has_area() else self.fallback.cells(scope)


@final
class WholeArena(Area):
    """Every cell of the map, or just those that are not solid."""

    def __init__(self, walls: bool) -> None:
        self.walls: Final = walls

    def cells(self, scope: Scope) -> vec[i64]:
        return scope.fight.arena.cells if self.walls else scope.fight.ground.flying.open_cells()


@final
class InRegion(Area):
    """A region of the arena."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def cells(self, scope: Scope) -> vec[i64]:
        region = scope.fight.arena.region(self.label)
        return NO_CELLS if region is None else region.cells


@final
class Around(Area):
    """An area that lies around the cells of another, which are worked out once."""

    def __init__(self, centre: Area, area: Area) -> None:
        self.centre: Final = centre
        self.area: Final = area

    def cells(self, scope: Scope) -> vec[i64]:
        before = scope.centres
        scope.centres = self.centre.cells(scope)
        cells = self.area.cells(scope)
        scope.centres = before
        return cells


@final
class Centres(Area):
    """Within `Around`: the cells that it lies around."""

    def cells(self, scope: Scope) -> vec[i64]:
        return scope.centres

    def centres(self, scope: Scope) -> vec[i64]:
        return self.cells(scope)


@final
class Combined(Area):
    """The cells of some areas, without those of others, and within yet others."""

    def __init__(self, plus: list[Area], minus: list[Area], only: list[Area]) -> None:
        self.plus: Final = vec[Area](plus)
        self.minus: Final = vec[Area](minus)
        self.only: Final = vec[Area](only)

    def is_shot(self) -> bool:
        return all(area.is_shot() for area in self.plus)

    def cells(self, scope: Scope) -> vec[i64]:
        grid = scope.fight.grid
        if len(self.plus) == 1:
            cells = self.plus[0].cells(scope)
        else:
            cells = vec[i64](capacity=USUAL_CELLS)
            for area in self.plus:
                cells = extend(cells, area.cells(scope))
            cells = grid.distinct(cells)
        for area in self.minus:
            cells = grid.without(cells, area.cells(scope))
        for area in self.only:
            cells = grid.among(cells, area.cells(scope))
        return cells


@final
class Filtered(Area):
    """The cells of another area that pass some tests. Solid ones go unless they are asked for."""

    def __init__(self, source: Area, around: Area) -> None:
        self.source: Final = source
        self.around: Final = around
        self.walls = False
        self.terrain: Label | None = None
        self.gas: Label | None = None
        self.free = False
        self.seen: bool | None = None
        self.in_view = False
        self.condition: Expr | None = None
        self.chance: Expr | None = None
        self.pick: Expr | None = None
        self.last = False
        self.otherwise: Area | None = None

    def is_shot(self) -> bool:
        return self.source.is_shot() and self.otherwise is None and not self.last

    def cells(self, scope: Scope) -> vec[i64]:
        fight = scope.fight
        cells = self.source.cells(scope)
        fight.effects += len(cells) // CELLS_PER_EFFECT
        if self.terrain is not None:
            cells = fight.ground.only_with(cells, self.terrain)
        elif not self.walls:
            cells = fight.ground.flying.only_open(cells)
        if self.free:
            cells = vec[i64]([cell for cell in cells if vacant(fight, cell)], capacity=len(cells))
        if self.in_view:
            cells = _by_sight(fight, cells, scope.owner, self.around.anchor(scope), True)
        if self.seen is not None:
            cells = _by_sight(fight, cells, fight.hero, fight.hero.position.cell, self.seen)
        if self.gas is not None:
            cells = _holding(fight, cells, self.gas)
        if self.condition is not None:
            spot = scope.cell
            cells = vec[i64]([cell for cell in cells if _holds_at(self.condition, scope, cell)])
            scope.cell = spot
        if self.chance is not None:
            chance = self.chance.value(scope)
            cells = vec[i64]([cell for cell in cells if fight.dice.chance(chance)])
        if self.pick is not None:
            cells = draw(fight.dice, cells, whole(self.pick.value(scope)))
        if len(cells) == 0 and self.otherwise is not None:
            return self.otherwise.cells(scope)
        return cells[-1:] if self.last else cells


def _by_sight(fight: Fight, cells: vec[i64], viewer: Entity, eye: i64, seen: bool) -> vec[i64]:
    """Keep the cells that a creature would see from a cell, or those that it would not."""
    if eye == NOWHERE:
        return NO_CELLS
    view = fight.ground.sight.view(eye)
    sight = stats.sight(fight, viewer)
    return vec[i64]([cell for cell in cells if (view[cell] <= sight) == seen], capacity=len(cells))


def _holding(fight: Fight, cells: vec[i64], gas: Label) -> vec[i64]:
    held = NO_CELLS
    for cloud in fight.clouds:
        if cloud.gas.labels.has(gas):
            held = extend(held, cloud.cells)
    return NO_CELLS if len(held) == 0 else fight.grid.among(cells, held)


def _holds_at(condition: Expr, scope: Scope, cell: i64) -> bool:
    scope.cell = cell
    scope.fight.effects += 1
    return condition.holds(scope)
