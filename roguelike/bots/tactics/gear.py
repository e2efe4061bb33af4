"""Using and equipping items, and using the hero's own abilities."""

from typing import Final, final

from roguelike.bots.aiming import Aim, Means
from roguelike.bots.situation import Situation
from roguelike.bots.tactics.tactic import Tactic
from roguelike.engine.commands import EQUIP, Command, abilities_of
from roguelike.engine.components import Entity, Item
from roguelike.engine.definitions import Ability
from roguelike.engine.labels import Label
from roguelike.engine.nodes import ONE, Expr

_OWN: Final = -1
"""In place of an item's index, for an ability of the hero's."""


class Employ(Tactic):
    """Use the most apt of some abilities. The first in the pack wins a tie."""

    def __init__(self, aim: Aim) -> None:
        self.aim = aim
        self._means: list[Means] = []

    def aptness(self, item: Item | None, ability: Ability) -> Expr | None:
        """Give the formula for how apt an ability is, or None if it is never wanted."""
        raise NotImplementedError

    def command(self, situation: Situation) -> Command | None:
        best: Command | None = None
        least = 0.0
        for means in self._means:
            command = self.aim.command(situation, means, least)
            if command is not None:
                best = command
                least = means.aptness
        return best

    def take_stock(self, hero: Entity) -> bool:
        self._means = []
        for index, item in enumerate(hero.inventory.items):
            self._gather(index, item, abilities_of(hero, item))
        self._gather(_OWN, None, abilities_of(hero, None))
        return len(self._means) > 0

    def _gather(self, index: int, item: Item | None, abilities: list[Ability]) -> None:
        for ability in abilities:
            formula = self.aptness(item, ability)
            if formula is not None:
                self._means.append(Means(index, item, ability, formula))


@final
class Heed(Employ):
    """Use whatever advises its own use on an occasion."""

    def __init__(self, aim: Aim, occasion: Label) -> None:
        super().__init__(aim)
        self.occasion = occasion

    def aptness(self, item: Item | None, ability: Ability) -> Expr | None:
        for advice in ability.advice:
            if advice.occasion is self.occasion:
                return advice.condition
        return None


@final
class Use(Employ):
    """Use an item with an id or tag, an ability with an id, or that ability of that item."""

    def __init__(self, aim: Aim, item: Label | None, ability: str) -> None:
        super().__init__(aim)
        self.item = item
        self.ability = ability

    def aptness(self, item: Item | None, ability: Ability) -> Expr | None:
        if self.item is not None and (item is None or not item.kind.labels.has(self.item)):
            return None
        return ONE if self.ability in ("", ability.id) else None


@final
class Equip(Tactic):
    """Equip the first of some kinds of item that the hero carries."""

    def __init__(self, wanted: list[Label]) -> None:
        self.wanted = wanted

    def command(self, situation: Situation) -> Command | None:
        items = situation.hero.inventory.items
        for label in self.wanted:
            for item in items:
                if item.equipped and item.kind.labels.has(label):
                    return None
            for index, item in enumerate(items):
                if item.kind.labels.has(label):
                    command = Command(EQUIP, item=index)
                    if situation.view.refusal(command) is None:
                        return command
        return None
