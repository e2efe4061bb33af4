"""Bringing creatures into a fight."""

from mypy_extensions import i64

from roguelike.engine import codes
from roguelike.engine.components import Buff, Entity
from roguelike.engine.definitions import CreatureKind, Outfit
from roguelike.engine.fight import Fight
from roguelike.engine.inventory import has_room, may_equip, roll_loot, stow, take_stock
from roguelike.engine.labels import Label
from roguelike.engine.limits import MAX_LEVEL, NEVER, whole
from roguelike.engine.nodes import Scope
from roguelike.engine.phases import fill_health, roll_stats, skip_to
from roguelike.engine.roster import enlist
from roguelike.engine.rules import fire, run_place
from roguelike.engine.statuses import begin
from roguelike.engine.traits import refresh


def create(fight: Fight, kind: CreatureKind, faction: Label, cell: i64, state: i64) -> Entity:
    """Make a creature that knows where the hero is. `state` 0 is the usual one for its kind."""
    creature = Entity(fight.next_id, kind, faction, cell)
    fight.next_id += 1
    brain = creature.brain
    brain.state = state or kind.state
    brain.next_time = fight.time
    hero = fight.hero
    creature.position.facing = fight.grid.heading(cell, hero.position.cell) or 1
    if brain.state & (codes.HUNTING | codes.FLEEING):
        brain.aware = True
        brain.goal = hero.position.cell
    if fight.hostile(creature, hero):
        brain.enemy = hero
    return creature


def introduce(fight: Fight, creature: Entity, outfit: Outfit, level: i64 = 0, hp: i64 = 0) -> None:
    """Put a new creature on its empty cell with its gear. A `level` or `hp` of 0 is the usual."""
    scope = Scope(fight, creature, None)
    creature.progress.level = max(1, min(MAX_LEVEL, level or whole(outfit.level.value(scope))))
    creature.progress.strength = whole(outfit.strength.value(scope))
    refresh(fight, creature)
    for initial in creature.kind.variables:
        creature.variables.set(initial.slot, initial.formula.value(scope))
    roll_stats(fight, creature)
    fill_health(fight, creature)
    if hp > 0:
        creature.health.hp = hp
        creature.health.maximum = max(hp, creature.health.maximum)
    for loot in outfit.gear:
        item = roll_loot(loot, scope, 1.0)
        if item is not None:
            item.equipped = (
                loot.equipped
                and may_equip(fight, creature, item)
                and has_room(creature, item.kind.slot)
            )
            stow(creature, item)
    if outfit.gear:
        take_stock(fight, creature)
    enlist(fight, creature)
    if fight.is_boss(creature):
        fight.boss_appeared = True
        creature.sighting.known = True
        creature.sighting.hp = creature.health.hp
    fight.sink.spawned(fight, creature)
    for kind, condition in outfit.statuses:
        if condition.holds(scope):
            begin(fight, creature, Buff(kind, NEVER, 0.0, -1))


def greet(fight: Fight, creature: Entity) -> None:
    """Run a new creature's `spawn` rules, and let the ground under it react."""
    if creature.alive:
        fire(fight, codes.ON_SPAWN, creature, creature.brain.enemy)
    if creature.alive:
        cell = creature.position.cell
        run_place(fight.ground.at(cell), codes.ON_ENTER, fight, creature, cell)
    phase = fight.opening_phase
    if phase is not None and phase.holder is creature.kind:
        skip_to(fight, creature, phase)
