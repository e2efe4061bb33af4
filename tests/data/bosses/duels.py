"""Meeting a shipped creature in a bare room, and judging stat lines, chances and drops."""

import math
from collections import Counter
from functools import cache

from roguelike.engine.core.limits import NEVER
from roguelike.engine.systems import inventory, spawning
from roguelike.engine.systems.roster import remove_creature
from tests.scenario import shipped, stage

ROOM = """
    ~~.............
    ~~.............
    ...............
    ...............
    .......@.......
    ...............
    ...............
    ...............
    ^^.............
"""
BESIDE, AFAR = (8, 4), (11, 4)
POND, SHORE, TRAP, CORNER = (1, 1), (2, 1), (1, 8), (14, 0)


@cache
def _room(depth):
    return stage(ROOM, {"^": "spent_trap"}, depth=depth)


def room(seed=1, depth=5):
    """Start a sturdy hero alone in ROOM."""
    return _room(depth).again(seed)


def bring(scene, name, place):
    """Put a monster on a cell, as the map would have."""
    fight, kind = scene.fight, scene.content.creature(name)
    creature = spawning.create(fight, kind, fight.book.monsters, scene.cell(place), 0)
    spawning.spawn(fight, creature, kind.outfit)
    spawning.run_spawn_rules(fight, creature)
    return creature


def meet(name, place=BESIDE, seed=1, depth=5):
    """Give a scene in ROOM, and the one monster in it."""
    scene = room(seed, depth)
    return scene, bring(scene, name, place)


def meetings(count, name, place=BESIDE, depth=5):
    return (meet(name, place, seed, depth) for seed in range(count))


@cache
def _lair(encounter, hero):
    return shipped(encounter, hero)


def lair(encounter, *steps, hero="sturdy", seed=1):
    """Start a shipped encounter, and walk these steps into it."""
    return _lair(encounter, hero).again(seed).move(*steps)


def wait_until(scene, happened, turns=200):
    """Pass turns until something has happened, and fail if it never does."""
    for _ in range(turns):
        if happened():
            return scene
        scene.wait()
    raise AssertionError(f"It had not happened after {turns} turns.")


def freeze(*creatures):
    """Keep creatures from ever taking a turn."""
    for creature in creatures:
        creature.brain.next_time = NEVER


def dismiss(scene, *names):
    """Take creatures out of the fight, unnoticed by any rule."""
    for name in names:
        for creature in scene.all(name):
            remove_creature(scene.fight, creature)
    return scene


def hand(scene, name, level=0):
    """Put an item in the hero's pack, and equip it if it has a slot."""
    item = inventory.new_item(scene.fight, scene.hero, scene.content.item(name), 1, level)
    item.equipped = bool(item.kind.slot)
    inventory.add_to_pack(scene.hero, item)
    inventory.recompute_inventory(scene.fight, scene.hero)
    return scene


def figures(shared=(), **stats):
    """Write down a stat line, over one that it shares with other creatures."""
    return dict(shared) | stats


def stat_line(name, keys):
    """Give these keys of a creature as `show --json` does, with its lists of names as sets."""
    shown = room().content.model("creatures", name).model_dump(mode="json")
    return {key: set(shown[key]) if key in ("resistant", "immune") else shown[key] for key in keys}


def blows(scene, source, target="hero"):
    return scene.events("attack", source=source, target=target)


def hits(scene, source, target="hero"):
    return [blow for blow in blows(scene, source, target) if "hit" in blow["tags"]]


def gaps(events):
    """Give the different numbers of turns that passed from one event to the next."""
    times = [event["time"] for event in events]
    return {round(times[at + 1] - times[at], 3) for at in range(len(times) - 1)}


def dropped(scene):
    return Counter(event["name"] for event in scene.events("drop"))


def haul(name, kills=400):
    """Count the kills, each on its own seed, in which a creature dropped each item."""
    counts = Counter()
    for scene, creature in meetings(kills, name):
        counts.update(set(dropped(scene.kill(creature))))
    return counts


def near(times, tries, chance):
    """Tell whether a count is within four standard deviations of what a chance gives."""
    spread = 4 * math.sqrt(tries * chance * (1 - chance))
    return 0 < times < tries and abs(times - tries * chance) <= spread
