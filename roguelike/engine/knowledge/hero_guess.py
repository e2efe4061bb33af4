"""A guess at the whole fight from what the hero knows. Rollouts and shown odds start from it.

What is in view is copied. A creature that is only remembered is made anew from its definition.
Creatures that were never seen, hidden traps, unseen gas and unseen items are left out.
"""

from typing import Final

from librt.vecs import vec

from roguelike.engine.core import codes
from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.dice import seeded
from roguelike.engine.core.limits import MAX_NUMBER, NOWHERE
from roguelike.engine.model.definitions import Rule
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Cloud, Fight
from roguelike.engine.model.observer import SILENT
from roguelike.engine.storage.clone import copy_entity, copy_world
from roguelike.engine.systems.movement import fits
from roguelike.engine.systems.phases import roll_stats
from roguelike.engine.systems.resources import sharing_with
from roguelike.engine.systems.roster import add_creature
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.spawning import create, spawn
from roguelike.engine.systems.stats import refresh

_FIRST_NEW_ID: Final = 1 << 28
"""The true next id would tell how many creatures have appeared unseen."""


def guess_fight(fight: Fight, seed: int) -> Fight:
    """Build a fight from what the hero knows of this one."""
    clone = copy_world(fight, SILENT)
    clone.dice = seeded(seed)
    clone.ground = fight.memory.ground
    clone.memory.stale = NO_CELLS
    # A guess at a guess goes on counting, so that no two creatures share an id.
    clone.next_id = max(_FIRST_NEW_ID, fight.next_id)
    if clone.hero.alive:
        add_creature(clone, clone.hero)
    for creature in fight.memory.visible:
        add_creature(clone, copy_entity(clone, creature))
    for creature in fight.memory.visible:
        copied = clone.occupants[creature.position.cell]
        enemy = creature.brain.enemy
        if copied is not None and enemy is not None and _in_view(fight, enemy):
            copied.brain.enemy = clone.occupants[enemy.position.cell]
    for creature in fight.creatures:
        if creature.sighting.known and not _in_view(fight, creature):
            _recreate(fight, clone, creature)
    clone.creatures.sort(key=_number)
    clone.clouds = _seen_clouds(fight)
    clone.floor = [item.copy() for item in fight.floor if item.seen]
    perceive(clone)
    return clone


def _number(creature: Entity) -> int:
    return creature.id


def _in_view(fight: Fight, creature: Entity) -> bool:
    return creature is fight.hero or creature.sighting.visible


def _seen_clouds(fight: Fight) -> list[Cloud]:
    memory = fight.memory
    clouds: list[Cloud] = []
    for cloud in fight.clouds:
        cells = sorted([cell for cell in cloud.cells if memory.view[cell] <= memory.radius])
        if cells:
            seen = Cloud(cloud.gas, fight.grid.size)
            for cell in cells:
                seen.fill(cell, cloud.amounts[cell])
            clouds.append(seen)
    return clouds


def _recreate(fight: Fight, clone: Fight, creature: Entity) -> None:
    """Recreate an unseen creature where it was last seen, or else on any cell out of sight."""
    sighting = creature.sighting
    flags = sighting.phase.trait.flags
    cell = sighting.cell
    footing = clone.ground.passability_for(flags).open
    if cell == NOWHERE or not fits(clone, footing, cell, creature.size, None):
        cell = _unseen_cell(fight, clone, footing, creature.size)
    if cell == NOWHERE:
        return
    fought = sighting.hp < sighting.max_hp or sighting.phase.number > 0
    state = _first_state(fight, creature)
    if fought and state != codes.PASSIVE:
        state = codes.HUNTING
    guess = create(clone, creature.kind, creature.faction, cell, state, creature.id)
    guess.summoner = creature.summoner
    spawn(clone, guess, creature.kind.outfit, 0)
    guess.set_phase(sighting.phase)
    roll_stats(clone, guess)
    refresh(clone, guess)
    guess.health.maximum = sighting.max_hp
    guess.health.hp = max(1, min(sighting.hp, sighting.max_hp))
    if guess.kind.pool is not None:
        for other in sharing_with(clone, guess)[:1]:
            guess.health.copy_from(other.health)
    guess.brain.windup = creature.brain.windup
    guess.sighting.copy_from(sighting)
    if fought:
        guess.brain.noticed = True
        for rules in sighting.phase.trait.rules:
            _use_up_once_rules(guess, rules)


def _first_state(fight: Fight, creature: Entity) -> int:
    """Give the state that the map gave a creature if it has not been seen to move, or its own."""
    return fight.arena.placed_states.get(creature.sighting.cell, creature.kind.state)


def _use_up_once_rules(guess: Entity, rules: vec[Rule]) -> None:
    """Assume that a creature which has been fought has used its once-only rules."""
    for rule in rules:
        if rule.timer >= 0 and rule.cooldown is None:
            guess.variables.set(rule.timer, float(MAX_NUMBER))


def _unseen_cell(fight: Fight, clone: Fight, footing: bytes, size: int) -> int:
    memory = fight.memory
    free = [cell for cell in fight.arena.cells if fits(clone, footing, cell, size, None)]
    cells = [cell for cell in free if memory.view[cell] > memory.radius] or free
    return cells[clone.dice.flat(0, len(cells) - 1)] if cells else NOWHERE
