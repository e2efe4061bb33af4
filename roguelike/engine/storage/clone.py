"""Cheap copies of a fight, for search, the coach and undo."""

from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.roster import add_creature
from roguelike.engine.systems.space.perception import perceive


def copy_fight(fight: Fight, observer: Observer = SILENT) -> Fight:
    """Copy a fight between two commands. The copy plays on exactly as the original would."""
    clone = copy_world(fight, observer)
    for creature in fight.creatures:
        add_creature(clone, clone.hero if creature is fight.hero else copy_entity(clone, creature))
    for index, creature in enumerate(fight.creatures):
        enemy = creature.brain.enemy
        if enemy is not None:
            clone.creatures[index].brain.enemy = clone.occupants[enemy.position.cell]
    clone.clouds = [cloud.copy() for cloud in fight.clouds if len(cloud.cells) > 0]
    clone.floor = [item.copy() for item in fight.floor]
    perceive(clone)
    return clone


def copy_world(fight: Fight, observer: Observer) -> Fight:
    """Copy a fight without its creatures, gases and floor items. The hero is not placed yet."""
    clone = Fight(fight.encounter, fight.arena, fight.hero.copy(), fight.dice.copy(), observer)
    clone.copy_from(fight)
    recompute_inventory(clone, clone.hero)
    return clone


def copy_entity(clone: Fight, creature: Entity) -> Entity:
    """Copy a creature for another fight, all but its choice of enemy."""
    copied = creature.copy()
    recompute_inventory(clone, copied)
    return copied
