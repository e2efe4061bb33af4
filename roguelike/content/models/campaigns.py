"""The `campaigns` section: a list of stages, and the services of the camp before each."""

from typing import Annotated

from pydantic import Field

from roguelike.content import plans
from roguelike.content.declaring.base import (
    BotId,
    EncounterId,
    HeroId,
    ItemId,
    ItemTag,
    Many,
    Model,
    MutatorId,
    NameOf,
    NewLabel,
    Tag,
    Text,
    key,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Steps, build_steps
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Amount, Number, deterministic
from roguelike.content.models.camps import (
    CatchUp,
    ItemOffers,
    Offer,
    PickGroup,
    SmithService,
    build_offers,
)
from roguelike.content.models.feats import Feat, Kit
from roguelike.content.models.sites import Event, Site
from roguelike.content.models.stages import Briefing, Medal, Stage, Stop, UsualCamp
from roguelike.engine.model.definitions import Kind, Rule

_REWARDS = "reward"
"""The id of the group of picks that `rewards` makes."""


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
    route: dict[Annotated[Tag, NameOf("encounters")], Stop] = key(
        {}, "The short way to write stages of one boss each.", "{}"
    )
    stages: list[Stage] = key(
        [], "The fights, in order, each with a choice of boss.", "[{bosses: [lair]}]"
    )
    ranks: Many[MutatorId] = key([], "Rank N has the first N on.", "[thick_hides]")
    picks: dict[Tag, PickGroup] = key(
        {}, "The groups that each camp offers.", "{relic: {items: trinket}}"
    )
    announced: bool = key(
        False, "A promise that all harm is marked first. `check` warns of what breaks it.", "true"
    )
    keeps_hp: bool = key(False, "Whether the hero's HP carry from fight to fight.", "true")
    pays: Amount = key(0, "The money for each win.", "30 + 30 * camp.elite")
    elite_appeal: Number = key(0, "A bot takes an elite if this is above 0.", "health > 70%")
    sites: dict[Tag, Site] = key({}, "The places between fights.", "{inn: {do: {heal: 10}}}")
    sites_offered: int = key(3, "How many are drawn for each camp.", "2", ge=1, le=5)
    events: dict[Tag, Event] = key({}, "What can happen at a site that has `event`.", "{}")
    feats: dict[Tag, Feat] = key({}, "Optional goals for its fights.", "{swift: {if: turn < 30}}")
    kits: dict[MutatorId, Kit] = key({}, "Each hero's further kits, in order.", "{}")
    limits: dict[ItemTag, Annotated[int, Field(ge=1)]] = key(
        {}, "By tag, the most such items that the hero can set out with.", "{trinket: 4}"
    )
    rest: Steps = key([], "Steps run on the hero as it leaves a camp.", "{give: trinket}")
    medals: dict[Tag, Medal] = key({}, "Awards in practice.", "{unhurt: {if: camp.damage == 0}}")
    catch_up: CatchUp = key(
        {}, "What each camp grants. A `route` always has it.", "{level: camp.par + 1}"
    )
    briefings: dict[EncounterId, Briefing] = key({}, "Advice and prizes, by encounter.", "{}")
    choices: int = key(3, "How many rewards each camp offers to pick one from.", "2", ge=0, le=5)
    rewards: dict[Tag, Offer] = key(
        {}, "One more group of picks.", "{vigor: {do: {add: {max_hp: 10}}}}"
    )
    currency: ItemId | None = key(None, "The item that prices are counted in.", "trinket")
    wares: dict[Tag, Offer] = key({}, "What each camp sells.", "{}")
    smith: dict[ItemTag, SmithService] = key({}, "By item tag. The first that fits applies.", "{}")
    usable: NewLabel = key("camp", "The tag of the abilities that can be used in camp.", "lasting")
    trophies: ItemTag | None = key(None, "The tag of the items to list as trophies.", "trinket")
    score: Number = key("1000 * camp.wins", "A run's score, at its end.", "camp.wins * level")

    def build(self, context: BuildContext) -> plans.Plan:
        """Build the campaign."""
        context = context.having("camp")
        holder = context.linker.book.add(Kind(context.path))
        holder.name = self.name or holder.name.title()
        if len(set(self.ranks)) < len(self.ranks):
            context.at("ranks").fault("A mutator can be in only one rank.")
        self._check_names(context)
        items = ItemOffers(holder, context)
        picks = self._build_picks(items, context)
        sites = {
            at: one.build(at, items, context.at("sites", at)) for at, one in self.sites.items()
        }
        events = {
            at: one.build(at, items, context.at("events", at)) for at, one in self.events.items()
        }
        rest = context.linker.book.add(Rule(context.at("rest").path, holder))
        rest.effects = build_steps(self.rest, context.at("rest").replace(source=rest))
        unbriefed = Briefing.model_validate({}, context=context.linker.names)
        return plans.Plan(
            holder.id,
            holder.name,
            self.practice,
            self.daily,
            self.heroes,
            self._build_stages(holder, context),
            {
                name: self.briefings.get(at, unbriefed).build(name, at, context.at("briefings", at))
                for name, at in self._encounters().items()
            },
            bool(self.stages),
            self.catches_up,
            picks,
            _offers_in(picks, items.built, context),
            [service.build(tag, context.at("smith", tag)) for tag, service in self.smith.items()],
            rest,
            None if self.currency is None else context.linker.item(self.currency),
            context.label(self.usable),
            None if self.trophies is None else context.label(self.trophies),
            deterministic(self.score, context.at("score")),
            self.ranks,
            {
                name: one.build(name, context.at("medals", name))
                for name, one in self.medals.items()
            },
            self.keeps_hp,
            deterministic(self.pays, context.at("pays")),
            self.elite_appeal.build(context.at("elite_appeal")),
            sites,
            self.sites_offered,
            events,
            {name: one.build(name, context.at("feats", name)) for name, one in self.feats.items()},
            [plans.Limit(context.label(tag), most) for tag, most in self.limits.items()],
            items.built,
        )

    def _check_names(self, context: BuildContext) -> None:
        """Fault the keys that need another which is not there."""
        for name, kit in self.kits.items():
            if kit.feat is not None and kit.feat not in self.feats:
                hint = did_you_mean(kit.feat, self.feats)
                context.at("kits", name, "feat").fault(f"There is no feat `{kit.feat}`.{hint}")
        paying: dict[tuple[str, ...], Amount] = {("pays",): self.pays}
        paying |= {("feats", name, "pays"): one.pays for name, one in self.feats.items()}
        for keys, amount in paying.items() if self.currency is None else ():
            if amount.number != 0:
                context.at(*keys).fault("There is no money to pay. Give the campaign a `currency`.")

    @property
    def fight_mutators(self) -> list[str]:
        """Those that its stages switch on for one fight, omens included."""
        return [name for one in self.stages for name in (*one.mutators, *one.omens, *one.elites)]

    @property
    def bosses(self) -> list[str]:
        """The encounters of all its stages, in order."""
        return list(dict.fromkeys(self._encounters().values()))

    @property
    def catches_up(self) -> bool:
        """Whether its camps raise the hero towards par."""
        written = (part.model_fields_set for part in (self, *self.stages))
        return bool(self.route) or any("catch_up" in keys for keys in written)

    def _encounters(self) -> dict[str, str]:
        """Give the encounter of each stop."""
        route = {name: stop.encounter or name for name, stop in self.route.items()}
        return route or {boss: boss for stage in self.stages for boss in stage.bosses}

    def _build_stages(self, holder: Kind, context: BuildContext) -> list[plans.Stage]:
        if self.route and self.stages:
            context.at("route").fault("A campaign has a `route` or `stages`, not both.")
        wares = build_offers(self.wares, holder, context.at("wares"))
        usual = UsualCamp(holder, self.catch_up.build(context.at("catch_up")), wares)
        context = context.at("route" if self.route else "stages")
        stages = [
            stop.build(name, number, usual, context.at(name))
            for number, (name, stop) in enumerate(self.route.items())
        ] or [
            one.build(number, usual, context.at(number)) for number, one in enumerate(self.stages)
        ]
        if stages and all(stage.needs for stage in stages):
            context.fault("Every fight of the route needs an item, so none can be first.")
        return stages

    def _build_picks(self, items: ItemOffers, context: BuildContext) -> dict[str, plans.PickGroup]:
        rewards = list(build_offers(self.rewards, items.holder, context.at("rewards")).values())
        groups = (
            [plans.PickGroup(_REWARDS, "Reward", self.choices, [], rewards, [])] if rewards else []
        )
        if rewards and _REWARDS in self.picks:
            context.at("picks", _REWARDS).fault("`rewards` has this id. Give this group another.")
        groups += [
            one.build(name, items, context.at("picks", name)) for name, one in self.picks.items()
        ]
        return {group.id: group for group in groups}


def _offers_in(
    picks: dict[str, plans.PickGroup], items: dict[str, plans.Offer], context: BuildContext
) -> dict[str, plans.Offer]:
    """Give the offers of all the groups by id, which is how saves and results refer to them."""
    offers = dict(items)
    for group in picks.values():
        place = context.at("rewards") if group.rewards else context.at("picks", group.id, "always")
        for offer in (*group.rewards, *group.always):
            if offers.setdefault(offer.id, offer) is not offer:
                place.at(offer.id).fault(
                    f"Another offer has the id `{offer.id}`. Give this one another."
                )
    return offers
