"""A monster that can reach or hit some enemy does so."""

import numpy as np
import tcod.path
from hypothesis import assume, given
from librt.vecs import vec
from mypy_extensions import u8

from roguelike.engine.core.map_cache import UNREACHABLE, distance_map
from tests.arenas import drawings, quick
from tests.scenario import shipped, stage

BRUTE = "creatures: {brute: {hp: 600, damage: 1, accuracy: 99, state: hunting, sight: 20}}"
LEGEND = {"B": "brute", "^": "poison_trap"}


def has_a_way(drawing):
    rows = drawing.split()
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    reached = [cell for cell, symbol in symbols.items() if symbol == "B"]
    for x, y in reached:
        around = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        reached += [cell for cell in around if symbols[cell] in ".@" and cell not in reached]
    return any(symbols[cell] == "@" for cell in reached)


@quick
@given(drawings("......#^^P", "@B"))
def test_a_monster_with_a_way_to_the_hero_gets_there(drawing):
    assume(has_a_way(drawing))
    scene = stage(drawing, LEGEND, mod=BRUTE).wait(40)
    assert scene.events("attack", source="brute")
    assert not scene.events("buff", target="brute")


def test_a_monster_walks_round_a_trap_by_a_longer_way():
    scene = stage("#@..^..B#\n#...#...#\n#...#...#\n#.......#", LEGEND, mod=BRUTE)
    assert scene.wait(12).distance(scene.one("brute")) == 1


def test_a_monster_walks_round_others_that_fill_a_doorway():
    mod = BRUTE[:-1] + ", statue: {hp: 9, speed: 0}}"
    scene = stage("#@..S..B#\n#...#...#\n#...#...#\n#.......#", LEGEND | {"S": "statue"}, mod=mod)
    assert scene.wait(15).distance(scene.one("brute")) == 1


def test_a_monster_turns_from_a_foe_that_it_cannot_reach_to_one_that_it_can():
    mod = BRUTE[:-1] + ", pet: {hp: 999, speed: 0, faction: hero}}"
    scene = stage("#@_B.....p#", LEGEND | {"p": "pet", "_": "chasm"}, mod=mod)
    assert scene.wait(12).events("attack", source="brute", target="pet")


def test_the_tomb_lord_does_not_pace_behind_a_ledge():
    scene = shipped("tomb_lord", "sturdy", seed=3).move(*["e"] * 9)
    lord = scene.one("tomb_lord")
    assert (10, 6) in [scene.wait().at(lord) for _ in range(30)]


@quick
@given(drawings("...#", "@P"))
def test_a_distance_map_is_the_one_that_tcod_gives(drawing):
    scene = stage(drawing)
    grid, footing, goal = scene.fight.grid, scene.fight.ground.walking.open, scene.cell(scene.hero)
    expected = np.full((grid.size // grid.stride, grid.stride), UNREACHABLE, "<u2")
    expected.flat[goal] = 0
    cost = np.frombuffer(footing, np.uint8).reshape(expected.shape)
    tcod.path.dijkstra2d(expected, cost, 1, 1, out=expected)
    assert bytes(memoryview(distance_map(grid, vec[u8](footing), goal))) == expected.tobytes()
