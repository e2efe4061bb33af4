"""Encounters and their arenas."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from roguelike.content.arguments.loot import Loot
from roguelike.content.declaring.base import (
    CreatureId,
    CreatureTag,
    Glyph,
    HeroId,
    Many,
    Model,
    Tag,
    TerrainId,
    key,
    refers_to,
)
from roguelike.content.effects.statuses import State
from roguelike.content.formulas.formula import Amount, Condition, Probability
from roguelike.content.models.bots import EncounterTactics
from roguelike.content.models.creatures import Outfit
from roguelike.content.models.kinds import Described, Reactive, Variables
from roguelike.engine.core import limits

DEFAULT_HERO = "warrior"
_MOST_TURNS = 10_000_000


class Symbol(Model):
    """What a character of the map stands for. A single word is a creature, terrain or item."""

    short: ClassVar[str] = "id"

    id: Annotated[str, refers_to("placeable")] | None = key(
        None, "A creature, or else a terrain, or else an item.", "water"
    )
    terrain: TerrainId | None = key(None, "The terrain, if not the arena's floor.", "water")
    creature: Many[CreatureId] = key([], "Who starts there, or a list to pick from.", "minion")
    state: State | None = key(None, "The state that it starts in, if not its usual.", "sleeping")
    item: Loot | None = key(None, "What lies there.", "{item: trinket, count: 20}")
    region: Many[Tag] = key([], "The regions that these cells are part of.", "start")


def _box(corners: list[int]) -> list[int]:
    if len(corners) != 4 or corners[0] > corners[2] or corners[1] > corners[3]:
        raise ValueError("A region is `[left, top, right, bottom]`, counted from 0.")
    return corners


class Arena(Model):
    """The map."""

    map: str = key(
        ...,
        "Rows of equal length. `@` is the hero, `#` wall, `.` floor and `~` water, and other "
        "terrain has a `symbol` too.",
        '"#@.B#"',
    )
    legend: dict[Glyph, Symbol] = key({}, "What other characters stand for.", "{B: minion}")
    floor: TerrainId = key(
        "floor", "What `.` is, and what lies under creatures and items.", "water"
    )
    regions: dict[Tag, Annotated[list[Annotated[int, Field(ge=0)]], AfterValidator(_box)]] = key(
        {}, "Rectangles by name, as `[left, top, right, bottom]` from 0.", "{start: [1, 0, 2, 0]}"
    )


class Par(Outfit):
    """What a hero with levels brings to the fight, over what it starts with."""

    heroes: dict[HeroId, Outfit] = key({}, "Changes for single heroes.", "{warrior: {level: 9}}")


def _band(value: Any) -> Any:
    for dash in ("..", "\u2013", "-"):
        if isinstance(value, str) and dash in value:
            return value.split(dash, 1)
    return value


def _ordered(band: list[Any]) -> list[Any]:
    ends = [end.number for end in band]
    if len(ends) != 2 or None in ends or ends[0] > ends[1]:
        raise ValueError("A band of win rates is written as in `55%..85%`.")
    return band


Band = Annotated[
    list[Probability],
    BeforeValidator(_band),
    AfterValidator(_ordered),
    WithJsonSchema({"type": ["string", "array"]}),
]


class Encounter(Reactive, Described):
    """A fight. Its rules have no attacker, and summon monsters."""

    boss: CreatureTag = key(..., "The id or tag of its boss.", "minion")
    arena: Arena = key(..., "The map.", '{map: "#@.B#", legend: {B: minion}}')
    hero: HeroId = key(DEFAULT_HERO, "Who fights it, unless `--hero` says.", "warrior")
    heroes: Many[HeroId] = key([], "Further heroes for `sim all`.", "[warrior]")
    depth: int = key(1, "A number that statuses and items grow with.", "5", ge=0, le=10_000)
    sight: Amount | None = key(None, "How far the hero sees, if it is dark.", "3")
    win: Condition | None = key(
        None, "What wins it, if not that the boss has appeared and is gone.", "turn >= 100"
    )
    vars: Variables = key({}, "The `fight.` variables, with their first values.", "{charge: 20}")
    shown: Many[str] = key([], "Those of its `vars` that the player sees.", "[]")
    par: Par = key({}, "The hero's level, gear and supplies.", "{level: 5}")
    tactics: EncounterTactics | None = key(None, "Advice for the tactician.", "{}")
    win_rate: Band | None = key(None, "The band that `check --fights` holds it to.", "55%..85%")
    summon_rewards: int = key(
        12, "How many summoned creatures give XP and drops.", "0", ge=0, le=limits.MAX_NUMBER
    )
    hero_turn_limit: int = key(
        limits.HERO_TURN_LIMIT, "A simulated fight times out here.", "500", ge=1, le=_MOST_TURNS
    )
    world_turn_limit: int = key(
        limits.WORLD_TURN_LIMIT, "Or after this much world time.", "5000", ge=1, le=_MOST_TURNS
    )

    @property
    def band(self) -> tuple[float, float] | None:
        """The least and greatest win rate that is intended."""
        if self.win_rate is None:
            return None
        return self.win_rate[0].number or 0.0, self.win_rate[1].number or 0.0
