"""The effects that write a number: a variable, or one of the few built-in ones that can be set."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.limits import MAX_LEVEL, TURN, bounded, whole
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Effect, Expr, Scope
from roguelike.engine.systems.inventory import capacity
from roguelike.engine.systems.phases import check_phases
from roguelike.engine.systems.resources import share_health, within_bounds
from roguelike.engine.systems.rewards import gain_xp

HP: Final = -1
MAX_HP: Final = -2
STRENGTH: Final = -3
XP: Final = -4
ITEM_LEVEL: Final = -5
ITEM_CHARGES: Final = -6
AMOUNT: Final = -7
POWER: Final = -8
TURNS_LEFT: Final = -9


class Assignment(Effect):
    """Sets a number, or adds to it. A `slot` from 0 up is a variable."""

    def __init__(self, slot: i64, formula: Expr, adds: bool) -> None:
        self.slot: Final = slot
        self.formula: Final = formula
        self.adds: Final = adds

    def result(self, scope: Scope, old: float) -> float:
        """Give the new value."""
        number = self.formula.value(scope)
        return bounded(old + number if self.adds else number)


@final
class SetOnCreature(Assignment):
    """A creature's variable, HP, strength or experience."""

    def __init__(self, who: i64, slot: i64, formula: Expr, adds: bool) -> None:
        super().__init__(slot, formula, adds)
        self.who: Final = who

    def run(self, scope: Scope) -> None:
        creature = scope.subject(self.who)
        if creature is None:
            return
        if self.slot >= 0:
            variables = creature.variables
            value = self.result(scope, variables.get(self.slot))
            variables.set(
                self.slot, within_bounds(creature.kind, self.slot, value, scope, creature)
            )
        elif creature.alive:
            self._set_built_in(scope, creature)
        creature.stat_cache.forget()

    def _set_built_in(self, scope: Scope, creature: Entity) -> None:
        health = creature.health
        experience = creature.experience
        if self.slot == STRENGTH:
            experience.strength = whole(self.result(scope, float(experience.strength)))
        elif self.slot == XP:
            gained = whole(self.result(scope, float(experience.xp))) - experience.xp
            gain_xp(scope.fight, creature, gained)
        else:
            if self.slot == HP:
                health.hp = whole(self.result(scope, float(health.hp)))
            else:
                health.maximum = max(1, whole(self.result(scope, float(health.maximum))))
            health.hp = max(1, min(health.hp, health.maximum))
            share_health(scope.fight, creature)
            check_phases(scope.fight, creature)


@final
class SetOnFight(Assignment):
    """A variable of the fight, or a number of the blow or status that the rule is about."""

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        blow = scope.blow
        status = scope.status
        if self.slot >= 0:
            value = self.result(scope, fight.variables.get(self.slot))
            value = within_bounds(fight.encounter, self.slot, value, scope, fight.hero)
            fight.variables.set(self.slot, value)
        elif self.slot == AMOUNT and blow is not None:
            blow.amount = self.result(scope, blow.amount)
        elif self.slot == POWER and status is not None:
            status.power = self.result(scope, status.power)
        elif self.slot == TURNS_LEFT and status is not None:
            turns = self.result(scope, (status.until - fight.time) / TURN)
            status.until = fight.time + max(1, whole(turns * TURN))
            scope.owner.buffs.reschedule()


@final
class SetOnItem(Assignment):
    """A variable, the level or the charges of the rule's item."""

    def run(self, scope: Scope) -> None:
        if scope.item is not None:
            self._set(scope, scope.item)
            scope.owner.stat_cache.forget()

    def _set(self, scope: Scope, item: Item) -> None:
        if self.slot >= 0:
            value = self.result(scope, item.variables.get(self.slot))
            value = within_bounds(item.kind, self.slot, value, scope, scope.owner)
            item.variables.set(self.slot, value)
        elif self.slot == ITEM_LEVEL:
            item.level = max(0, min(MAX_LEVEL, whole(self.result(scope, float(item.level)))))
        else:
            most = capacity(scope.fight, scope.owner, item)
            item.charges = max(0.0, min(most, self.result(scope, item.charges)))
