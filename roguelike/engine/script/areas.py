"""Areas: a shape, set down at a cell and thinned by filters."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.dice import draw
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, whole
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Area, Expr, Scope
from roguelike.engine.script.groups import Group
from roguelike.engine.systems import stats
from roguelike.engine.systems.movement import nearby, vacant
from roguelike.engine.systems.sight import trace

RADIUS: Final = 0
RING: Final = 1
CROSS: Final = 2
STAR: Final = 3
LINE: Final = 4
SHOT: Final = 5
CONE: Final = 6
NEARBY: Final = 7

_CELLS_PER_EFFECT: Final = 64


class OneCell(Area):
    """A single cell."""

    def cells(self, scope: Scope) -> list[int]:
        cell = self.anchor(scope)
        return [] if cell == NOWHERE else [cell]

    def anchor(self, scope: Scope) -> i64:
        raise NotImplementedError


@final
class Under(OneCell):
    """The cell of `self`, `target`, `hero`, `boss` or `source`."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def anchor(self, scope: Scope) -> i64:
        creature = scope.subject(self.who)
        return NOWHERE if creature is None else creature.position.cell


@final
class UnderNearest(OneCell):
    """The cell of the nearest of a group."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group

    def anchor(self, scope: Scope) -> i64:
        creature = self.group.nearest(scope, scope.owner)
        return NOWHERE if creature is None else creature.position.cell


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
        position = scope.owner.position
        cell = position.cell + self.side * position.facing
        return cell if scope.fight.grid.holds(cell) else NOWHERE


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
        return scope.fight.encounter.arena.cells


@final
class InRegion(Area):
    """A region of the arena."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def cells(self, scope: Scope) -> list[int]:
        region = scope.fight.encounter.arena.region(self.label)
        return [] if region is None else region.cells


@final
class Shape(Area):
    """A shape of some size around a cell, or from it towards another."""

    def __init__(self, shape: i64, size: Expr, around: Area, toward: Area) -> None:
        self.shape: Final = shape
        self.size: Final = size
        self.around: Final = around
        self.toward: Final = toward

    def cells(self, scope: Scope) -> list[int]:
        fight = scope.fight
        grid = fight.grid
        centre = self.around.anchor(scope)
        size = whole(self.size.value(scope))
        shape = self.shape
        if centre == NOWHERE or size < 0:
            return []
        if shape == NEARBY:
            return nearby(fight, centre, size, 0)
        size = min(size, MAX_ARENA_SIDE)
        if shape == RADIUS:
            return grid.square(centre, size)
        if shape == RING:
            return [at for at in grid.square(centre, size) if grid.distance(centre, at) == size]
        if shape <= STAR:
            cells = [centre]
            for offset in grid.cross if shape == CROSS else grid.around:
                cells.extend(trace(fight, centre, centre + offset, size, True))
            return cells
        aim = self.toward.anchor(scope)
        if aim == NOWHERE:
            return []
        if shape != CONE:
            return trace(fight, centre, aim, size, shape == LINE)
        view = fight.ground.sight.view(centre)
        return [
            cell
            for cell in grid.square(centre, size)
            if view[cell] != UNSEEN and grid.alignment(centre, aim, cell) >= 0.5
        ]


@final
class Filtered(Area):
    """The cells of another area that pass some tests. Solid ones go unless they are asked for."""

    def __init__(self, source: Area, around: Area) -> None:
        self.source: Final = source
        self.around: Final = around
        self.walls = False
        self.terrain: Label | None = None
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

    def cells(self, scope: Scope) -> list[int]:
        fight = scope.fight
        source = self._candidates(scope)
        fight.effects += len(source) // _CELLS_PER_EFFECT
        cells = self._passing(scope, source)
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
        view = fight.ground.sight.view(centre) if self.in_view else b""
        sight: i64 = stats.sight(fight, scope.owner) if self.in_view else 0
        asks_seen = self.seen is not None
        seen = bool(self.seen)
        hero_view = fight.ground.sight.view(fight.hero.position.cell) if asks_seen else b""
        hero_sight: i64 = stats.sight(fight, fight.hero) if asks_seen else 0
        # Most areas only leave out walls, which one table answers without a call for each cell.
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


def _radius(scope: Scope, centre: i64, formula: Expr | None) -> i64:
    return -1 if formula is None or centre == NOWHERE else whole(formula.value(scope))


def _holds_at(condition: Expr, scope: Scope, cell: i64) -> bool:
    scope.cell = cell
    scope.fight.effects += 1
    return condition.holds(scope)
