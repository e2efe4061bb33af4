"""The abilities that the hero can use now."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.bots.situation import Situation
from roguelike.engine.model.definitions import Ability, Advice
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.systems.turns.commands import USE, Command, abilities_of

_OWN: Final = -1
"""In place of an item's index, for an ability of the hero's."""


@final
@mypyc_attr(acyclic=True)
class UsableAbility:
    """An ability, and one piece of its advice. Without advice its score is 1."""

    def __init__(
        self, index: i64, item: Item | None, ability: Ability, advice: Advice | None
    ) -> None:
        self.index: Final = index
        self.item: Final = item
        self.ability: Final = ability
        self.advice: Final = advice
        self.score = 1.0
        """The latest value of the advice's formula."""

    def beats(self, situation: Situation, enemy: Entity | None, least: float) -> bool:
        """Tell whether its score against an enemy is above `least`."""
        if self.advice is not None:
            scope = situation.view.scope(enemy)
            scope.item = self.item
            if enemy is not None:
                scope.cell = situation.view.cell_of(enemy)
            self.score = self.advice.condition.value(scope)
        return self.score > least

    def order(self, situation: Situation, cell: i64, chosen: i64 = -1) -> Command | None:
        """Give the command to use it, unless that would be refused."""
        command = Command(USE, cell, self.index, self.ability, chosen)
        return command if situation.view.refusal(command) is None else None


def usable_abilities(hero: Entity) -> list[UsableAbility]:
    """List each ability of the hero and its items: once bare, and once for each advice."""
    abilities_at_hand: list[UsableAbility] = []
    for index, item in enumerate(hero.inventory.items):
        _add(abilities_at_hand, index, item, abilities_of(hero, item))
    _add(abilities_at_hand, _OWN, None, abilities_of(hero, None))
    return abilities_at_hand


def _add(
    abilities_at_hand: list[UsableAbility], index: i64, item: Item | None, abilities: list[Ability]
) -> None:
    for ability in abilities:
        abilities_at_hand.append(UsableAbility(index, item, ability, None))
        for advice in ability.advice:
            abilities_at_hand.append(UsableAbility(index, item, ability, advice))
