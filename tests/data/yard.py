"""One practice yard for the tests of items, so that the content is loaded only a few times."""

from roguelike.engine.core.limits import TURN
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.inventory import new_item, put_on, receive
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.spawning import create, run_spawn_rules, spawn
from roguelike.engine.systems.statuses import turns_left
from roguelike.engine.systems.turns.commands import refusal
from tests.scenario import stage

MAP = """
............#..
............#..
.......@....#..
............#..
~~,"%+^.....#..
"""
START, BESIDE, NEAR, FAR, WALLED_OFF = (7, 2), (8, 2), (9, 2), (11, 2), (14, 2)
WATER, GRASS, HIGH_GRASS, SHRUB, DOOR, TRAP = (1, 4), (2, 4), (3, 4), (4, 4), (5, 4), (6, 4)
DEPTH = 11
FULL = 100_000
DUMMIES = """
creatures:
  post: {hp: 100000, state: passive, flags: [vigilant]}
  plated: {extends: post, armor: 1000}
  nimble: {extends: post, evasion: 20}
  dozer: {hp: 100000, state: passive}
  lurker: {hp: 100000, speed: 0}
  hitter: {hp: 100000, damage: 40, accuracy: 1000000, speed: 0}
  weakling: {hp: 5, state: passive, drops: [{item: gold, chance: 50%}]}
  warded: {extends: post, resistant: [vampiric], immune: [grim, psionic, sleep]}
"""


def yard(hero=None, **encounter):
    """Start a fight in the yard. The hero is a class, or else sturdy and strong."""
    hero = hero or {"strength": 20, "slots": {"ring": 2}}
    return stage(MAP, {"^": "poison_trap"}, mod=DUMMIES, hero=hero, depth=DEPTH, **encounter)


def give(scene, name, level=0, count=1, enchantment=None, charges=None):
    """Put an item in the hero's pack."""
    item = new_item(scene.fight, scene.hero, scene.content.item(name), count, level)
    if enchantment:
        item.enchant(scene.fight.book.find(f"enchantments.{enchantment}"))
    if charges is not None:
        item.charges = float(charges)
    receive(scene.fight, scene.hero, item)
    return item


def wear(scene, name, level=0, **more):
    """Give the hero an item, equipped."""
    item = give(scene, name, level, **more)
    put_on(scene.fight, scene.hero, item)
    return item


def put(scene, name, place=BESIDE):
    """Put a monster on a cell."""
    fight, kind = scene.fight, scene.content.creature(name)
    creature = create(fight, kind, kind.faction or fight.book.monsters, scene.cell(place), 0)
    spawn(fight, creature, kind.outfit)
    run_spawn_rules(fight, creature)
    perceive(fight)
    return creature


def use(scene, name, ability=None, at=None, on=None, **more):
    """Give the hero an item, and use it."""
    give(scene, name, **more)
    return scene.use(name, ability, at, on)


def refused(scene, item, ability=None, at=None, on=None):
    return refusal(scene.fight, scene.use_command(item, ability, at, on))


def blows(scene, count, place=BESIDE):
    """Attack a cell several times, and list the damage of the blows themselves."""
    scene.forget()
    for _ in range(count):
        scene.attack(place)
    dealt = scene.events("damage", source="hero")
    return [event["amount"] for event in dealt if "physical" in event["tags"]]


def turns_taken(scene, action):
    before = scene.fight.time
    action()
    return round((scene.fight.time - before) / TURN, 2)


def lost(creature):
    return creature.health.maximum - creature.health.hp


def armor(scene):
    return stats.armor(scene.fight, scene.hero)


def evasion(scene):
    return stats.evasion(scene.fight, scene.hero)


def speed(scene):
    return stats.speed(scene.fight, scene.hero)


def hit_chance(scene, target, weapon=None):
    """Give the chance of a blow with the wielded weapon, or of a throw."""
    strike = scene.hero.kind.melee
    weapon = weapon or scene.hero.inventory.weapon
    scope = combat.prepare(scene.fight, scene.hero, target, strike, weapon)
    return combat.chance_to_hit(scope, target, strike, weapon)


def turns_of(scene, status, creature=None):
    found = (creature or scene.hero).buffs.find(scene.fight.book.label(status))
    return 0 if found is None else turns_left(scene.fight, found)
