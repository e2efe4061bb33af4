"""The `campaigns` section: a route of fights or a list of stages, and the camp before each."""

from dataclasses import replace
from typing import ClassVar

from roguelike.content import plans
from roguelike.content.declaring.base import (
    BotId,
    EnchantmentTag,
    EncounterId,
    HeroId,
    ItemId,
    ItemTag,
    Many,
    Model,
    MutatorId,
    Tag,
    Text,
    key,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Steps, build_steps
from roguelike.content.formulas.formula import Amount, Condition, Number, deterministic
from roguelike.content.formulas.numbered import Numbered, Prose
from roguelike.content.formulas.to_text import spoken
from roguelike.content.models.stages import Medal, Stage
from roguelike.engine.model.definitions import Kind, Rule
from roguelike.wording import capitalized

_APPEAL = "How much a bot wants it. It takes the highest first, and buys nothing at 0."
_ROUTE_KEYS = ("route", "catch_up", "choices", "rewards", "currency", "wares", "smith", "counters")
_STAGED_KEYS = ("ranks", "picks", "rest", "medals", "prize", "without", "appeal")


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


class PickGroup(Model):
    """Offers of which the player takes one, or none, at each camp of a staged campaign."""

    name: Text = key("", "What it is called, if not by its id.", "Relic")
    choices: int = key(3, "How many of the `items` are drawn.", "2", ge=0, le=5)
    items: Many[ItemTag] = key(
        [], "Ids or tags. Each such item is an offer, unless the hero carries it.", "trinket"
    )
    always: dict[Tag, Offer] = key(
        {}, "Offers besides those that are drawn.", "{vigor: {do: {add: {max_hp: 10}}}}"
    )

    def build(self, name: str, holder: Kind, context: BuildContext) -> plans.PickGroup:
        """Build the group with this id."""
        names = context.linker.names
        tagged = [one for one in names.of("items") if names.labels_of("items", one) & {*self.items}]
        offers = (_offer_item(item, holder, context) for item in tagged)
        return plans.PickGroup(
            name,
            self.name or spoken(name).capitalize(),
            self.choices,
            [offer for offer in offers if offer is not None],
            list(_build_offers(self.always, holder, context.at("always")).values()),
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


class Counter(Model):
    """An item that the camp hands over and explains. A single text is its `why`."""

    short: ClassVar[str] = "why"

    why: Text = key(..., "Why it is needed.", "Nothing else cracks the shell.")
    name: Text = key("", "What to call it, if not by the item's name.", "A heavy weapon")
    like: Many[ItemTag] = key([], "Items with these ids or tags do as well.", "[trinket]")
    wear: bool = key(False, "Whether it has to be equipped before the fight.", "true")

    def build(self, name: str, context: BuildContext) -> plans.Counter:
        """Build the counter that hands over the item with this id."""
        item = context.linker.item(name)
        like = context.labels([name, *self.like])
        return plans.Counter(self.name or item.name, item, like, self.why, self.wear)


class Briefing(Model):
    """What the camp tells of an encounter, besides its description."""

    advice: Text = key("", "How to go about it.", "Keep out of the corners.")
    counters: dict[ItemId, Counter] = key(
        {}, "The items that the hero needs against it.", "{trinket: It loves shiny things.}"
    )
    prize: ItemId | None = key(None, "In a stage: the item for winning it.", "trinket")
    without: Many[MutatorId] = key([], "In a stage: omens that it never gets.", "[high_stakes]")
    appeal: Number = key(1, "In a stage: a bot chooses the boss with the highest.", "2")

    def build_counters(self, context: BuildContext) -> list[plans.Counter]:
        """Link the counters."""
        return [counter.build(name, context) for name, counter in self.counters.items()]


class Stop(Model):
    """A fight on the route, under its encounter's id."""

    encounter: EncounterId | None = key(None, "The encounter, if not the stop's id.", "lair")
    optional: bool = key(
        False, "Whether it may be passed by. It is open until the next fight that may not.", "true"
    )
    needs: ItemId | None = key(None, "It is open only to a hero who carries this.", "trinket")
    promise: Text = key("", "What the route says that there is to gain.", "A fine blade.")
    appeal: Number = key(1, "A bot takes an optional fight if this is above 0.", "level > 9")
    catch_up: CatchUp = key({}, "What differs from the campaign's `catch_up`.", "{purse: 500}")
    wares: dict[Tag, Offer] = key({}, "More wares, at this camp only.", "{}")
    prizes: Many[ItemId] = key([], "Items for winning it.", "[trinket]")


class Campaign(Model):
    """A mode of play. With no `route` or `stages`, the player picks any one encounter, at par."""

    name: Text = key("", "What it is called, if not by its id.", "The Long Night")
    description: Text = key("", "What the title screen says of it.", "Three fights, one life.")
    order: int = key(100, "Its place on the title screen, the lowest first.", "5")
    practice: bool = key(False, "Whether it has undo and the coach, and no score.", "true")
    daily: bool = key(False, "Whether its seed is the date, unless one is given.", "true")
    heroes: Many[HeroId] = key([], "Who can play it, if not all who suit its first fight.", "[]")
    any_class: bool = key(False, "Whether the classes that mods add can play it too.", "true")
    bot: BotId | None = key(None, "Who plays its runs in the lab, if not the tactician.", "planner")
    mutators: Many[MutatorId] = key([], "The mutators that are on in it.", "[thick_hides]")
    route: dict[Tag, Stop] = key({}, "The fights, in order.", "{}")
    stages: list[Stage] = key(
        [], "In place of `route`: the fights, each with a choice of boss.", "[{bosses: [lair]}]"
    )
    ranks: Many[MutatorId] = key([], "With `stages`: rank N has the first N on.", "[thick_hides]")
    picks: dict[Tag, PickGroup] = key(
        {}, "With `stages`: what each camp offers.", "{relic: {items: trinket}}"
    )
    rest: Steps = key([], "With `stages`: steps run on the hero at each camp.", "{give: trinket}")
    medals: dict[Tag, Medal] = key(
        {}, "With `stages`: awards in practice.", "{unhurt: {if: camp.damage == 0}}"
    )
    catch_up: CatchUp = key({}, "What each camp grants.", "{level: camp.par + 1}")
    briefings: dict[EncounterId, Briefing] = key({}, "Advice and counters, by encounter.", "{}")
    choices: int = key(3, "How many rewards each camp offers to pick one from.", "2", ge=0, le=5)
    rewards: dict[Tag, Offer] = key({}, "The rewards.", "{vigor: {do: {add: {max_hp: 10}}}}")
    currency: ItemId | None = key(None, "The item that prices are counted in.", "trinket")
    wares: dict[Tag, Offer] = key({}, "What each camp sells.", "{}")
    smith: dict[ItemTag, SmithService] = key({}, "By item tag. The first that fits applies.", "{}")
    usable: Tag = key("camp", "The tag of the abilities that can be used in camp.", "lasting")
    trophies: ItemTag | None = key(None, "The tag of the items to list as trophies.", "trinket")
    score: Number = key("1000 * camp.wins", "A run's score, at its end.", "camp.wins * level")

    def build(self, context: BuildContext) -> plans.Plan:
        """Build the campaign."""
        context = context.having("camp")
        holder = context.linker.book.add(Kind(context.path))
        holder.name = self.name or holder.name.title()
        usual = self.catch_up.build(context.at("catch_up"))
        wares = _build_offers(self.wares, holder, context.at("wares"))
        if self.route and all(stop.needs for stop in self.route.values()):
            context.at("route").fault(
                "Every fight of the route needs an item, so none can be first."
            )
        self._check_keys(context)
        route = {name: self._build_stop(name, holder, usual, wares, context) for name in self.route}
        picks = {
            name: group.build(name, holder, context.at("picks", name))
            for name, group in self.picks.items()
        }
        rest = context.linker.book.add(Rule(context.at("rest").path, holder))
        rest.effects = build_steps(self.rest, context.at("rest").replace(source=rest))
        return plans.Plan(
            holder.id,
            holder.name,
            self.description,
            self.practice,
            self.daily,
            self.heroes,
            route or {name: self._build_boss(name, usual, context) for name in self.bosses},
            None if self.currency is None else context.linker.item(self.currency),
            None if self.trophies is None else context.label(self.trophies),
            context.label(self.usable),
            deterministic(self.score, context.at("score")),
            self.choices,
            _build_offers(self.rewards, holder, context.at("rewards")) | _offers_in(picks, context),
            [service.build(tag, context.at("smith", tag)) for tag, service in self.smith.items()],
            [stage.build(number) for number, stage in enumerate(self.stages, 1)],
            self.ranks,
            picks,
            rest,
            {
                name: one.build(name, context.at("medals", name))
                for name, one in self.medals.items()
            },
        )

    @property
    def bosses(self) -> list[str]:
        """The encounters of all its stages, in order."""
        return list(dict.fromkeys(name for stage in self.stages for name in stage.bosses))

    def _check_keys(self, context: BuildContext) -> None:
        """Report the keys that this kind of campaign would ignore."""
        foreign, needs = (_ROUTE_KEYS, "a `route`") if self.stages else (_STAGED_KEYS, "`stages`")
        briefings = ((one, context.at("briefings", name)) for name, one in self.briefings.items())
        for model, place in ((self, context), *briefings):
            for name in foreign:
                if name in model.model_fields_set:
                    message = f"`{name}` works only in a campaign with {needs}."
                    both = "A campaign has a `route` or `stages`, not both."
                    place.at(name).fault(both if name == "route" else message)
        if len(set(self.ranks)) < len(self.ranks):
            context.at("ranks").fault("A mutator can be in only one rank.")

    def _build_boss(self, name: str, usual: plans.CatchUp, context: BuildContext) -> plans.Stop:
        briefing = self.briefings.get(name) or Briefing.model_validate(
            {}, context=context.linker.names
        )
        return plans.Stop(
            id=name,
            number=self.bosses.index(name),
            encounter=name,
            optional=False,
            needs=None,
            promise="",
            appeal=briefing.appeal.build(context.at("briefings", name, "appeal")),
            catch_up=usual,
            wares={},
            prizes=[] if briefing.prize is None else [context.linker.item(briefing.prize)],
            advice=briefing.advice,
            counters=[],
            without=briefing.without,
        )

    def _build_stop(
        self,
        name: str,
        holder: Kind,
        usual: plans.CatchUp,
        wares: dict[str, plans.Offer],
        context: BuildContext,
    ) -> plans.Stop:
        stop = self.route[name]
        context = context.at("route", name)
        encounter = stop.encounter or name
        try:
            context.linker.names.require("encounters", encounter)
        except ValueError as error:
            context.fault(str(error))
        briefing = self.briefings.get(encounter)
        own = _build_offers(stop.wares, holder, context.at("wares"))
        specials = {name: replace(ware, special=True) for name, ware in own.items()}
        return plans.Stop(
            name,
            list(self.route).index(name),
            encounter,
            stop.optional,
            None if stop.needs is None else context.linker.item(stop.needs),
            stop.promise,
            stop.appeal.build(context.at("appeal")),
            stop.catch_up.build(context.at("catch_up"), usual),
            specials | {name: ware for name, ware in wares.items() if name not in specials},
            [context.linker.item(prize) for prize in stop.prizes],
            "" if briefing is None else briefing.advice,
            [] if briefing is None else briefing.build_counters(context),
            without=[],
        )


def _offers_in(picks: dict[str, plans.PickGroup], context: BuildContext) -> dict[str, plans.Offer]:
    """Give the offers of all the groups by id, which is how saves and results refer to them."""
    offers = {offer.id: offer for group in picks.values() for offer in group.items}
    for group in picks.values():
        for offer in group.always:
            if offers.setdefault(offer.id, offer) is not offer:
                context.at("picks", group.id, "always", offer.id).fault(
                    f"Another offer has the id `{offer.id}`. Give this one another."
                )
    return offers


def _build_offers(
    offers: dict[str, Offer], holder: Kind, context: BuildContext
) -> dict[str, plans.Offer]:
    return {name: offer.build(name, holder, context.at(name)) for name, offer in offers.items()}
