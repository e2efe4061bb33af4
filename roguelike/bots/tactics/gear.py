"""Using and equipping items, and using the hero's own abilities."""

from typing import Final, final

from roguelike.bots.aiming import Aim
from roguelike.bots.kit import Means
from roguelike.bots.situation import Situation
from roguelike.bots.tactics.tactic import Tactic
from roguelike.engine.commands import EQUIP, Command
from roguelike.engine.labels import Label


class Employ(Tactic):
    """Use the most apt of some abilities. The first in the pack wins a tie."""

    def __init__(self, aim: Aim) -> None:
        self.aim: Final = aim
        self.means: list[Means] = []

    def command(self, situation: Situation) -> Command | None:
        best: Command | None = None
        least = 0.0
        for means in self.means:
            command = self.aim.command(situation, means, least)
            if command is not None:
                best = command
                least = means.aptness
        return best


@final
class Heed(Employ):
    """Use whatever advises its own use on an occasion."""

    def __init__(self, aim: Aim, occasion: Label) -> None:
        super().__init__(aim)
        self.occasion: Final = occasion

    def take_stock(self, kit: list[Means]) -> bool:
        self.means = [
            means
            for means in kit
            if means.advice is not None and means.advice.occasion is self.occasion
        ]
        return len(self.means) > 0


@final
class Use(Employ):
    """Use an item with an id or tag, an ability with an id, or that ability of that item."""

    def __init__(self, aim: Aim, item: Label | None, ability: str) -> None:
        super().__init__(aim)
        self.item: Final = item
        self.ability: Final = ability

    def take_stock(self, kit: list[Means]) -> bool:
        self.means = [means for means in kit if means.advice is None and self._named(means)]
        return len(self.means) > 0

    def _named(self, means: Means) -> bool:
        item = means.item
        if self.item is not None and (item is None or not item.kind.labels.has(self.item)):
            return False
        return self.ability in ("", means.ability.id)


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
                    return None
            for index, item in enumerate(items):
                if item.kind.labels.has(label):
                    command = Command(EQUIP, item=index)
                    if situation.view.refusal(command) is None:
                        return command
        return None
