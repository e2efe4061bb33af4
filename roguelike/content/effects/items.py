"""Effects that make, move, change and use up items."""

from typing import Annotated, ClassVar

from roguelike.content.arguments.areas import build_place, build_point
from roguelike.content.arguments.loot import Loot
from roguelike.content.declaring.base import EnchantmentTag, ItemTag, Some, key, refers_to
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import (
    Effect,
    OnCells,
    OnOwner,
    OnVictims,
    Steps,
    build_steps,
    say_steps,
)
from roguelike.content.effects.damage import Striking
from roguelike.content.formulas.formula import Amount, Condition, Probability, optional
from roguelike.content.formulas.to_text import spoken
from roguelike.engine.model.definitions import Strike
from roguelike.engine.script import selectors
from roguelike.engine.script.effects import damage, items


class Give(Loot, OnOwner):
    """Puts a new item in a creature's pack."""

    example: ClassVar[str] = "give: {item: trinket, count: 50, who: hero}"

    def build(self, context: BuildContext) -> items.Give:  # type: ignore[override]
        return items.Give(self.selector(context), self.build_of(self.item, context))

    def sentence(self, victims: str) -> str:
        return self.does(f"gains {self}", f"gives {{}} {self}")


class Drop(Loot, OnCells):
    """Puts a new item on the floor, on a random cell of the area."""

    example: ClassVar[str] = "drop: {item: trinket, count: 10..20}"

    def build(self, context: BuildContext) -> items.Drop:  # type: ignore[override]
        return items.Drop(build_place(self.at, context), self.build_of(self.item, context))

    def sentence(self, victims: str) -> str:
        return f"drops {self}{self.where()}"


class Consume(Effect):
    """Uses up the rule's item, or one of the owner's."""

    example: ClassVar[str] = "consume: {item: trinket, count: 10}"
    short: ClassVar[str] = "item"

    item: ItemTag | None = key(None, "The id or tag, if it is not the rule's item.", "trinket")
    count: Amount = key(1, "How many.", "10")

    def build(self, context: BuildContext) -> items.Consume:
        if self.item is None:
            context.need("item", "consume")
        label = None if self.item is None else context.label(self.item)
        return items.Consume(label, self.count.build(context))

    def sentence(self, victims: str) -> str:
        return f"uses up {self.count} {spoken(self.item)}" if self.item else "uses the item up"


class Disarm(OnVictims):
    """Makes a creature drop its weapon, or other items, where it stands."""

    example: ClassVar[str] = "disarm"
    short: ClassVar[str] = "item"

    item: ItemTag | None = key(None, "The id or tag of what is dropped.", "trinket")

    def build(self, context: BuildContext) -> items.Disarm:
        label = None if self.item is None else context.label(self.item)
        return items.Disarm(self.selector(context), label)

    def sentence(self, victims: str) -> str:
        return f"makes {self.whom(victims)} drop any {spoken(self.item or 'weapon')}"


class Equip(Effect):
    """Makes the owner wear or wield the rule's item, which it carries, in place of another."""

    example: ClassVar[str] = "equip"

    def build(self, context: BuildContext) -> items.Equip:
        context.need("item", "equip")
        return items.Equip()

    def sentence(self, victims: str) -> str:
        return "equips the item"


class Throw(Striking):
    """Throws one of the rule's item at the aim. One that has damage attacks whoever it meets."""

    example: ClassVar[str] = "throw: {survives: 50%}"

    returns: bool = key(False, "It comes back, and never lands.", "true")
    survives: Probability = key(0, "The chance that it lands after a hit.", "100%")

    def build(self, context: BuildContext) -> items.Throw:
        context.need("item", "throw")
        strike = Strike(
            context.cause, context.labels(["ranged", "physical", *self.type, *context.source_tags])
        )
        attack = self.fill(damage.Attack(selectors.Victims(True), strike), context)
        effect = items.Throw(
            build_point("spot" if context.around_spot else "target", context), attack
        )
        effect.returns = self.returns
        effect.survives = self.survives.build(context)
        return effect

    def sentence(self, victims: str) -> str:
        return f"throws the item{self.details()}{', which returns' if self.returns else ''}"


class Enchant(Effect):
    """Gives the rule's item a new enchantment, unless it comes with its own."""

    example: ClassVar[str] = "enchant: [gleaming]"
    short: ClassVar[str] = "enchantment"

    enchantment: Some[EnchantmentTag] = key(..., "Ids or tags to draw from.", "[gleaming]")

    def build(self, context: BuildContext) -> items.Enchant:
        context.need("item", "enchant")
        return items.Enchant(context.linker.enchantments(self.enchantment))

    def sentence(self, victims: str) -> str:
        return "enchants the item"


class WithItem(Effect):
    """Runs steps with each of some of the owner's items as `item`."""

    example: ClassVar[str] = "with_item: {item: weapon, pick: 1, do: {add: {item.level: 1}}}"

    item: Annotated[str, refers_to("items tags", ("chosen",))] | None = key(
        None, "Only those with this id or tag, or the one `chosen` by the player.", "chosen"
    )
    condition: Condition | None = key(None, "Only those that pass this.", "item.equipped", "if")
    pick: Amount | None = key(None, "Only this many, at random.", "1")
    do: Steps = key(..., "The steps.", "consume")

    def build(self, context: BuildContext) -> items.WithItem:
        inner = context.having("item")
        effect = items.WithItem(build_steps(self.do, inner.at("do")))
        effect.chosen = self.item == "chosen"
        effect.label = None if self.item is None or effect.chosen else context.label(self.item)
        effect.condition = optional(self.condition, inner)
        effect.pick = optional(self.pick, context)
        return effect

    def sentence(self, victims: str) -> str:
        noun = {None: "item", "chosen": "chosen item"}.get(self.item) or spoken(self.item or "")
        steps = say_steps(self.do, victims)
        return steps and f"{steps} (for {self.pick or 'each'} {noun})"
