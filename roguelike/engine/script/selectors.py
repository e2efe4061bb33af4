"""Whom an effect acts on."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.codes import HERO, TARGET
from roguelike.engine.core.dice import draw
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


def occupants(scope: Scope, cells: list[int]) -> list[Entity]:
    """List who is on some cells, in the order of the cells. A large body is listed once."""
    found: list[Entity] = []
    for cell in cells:
        occupant = scope.fight.occupants[cell]
        if occupant is not None and not (occupant.large and occupant in found):
            found.append(occupant)
    return found


@final
class Subject(Selector):
    """`self`, `target`, `hero`, `boss` or `source`."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def party(self, scope: Scope) -> i64:
        return self.who

    def reach(self, scope: Scope) -> list[int]:
        return scope.fight.ground.flying.open_cells() if self.who == HERO else []

    def select(self, scope: Scope) -> list[Entity]:
        creature = scope.subject(self.who)
        return [] if creature is None else [creature]


@final
class Victims(Selector):
    """Everyone else in the area, nearest first, or else the other party. A trap spares nobody."""

    def __init__(self, spares_owner: bool) -> None:
        self.spares_owner: Final = spares_owner

    def party(self, scope: Scope) -> i64:
        return TARGET if scope.area is None else -1

    def reach(self, scope: Scope) -> list[int]:
        return scope.area or []

    def select(self, scope: Scope) -> list[Entity]:
        if scope.area is None:
            return [] if scope.target is None else [scope.target]
        caught = occupants(scope, scope.area)
        if len(caught) > 1:
            # The order of the cells would put one side of the map first.
            caught.sort(key=lambda creature: squared_gap(scope.fight.grid, scope.owner, creature))
        if self.spares_owner:
            return [creature for creature in caught if creature is not scope.owner]
        return caught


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

    def reach(self, scope: Scope) -> list[int]:
        fight = scope.fight
        if not self.group.includes(scope, fight.hero):
            return []
        cells = fight.ground.flying.open_cells() if self.area is None else self.area.cells(scope)
        if self.within is None:
            return cells
        steps = whole(self.within.value(scope))
        return [cell for cell in cells if gap_to(fight.grid, scope.owner, cell) <= steps]

    def select(self, scope: Scope) -> list[Entity]:
        fight = scope.fight
        pool = fight.creatures if self.area is None else occupants(scope, self.area.cells(scope))
        reach = -1 if self.within is None else max(0, whole(self.within.value(scope)))
        chosen = [creature for creature in pool if self._passes(scope, creature, reach)]
        if self.pick is None:
            return chosen
        count = max(0, whole(self.pick.value(scope)))
        if self.order == AT_RANDOM:
            return draw(fight.dice, chosen, count)
        if self.order == NEAREST:
            chosen.sort(key=lambda creature: squared_gap(fight.grid, scope.owner, creature))
        elif self.order == WEAKEST:
            chosen.sort(key=lambda creature: creature.health.hp)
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
