"""Bringing creatures into a fight."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_LEVEL, NEVER, whole
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import CreatureKind, Outfit
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.inventory import (
    add_to_pack,
    has_room,
    may_equip,
    recompute_inventory,
    roll_loot,
)
from roguelike.engine.systems.phases import fill_health, roll_stats, skip_to
from roguelike.engine.systems.resources import sharing_with, start_variables
from roguelike.engine.systems.roster import add_creature
from roguelike.engine.systems.rules import fire, run_ground
from roguelike.engine.systems.stats import refresh
from roguelike.engine.systems.statuses import begin


def create(
    fight: Fight, kind: CreatureKind, faction: Label, cell: i64, state: i64, number: i64 = -1
) -> Entity:
    """Make a creature that knows where the hero is. `state` 0 is the usual one for its kind."""
    creature = Entity(fight.next_id if number < 0 else number, kind, faction, cell)
    fight.next_id += 1
    brain = creature.brain
    brain.state = state or kind.state
    brain.next_time = fight.time
    hero = fight.hero
    eye = fight.grid.nearest_in_square(cell, kind.size, hero.position.cell)
    creature.position.facing = fight.grid.heading(eye, hero.position.cell) or 1
    if brain.state & (codes.HUNTING | codes.FLEEING):
        brain.aware = True
        brain.goal = hero.position.cell
    if fight.hostile(creature, hero):
        brain.enemy = hero
    return creature


def spawn(fight: Fight, creature: Entity, outfit: Outfit, level: i64 = 0, hp: i64 = 0) -> None:
    """Put a new creature on its empty cell with its gear. A `level` or `hp` of 0 is the usual."""
    scope = Scope(fight, creature, None)
    creature.experience.level = max(1, min(MAX_LEVEL, level or whole(outfit.level.value(scope))))
    creature.experience.strength = whole(outfit.strength.value(scope))
    refresh(fight, creature)
    start_variables(creature.kind, creature.variables, scope)
    roll_stats(fight, creature)
    fill_health(fight, creature)
    if hp > 0:
        creature.health.hp = hp
        creature.health.maximum = max(hp, creature.health.maximum)
    if creature.kind.pool is not None:
        for other in sharing_with(fight, creature)[:1]:
            creature.health.copy_from(other.health)
    for loot in outfit.gear:
        item = roll_loot(loot, scope, 1.0)
        if item is not None:
            item.equipped = (
                loot.equipped
                and may_equip(fight, creature, item)
                and has_room(creature, item.kind.slot)
            )
            add_to_pack(creature, item)
    if outfit.gear:
        recompute_inventory(fight, creature)
    add_creature(fight, creature)
    if fight.is_boss(creature):
        fight.boss_appeared = True
        creature.sighting.known = True
        creature.sighting.update(creature.health, creature.phase)
    fight.observer.spawned(fight, creature)
    for kind, condition in outfit.statuses:
        if condition.holds(scope):
            begin(fight, creature, Status(kind, NEVER, 0.0, -1))


def run_spawn_rules(fight: Fight, creature: Entity) -> None:
    """Run a new creature's `spawn` rules, and let the ground under it react."""
    if creature.alive:
        fire(fight, codes.ON_SPAWN, creature, creature.brain.enemy)
    if creature.alive:
        run_ground(fight, creature, codes.ON_ENTER)
    phase = fight.opening_phase
    if phase is not None and phase.holder is creature.kind:
        skip_to(fight, creature, phase)
