"""The abilities that the hero has at hand."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.situation import Situation
from roguelike.engine.commands import USE, Command, abilities_of
from roguelike.engine.components import Entity, Item
from roguelike.engine.definitions import Ability, Advice

_OWN: Final = -1
"""In place of an item's index, for an ability of the hero's."""


@final
class Means:
    """An ability, and one piece of its advice. Without advice it is always apt."""

    def __init__(
        self, index: i64, item: Item | None, ability: Ability, advice: Advice | None
    ) -> None:
        self.index: Final = index
        self.item: Final = item
        self.ability: Final = ability
        self.advice: Final = advice
        self.aptness = 1.0
        """What the advice last gave."""

    def beats(self, situation: Situation, enemy: Entity | None, least: float) -> bool:
        """Tell whether it is more apt than `least` against an enemy."""
        if self.advice is not None:
            scope = situation.view.scope(enemy)
            scope.item = self.item
            if enemy is not None:
                scope.cell = enemy.position.cell
            self.aptness = self.advice.condition.value(scope)
        return self.aptness > least

    def order(self, situation: Situation, cell: i64, chosen: i64 = -1) -> Command | None:
        """Give the command to use it, unless that would be refused."""
        command = Command(USE, cell, self.index, self.ability, chosen)
        return command if situation.view.refusal(command) is None else None


def kit_of(hero: Entity) -> list[Means]:
    """List each ability in the pack and of the hero: once bare, and once for each advice."""
    kit: list[Means] = []
    for index, item in enumerate(hero.inventory.items):
        _add(kit, index, item, abilities_of(hero, item))
    _add(kit, _OWN, None, abilities_of(hero, None))
    return kit


def _add(kit: list[Means], index: i64, item: Item | None, abilities: list[Ability]) -> None:
    for ability in abilities:
        kit.append(Means(index, item, ability, None))
        for advice in ability.advice:
            kit.append(Means(index, item, ability, advice))
