"""Items as they are dropped, given or brought along."""

from typing import ClassVar, Self

from roguelike.content.formulas.formula import Amount, Condition, Probability, optional
from roguelike.content.formulas.phrasing import counted
from roguelike.content.models.base import EnchantmentTag, ItemId, Many, Model, Some, key
from roguelike.content.site import Site
from roguelike.engine import definitions


class Stack(Model):
    """The keys that drops and gear share."""

    count: Amount = key(1, "How many.", "2..4")
    level: Amount = key(0, "Its upgrades.", "2")
    enchantment: Many[EnchantmentTag] = key(
        [], "One of the enchantments with these ids or tags, drawn by weight.", "[gleaming]"
    )
    charges: Amount | None = key(None, "Its charges, if it is not full.", "10")
    chance: Probability | None = key(None, "The chance that it is there.", "50%")
    condition: Condition | None = key(None, "It is there only if this holds.", "not summoned", "if")

    def build_of(self, items: list[str], site: Site) -> definitions.Loot:
        """Build the engine's loot, for one of these items at random."""
        loot = definitions.Loot([site.linker.item(name) for name in items])
        loot.count = self.count.build(site)
        loot.level = self.level.build(site)
        loot.enchantments = site.linker.enchantments(self.enchantment)
        loot.charges = optional(self.charges, site)
        loot.chance = optional(self.chance, site)
        loot.condition = optional(self.condition, site)
        return loot


class Loot(Stack):
    """An item to drop or give. A single word is its id."""

    short: ClassVar[str] = "item"

    item: Some[ItemId] = key(..., "The item, or a list to pick one from.", "trinket")

    def build(self, site: Site) -> definitions.Loot:
        """Build the engine's loot."""
        return self.build_of(self.item, site)

    def __str__(self) -> str:
        text = counted(self.item, self.count.tree)
        notes = [
            self.level.number != 0 and f"+{self.level}",
            self.chance and str(self.chance),
            self.condition and f"if {self.condition}",
        ]
        details = ", ".join(note for note in notes if note)
        return f"{text} ({details})" if details else text


class Gear(Stack):
    """An item that a creature starts with, under the item's id. A single number is its count."""

    short: ClassVar[str] = "count"

    item: Many[ItemId] = key(
        [], "The item, or a list to pick one from, if the name it is under is no id.", "trinket"
    )
    equipped: bool = key(True, "Whether to wear or wield it, if its slot is free.", "false")

    def overlaid(self, other: Self) -> Self:
        """Give this entry with the keys that another states."""
        return self.model_copy(
            update={name: getattr(other, name) for name in other.model_fields_set}
        )

    def build(self, name: str, site: Site) -> definitions.Loot | None:
        """Build the engine's loot for the entry with this name."""
        try:
            items = self.item or [site.linker.names.require("items", name)]
        except ValueError as error:
            site.fault(str(error))
            return None
        loot = self.build_of(items, site)
        loot.equipped = self.equipped
        return loot
