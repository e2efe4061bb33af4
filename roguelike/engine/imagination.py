"""A fight as the hero imagines it: where rollouts start.

What is in view is copied. A creature that is only remembered is made anew from its definition,
and one that was never seen is left out, as are hidden traps, unseen gas and unseen items.
"""

from typing import Final

from roguelike.engine import codes
from roguelike.engine.components import Entity
from roguelike.engine.copying import copy_entity, copy_world
from roguelike.engine.definitions import Rule
from roguelike.engine.dice import seeded
from roguelike.engine.fight import Cloud, Fight
from roguelike.engine.inventory import copy_item
from roguelike.engine.limits import MAX_NUMBER, NOWHERE
from roguelike.engine.movement import can_stand
from roguelike.engine.perception import perceive
from roguelike.engine.phases import roll_stats
from roguelike.engine.roster import enlist
from roguelike.engine.sink import SILENT
from roguelike.engine.spawning import create, introduce
from roguelike.engine.traits import refresh

_FIRST_NEW_ID: Final = 1 << 28
"""The true next id would tell how many creatures have appeared unseen."""


def imagine(fight: Fight, seed: int) -> Fight:
    """Build a fight from what the hero knows of this one."""
    twin = copy_world(fight, SILENT)
    twin.dice = seeded(seed)
    twin.ground = fight.memory.ground
    twin.memory.stale = []
    twin.next_id = _FIRST_NEW_ID
    enlist(twin, twin.hero)
    for creature in fight.memory.visible:
        enlist(twin, copy_entity(twin, creature))
    for creature in fight.memory.visible:
        copied = twin.occupants[creature.position.cell]
        enemy = creature.brain.enemy
        if copied is not None and enemy is not None and _in_view(fight, enemy):
            copied.brain.enemy = twin.occupants[enemy.position.cell]
    for creature in fight.creatures:
        if creature.sighting.known and not _in_view(fight, creature):
            _recall(fight, twin, creature)
    twin.creatures.sort(key=_number)
    twin.clouds = _seen_clouds(fight)
    twin.floor = [copy_item(item) for item in fight.floor if item.seen]
    perceive(twin)
    return twin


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
            amounts = [0] * fight.grid.size
            for cell in cells:
                amounts[cell] = cloud.amounts[cell]
            clouds.append(Cloud(cloud.gas, amounts, cells))
    return clouds


def _recall(fight: Fight, twin: Fight, creature: Entity) -> None:
    """Put a stand-in for a creature that is out of sight where it was, or else anywhere unseen."""
    sighting = creature.sighting
    flags = creature.form.trait.flags
    cell = sighting.cell
    if cell == NOWHERE or not can_stand(twin, flags, cell):
        cell = _hiding_place(fight, twin, flags)
    if cell == NOWHERE:
        return
    fought = sighting.hp < creature.health.maximum or creature.form.number > 0
    state = _first_state(fight, creature)
    if fought and state != codes.PASSIVE:
        state = codes.HUNTING
    guess = create(twin, creature.kind, creature.faction, cell, state)
    guess.id = creature.id
    guess.summoner = creature.summoner
    introduce(twin, guess, creature.kind.outfit, 0)
    guess.take_form(creature.form)
    roll_stats(twin, guess)
    refresh(twin, guess)
    guess.health.maximum = creature.health.maximum
    guess.health.hp = max(1, min(sighting.hp, creature.health.maximum))
    guess.brain.windup = creature.brain.windup
    guess.sighting.known = True
    guess.sighting.cell = sighting.cell
    guess.sighting.hp = sighting.hp
    if fought:
        guess.brain.noticed = True
        for rules in creature.form.trait.rules:
            _spend_openers(guess, rules)


def _first_state(fight: Fight, creature: Entity) -> int:
    """Give the state that the map gave a creature if it has not been seen to move, or its own."""
    for placement in fight.encounter.arena.placements:
        if placement.cell == creature.sighting.cell and placement.state:
            return placement.state
    return creature.kind.state


def _spend_openers(guess: Entity, rules: list[Rule]) -> None:
    """Take it that a creature which has been fought has used the rules that run only once."""
    for rule in rules:
        if rule.timer >= 0 and rule.cooldown is None:
            guess.variables.set(rule.timer, float(MAX_NUMBER))


def _hiding_place(fight: Fight, twin: Fight, flags: int) -> int:
    memory = fight.memory
    free = [cell for cell in fight.encounter.arena.cells if can_stand(twin, flags, cell)]
    cells = [cell for cell in free if memory.view[cell] > memory.radius] or free
    return cells[twin.dice.flat(0, len(cells) - 1)] if cells else NOWHERE
