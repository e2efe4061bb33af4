"""The places between a campaign's fights: its sites, and the events that happen at one."""

from roguelike.content import plans
from roguelike.content.declaring.base import ItemTag, Many, Tag, Text, key
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Steps, build_steps
from roguelike.content.formulas.formula import Amount, Condition, Number, deterministic
from roguelike.content.formulas.numbered import Numbered, Prose
from roguelike.content.models.camps import MAX_CHOICES, ItemOffers, Offer
from roguelike.engine.model.definitions import Rule


class SiteOffer(Offer):
    """An option or a ware of a site or an event. With `items`, each one drawn is an offer."""

    do: Steps = key([], "Its effects, with the hero as their owner.", "{heal: 10}")
    items: Many[ItemTag] = key([], "Ids or tags of the items that it gives one of.", "trinket")
    choices: int = key(1, "How many of the `items` are drawn.", "3", ge=1, le=MAX_CHOICES)

    def build_at_site(self, name: str, items: ItemOffers, context: BuildContext) -> plans.SiteOffer:
        """Build the offer with this id."""
        pool = items.pool(self.items, self.choices) if self.items else None
        return plans.SiteOffer(self.build(name, items.holder, context), pool)


class _Place(Numbered):
    """The keys that sites and events share."""

    name: Text = key("", "What it is called, if not by its id.", "Old well")
    description: Prose = key("", "Its text. It may hold `{formula}`.", "Something glints below.")
    weight: Amount = key(1, "How often it is drawn.", "2")
    do: Steps = key([], "Steps run on the hero as it comes.", "{heal: 10}")
    options: dict[Tag, SiteOffer] = key({}, "The player takes one.", "{drink: {do: {heal: 5}}}")
    wares: dict[Tag, SiteOffer] = key({}, "The player buys any.", "{gem: {items: trinket}}")

    def _refuse_if_empty(self, context: BuildContext) -> None:
        # A patch with a mistyped id makes such a place.
        if not (self.description or self.do or self.options or self.wares):
            context.fault(
                "Nothing happens here. Give it a `description`, `do`, `options` or `wares`, or"
                " check its id."
            )

    def _build(self, name: str, items: ItemOffers, context: BuildContext) -> plans.Place:
        rule = context.linker.book.add(Rule(context.path, items.holder))
        rule.name = self.name or rule.name.capitalize()
        rule.effects = build_steps(self.do, context.at("do").replace(source=rule))
        for shared in self.options.keys() & self.wares.keys():
            context.at("wares", shared).fault("An option has this id. Give this ware another.")
        options, wares = (
            [one.build_at_site(at, items, context.at(kind, at)) for at, one in offers.items()]
            for kind, offers in (("options", self.options), ("wares", self.wares))
        )
        weight = self.weight.build(context.at("weight"))
        return plans.Place(name, rule.name, self.description, rule, weight, options, wares)


class Event(_Place):
    """What can happen at a site that has `event`. The player must take one of its options."""

    condition: Condition | None = key(None, "It is drawn only if this holds.", "hp > 10", "if")

    def build(self, name: str, items: ItemOffers, context: BuildContext) -> plans.Place:
        """Build the event with this id."""
        self._refuse_if_empty(context)
        event = self._build(name, items, context)
        event.rule.condition = deterministic(self.condition, context.at("if"))
        return event


class Site(_Place):
    """A place between two fights. The player goes to one of those on offer, or to none."""

    event: bool = key(False, "Whether one of the `events` happens, unknown until then.", "true")
    appeal: Number = key(1, "A bot goes to the highest, and never to one at 0.", "2 - 2 * health")

    def build(self, name: str, items: ItemOffers, context: BuildContext) -> plans.Site:
        """Build the site with this id."""
        if self.event and (self.options or self.wares):
            context.at("event").fault("A site with an event has only that event's offers.")
        if not self.event:
            self._refuse_if_empty(context)
        appeal = self.appeal.build(context.at("appeal"))
        return plans.Site(self._build(name, items, context), self.event, appeal)
