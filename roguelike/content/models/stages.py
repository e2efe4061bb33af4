"""The fights of a campaign: its stages, and what it says of each boss."""

from dataclasses import replace
from typing import ClassVar, NamedTuple

from roguelike.content import plans
from roguelike.content.declaring.base import (
    EncounterId,
    ItemId,
    ItemTag,
    Many,
    Model,
    MutatorId,
    Some,
    Tag,
    Text,
    key,
)
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formulas.formula import Condition, Number, deterministic
from roguelike.content.formulas.to_text import spoken
from roguelike.content.models.camps import CatchUp, Offer, build_offers
from roguelike.content.models.kinds import Described
from roguelike.engine.model.definitions import Kind

MAX_OFFERED = 3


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
    """What a campaign says of an encounter, wherever it comes up."""

    advice: Text = key("", "How to go about it.", "Keep out of the corners.")
    counters: dict[ItemId, Counter] = key(
        {}, "The items that the hero needs against it.", "{trinket: It loves shiny things.}"
    )
    prize: ItemId | None = key(None, "The item for winning it.", "trinket")
    without: Many[MutatorId] = key([], "Omens that it never gets.", "[high_stakes]")
    appeal: Number = key(1, "Of a stage's bosses, a bot chooses the one with the highest.", "2")
    ending: Text = key("", "What is told when a run ends with a win over it.", "The bog is still.")

    def build(self, name: str, encounter: str, context: BuildContext) -> plans.Stop:
        """Build the stop with this id."""
        return plans.Stop(
            name,
            encounter,
            self.appeal.build(context.at("appeal")),
            [] if self.prize is None else [context.linker.item(self.prize)],
            self.advice,
            [counter.build(item, context) for item, counter in self.counters.items()],
            self.without,
            self.ending,
        )


class UsualCamp(NamedTuple):
    """What a campaign gives each of its stages."""

    holder: Kind
    catch_up: plans.CatchUp
    wares: dict[str, plans.Offer]


class _StageKeys(Model):
    """The keys that both ways of writing a stage have."""

    optional: bool = key(
        False, "Whether it may be passed by. It is open until the next fight that may not.", "true"
    )
    needs: ItemId | None = key(None, "It is open only to a hero who carries this.", "trinket")
    promise: Text = key("", "What the route says that there is to gain.", "A fine blade.")
    appeal: Number = key(1, "A bot takes an optional fight if this is above 0.", "level > 9")
    catch_up: CatchUp = key({}, "What differs from the campaign's `catch_up`.", "{purse: 500}")
    wares: dict[Tag, Offer] = key({}, "More wares, at this camp only.", "{}")
    prizes: Many[ItemId] = key([], "Items for winning it.", "[trinket]")

    def _build(
        self, name: str, number: int, bosses: list[str], usual: UsualCamp, context: BuildContext
    ) -> plans.Stage:
        own = build_offers(self.wares, usual.holder, context.at("wares"))
        specials = {key: replace(ware, special=True) for key, ware in own.items()}
        return plans.Stage(
            name,
            number,
            bosses,
            self.optional,
            None if self.needs is None else context.linker.item(self.needs),
            self.promise,
            self.appeal.build(context.at("appeal")),
            self.catch_up.build(context.at("catch_up"), usual.catch_up),
            specials | {key: ware for key, ware in usual.wares.items() if key not in specials},
            [context.linker.item(prize) for prize in self.prizes],
        )


class Stage(_StageKeys):
    """One fight of a run, against a boss that the player chooses."""

    bosses: Some[EncounterId] = key(..., "The encounters that are drawn from.", "[lair]")
    offered: int = key(2, "How many are drawn to choose from.", "1", ge=1, le=MAX_OFFERED)
    omens: Many[MutatorId] = key(
        [], "Mutators, of which each boss on offer gets one for its fight.", "[high_stakes]"
    )
    mutators: Many[MutatorId] = key([], "Mutators that are always on for it.", "[thick_hides]")
    elites: Many[MutatorId] = key(
        [], "Of several bosses on offer, one is an elite, with one of these omens.", "[high_stakes]"
    )

    def build(self, number: int, usual: UsualCamp, context: BuildContext) -> plans.Stage:
        """Build the stage with this index."""
        bosses, omens, elites = (
            list(dict.fromkeys(ids)) for ids in (self.bosses, self.omens, self.elites)
        )
        stage = self._build(f"stage_{number + 1}", number, bosses, usual, context)
        return replace(
            stage, offered=self.offered, omens=omens, mutators=self.mutators, elites=elites
        )


class Stop(_StageKeys):
    """A stage of a route. It has one boss, whose encounter's id is its own."""

    encounter: EncounterId | None = key(None, "The encounter, if not the stop's id.", "lair")

    def build(self, name: str, number: int, usual: UsualCamp, context: BuildContext) -> plans.Stage:
        """Build the stage with this id and index."""
        try:
            context.linker.names.require("encounters", self.encounter or name)
        except ValueError as error:
            context.fault(str(error))
        return self._build(name, number, [name], usual, context)


class Medal(Described):
    """An award for the way that one of a campaign's fights was won in practice."""

    condition: Condition = key(True, "What must hold at the win.", "camp.damage == 0", "if")
    unused: Many[ItemTag] = key([], "Items that the hero must not have used.", "[trinket]")

    def build(self, name: str, context: BuildContext) -> plans.Medal:
        """Build the medal with this id."""
        return plans.Medal(
            name,
            self.name or spoken(name).capitalize(),
            self.description,
            deterministic(self.condition, context.at("if")),
            context.labels(self.unused),
        )
