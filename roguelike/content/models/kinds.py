"""The keys that several kinds of definition share."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, ValidationInfo, WithJsonSchema, WrapValidator

from roguelike.content.declaring.base import (
    AnyLabel,
    Choice,
    Color,
    Glyph,
    Many,
    Model,
    Name,
    NameOf,
    NewLabel,
    Tag,
    Text,
    key,
)
from roguelike.content.effects.variables import BUILT_IN
from roguelike.content.formulas.formula import Amount, Number
from roguelike.content.formulas.numbered import GRAMMAR, Numbered, Prose
from roguelike.content.keywords import FLAGS, STATS
from roguelike.content.loading.names import Names
from roguelike.content.models.rules import Ability, Rule
from roguelike.engine.core import codes

SHOWS = {"count": codes.SHOW_COUNT, "bar": codes.SHOW_BAR}
_CLAIMED = {*GRAMMAR, *BUILT_IN, "value"}
"""A variable can hide any word but these, which the grammar, `set` and `modify` need."""


def _unclaimed(name: str) -> str:
    if name in _CLAIMED:
        raise ValueError(f"`{name}` is a word of formulas. Give the variable another name.")
    return name


class Variable(Model):
    """A number that rules keep. A single value is its `start`."""

    short: ClassVar[str] = "start"

    start: Number = key(0, "Its first value.", "3")
    max: Amount | None = key(None, "With this, it stays from 0 up to here.", "5")
    show: Annotated[str, Choice("way to show", SHOWS)] | None = key(
        None, "Show it to the player, as a `count`, or with a `max` as a `bar`.", "count"
    )


Variables = dict[Annotated[Tag, AfterValidator(_unclaimed)], Variable]


class Described(Numbered):
    """What has a name."""

    name: Text = key("", "What it is called, if not by its id.", "Bog Witch")
    description: Prose = key(
        "",
        "A sentence or two for players. It may hold `{formula}`.",
        "Water washes it off.",
    )


class Shown(Described):
    """What is drawn."""

    glyph: Glyph | None = key(None, "Its character on the map.", "W")
    color: Color | None = key(None, "Its colour.", '"#7fbf5f"')


class Tagged(Shown):
    """What rules can refer to."""

    tags: Many[NewLabel] = key(
        [], "Further names for it in rules. Its damage carries them.", "[fire]"
    )


class Reactive(Model):
    """What has rules."""

    rules: dict[Name, Rule] = key({}, "Its rules, by name.", "{soak: {when: turn, do: {heal: 1}}}")


def _stat_or_number(name: Any, stat: Callable[[Any], str], info: ValidationInfo[Names]) -> str:
    is_number = isinstance(name, str) and "." in name
    return info.context.require("numbers", name.strip()) if is_number else stat(name)


Modifiable = Annotated[
    str,
    Choice("stat", STATS),
    WrapValidator(_stat_or_number),
    NameOf("numbers"),
    WithJsonSchema({"type": "string", "anyOf": [{"enum": list(STATS)}, {"pattern": r"\."}]}),
]


class Modifier(Model):
    """A change to a stat or a named number. A single value is its `formula`."""

    short: ClassVar[str] = "formula"
    formula: Number = key(..., "The new number, from the old one as `value`.", "value * 2")
    description: Prose = key("", "A sentence for players, in place of the generated one.", "Hot.")


class Traits(Reactive):
    """What a creature is, or is given by a phase, status, item or enchantment."""

    modify: dict[Modifiable, Modifier] = key(
        {},
        "Formulas that stats and named numbers (`shove.hurt`) pass through, as `value`.",
        "{speed: value * 2}",
    )
    flags: Many[Annotated[str, Choice("flag", FLAGS)]] = key([], "Its flags.", "[flying]")
    immune: Many[AnyLabel] = key(
        [], "Damage, statuses, gases and weapons' enchantments that do nothing to it.", "[poison]"
    )
    resistant: Many[AnyLabel] = key([], "Damage that is rolled again, from 0 up.", "[fire]")
    abilities: dict[Name, Ability] = key(
        {}, "What the player can do with it, by name.", "{mend: {cooldown: 20, do: {heal: 5}}}"
    )
