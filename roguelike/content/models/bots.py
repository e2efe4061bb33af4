"""Bots, and the tactics by which an encounter advises them."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator

from roguelike.bots.search.strength import Strength
from roguelike.content.declaring.base import HeroId, Model, Tag, Text, key, refers_to
from roguelike.content.formulas.formula import BotFormula, Formula, Probability
from roguelike.content.tactics.places import BotPlace
from roguelike.content.tactics.tactics import Entries

DEFAULT_BOT = "tactician"
NOVICE = "novice"
_PLANNER = Strength()


def _fixed(chance: Formula) -> Formula:
    if chance.number is None:
        raise ValueError("This is a plain chance, such as `10%`, and cannot be a formula.")
    return chance


Share = Annotated[Probability, AfterValidator(_fixed)]


class BotMove(Model):
    """What a bot may spend its turn on. The first that gives a command is made."""

    short: ClassVar[str] = "do"

    condition: BotFormula | None = key(None, "Only if this holds.", "health < 50%", "if")
    do: Entries | None = key(
        None, "Its tactics. The first that gives a command is taken.", "[attack, approach]"
    )
    priority: int = key(
        0, "Higher ones are tried first, and equals in the order written.", "1", ge=-1000, le=1000
    )


class TacticsModel(Model):
    """Whom to fight, what to do and where not to go."""

    targets: dict[Annotated[str, refers_to("creatures tags", ("boss", "all"))], BotFormula] = key(
        {},
        "The steps that an enemy is worth, by id or tag, `boss` or `all`. The first entry that "
        "fits counts, but one is tried before any that covers all its creatures. The target "
        "is the enemy whose worth most exceeds the steps to it, and one worth less than 0 is "
        "left alone.",
        "{minion: 20, boss: 0}",
    )
    moves: dict[Tag, BotMove] = key(
        {},
        "Moves by name. In `tactics`, one that has the name of a bot's own changes its keys.",
        "{wash: {if: afflicted, do: [{go_to: water}]}}",
    )
    avoid: BotPlace | None = key(None, "A place to walk round.", "{near: minion, steps: 2}")
    cross: BotPlace | None = key(
        None, "A place whose hazards it walks over as if they were floor.", "poison_trap"
    )


class EncounterTactics(TacticsModel):
    """What a player would know of an encounter, for the bots."""

    heroes: dict[HeroId, TacticsModel] = key(
        {},
        "Changes for single heroes. Their `targets` are tried first, and their `avoid` and "
        "`cross` are added.",
        "{warrior: {targets: {boss: 50}}}",
    )


class Lookahead(Model):
    """How hard a bot searches. It grows a tree where no blow can miss, and else plays rollouts."""

    condition: BotFormula = key(True, "Only if this holds.", "health < 50%", "if")
    depth: int = key(_PLANNER.depth, "The turns that the tree looks ahead.", "2", ge=1, le=50)
    width: int = key(
        _PLANNER.width, "The positions that the tree keeps on each turn.", "8", ge=1, le=1000
    )
    samples: int = key(
        _PLANNER.samples,
        "The further seeds on which the tree's best commands are tried, if it drew dice.",
        "0",
        ge=0,
        le=1000,
    )
    horizon: int = key(_PLANNER.horizon, "The hero turns in a rollout.", "40", ge=1, le=10_000)
    budget: int = key(
        _PLANNER.budget,
        "The rollouts in one turn after which it starts no further round.",
        "500",
        ge=1,
        le=100_000,
    )


class Overlooks(Model):
    """What a bot that searches fails to notice, as a beginner would."""

    marks: Share = key(0, "The chance that it does not see a mark until that lands.", "10%")
    options: Share = key(0, "The chance that it passes over each command but its own.", "25%")


class BotModel(TacticsModel):
    """A policy that plays the hero."""

    name: Text = key("", "What reports call it, if not by its id.", "the coward")
    description: Text = key("", "A sentence on how it plays.", "Runs at the first scratch.")
    wary: bool = key(True, "It walks round gas and marked cells, not only hazards.", "false")
    heeds_tactics: bool = key(True, "It follows each encounter's `tactics`.", "false")
    rollouts: Lookahead | None = key(None, "It improves on its moves by search.", "{budget: 200}")
    overlooks: Overlooks = key({}, "What its search misses now and then.", "{marks: 0.1}")
