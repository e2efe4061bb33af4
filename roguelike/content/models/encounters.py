"""Encounters, and the par that heroes bring to them."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from roguelike.content.declaring.base import BotId, CreatureTag, HeroId, Many, key
from roguelike.content.formulas.formula import Amount, Condition, Probability
from roguelike.content.formulas.numbered import Prose
from roguelike.content.models.arenas import Arena
from roguelike.content.models.bots import EncounterTactics
from roguelike.content.models.creatures import Outfit
from roguelike.content.models.kinds import Described, Reactive, Variables
from roguelike.engine.core import limits

DEFAULT_HERO = "warrior"
_MOST_TURNS = 10_000_000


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
    lose: Condition | None = key(
        None, "What loses it, beside the hero's death. It counts before `win`.", "turn >= 200"
    )
    goal: Prose = key("", "What players are told that it takes to win.", "Last for 100 turns.")
    leave_exit: bool = key(
        False,
        "Whenever marks, projectiles and creatures together leave the hero no way out, the marks "
        "give up a cell. Those in which the hero chose to stay do not count.",
        "true",
    )
    vars: Variables = key({}, "The `fight.` variables, with their first values.", "{charge: 20}")
    shown: Many[str] = key([], "Those of its `vars` that the player sees.", "[]")
    par: Par = key({}, "The hero's level, gear and supplies.", "{level: 5}")
    bot: BotId | None = key(None, "Who plays it in the lab, if not the tactician.", "planner")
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
