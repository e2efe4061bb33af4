"""Judging a short rollout by its exchange: what the enemies lost against what the hero lost."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import CreatureKind, EffectSource
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Blow, Effect, Scope
from roguelike.engine.model.observer import Observer
from roguelike.engine.script.effects.control import Block, Quiet
from roguelike.engine.script.effects.damage import Heal

_USEFUL_HEALING: Final = 0.7
"""The most of its HP that the hero gets from one item, since it cannot wait until it has none."""
_OTHER_SUPPLY: Final = 0.1
"""The share of its HP that the hero would give for any other consumable that bots use."""
_DECISION: Final = 0.5
"""What a win adds, and a death takes away."""


def reserve(fight: Fight) -> float:
    """Give the hero's HP, with those that its supplies stand for."""
    hero = fight.hero
    total = float(hero.health.hp)
    for item in hero.inventory.items:
        total += float(item.count) * _worth(fight, item)
    return total


def _worth(fight: Fight, item: Item) -> float:
    full = float(fight.hero.health.maximum)
    trait = item.kind.trait
    if trait.triggers & (1 << codes.ON_DYING):
        return _USEFUL_HEALING * full
    worth = 0.0
    for ability in trait.abilities:
        if ability.advice:
            scope = Scope(fight, fight.hero, fight.hero)
            scope.item = item
            healing = min(_USEFUL_HEALING * full, _healing(ability.effects, scope))
            charges = ability.charges.value(scope)
            if charges > 0.0:
                healing *= item.charges / charges
            worth = max(worth, max(healing, _OTHER_SUPPLY * full if ability.consumes else 0.0))  # noqa: PLW3301
    return worth


def _healing(effects: list[Effect], scope: Scope) -> float:
    total = 0.0
    for effect in effects:
        if isinstance(effect, Heal):
            total += effect.amount.value(scope)
        elif isinstance(effect, Quiet):
            total += _healing(effect.effects, scope)
        elif isinstance(effect, Block) and effect.condition is None:
            if effect.value is not None:
                scope.value = effect.value.value(scope)
            total += _healing(effect.effects, scope)
    return total


@final
class Stakes:
    """What each side has at the start of the rollouts. Only the enemies to be fought count."""

    def __init__(self, hero: float, enemies: float, kinds: list[CreatureKind]) -> None:
        self.hero: Final = max(1.0, hero)
        self.enemies: Final = max(1.0, enemies)
        self.kinds: Final = kinds


@final
class Exchange(Observer):
    """Watches one rollout."""

    def __init__(self, stakes: Stakes) -> None:
        super().__init__()
        self._stakes: Final = stakes
        self._dealt: i64 = 0

    def spent(self, fight: Fight) -> float:
        """Give the share of its reserve that the hero has lost."""
        return 1.0 if fight.result == codes.LOST else 1.0 - reserve(fight) / self._stakes.hero

    def value(self, fight: Fight) -> float:
        """Give the share that the enemies have lost, less the hero's."""
        if fight.result == codes.WON:
            # What is left over wins no more than the fight.
            return 1.0 + _DECISION - _DECISION * self.spent(fight)
        dealt = min(1.0, float(self._dealt) / self._stakes.enemies)
        if fight.result == codes.LOST:
            return _DECISION * dealt - 1.0 - _DECISION
        return dealt - self.spent(fight)

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        if victim.kind in self._stakes.kinds:
            self._dealt += amount + min(0, victim.health.hp)

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        if creature.kind in self._stakes.kinds:
            self._dealt -= amount
