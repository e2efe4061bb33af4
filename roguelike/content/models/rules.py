"""Rules, moves and abilities."""

from typing import Annotated, ClassVar

from roguelike.content.arguments.areas import Area
from roguelike.content.declaring.advice import OCCASIONS
from roguelike.content.declaring.base import (
    Choice,
    Many,
    Model,
    NewLabel,
    Some,
    Text,
    key,
    refers_to,
)
from roguelike.content.effects.base import Steps
from roguelike.content.effects.variables import Costs
from roguelike.content.formulas.formula import Amount, BotFormula, Condition, Probability
from roguelike.content.formulas.numbered import OR_NAMED, Numbered, Prose
from roguelike.content.keywords import SITUATIONS, TRIGGERS
from roguelike.engine.core import codes

AIMS = {
    "none": codes.AIM_NONE,
    "cell": codes.AIM_CELL,
    "direction": codes.AIM_CELL,
    "creature": codes.AIM_CREATURE,
    "item": codes.AIM_ITEM,
}


class Line(Model):
    """A line of a creature's `intent` or an ability's `refusals`. A single value is its `text`."""

    short: ClassVar[str] = "text"

    text: Prose = key(..., "The line, with formulas in braces.", '"drinks in {cooldown(drink)}"')
    condition: Condition | None = key(None, "It is shown only if this holds.", "hp < 9", "if")


class Action(Numbered):
    """The keys that rules, moves and abilities share."""

    name: Text = key("", "What the log and reports call it, if not by its id.", "scalding wave")
    description: Prose = key(
        "",
        "A sentence for players, in place of the generated one. It may hold `{formula}`.",
        "Hot.",
    )
    condition: Condition | None = key(None, "Only if this holds.", "distance <= 3", "if")
    cooldown: Amount | None = key(None, "The turns from one start to the next, at least.", "6")
    once: bool = key(False, "Only once for each creature.", "true")
    area: Area | None = key(None, "The cells that its steps act on.", "{radius: 1}")
    do: Steps = key([], "Its steps, in order.", "[{heal: 2}]")
    quiet: bool = key(
        False, "The log leaves it out, but for its `say`, deaths and harm to the hero.", "true"
    )
    hidden: bool = key(False, "The pages that players read leave it out, but for its cost.", "true")
    rare: Text = key("", "Why `check --fights` may never see it happen.", "Only if set alight.")
    inescapable: Text = key(
        "", "Why `check --fights` may see its mark leave no way out.", "Its minions box you in."
    )


class Rule(Action):
    """A reaction, which takes no time."""

    when: Some[Annotated[str, Choice("trigger", TRIGGERS)]] = key(..., "Its triggers.", "hit")
    chance: Probability | None = key(None, "Only with this chance.", "25%")
    every: Annotated[int | None, OR_NAMED] = key(
        None, "With `when: turn`: once in this many turns of the clock.", "5", ge=1, le=1_000_000
    )
    who: Annotated[str, refers_to("creatures tags", ("everyone",))] | None = key(
        None, "In an encounter: whose triggers it hears, if not the hero's.", "everyone"
    )


class Paid(Action):
    """An action that may have a cost."""

    cost: Costs = key(
        {},
        "What it needs and spends as it starts: variables, or `hp`, of which 1 must be left.",
        "{hp: 3}",
    )


class Move(Paid):
    """What a creature may spend its turn on. The first that fits is made."""

    situations: Some[Annotated[str, Choice("state", SITUATIONS)]] = key(
        ["hunting"],
        "The states that it is made in. `hunting` needs the enemy in sight; `searching` is "
        "hunting without.",
        "[hunting, fleeing]",
        "while",
    )
    chance: Probability | None = key(None, "Only with this chance.", "1 / 3")
    priority: int = key(
        0,
        "Higher ones are tried first. Among equals a later phase's come first, then the order "
        "written, in which an inherited move keeps its parent's place.",
        "1",
        ge=-1000,
        le=1000,
    )
    weight: Amount | None = key(
        None, "Draw among the weighted moves of one priority that fit, rather than the first.", "3"
    )
    time: Amount | None = key(
        None, "The turns that it takes. Without it, those of its first attack or step, or 1.", "2"
    )
    windup: Amount | None = key(
        None, "The turns for which its area is marked, and locked, before its steps run.", "1"
    )
    follows: bool = key(
        False, "If its owner is pushed or moved, the mark moves too, instead of being lost.", "true"
    )
    fixed: bool = key(False, "Or the mark then stays where it is, and still lands.", "true")
    warn: Steps = key([], "Steps to run as the wind-up begins.", "{say: It draws breath.}")
    abort_if: Condition | None = key(
        None, "The wind-up is lost if this holds on one of its turns.", "not sees_target"
    )


class Ability(Paid):
    """Something that the player can do with an item, a status or the hero itself."""

    tags: Many[NewLabel] = key([], "For `by()` in `use` rules.", "[magic]")
    aim: Annotated[str, Choice("aim", AIMS)] = key(
        "none",
        "What the player picks: `none`, a `cell`, a `creature`, an `item` or a `direction`. Of a "
        "direction, the `spot` is the next cell, and the `target` is the first creature in range.",
        "cell",
    )
    range: Amount | None = key(None, "How far it can be aimed.", "8")
    accepts: Condition | None = key(None, "Which items it can be used on.", "item.is(weapon)")
    offered: Condition | None = key(None, "It is listed only while this holds.", "level >= 3")
    refusal: Prose = key("", "What to say when `if` or `offered` fails.", "You are too weak.")
    refusals: Many[Line] = key(
        [],
        "Lines for single conditions, of which the first that fits is said in place of `refusal`.",
        "[{if: flying, text: You must be on the ground.}]",
    )
    charges: Amount = key(0, "The item's charges that it needs and spends.", "1")
    consumes: bool = key(False, "It uses up one of the item.", "true")
    confirm: Prose = key("", "A question to ask first, if it cannot be undone.", "Are you sure?")
    time: Amount | None = key(None, "The turns that it takes, if not 1 or its attack's.", "0")
    advice: dict[Annotated[str, Choice("occasion", OCCASIONS)], BotFormula] = key(
        {}, "For each of a bot's occasions, when to use it.", "{heal: health < 35%}"
    )

    @property
    def aimed_on_map(self) -> bool:
        """Whether the player picks a place for it."""
        return AIMS[self.aim] in (codes.AIM_CELL, codes.AIM_CREATURE)
