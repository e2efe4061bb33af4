"""A cell of a shipped mark is marked exactly when standing on it would be hit."""

import pytest

from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.outcome import Outcome
from roguelike.engine.knowledge.view import View
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.turns import scheduler
from roguelike.engine.systems.turns.moves import continue_windup
from tests.scenario import content_of, stage

CONTENT = content_of("")
DOUBLE = "descent_double"
"""Its marks are a bluff."""
MARKERS = [
    name
    for name in CONTENT.ids("creatures")
    if CONTENT.names.uses("creatures", name, "windup") or name == "walking_bomb"
    if name != DOUBLE
]
# The dumpling bomb puts only monsters to sleep.
BOMBS = ["bomb", "cluster_bomb", "cave_bomb"]
ROOM = """
    #..#..#...#
    #.........#
    #..#..#...#
    #.L.@M..L.#
    #.#...~...#
    #....#....#
    #..#..#...#
"""
HALL = """
    #..#..#...#
    #.........#
    #.L.@M....#
    #.#.......#
    #.........#
    #..#~.#.L.#
"""


def is_hit(fight, mark, cell):
    """Let the mark land at once, with the hero on a cell and nobody to shield it."""
    fight = copy_fight(fight)
    fight.dice, fight.observer, fight.time = InFull(0), Outcome(fight, False, False), mark.due
    owner, hero = fight.find(mark.owner), fight.hero
    for other in fight.creatures[1:]:
        if other is not owner:
            remove_creature(fight, other)
    fight.occupants[hero.position.cell], fight.occupants[cell] = None, hero
    hero.position.cell = cell
    if mark in fight.delayed:
        fight.delayed = [mark]
        scheduler.land_delayed(fight, fight.delayed.index(mark))
    else:
        continue_windup(fight, owner, mark)
    return bool(fight.observer.harms)


def wrong_cells(fight, mark):
    owner = fight.find(mark.owner)
    near = {other for cell in mark.cells for other in fight.grid.square(cell, 2)}
    assert mark.cells
    footing = fight.ground.passability_for(fight.hero.flags).open
    return [
        fight.grid.point(cell)
        for cell in sorted(near)
        if footing[cell] and (owner in (None, fight.hero) or fight.occupants[cell] is not owner)
        if is_hit(fight, mark, cell) != (cell in mark.cells)
    ]


def staged(monster, state="hunting", **keys):
    legend = {"M": {"creature": monster, "state": state}, "L": "high_ledge"}
    room = HALL if monster in MARKERS and CONTENT.model("creatures", monster).size > 2 else ROOM
    return stage(room, legend, boss=monster, win=False, **keys)


def first_mark(scene, bluff=False):
    for _ in range(80):
        doubles = {one.id for one in scene.all(DOUBLE)}
        for mark in View(scene.fight).marks():
            if (mark.owner in doubles) == bluff:
                return mark
        scene.wait()
    return pytest.fail("It marked nothing.")


@pytest.mark.parametrize("name", MARKERS)
def test_a_creatures_mark_is_exact(name):
    scene = staged(name)
    if name == "walking_bomb":
        scene.kill(scene.one(name))
    assert wrong_cells(scene.fight, first_mark(scene)) == []


def test_a_double_hits_nothing_that_it_marks():
    scene = staged(DOUBLE)
    mark = first_mark(scene, bluff=True)
    assert mark.cells
    assert not any(is_hit(scene.fight, mark, cell) for cell in mark.cells)


@pytest.mark.parametrize("name", BOMBS)
def test_a_bombs_mark_is_exact(name):
    scene = staged("test_post", "passive", hero={"gear": {name: 1}}).use(name, "throw", at=(4, 1))
    assert wrong_cells(scene.fight, scene.fight.delayed[0]) == []
