"""Formula words that only bots have: the danger to the hero, and the course of the fight."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr, Scope, Test
from roguelike.engine.systems import combat
from roguelike.engine.systems.commands import ability_scope, why_unready

IDLE: Final = 0
STILL: Final = 1
WOUND: Final = 2

_LIKELY_SHARE: Final = 0.8
"""The share of the maximum damage to expect, since every roll is rarely at its top."""
_MOST_BLOWS: Final = 4.0


@final
class _TopRolls(Dice):
    """Dice on which every range comes up at its top."""

    def unit(self) -> float:
        return 0.999

    def flat(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return max(low, high)


_TOP_ROLLS: Final = _TopRolls(0, 0, 0, 0)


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
    """The HP that a bad turn could cost, going by recent turns and by who is within reach."""

    def value(self, scope: Scope) -> float:
        fight = scope.fight
        return max(
            float(fight.memory.history.recent_max_damage()), _LIKELY_SHARE * _adjacent_damage(fight)
        )


def _adjacent_damage(fight: Fight) -> float:
    """Add the worst blow of the strongest enemy within reach to half that of the others."""
    here = fight.hero.position.cell
    total = 0.0
    worst = 0.0
    for enemy in fight.memory.enemies:
        if _active(enemy) and fight.grid.distance(here, enemy.position.cell) <= 1:
            blows = _worst_blows(fight, enemy)
            total += blows
            worst = max(worst, blows)
    return (total + worst) / 2.0


def _worst_blows(fight: Fight, enemy: Entity) -> float:
    """Give the most that an enemy's ordinary attacks take in a turn, through a poor armor roll."""
    strike = enemy.kind.melee
    weapon = enemy.inventory.weapon
    dice = fight.dice
    fight.dice = _TOP_ROLLS
    scope = combat.prepare(fight, enemy, fight.hero, strike, weapon)
    damage = combat.roll_damage(scope, strike, weapon)
    armor = combat.armor_against(scope, fight.hero, strike)
    delay = combat.attack_delay(scope, weapon)
    fight.dice = dice
    return float(max(0, damage - armor // 4)) / min(1.0, max(delay, 1.0 / _MOST_BLOWS))


def _active(enemy: Entity) -> bool:
    return enemy.brain.state != codes.PASSIVE and not enemy.flags & codes.HELPLESS


@final
class Foes(Expr):
    """How many enemies in view, within some steps, are able to fight."""

    def __init__(self, radius: Expr) -> None:
        self.radius: Final = radius

    def value(self, scope: Scope) -> float:
        fight = scope.fight
        radius = whole(self.radius.value(scope))
        here = fight.hero.position.cell
        found = 0
        for enemy in fight.memory.enemies:
            if _active(enemy) and fight.grid.distance(here, enemy.position.cell) <= radius:
                found += 1
        return float(found)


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
