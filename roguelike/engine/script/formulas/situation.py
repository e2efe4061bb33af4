"""Words for the fight as a whole, and for the blow, status or item that a rule is about."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import TURN
from roguelike.engine.model.nodes import Area, Expr, Scope, Test
from roguelike.engine.script.formulas.subjects import descend, truth
from roguelike.engine.script.groups import Group
from roguelike.engine.script.selectors import occupants
from roguelike.engine.systems import stats
from roguelike.engine.systems.inventory import capacity
from roguelike.engine.systems.statuses import turns_left

VALUE: Final = 0
AMOUNT: Final = 1
POWER: Final = 2
TURNS_LEFT: Final = 3
DEPTH: Final = 4
TIME: Final = 5
APPEARED: Final = 6

ITEM_LEVEL: Final = 0
ITEM_COUNT: Final = 1
ITEM_CHARGES: Final = 2
ITEM_EQUIPPED: Final = 3
ITEM_ENCHANTED: Final = 4
ITEM_CAPACITY: Final = 5
ITEM_BURDEN: Final = 6


@final
class ScopeValue(Expr):
    """A number read straight from the scope or the fight."""

    def __init__(self, fact: i64) -> None:
        self.fact: Final = fact

    def value(self, scope: Scope) -> float:
        fact = self.fact
        if fact == VALUE:
            return scope.value
        if fact == AMOUNT:
            return 0.0 if scope.blow is None else scope.blow.amount
        fight = scope.fight
        if fact <= TURNS_LEFT:
            status = scope.status
            if status is None:
                return 0.0
            return status.power if fact == POWER else float(turns_left(fight, status))
        if fact == DEPTH:
            return float(fight.encounter.depth)
        if fact == TIME:
            return float(fight.time // TURN)
        return truth(fight.boss_appeared)


@final
class By(Test):
    """Whether the blow has a damage type or tag, or comes from an item with it."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def holds(self, scope: Scope) -> bool:
        blow = scope.blow
        return blow is not None and blow.by(self.label)


@final
class LabelCount(Expr):
    """How many living creatures have an id or tag."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def value(self, scope: Scope) -> float:
        return float(scope.fight.count(self.label))


@final
class KnownLabelCount(Expr):
    """How many creatures with an id or tag the hero knows of, in sight or not."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def value(self, scope: Scope) -> float:
        found: i64 = 0
        for creature in scope.fight.creatures:
            if creature.sighting.known and creature.kind.labels.has(self.label):
                found += 1
        return float(found)


@final
class Count(Expr):
    """How many there are of a group."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group

    def value(self, scope: Scope) -> float:
        found: i64 = 0
        for creature in self.group.candidates(scope):
            if self.group.includes(scope, creature):
                found += 1
        return float(found)


@final
class CellCount(Expr):
    """How many cells the rule's area has."""

    def value(self, scope: Scope) -> float:
        return float(len(scope.area_cells()))


@final
class Caught(Expr):
    """How many of a group are in the rule's area."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group

    def value(self, scope: Scope) -> float:
        found: i64 = 0
        # Most areas hold no large body, and need no list to count each creature once.
        for cell in scope.area_cells():
            occupant = scope.fight.occupants[cell]
            if occupant is not None and self.group.includes(scope, occupant):
                if occupant.large:
                    inside = occupants(scope, scope.area)
                    return float(len([one for one in inside if self.group.includes(scope, one)]))
                found += 1
        return float(found)


@final
class InArea(Test):
    """A condition that is tested with the area that its rule would have."""

    def __init__(self, area: Area, condition: Expr) -> None:
        self.area: Final = area
        self.condition: Final = condition

    def holds(self, scope: Scope) -> bool:
        before = scope.area
        scope.area = self.area.cells(scope)
        holds = self.condition.holds(scope)
        scope.area = before
        return holds


@final
class FightVariable(Expr):
    """One of the fight's variables."""

    def __init__(self, slot: i64) -> None:
        self.slot: Final = slot

    def value(self, scope: Scope) -> float:
        return scope.fight.variables.get(self.slot)


@final
class ItemVariable(Expr):
    """One of the item's variables."""

    def __init__(self, slot: i64) -> None:
        self.slot: Final = slot

    def value(self, scope: Scope) -> float:
        item = scope.item
        return 0.0 if item is None else item.variables.get(self.slot)


@final
class ItemIs(Test):
    """Whether the item has an id or tag."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def holds(self, scope: Scope) -> bool:
        item = scope.item
        return item is not None and item.kind.labels.has(self.label)


@final
class ItemFact(Expr):
    """A number about the item."""

    def __init__(self, fact: i64, path: str) -> None:
        self.fact: Final = fact
        self.path: Final = path

    def value(self, scope: Scope) -> float:
        item = scope.item
        fact = self.fact
        if item is None:
            return 0.0
        if fact == ITEM_LEVEL:
            return float(item.level)
        if fact == ITEM_COUNT:
            return float(item.count)
        if fact == ITEM_CHARGES:
            return item.charges
        if fact == ITEM_EQUIPPED:
            return truth(item.equipped)
        if fact == ITEM_ENCHANTED:
            return truth(item.enchantment is not None)
        fight = scope.fight
        descend(fight, self.path)
        if fact == ITEM_CAPACITY:
            number = capacity(fight, scope.owner, item)
        else:
            number = item.kind.strength.value(scope) - float(stats.strength(fight, scope.owner))
        fight.depth -= 1
        return number
