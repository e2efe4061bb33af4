"""Cheap copies of a fight, for search, the coach and undo."""

from roguelike.engine.components import Buff, Entity
from roguelike.engine.fight import Cloud, Fight
from roguelike.engine.inventory import copy_item, take_stock
from roguelike.engine.perception import perceive
from roguelike.engine.roster import enlist
from roguelike.engine.sink import SILENT, Sink


def copy_fight(fight: Fight, sink: Sink = SILENT) -> Fight:
    """Copy a fight between two commands. The copy plays on exactly as the original would."""
    twin = copy_world(fight, sink)
    for creature in fight.creatures:
        enlist(twin, twin.hero if creature is fight.hero else copy_entity(twin, creature))
    for index, creature in enumerate(fight.creatures):
        enemy = creature.brain.enemy
        if enemy is not None:
            twin.creatures[index].brain.enemy = twin.occupants[enemy.position.cell]
    twin.clouds = [
        Cloud(cloud.gas, cloud.amounts.copy(), cloud.cells.copy())
        for cloud in fight.clouds
        if cloud.cells
    ]
    twin.floor = [copy_item(item) for item in fight.floor]
    perceive(twin)
    return twin


def copy_world(fight: Fight, sink: Sink) -> Fight:
    """Copy a fight but for its creatures, gases and loose items. The hero is not enlisted yet."""
    hero = fight.hero
    stand_in = Entity(hero.id, hero.kind, hero.faction, hero.position.cell)
    twin = Fight(fight.encounter, stand_in, fight.dice.copy(), sink)
    _fill(twin, stand_in, hero)
    twin.time = fight.time
    twin.next_clock = fight.next_clock
    twin.hero_turns = fight.hero_turns
    twin.last_command = fight.last_command
    twin.result = fight.result
    twin.outcome = fight.outcome
    twin.boss_appeared = fight.boss_appeared
    twin.summon_rewards = fight.summon_rewards
    twin.next_id = fight.next_id
    twin.ground = fight.ground
    twin.fuses = fight.fuses.copy()
    twin.variables.values = fight.variables.values.copy()
    twin.memory.ground = fight.memory.ground
    twin.memory.stale = fight.memory.stale.copy()
    twin.memory.scouted = fight.memory.scouted.copy()
    twin.memory.impressions.read(fight.memory.impressions.write())
    twin.opening_phase = fight.opening_phase
    twin.timed = fight.timed
    return twin


def copy_entity(twin: Fight, creature: Entity) -> Entity:
    """Copy a creature for another fight, all but its choice of enemy."""
    copied = Entity(creature.id, creature.kind, creature.faction, creature.position.cell)
    _fill(twin, copied, creature)
    return copied


def _fill(twin: Fight, copied: Entity, creature: Entity) -> None:
    copied.take_form(creature.form)
    copied.alive = creature.alive
    copied.summoner = creature.summoner
    copied.rolled = creature.rolled
    copied.health.hp = creature.health.hp
    copied.health.maximum = creature.health.maximum
    copied.position.facing = creature.position.facing
    copied.progress.level = creature.progress.level
    copied.progress.xp = creature.progress.xp
    copied.progress.strength = creature.progress.strength
    copied.variables.values = creature.variables.values.copy()
    copied.sighting.known = creature.sighting.known
    copied.sighting.cell = creature.sighting.cell
    copied.sighting.hp = creature.sighting.hp
    brain = copied.brain
    brain.state = creature.brain.state
    brain.next_time = creature.brain.next_time
    brain.goal = creature.brain.goal
    brain.aware = creature.brain.aware
    brain.noticed = creature.brain.noticed
    brain.alarmed = creature.brain.alarmed
    brain.windup = creature.brain.windup
    brain.sequence = creature.brain.sequence
    copied.buffs.active = [_copy_buff(buff) for buff in creature.buffs.active]
    copied.buffs.due = creature.buffs.due
    copied.inventory.items = [copy_item(item) for item in creature.inventory.items]
    take_stock(twin, copied)


def _copy_buff(buff: Buff) -> Buff:
    copied = Buff(buff.kind, buff.until, buff.power, buff.source)
    copied.next_tick = buff.next_tick
    return copied
