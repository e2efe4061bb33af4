"""Areas: places, their unions and differences, and filters. `shapes` has the shapes."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.dice import draw
from roguelike.engine.core.geometry import blank_table, distinct
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, whole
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

    def cells(self, scope: Scope) -> list[int]:
        cell = self.anchor(scope)
        return [] if cell == NOWHERE else [cell]

    def anchor(self, scope: Scope) -> i64:
        raise NotImplementedError


class OnBody(OneCell):
    """Where a creature is. As one cell, a large one is where it is nearest to the other party."""

    def cells(self, scope: Scope) -> list[int]:
        return self.centres(scope) or super().cells(scope)

    def centres(self, scope: Scope) -> list[int] | None:
        creature = self.body(scope)
        if creature is None or creature.size == 1:
            return None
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

    def cells(self, scope: Scope) -> list[int]:
        cells: list[int] = []
        for creature in self.who.select(scope):
            cells += cells_of(scope.fight.grid, creature)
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

    def cells(self, scope: Scope) -> list[int]:
        return self.fallback.cells(scope) if scope.area is None else scope.area


@final
class WholeArena(Area):
    """Every cell of the map."""

    def cells(self, scope: Scope) -> list[int]:
        return scope.fight.arena.cells


@final
class InRegion(Area):
    """A region of the arena."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def cells(self, scope: Scope) -> list[int]:
        region = scope.fight.arena.region(self.label)
        return [] if region is None else region.cells


@final
class Around(Area):
    """An area that lies around the cells of another, which are worked out once."""

    def __init__(self, centre: Area, area: Area) -> None:
        self.centre: Final = centre
        self.area: Final = area

    def cells(self, scope: Scope) -> list[int]:
        before = scope.centres
        scope.centres = self.centre.cells(scope)
        cells = self.area.cells(scope)
        scope.centres = before
        return cells


@final
class Centres(Area):
    """Within `Around`: the cells that it lies around."""

    def cells(self, scope: Scope) -> list[int]:
        return scope.centres or []

    def centres(self, scope: Scope) -> list[int] | None:
        return self.cells(scope)


@final
class Combined(Area):
    """The cells of some areas, without those of others, and within yet others."""

    def __init__(self, plus: list[Area], minus: list[Area], only: list[Area]) -> None:
        self.plus: Final = plus
        self.minus: Final = minus
        self.only: Final = only

    def is_shot(self) -> bool:
        return all(area.is_shot() for area in self.plus)

    def cells(self, scope: Scope) -> list[int]:
        cells: list[int] = []
        for area in self.plus:
            cells += area.cells(scope)
        cells = distinct(cells)
        for area in self.minus:
            left_out = set(area.cells(scope))
            cells = [cell for cell in cells if cell not in left_out]
        for area in self.only:
            kept = set(area.cells(scope))
            cells = [cell for cell in cells if cell in kept]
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
        self.beyond: Expr | None = None
        self.beyond_target: Expr | None = None
        self.condition: Expr | None = None
        self.chance: Expr | None = None
        self.pick: Expr | None = None
        self.last = False
        self.otherwise: Area | None = None

    def is_shot(self) -> bool:
        return self.source.is_shot() and self.otherwise is None and not self.last

    def cells(self, scope: Scope) -> list[int]:
        fight = scope.fight
        source = self._candidates(scope)
        fight.effects += len(source) // CELLS_PER_EFFECT
        cells = source if self._passes_all(fight, source) else self._passing(scope, source)
        if self.gas is not None:
            cells = _holding(fight, cells, self.gas)
        if self.condition is not None:
            spot = scope.cell
            cells = [cell for cell in cells if _holds_at(self.condition, scope, cell)]
            scope.cell = spot
        if self.chance is not None:
            chance = self.chance.value(scope)
            cells = [cell for cell in cells if fight.dice.chance(chance)]
        if self.pick is not None:
            cells = draw(fight.dice, cells, whole(self.pick.value(scope)))
        if not cells and self.otherwise is not None:
            return self.otherwise.cells(scope)
        return cells[-1:] if self.last else cells

    def _candidates(self, scope: Scope) -> list[int]:
        source = self.source
        if isinstance(source, WholeArena) and self.terrain is None and not self.walls:
            return scope.fight.ground.flying.open_cells()
        return source.cells(scope)

    def _passes_all(self, fight: Fight, source: list[int]) -> bool:
        """Tell whether only walls are to be left out and there are none, as along most rays."""
        by_ground = self.free or self.terrain is not None
        by_sight = self.in_view or self.seen is not None
        by_distance = self.beyond is not None or self.beyond_target is not None
        # Picking changes the list, which may not be this area's own.
        if by_ground or by_sight or by_distance or self.pick is not None:
            return False
        not_solid = fight.ground.flying.open
        cell: i64
        for cell in source:  # noqa: SIM110
            if not not_solid[cell]:
                return False
        return True

    def _passing(self, scope: Scope, source: list[int]) -> list[int]:
        """Apply the filters that roll no dice, all in one pass."""
        fight = scope.fight
        grid = fight.grid
        centre = self.around.anchor(scope) if self.in_view or self.beyond else NOWHERE
        if self.in_view and centre == NOWHERE:
            return []
        beyond = _radius(scope, centre, self.beyond)
        target = NOWHERE if scope.target is None else scope.target.position.cell
        beyond_target = _radius(scope, target, self.beyond_target)
        if beyond >= 0:
            source = _outside(fight, source, self.around.centres(scope), beyond)
        if beyond_target >= 0 and scope.target is not None and scope.target.large:
            source = _outside(fight, source, cells_of(grid, scope.target), beyond_target)
        view = fight.ground.sight.view(centre) if self.in_view else b""
        sight: i64 = stats.sight(fight, scope.owner) if self.in_view else 0
        asks_seen = self.seen is not None
        seen = bool(self.seen)
        hero_view = fight.ground.sight.view(fight.hero.position.cell) if asks_seen else b""
        hero_sight: i64 = stats.sight(fight, fight.hero) if asks_seen else 0
        not_solid = fight.ground.flying.open
        choosy = self.free or self.walls or self.terrain is not None
        passing: list[int] = []
        cell: i64
        for cell in source:
            if (
                (not self.in_view or view[cell] <= sight)
                and (not asks_seen or (hero_view[cell] <= hero_sight) == seen)
                and (beyond < 0 or grid.distance(centre, cell) > beyond)
                and (beyond_target < 0 or grid.distance(target, cell) > beyond_target)
                and (self._on_fit_ground(fight, cell) if choosy else not_solid[cell] != 0)
            ):
                passing.append(cell)
        return passing

    def _on_fit_ground(self, fight: Fight, cell: i64) -> bool:
        if self.free and not vacant(fight, cell):
            return False
        if self.terrain is not None:
            return fight.ground.at(cell).labels.has(self.terrain)
        return self.walls or not fight.ground.solid(cell)


def _holding(fight: Fight, cells: list[int], gas: Label) -> list[int]:
    held = blank_table(fight.grid.size)
    for cloud in fight.clouds:
        if cloud.gas.labels.has(gas):
            for cell in cloud.cells:
                held[cell] = 1
    return [each for each in cells if held[each]]


def _outside(fight: Fight, cells: list[int], centres: list[int] | None, radius: i64) -> list[int]:
    if centres is None:
        return cells
    near = set(grown(fight, centres, min(radius, MAX_ARENA_SIDE)))
    return [cell for cell in cells if cell not in near]


def grown(fight: Fight, centres: list[int], radius: i64) -> list[int]:
    """List the cells within some steps of any of some cells, the nearest first."""
    grid = fight.grid
    seen = blank_table(grid.size)
    reached = distinct(centres)
    for cell in reached:
        seen[cell] = 1
    first = 0
    for _ in range(radius):
        last = len(reached)
        for index in range(first, last):
            for offset in grid.around:
                beside: i64 = reached[index] + offset
                if not seen[beside] and grid.holds(beside):
                    seen[beside] = 1
                    reached.append(beside)
        first = last
    return reached


def _radius(scope: Scope, centre: i64, formula: Expr | None) -> i64:
    return -1 if formula is None or centre == NOWHERE else whole(formula.value(scope))


def _holds_at(condition: Expr, scope: Scope, cell: i64) -> bool:
    scope.cell = cell
    scope.fight.effects += 1
    return condition.holds(scope)
