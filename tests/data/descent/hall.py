"""A hall with two dummies, in which to try Descent's classes and relics."""

from types import SimpleNamespace

from roguelike.game.campaign.camp_hero import grant
from tests.scenario import content_of, stage

HALL = """
    ###########
    #.........#
    #.........#
    #..~@D....#
    #.........#
    #.......D.#
    ###########
"""
DUMMY = """
    creatures:
      dummy:
        extends: descent_boss
        hp: 100
        speed: 0
        vars: {order: 0}
        moves:
          strike: {if: order == 1, do: [attack, {set: {order: 0}}]}
          smash:
            if: order == 2
            windup: 1
            warn: {set: {order: 0}}
            area: {radius: 0, around: target}
            do: {damage: 9}
          idle: {do: []}
        damage: 2
"""
STRIKE, SMASH = 1, 2


def hall(hero, *items):
    """Give the scene, the dummy east of the hero, and the far one."""
    scene = stage(HALL, {"D": "dummy"}, mod=DUMMY, hero=f"descent_{hero}", boss="dummy")
    return give(scene, *items).wait(), *scene.all("dummy")


def line_up(hero, drawing, *items, **keys):
    """Give a scene with dummies, of which `W` stands in water, and `B` for the Burning Fist."""
    wader = {"creature": "dummy", "terrain": "water"}
    legend = {"D": "dummy", "W": wader, "B": "descent_burning_fist"}
    scene = stage(drawing, legend, mod=DUMMY, hero=f"descent_{hero}", boss="dummy", **keys)
    return give(scene, *items)


def give(scene, *items):
    for name in items:
        if not scene.carried(f"descent_{name}"):
            grant(scene.fight, scene.content.item(f"descent_{name}"))
    return scene


def set_block(scene, amount):
    scene.hero.variables.set(scene.fight.book.slot("block"), float(amount))
    return scene


def numbers(name, *keys, section="items"):
    """Give the named numbers of a definition, or of what lies under some keys of it."""
    found = content_of("").resolved.sections[section][f"descent_{name}"]
    for key in keys:
        found = found[key]
    return SimpleNamespace(**found["numbers"])


def order(scene, dummy, move):
    """Let a turn pass in which the dummy strikes, or marks the hero's cell."""
    dummy.variables.set(scene.fight.book.slot("order"), float(move))
    return scene.wait()


def lost(creature):
    return creature.health.maximum - creature.health.hp
