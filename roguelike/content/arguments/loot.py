"""Items as they are dropped, given or brought along."""

from typing import ClassVar, Self

from roguelike.content.declaring.base import EnchantmentTag, ItemId, Many, Model, Some, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formulas.amounts import say_chance
from roguelike.content.formulas.formula import Amount, Condition, Probability, optional
from roguelike.content.formulas.to_text import clause, so_many
from roguelike.engine.model import definitions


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

    def build_of(self, items: list[str], context: BuildContext) -> definitions.Loot:
        """Build the engine's loot, for one of these items at random."""
        loot = definitions.Loot([context.linker.item(name) for name in items])
        loot.count = self.count.build(context)
        loot.level = self.level.build(context)
        loot.enchantments = context.linker.enchantments(self.enchantment)
        loot.charges = optional(self.charges, context)
        loot.chance = optional(self.chance, context)
        loot.condition = optional(self.condition, context)
        return loot


class Loot(Stack):
    """An item to drop or give. A single word is its id."""

    short: ClassVar[str] = "item"

    item: Some[ItemId] = key(..., "The item, or a list to pick one from.", "trinket")

    def build(self, context: BuildContext) -> definitions.Loot:
        """Build the engine's loot."""
        return self.build_of(self.item, context)

    def __str__(self) -> str:
        text = so_many(self.item, self.count.tree)
        notes = [
            self.level.number != 0 and f"+{self.level}",
            self.chance and say_chance(self.chance.tree),
            self.condition and f"if {clause(self.condition.tree)}",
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

    def build(self, name: str, context: BuildContext) -> definitions.Loot | None:
        """Build the engine's loot for the entry with this name."""
        try:
            items = self.item or [context.linker.names.require("items", name)]
        except ValueError as error:
            context.fault(str(error))
            return None
        loot = self.build_of(items, context)
        loot.equipped = self.equipped
        return loot
