"""Monsters, allies and heroes, and their phases."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, ValidationInfo, WithJsonSchema, model_validator

from roguelike.content.arguments.areas import Area
from roguelike.content.arguments.loot import Gear, Loot
from roguelike.content.declaring.base import (
    Choice,
    CreatureId,
    Glyph,
    HeroId,
    Many,
    Model,
    Name,
    NameOf,
    StatusId,
    Tag,
    Text,
    key,
    refers_to,
)
from roguelike.content.declaring.validation import validate
from roguelike.content.effects.base import Steps
from roguelike.content.effects.statuses import State
from roguelike.content.formulas.formula import Amount, Condition, Count, HitPoints, Number, Rating
from roguelike.content.loading.names import Names
from roguelike.content.models.kinds import Shown, Tagged, Traits, Variables
from roguelike.content.models.rules import Line, Move
from roguelike.engine.core.limits import MAX_SEGMENTS, MAX_SIZE

MAX_PHASES = 100
_ANNOUNCED_ATTACK = {
    "description": "Marks the cell of an enemy beside it, and strikes that cell a turn later.",
    "if": "distance <= 1",
    "priority": -1000,
    "windup": 1,
    "follows": True,
    "area": "target",
    "do": "attack",
    "rare": "Its other moves come first.",
}


def _as_conditions(value: Any) -> Any:
    names = [value] if isinstance(value, str) else value
    is_list = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return dict.fromkeys(names, True) if is_list else value


class LastingStatus(Model):
    """When a creature has a status that never runs out. A single value is its `if`."""

    short: ClassVar[str] = "if"

    condition: Condition = key(True, "It has it if this holds as it appears.", "depth > 5", "if")
    during: Condition | None = key(
        None, "Or it has it for as long as this holds.", "count(minion) > 1", "while"
    )


class Segments(Model):
    """A tail that follows the head. A single number is its `count`."""

    short: ClassVar[str] = "count"

    count: int = key(..., f"How many, up to {MAX_SEGMENTS}.", "5", ge=1, le=MAX_SEGMENTS)
    glyph: Glyph = key("o", "The character of each.", "s")


class Approach(Model):
    """Where a creature that `announces` steps. A single number is its `distance`."""

    short: ClassVar[str] = "distance"

    distance: Amount = key(1, "How near it goes. At 0 it steps onto the place.", "2")
    to: Area | None = key(None, "The nearest of these cells, if any, and not its target.", "boss")
    retreats: bool = key(False, "It also steps back when it is nearer than that.", "true")


Statuses = Annotated[
    dict[StatusId, LastingStatus],
    BeforeValidator(_as_conditions),
    WithJsonSchema({"type": ["object", "array", "string"]}),
]


class Outfit(Model):
    """What a creature starts with."""

    level: Count = key(1, "Its experience level.", "5")
    strength: Number = key(0, "What the weight of its gear is set against.", "12")
    gear: dict[Annotated[Name, NameOf("items")], Gear] = key(
        {}, "Its items, under their ids or any name. A count of 0 takes one away.", "{trinket: 10}"
    )
    statuses: Statuses = key(
        {},
        "Statuses that never run out: a list, or each with a condition.",
        "[haste]",
    )


class PhaseStats(Traits, Shown):
    """What a phase can change. A range in a stat other than `damage` is rolled once."""

    damage: Rating | None = key(
        None, "Its attack's damage, a bell roll. Without it, none.", "4..14"
    )
    accuracy: Rating = key(10, "The top of its roll to hit.", "16")
    evasion: Rating = key(0, "The top of its roll to dodge.", "10")
    armor: Rating = key(0, "The most that is taken off a physical hit.", "2")
    speed: Amount = key(1, "Steps a turn. At 0 it stays put.", "2")
    attack_delay: Amount = key(1, "The turns that an attack takes.", "0.5")
    sight: Amount = key(8, "How far it sees, up to 40.", "4")
    xp: Amount = key(0, "The experience for killing it.", "12")
    drops: Many[Loot] = key(
        [], "What it leaves, each rolled apart.", "[{item: trinket, chance: 50%}]"
    )
    moves: dict[Name, Move] = key(
        {}, "Its moves, by name.", "{shoot: {if: clear_shot, do: {attack: {ranged: true}}}}"
    )
    intent: Many[Line] = key(
        [], "Lines for the sidebar, of which the first that fits is shown.", "is biding its time"
    )
    art: str = key(
        "",
        "How a large creature is drawn: a row for each row of its `size`, with two characters "
        "for each cell.",
        '"<>"',
    )
    sequence: Many[Name] = key([], "Moves that come only in this order, over and over.", "[]")
    approach: Approach = key({}, "With `announces`: where it steps, if not to its target.", "2")
    targets: Many[Annotated[str, refers_to("creatures tags", ("hero",))]] = key(
        [],
        "Ids or tags. It goes for the nearest of the first that is there, even out of sight, "
        "before any other enemy.",
        "[minion, hero]",
    )


class Phase(PhaseStats):
    """A later phase. It keeps what it does not state. A rule or move replaces one of its name."""

    starts: Condition | None = key(
        ...,
        "When: a condition, or `death` for a new life, whose `xp` and `drops` are its own.",
        "health <= 50%",
    )
    hp: HitPoints | None = key(None, "New HP, full.", "100")
    title: Text = key("", "The creature's name from here on. `name` is the phase's.", "Bog Hag")
    unskippable: bool = key(False, "A killing blow leaves it 1 HP, and starts this phase.", "true")
    gate: bool = key(
        False, "No blow takes it below the `health` or `hp` at which this phase starts.", "true"
    )
    without: Many[Name] = key([], "Earlier rules and moves that stop.", "[]")
    do: Steps = key([], "Steps to run as it starts.", "[{say: The cauldron tips!}]")
    rare: Text = key("", "Why `check --fights` may never see it reached.", "Few last this long.")

    @classmethod
    def expand(cls, value: Any) -> Any:
        starts = value.get("starts") if isinstance(value, dict) else None
        on_death = isinstance(starts, str) and starts.strip().casefold() == "death"
        return value | {"starts": None} if on_death else value


class Creature(Outfit, PhaseStats, Tagged):
    """A monster, ally or hero."""

    hp: HitPoints = key(..., "Its hit points.", "120")
    pronoun: Annotated[str, Choice("pronoun", ("it", "he", "she"))] = key(
        "it", "What pages and the log call it: `it`, `he` or `she`.", "she"
    )
    size: int = key(
        1,
        f"The side of the square that it fills, up to {MAX_SIZE}. A map gives its top left cell.",
        "2",
        ge=1,
        le=MAX_SIZE,
    )
    segments: Segments | None = key(
        None, "A tail, which uncoils as it walks. It acts from its head, and is hit anywhere.", "5"
    )
    shares_hp: Tag | None = key(
        None,
        "All on one side that have the same word here share one HP, and die together.",
        "twins",
    )
    announces: bool = key(
        False,
        "In one turn its mark lands, it steps, and it marks again. Its marks land before anyone "
        "steps. With `damage`, its last move is `attack`, which marks its target for a turn.",
        "true",
    )
    state: State = key("hunting", "What it is doing at first.", "passive")
    faction: Tag | None = key(
        None, "Its side, if not its summoner's or `monsters`. `neutral` fights nobody.", "hero"
    )
    disguise: CreatureId | None = key(
        None,
        "Until the hero sees it hurt, it passes for this creature, if one is in the fight.",
        "minion",
    )
    vars: Variables = key({}, "Its variables, with their first values.", "{combo: 0}")
    phases: dict[Name, Phase] = key(
        {},
        f"Its later phases, in order: at most {MAX_PHASES}.",
        "{enraged: {starts: health <= 50%, speed: 2}}",
        max_length=MAX_PHASES,
    )
    next_level: Count | None = key(
        None, "The XP for the next level. A hero that has this gets the par.", "5 + 5 * level"
    )
    form_of: HeroId | None = key(
        None, "For a hero: `--hero` with this id gives it, wherever it is listed.", "warrior"
    )
    slots: dict[Tag, int] = key({}, "How many items a slot holds, if not one.", "{ring: 2}")

    @model_validator(mode="after")
    def _announce_the_attack(self, info: ValidationInfo[Names]) -> Self:
        """Make the ordinary attack a move like any other, from the first phase that has damage."""
        forms: list[PhaseStats] = [self, *self.phases.values()]
        for form in forms if self.announces else ():
            if form.damage is not None and "attack" not in form.moves:
                form.moves["attack"] = validate(Move, _ANNOUNCED_ATTACK, (), info.context)
            if "attack" in form.moves:
                break
        return self
