"""Telling the player how the pack has changed."""

from collections import Counter

from roguelike.engine.model.definitions import ItemKind
from roguelike.engine.model.fight import Fight
from roguelike.game.campaign.progress import Change


class InventorySnapshot:
    """What the hero carries at one moment."""

    def __init__(self, fight: Fight) -> None:
        self._counts: Counter[ItemKind] = Counter()
        self._levels: dict[ItemKind, int] = {}
        self._gear = [
            (item, item.equipped, item.enchantment) for item in fight.hero.inventory.items
        ]
        for item in fight.hero.inventory.items:
            self._counts[item.kind] += item.count
            self._levels[item.kind] = max(item.level, self._levels.get(item.kind, 0))

    def since(self, before: "InventorySnapshot") -> list[Change]:
        """List what was gained."""
        return [
            Change(name=kind.name, count=more, level=self._levels[kind])
            for kind, more in (self._counts - before._counts).items()
        ]

    def gear_changes(self) -> list[str]:
        """Say which of these items have since been taken off, put on or enchanted anew."""
        lines = []
        for item, was_equipped, enchantment in self._gear:
            name = item.kind.name + (f" {item.level:+}" if item.level else "")
            if item.count and item.equipped != was_equipped:
                lines.append(f"Your {name} was {'put on' if item.equipped else 'taken off'}.")
            if item.count and enchantment is not None and item.enchantment is not enchantment:
                lines.append(f"Your {name} has lost its {enchantment.name} enchantment.")
        return lines
