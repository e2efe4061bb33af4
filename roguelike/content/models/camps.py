"""The services of a campaign's camp: picks, wares, the smith and catch-up."""

from typing import Annotated

from pydantic import Field

from roguelike.content import plans
from roguelike.content.declaring.base import (
    EnchantmentTag,
    ItemId,
    ItemTag,
    Many,
    Model,
    Tag,
    Text,
    key,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Steps, build_steps
from roguelike.content.formulas.formula import Amount, Condition, Number, deterministic
from roguelike.content.formulas.numbered import Numbered, Prose
from roguelike.content.formulas.to_text import spoken
from roguelike.engine.model.definitions import Kind, Rule
from roguelike.wording import capitalized

MAX_CHOICES = 5
_APPEAL = "How much a bot wants it. It takes the highest first, and buys nothing at 0."


class Offer(Numbered):
    """A reward to pick, or something to buy."""

    name: Text = key("", "What it is called, if not by its id.", "Purse")
    description: Prose = key(
        "",
        "What it gives, if its effects are not to say it. It may hold `{formula}`.",
        "Some money.",
    )
    do: Steps = key(..., "Its effects, with the hero as their owner.", "{add: {max_hp: 10}}")
    condition: Condition | None = key(None, "It is offered only if this holds.", "level > 5", "if")
    weight: Amount = key(1, "How often a reward is among those offered.", "2")
    price: Amount = key(0, "What a ware costs.", "100 + 50 * camp.bought")
    appeal: Number = key(1, _APPEAL, "3 - camp.bought")

    def build(self, name: str, holder: Kind, context: BuildContext) -> plans.Offer:
        """Build the offer with this id."""
        rule = context.linker.book.add(Rule(context.path, holder))
        rule.name = self.name or rule.name.capitalize()
        rule.condition = deterministic(self.condition, context.at("if"))
        rule.effects = build_steps(self.do, context.at("do").replace(source=rule))
        return plans.Offer(
            name,
            rule.name,
            rule,
            self.weight.build(context.at("weight")),
            deterministic(self.price, context.at("price")),
            self.appeal.build(context.at("appeal")),
        )


def build_offers(
    offers: dict[str, Offer], holder: Kind, context: BuildContext
) -> dict[str, plans.Offer]:
    """Build some offers, by id."""
    return {name: offer.build(name, holder, context.at(name)) for name, offer in offers.items()}


class ItemOffers:
    """Builds the offer of each item that a campaign can draw, once."""

    def __init__(self, holder: Kind, context: BuildContext) -> None:
        self.holder = holder
        self._context = context
        self.built: dict[str, plans.Offer] = {}
        names = context.linker.names
        self._labels = {one: names.labels_of("items", one) for one in names.of("items")}

    def pool(self, labels: list[str], choices: int) -> plans.ItemPool:
        """Give the items that have one of some ids or tags."""
        names = self._context.linker.names
        tagged = [one for one, own in self._labels.items() if not own.isdisjoint(labels)]
        for item in tagged:
            if item not in self.built and (offer := _offer_item(item, self.holder, self._context)):
                self.built[item] = offer
        name = capitalized(" or ".join(spoken(names.bare(one)) for one in labels))
        offers = [self.built[item] for item in tagged if item in self.built]
        are_abilities = all(names.uses("items", one.id, "abilities") for one in offers)
        return plans.ItemPool(name, choices, offers, are_abilities)


class PickGroup(Model):
    """Offers of which the player takes one, or none, at each camp."""

    name: Text = key("", "What it is called, if not by its id.", "Relic")
    condition: Condition | None = key(None, "Only where this holds.", "camp.elite", "if")
    choices: int = key(3, "How many of the `items` are drawn.", "2", ge=0, le=MAX_CHOICES)
    items: Many[ItemTag] = key(
        [], "Ids or tags. Each such item is an offer, unless the hero carries it.", "trinket"
    )
    also: dict[ItemTag, Annotated[int, Field(ge=0, le=MAX_CHOICES)]] = key(
        {}, "By id or tag, how many other items are drawn besides.", "{trinket: 1}"
    )
    always: dict[Tag, Offer] = key(
        {}, "Offers besides those that are drawn.", "{vigor: {do: {add: {max_hp: 10}}}}"
    )

    def build(self, name: str, items: ItemOffers, context: BuildContext) -> plans.PickGroup:
        """Build the group with this id."""
        return plans.PickGroup(
            name,
            self.name or spoken(name).capitalize(),
            self.choices,
            items.pool(self.items, self.choices).items,
            [],
            list(build_offers(self.always, items.holder, context.at("always")).values()),
            [items.pool([label], choices) for label, choices in self.also.items()],
            deterministic(self.condition, context.at("if")),
        )


def _offer_item(name: str, holder: Kind, context: BuildContext) -> plans.Offer | None:
    """Build the offer that gives an item, or give None if the item has faults."""
    item = context.linker.model("items", name)
    if item is None:
        return None
    giving = Offer.model_validate({"do": {"give": name}}, context=context.linker.names)
    texts = {"name": capitalized(item.name or spoken(name))}
    condition = item.offer.whole_condition(name, context.linker.names)
    offer = giving.model_copy(update=vars(item.offer) | texts | {"condition": condition})
    return offer.build(name, holder, context.replace(keys=("items", name, "offer")))


class SmithService(Model):
    """What the smith does for the items with an id or tag. Its formulas can read `item`."""

    condition: Condition | None = key(None, "Only where this holds.", "item.level < 9", "if")
    price: Amount = key(0, "What an upgrade costs.", "200 + 100 * camp.bought")
    cap: Amount = key(3, "The most upgrades on one item, beyond those that camp grants.", "2")
    lifted_by: ItemId | None = key(None, "Carrying this item lifts the cap.", "trinket")
    lifted_cap: Amount = key(6, "The cap once it is lifted.", "5")
    appeal: Number = key(1, _APPEAL, "2")
    enchantments: Many[EnchantmentTag] = key(
        [], "Ids or tags, from which each camp offers two.", "[gleaming]"
    )
    enchant_price: Amount = key(0, "What an enchantment costs.", "500")
    enchant_appeal: Number = key(1, "The appeal of enchanting an item that is plain.", "2")

    def build(self, tag: str, context: BuildContext) -> plans.SmithService:
        """Build the smith's service for this tag."""
        context = context.having("item")
        return plans.SmithService(
            context.label(tag),
            deterministic(self.condition, context.at("if")),
            deterministic(self.price, context.at("price")),
            deterministic(self.cap, context.at("cap")),
            None if self.lifted_by is None else context.linker.item(self.lifted_by),
            deterministic(self.lifted_cap, context.at("lifted_cap")),
            self.appeal.build(context.at("appeal")),
            context.linker.enchantments(self.enchantments),
            deterministic(self.enchant_price, context.at("enchant_price")),
            self.enchant_appeal.build(context.at("enchant_appeal")),
        )


class CatchUp(Model):
    """What the camp grants before a fight. In each formula `camp.par` is the figure at par."""

    share: Amount = key(1, "What `camp.par` is multiplied by, in all but `strength`.", "90%")
    level: Amount = key("camp.par", "The level that the hero is raised to.", "camp.par + 1")
    strength: Amount = key("camp.par", "The strength, before any that is earned.", "camp.par")
    upgrades: Amount = key("camp.par", "The level of each item of the par gear.", "camp.par + 1")
    supplies: Number = key(
        "camp.par - camp.carried", "How many are added to each stack of the par gear.", "camp.par"
    )
    purse: Amount = key(0, "The money that is added.", "100 * depth")

    def build(self, context: BuildContext, usual: plans.CatchUp | None = None) -> plans.CatchUp:
        """Build the formulas. Those that are not written come from the usual ones."""
        context = context.having("item")
        return plans.CatchUp(
            *(
                getattr(self, name).build(context.at(name))
                if usual is None or name in self.model_fields_set
                else getattr(usual, name)
                for name in type(self).model_fields
            )
        )
