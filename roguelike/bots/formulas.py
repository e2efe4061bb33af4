"""Formula words that only bots have: the danger to the hero, and the course of the fight."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.threat import bad_turn, is_active
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE, ticks, whole
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import gap
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr, Scope, Test
from roguelike.engine.systems.space.marks import marks_against
from roguelike.engine.systems.turns.commands import ability_scope, why_unready

IDLE: Final = 0
STILL: Final = 1
WOUND: Final = 2


@final
class HistoryValue(Expr):
    """A number from the hero's history."""

    def __init__(self, fact: i64) -> None:
        self.fact: Final = fact

    def value(self, scope: Scope) -> float:
        history = scope.fight.memory.history
        if self.fact == IDLE:
            return float(history.idle())
        if self.fact == STILL:
            return float(history.turn - history.moved_turn)
        return float(history.wound)


@final
class Danger(Expr):
    """The HP that a bad turn could cost, going by recent turns and by the enemies in view."""

    def value(self, scope: Scope) -> float:
        fight = scope.fight
        return max(float(fight.memory.history.recent_max_damage()), bad_turn(View(fight)))


@final
class Foes(Expr):
    """How many enemies in view, within some steps, are able to fight."""

    def __init__(self, radius: Expr) -> None:
        self.radius: Final = radius

    def value(self, scope: Scope) -> float:
        fight = scope.fight
        radius = whole(self.radius.value(scope))
        found = 0
        for enemy in fight.memory.enemies:
            if is_active(enemy) and gap(fight.grid, fight.hero, enemy) <= radius:
                found += 1
        return float(found)


@final
class StruckWithin(Test):
    """Whether a mark lands on the hero's cell before some turns have passed."""

    def __init__(self, turns: Expr) -> None:
        self.turns: Final = turns

    def holds(self, scope: Scope) -> bool:
        fight = scope.fight
        end = fight.time + ticks(self.turns.value(scope))
        for mark in marks_against(fight, fight.hero):
            if mark.due < end and mark.covers(fight.hero.position.cell):
                return True
        return False


@final
class HasAdvisedItem(Test):
    """Whether the hero has an item that advises its use on an occasion, and is ready for it."""

    def __init__(self, occasion: Label) -> None:
        self.occasion: Final = occasion

    def holds(self, scope: Scope) -> bool:
        for item in scope.fight.hero.inventory.items:
            for ability in item.kind.trait.abilities:
                for advice in ability.advice:
                    if advice.occasion is self.occasion and _ready(scope.fight, item, ability):
                        return True
        return False


def _ready(fight: Fight, item: Item, ability: Ability) -> bool:
    return why_unready(ability, ability_scope(fight, item, NOWHERE)) is None


@final
class Afflicted(Test):
    """Whether the hero has a harmful status."""

    def holds(self, scope: Scope) -> bool:
        for status in scope.fight.hero.buffs.active:  # noqa: SIM110
            if status.kind.harmful:
                return True
        return False


@final
class Gassed(Test):
    """Whether the hero is in a gas, fire or web that harms it."""

    def holds(self, scope: Scope) -> bool:
        fight = scope.fight
        return len(fight.clouds) > 0 and View(fight).has_harmful_gas(fight.hero.position.cell)
