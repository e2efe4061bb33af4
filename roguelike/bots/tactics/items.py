"""Using and equipping items, and using the hero's own abilities."""

from typing import Final, final

from roguelike.bots.abilities import UsableAbility
from roguelike.bots.situation import Situation
from roguelike.bots.tactics.aiming import Aim
from roguelike.bots.tactics.base import Tactic
from roguelike.engine.core.labels import Label
from roguelike.engine.systems.turns.commands import EQUIP, Command


class UseBest(Tactic):
    """Use the ability with the highest score. The first in the pack wins a tie."""

    def __init__(self, aim: Aim) -> None:
        self.aim: Final = aim
        self.usable: list[UsableAbility] = []

    def command(self, situation: Situation) -> Command | None:
        best: Command | None = None
        least = 0.0
        for usable in self.usable:
            command = self.aim.command(situation, usable, least)
            if command is not None:
                best = command
                least = usable.score
        return best


@final
class UseAdvised(UseBest):
    """Use whatever advises its own use on an occasion."""

    def __init__(self, aim: Aim, occasion: Label) -> None:
        super().__init__(aim)
        self.occasion: Final = occasion

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        self.usable = [
            usable
            for usable in abilities_at_hand
            if usable.advice is not None and usable.advice.occasion is self.occasion
        ]
        return len(self.usable) > 0


@final
class Use(UseBest):
    """Use an item with an id or tag, an ability with an id, or that ability of that item."""

    def __init__(self, aim: Aim, item: Label | None, ability: str) -> None:
        super().__init__(aim)
        self.item: Final = item
        self.ability: Final = ability

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        self.usable = [
            usable for usable in abilities_at_hand if usable.advice is None and self._named(usable)
        ]
        return len(self.usable) > 0

    def _named(self, usable: UsableAbility) -> bool:
        item = usable.item
        if self.item is not None and (item is None or not item.kind.labels.has(self.item)):
            return False
        return self.ability in ("", usable.ability.id)


@final
class Equip(Tactic):
    """Equip the first of some kinds of item that the hero carries."""

    def __init__(self, wanted: list[Label]) -> None:
        self.wanted: Final = wanted

    def command(self, situation: Situation) -> Command | None:
        items = situation.hero.inventory.items
        for label in self.wanted:
            for item in items:
                if item.equipped and item.kind.labels.has(label):
                    situation.keeps_gear = True
                    return None
            for index, item in enumerate(items):
                if item.kind.labels.has(label):
                    command = Command(EQUIP, item=index)
                    if situation.view.refusal(command) is None:
                        return command
        return None
