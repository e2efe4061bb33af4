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
        for item in fight.hero.inventory.items:
            self._counts[item.kind] += item.count
            self._levels[item.kind] = max(item.level, self._levels.get(item.kind, 0))

    def since(self, before: "InventorySnapshot") -> list[Change]:
        """List what was gained, raised or handed in."""
        changes = []
        for kind in self._counts | before._counts:
            more = self._counts[kind] - before._counts[kind]
            level, was = self._levels.get(kind, 0), before._levels.get(kind, 0)
            if more:
                changes.append(Change(name=kind.name, count=more, level=level))
            elif level != was:
                changes.append(Change(name=kind.name, level=level, was_level=was))
        return changes
