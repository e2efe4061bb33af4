"""Items, and the inventory that holds them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.components import Json, Variables
from roguelike.engine.model.definitions import Enchantment, ItemKind
from roguelike.engine.model.rulebook import Rulebook, look_up


@final
@mypyc_attr(acyclic=True)
class Item:
    """A stack of items, carried or on the floor."""

    def __init__(self, kind: ItemKind, count: i64, level: i64) -> None:
        self.kind: Final = kind
        self.count = count
        self.level = level
        self.enchantment = kind.enchantment
        self.equipped = False
        self.charges = 0.0
        self.variables: Final = Variables()
        self.cell = NOWHERE
        self.seen = False

    def enchant(self, enchantment: Enchantment | None) -> None:
        """Replace the enchantment, unless the item comes with its own."""
        if self.kind.enchantment is None:
            self.enchantment = enchantment

    def triggers(self) -> i64:
        """Give the bits of the triggers that it or its enchantment has rules for."""
        enchantment = self.enchantment
        if enchantment is None:
            return self.kind.trait.triggers
        return self.kind.trait.triggers | enchantment.trait.triggers

    def copy(self) -> Item:
        clone = Item(self.kind, self.count, self.level)
        clone.copy_from(self)
        return clone

    def copy_from(self, other: Item) -> None:
        self.count = other.count
        self.level = other.level
        self.enchantment = other.enchantment
        self.equipped = other.equipped
        self.charges = other.charges
        self.variables.copy_from(other.variables)
        self.cell = other.cell
        self.seen = other.seen

    def write(self, book: Rulebook) -> Json:
        """Describe the stack, but not where it lies."""
        return {
            "item": self.kind.id,
            "count": self.count,
            "level": self.level,
            "enchantment": None if self.enchantment is None else self.enchantment.id,
            "equipped": self.equipped,
            "charges": self.charges,
            "vars": self.variables.write(book),
        }

    @staticmethod
    def read(data: Json, book: Rulebook) -> Item:
        kind = look_up(book, f"items.{data['item']}", ItemKind)
        item = Item(kind, int(data["count"]), int(data["level"]))
        if data["enchantment"] is not None:
            item.enchantment = look_up(book, f"enchantments.{data['enchantment']}", Enchantment)
        item.equipped = bool(data["equipped"])
        item.charges = float(data["charges"])
        item.variables.read(data["vars"], book)
        return item


NO_ITEMS: Final[list[Item]] = []


@final
@mypyc_attr(acyclic=True)
class Inventory:
    """What a creature carries. The lists are replaced, never changed."""

    def __init__(self) -> None:
        self.items = NO_ITEMS
        # `recompute_inventory` derives the rest from the items.
        self.weapon: Item | None = None
        self.working = NO_ITEMS
        """The items whose rules and modifiers apply, in the order of their ids."""
        self.triggers: i64 = 0
        self.stats: i64 = 0
        self.volatile: i64 = 0
        self.flags: i64 = 0
        self.recharges = False

    def count(self, label: Label) -> i64:
        """Count the items with this id or tag."""
        total = 0
        for item in self.items:
            if item.kind.labels.has(label):
                total += item.count
        return total

    def find(self, label: Label) -> Item | None:
        """Give the first item with this id or tag."""
        for item in self.items:
            if item.kind.labels.has(label):
                return item
        return None

    def copy_from(self, other: Inventory) -> None:
        if self._has_gear_of(other):
            for index, item in enumerate(self.items):
                item.copy_from(other.items[index])
            return
        self.items = [item.copy() for item in other.items]
        self.weapon = None if other.weapon is None else self._copy_of(other.weapon, other)
        self.working = [self._copy_of(item, other) for item in other.working]
        self.triggers = other.triggers
        self.stats = other.stats
        self.volatile = other.volatile
        self.flags = other.flags
        self.recharges = other.recharges

    def _has_gear_of(self, other: Inventory) -> bool:
        """Tell whether all that is derived from the items would be the same."""
        if len(self.items) != len(other.items):
            return False
        for index, item in enumerate(self.items):
            like = other.items[index]
            alike = item.kind is like.kind and item.enchantment is like.enchantment
            if not alike or item.equipped != like.equipped:
                return False
        return True

    def _copy_of(self, item: Item, other: Inventory) -> Item:
        index: i64 = 0
        while other.items[index] is not item:
            index += 1
        return self.items[index]

    def write(self, book: Rulebook) -> Json:
        return {"items": [item.write(book) for item in self.items]}

    def read(self, data: Json, book: Rulebook) -> None:
        self.items = [Item.read(entry, book) for entry in data["items"]]
