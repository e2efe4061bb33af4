"""What the hero's consumables and charges are worth, found by using each on a copy."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.definitions import Ability, EffectSource, ItemKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.observer import Observer
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.turns.commands import USE, Command, ability_scope, perform

_USEFUL_HEALING: Final = 0.7
"""The most of its HP that the hero gets from one item, since it cannot wait until it has none."""
_OTHER_SUPPLY: Final = 0.1
"""The share of its HP that the hero would give for any other consumable."""


@final
class _Supply:
    """The share of its HP that the hero would give for one of an item, and for one charge."""

    def __init__(self, kind: ItemKind) -> None:
        self.kind: Final = kind
        self.each = 0.0
        self.charge = 0.0
        self.on_floor = False


@final
class _Healing(Observer):
    """Adds up the HP that the hero regains."""

    def __init__(self) -> None:
        super().__init__()
        self.healing: i64 = 0

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        if creature is fight.hero:
            self.healing += amount


@final
class Supplies:
    """Prices for what the hero carries, and for `loot` on the floor, as shares of its full HP."""

    def __init__(self, fight: Fight, loot: list[Item]) -> None:
        self._supplies: Final[list[_Supply]] = []
        for index, item in enumerate(fight.hero.inventory.items):
            supply = _price(fight, index, item)
            if supply.each > 0.0 or supply.charge > 0.0:
                self._supplies.append(supply)
        for item in loot:
            if item.kind.trait.abilities:
                self._supply_of(item).on_floor = True

    def _supply_of(self, item: Item) -> _Supply:
        for supply in self._supplies:
            if supply.kind is item.kind:
                return supply
        # What it is good for shows only once it is held, and its moment has come.
        supply = _Supply(item.kind)
        supply.each = _least_price(item)
        self._supplies.append(supply)
        return supply

    def worth(self, hero: Entity, only_loot: bool = False) -> float:
        """Add up what a hero has of them."""
        total = 0.0
        for item in hero.inventory.items:
            for supply in self._supplies:
                if supply.kind is item.kind and (supply.on_floor or not only_loot):
                    total += supply.each * float(item.count) + supply.charge * item.charges
                    break
        return total


def _price(fight: Fight, index: i64, item: Item) -> _Supply:
    supply = _Supply(item.kind)
    trait = item.kind.trait
    if trait.triggers & (1 << codes.ON_DYING):
        supply.each = _USEFUL_HEALING
    for ability in trait.abilities:
        charges = ability.charges.value(ability_scope(fight, item, NOWHERE))
        if ability.consumes:
            supply.each = max(supply.each, _least_price(item), _healing(fight, index, ability))
        elif charges > 0.0 and item.charges >= charges:
            supply.charge = max(supply.charge, _healing(fight, index, ability) / charges)
    return supply


def _least_price(item: Item) -> float:
    # A stack of many, such as darts, is there to be used.
    return _OTHER_SUPPLY / float(max(1, item.count // 3))


def _healing(fight: Fight, index: i64, ability: Ability) -> float:
    if ability.aim != codes.AIM_NONE:
        return 0.0
    observer = _Healing()
    trial = copy_fight(fight, observer)
    health = trial.hero.health
    health.hp = 1
    perform(trial, Command(USE, NOWHERE, index, ability))
    share = float(observer.healing) / float(health.maximum)
    recycle(trial)
    return min(_USEFUL_HEALING, share)
