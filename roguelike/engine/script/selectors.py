"""Whom an effect acts on."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, order_of
from roguelike.engine.core.codes import HERO, TARGET
from roguelike.engine.core.dice import draw_from
from roguelike.engine.core.limits import whole
from roguelike.engine.model.bodies import gap, gap_to, nearest_cell, squared_gap
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Area, Expr, Scope, Selector
from roguelike.engine.script.groups import Group
from roguelike.engine.systems.space.sight import sees

OLDEST: Final = 0
NEAREST: Final = 1
WEAKEST: Final = 2
AT_RANDOM: Final = 3

# A bit for being beside the owner after its step, and one for before.
TOWARD: Final = 1
AWAY: Final = 2
PAST: Final = 3

_NOBODY: Final[list[Entity]] = []


def occupants(scope: Scope, cells: vec[i64]) -> list[Entity]:
    """List who is on some cells, in the order of the cells. A large body is listed once."""
    found = _NOBODY
    for cell in cells:
        occupant = scope.fight.occupants[cell]
        if occupant is not None and not (occupant.large and any(one is occupant for one in found)):
            found = _with(found, occupant)
    return found


def _with(found: list[Entity], creature: Entity) -> list[Entity]:
    """Add to a list that begins as `_NOBODY`. Most stay so, and then none has to be made."""
    if found is _NOBODY:
        return [creature]
    found.append(creature)
    return found


def _nearest_first(scope: Scope, creatures: list[Entity]) -> list[Entity]:
    gaps = vec[i64]([squared_gap(scope.fight.grid, scope.owner, one) for one in creatures])
    return [creatures[index] for index in order_of(gaps)]


@final
class Subject(Selector):
    """`self`, `target`, `hero`, `boss` or `source`."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def party(self, scope: Scope) -> i64:
        return self.who

    def reach(self, scope: Scope) -> vec[i64]:
        return scope.fight.ground.flying.open_cells() if self.who == HERO else NO_CELLS

    def select(self, scope: Scope) -> list[Entity]:
        creature = scope.subject(self.who)
        return [] if creature is None else [creature]


@final
class Victims(Selector):
    """Everyone else in the area, nearest first, or else the other party. A trap spares nobody."""

    def __init__(self, spares_owner: bool) -> None:
        self.spares_owner: Final = spares_owner

    def party(self, scope: Scope) -> i64:
        return -1 if scope.has_area() else TARGET

    def reach(self, scope: Scope) -> vec[i64]:
        return scope.area_cells()

    def select(self, scope: Scope) -> list[Entity]:
        if not scope.has_area():
            return [] if scope.target is None else [scope.target]
        caught = occupants(scope, scope.area)
        if self.spares_owner and any(creature is scope.owner for creature in caught):
            caught = [creature for creature in caught if creature is not scope.owner]
        # The order of the cells would put one side of the map first.
        return _nearest_first(scope, caught) if len(caught) > 1 else caught


@final
class FilteredGroup(Selector):
    """The members of a group that pass some tests."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group
        self.area: Area | None = None
        self.within: Expr | None = None
        self.in_view = False
        self.stepped: i64 = 0
        self.condition: Expr | None = None
        self.order = OLDEST
        self.pick: Expr | None = None

    def reach(self, scope: Scope) -> vec[i64]:
        fight = scope.fight
        if not self.group.includes(scope, fight.hero):
            return NO_CELLS
        cells = fight.ground.flying.open_cells() if self.area is None else self.area.cells(scope)
        if self.within is None:
            return cells
        steps = whole(self.within.value(scope))
        return vec[i64]([cell for cell in cells if gap_to(fight.grid, scope.owner, cell) <= steps])

    def select(self, scope: Scope) -> list[Entity]:
        fight = scope.fight
        pool = fight.creatures if self.area is None else occupants(scope, self.area.cells(scope))
        reach = i64(-1) if self.within is None else max(0, whole(self.within.value(scope)))
        chosen = _NOBODY
        for creature in pool:
            if self._passes(scope, creature, reach):
                chosen = _with(chosen, creature)
        if self.pick is None:
            return chosen
        count = max(0, whole(self.pick.value(scope)))
        if self.order == AT_RANDOM:
            return draw_from(fight.dice, chosen, count)
        if self.order == NEAREST:
            chosen = _nearest_first(scope, chosen)
        elif self.order == WEAKEST:
            chosen = [chosen[at] for at in order_of(vec[i64]([one.health.hp for one in chosen]))]
        return chosen[:count]

    def _passes(self, scope: Scope, creature: Entity, reach: i64) -> bool:
        fight = scope.fight
        owner = scope.owner
        if not self.group.includes(scope, creature):
            return False
        if 0 <= reach < gap(fight.grid, owner, creature):
            return False
        if self.stepped and self.stepped != _how_stepped(scope, creature):
            return False
        if self.in_view and not (creature is owner or sees(fight, owner, creature)):
            return False
        if self.condition is None:
            return True
        target = scope.target
        scope.target = creature
        passes = self.condition.holds(scope)
        scope.target = target
        return passes


def _how_stepped(scope: Scope, creature: Entity) -> i64:
    """Tell how the owner's step from the rule's spot went by a creature."""
    grid = scope.fight.grid
    owner = scope.owner
    if creature is owner:
        return 0
    corner = scope.here()
    left = grid.nearest_in_square(corner, owner.size, nearest_cell(grid, creature, corner))
    # One that it changed places with is now on the cell that it left.
    before = grid.distance(left, nearest_cell(grid, creature, left)) <= 1
    after = gap(grid, owner, creature) == 1
    return (TOWARD if after else 0) | (AWAY if before else 0)
