"""Creatures, their stats and items, as the plain values that a custom bot is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.view import View
from roguelike.engine.model import items
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.turns.commands import abilities_of
from roguelike.lab.simulation.public_command import Cell


@dataclass(frozen=True)
class Creature:
    """The hero, or a creature in its view."""

    id: str
    cell: Cell
    hp: int
    max_hp: int
    statuses: tuple[str, ...]
    is_boss: bool
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """Every cell that it fills. `cell` is the nearest of them to the hero."""
    durations: Mapping[str, int | None] = field(default_factory=dict, compare=False)
    """The turns left to each status, or None for one that lasts until something ends it."""
    gauges: Mapping[str, int] = field(default_factory=dict, compare=False)
    """Its variables that the screen shows."""
    windup: str | None = field(default=None, compare=False)
    """The id of the move that it is winding up."""
    intent: str = field(default="", compare=False)
    """The screen's line on what it is about to do."""


@dataclass(frozen=True)
class Stats:
    """A creature's numbers, with its gear and statuses."""

    damage: tuple[int, int]
    accuracy: int
    evasion: int
    armor: int
    speed: float
    attack_delay: float


@dataclass(frozen=True)
class Item:
    """A stack that the hero carries, or has seen on the floor."""

    id: str
    count: int
    level: int
    charges: int
    equipped: bool
    abilities: tuple[str, ...]
    cell: Cell | None = None


def describe_creature(view: View, creature: Entity) -> Creature:
    """Describe the hero, or a creature in view."""
    guise = view.guise(creature)
    kind, windup, shown = guise.kind, guise.windup, guise.statuses
    return Creature(
        kind.id,
        view.grid.point(view.cell_of(creature)),
        *view.health(creature),
        tuple(status.kind.id for status in shown),
        kind.labels.has(view.encounter.boss),
        tuple(map(view.grid.point, cells_of(view.grid, creature))),
        {status.kind.id: view.status_turns(status) for status in shown},
        {name: value for name, value, _, _ in view.gauges(creature)},
        None if windup is None else windup.cause.id,
        view.intent(creature),
    )


def describe_stats(view: View, seen: Entity) -> Stats:
    """Work the stats out on a guess at the fight, as a formula may count what is hidden."""
    fight = view.apparent_fight()
    creature = fight.find(seen.id) or fight.hero
    strike, weapon = creature.kind.melee, creature.inventory.weapon
    target = None if creature is fight.hero else fight.hero
    damage = odds.damage_roll(fight, creature, weapon)
    return Stats(
        (damage.low, damage.high),
        combat.accuracy(combat.prepare(fight, creature, target, strike, weapon), strike, weapon),
        whole(stats.evasion(fight, creature)),
        stats.armor(fight, creature),
        stats.speed(fight, creature),
        combat.attack_delay(combat.prepare(fight, creature, target, strike, weapon), weapon),
    )


def describe_item(view: View, item: items.Item, cell: int = NOWHERE) -> Item:
    """Describe a stack, with its cell if it is on the floor."""
    return Item(
        item.kind.id,
        item.count,
        item.level,
        int(item.charges),
        item.equipped,
        tuple(ability.id for ability in abilities_of(view.hero, item)),
        None if cell == NOWHERE else view.grid.point(cell),
    )
