"""Shapes and their combinations, and marks that leave an exit or follow their owner."""

import json
import textwrap

import pytest

from tests.scenario import stage

FIELD = ".......\n.......\n.......\n...B..@\n.......\n.......\n......."


def winding(area, drawing=FIELD, hero=None, size=1, seed=1, **keys):
    """`B` begins its wind-up after the hero's first wait."""
    move = {"cooldown": 99, "windup": 1, "area": area, "do": {"damage": 5}} | keys
    boss = {"hp": 99, "speed": 0, "size": size, "moves": {"slam": move}}
    mod = json.dumps({"creatures": {"boss": boss}})
    return stage(drawing, {"B": "boss"}, mod=mod, hero=hero, seed=seed).wait()


def drawn(text):
    rows = textwrap.dedent(text).strip("\n").split("\n")
    return {(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "x"}


@pytest.mark.parametrize(("area", "picture"), [
    ({"radius": 1, "minus": {"cross": 1}}, ".\n.\n..x.x\n.\n..x.x"),
    ({"line": 2, "plus": {"line": 1, "toward": "north"}}, ".\n.\n...x\n....xx"),
    ({"ring": 2, "only": {"cone": 3}}, ".\n.....x\n.....x\n.....x\n.....x\n.....x"),
    ({"line": 2, "width": 3}, ".\n.\n....xx\n....xx\n....xx"),
    ({"line": 2, "toward": "south", "rotate": "45 * 2"}, ".\n.\n.\n.xx"),
    ({"cross": 1, "rotate": 45}, ".\n.\n..x.x\n...x\n..x.x"),
    ({"pattern": "x.x\n...\n.@."}, ".\n..x.x"),
    ({"pattern": "xx\n..\n@.", "toward": "target"}, ".\n.\n.\n.....x\n.....x"),
    ({"pattern": "xx\n..\n@.", "rotate": 45}, ".\n.....x\n.....x"),
    ({"line": 1, "toward": "north", "around": {"line": 2}}, ".\n.\n....xx"),
    ({"radius": 1, "around": "target", "minus": {"radius": 0}}, ".\n.\n.....xx\n.....x\n.....xx"),
    ({"under": "everyone"}, ".\n.\n.\n...x..x"),
])  # fmt: skip
def test_the_cells_of_an_area(area, picture):
    assert winding(area).marked() == drawn(picture)


@pytest.mark.parametrize(("area", "picture"), [
    ({"ring": 1}, ".\n.\n..xxxx\n..x..x\n..x..x\n..xxxx"),
    ({"radius": 1, "minus": {"cross": 1}}, ".\n.\n..x..x\n.\n.\n..x..x"),
    ({"line": 2}, ".\n.\n.\n.....xx"),
    ({"line": 2, "width": 2}, ".\n.\n.\n.....xx\n.....xx"),
    ({"line": 2, "toward": "west"}, ".\n.\n.\n.xx"),
])  # fmt: skip
def test_a_shape_lies_around_a_whole_body(area, picture):
    assert winding(area, size=2).marked() == drawn(picture)


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("around", ["self", "target", {"line": 2}])
@pytest.mark.parametrize("steps", [0, 1])
def test_beyond_is_minus_a_radius(size, around, steps):
    area = {"radius": 2, "around": around}
    beyond = winding(area | {"beyond": steps}, size=size).marked()
    assert beyond == winding(area | {"minus": {"radius": steps}}, size=size).marked()
    assert set() < beyond < winding(area, size=size).marked()


def test_a_random_centre_is_drawn_once():
    area = {"radius": 1, "around": {"ring": 2, "pick": 1}, "minus": {"radius": 0}}
    assert {len(winding(area, seed=seed).marked()) for seed in range(8)} == {8}


@pytest.mark.parametrize(("windup", "speed", "furthest"), [(1, 1, 1), (3, 1, 3), (2, 0.5, 1)])
def test_the_exit_can_be_reached_in_time(windup, speed, furthest):
    area = {"anywhere": True, "leave_exit": 1}
    scene = winding(area, hero={"speed": speed}, windup=windup)
    distances = set()
    for each in scene.seeds(30):
        (free,) = each.points(each.fight.arena.cells) - each.wait().marked()
        distances.add(each.distance(free))
    assert (min(distances), max(distances)) == (1, furthest)


def test_an_exit_is_not_behind_a_creature_and_a_boxed_in_hero_keeps_its_cell():
    scene = winding({"anywhere": True, "leave_exit": 2}, "B.P@", windup=3)
    assert scene.marked() == {(0, 0), (1, 0), (2, 0)}


def test_no_exit_is_made_where_there_is_one():
    assert len(winding({"line": 3, "leave_exit": 1}).marked()) == 3


SHOVER = {
    "abilities": {"shove": {"aim": "creature", "do": {"push": 1}}},
    "vars": {"pushes": 0, "dodges": 0},
    "rules": {
        "count_pushes": {"when": "push", "do": {"add": {"pushes": 1}}},
        "count_dodges": {"when": "dodge", "do": {"add": {"dodges": 1}}},
    },
}


def test_a_push_breaks_a_windup_unless_it_follows():
    area, drawing = {"line": 3, "toward": "east"}, "..P.\nB...\n@..."
    broken = winding(area, drawing, SHOVER).use(None, "shove", at=(0, 1))
    assert (len(broken.events("interrupt")), broken.events("damage")) == (1, [])
    moved = winding(area, drawing, SHOVER, follows=True).use(None, "shove", at=(0, 1))
    assert moved.amounts("damage", target="test_post") == [5]
    assert moved.variable("pushes", moved.hero) == 1


def test_the_one_who_is_pushed_hears_of_it():
    mod = "creatures: {ox: {hp: 9, state: passive, rules: {gore: {when: pushed, do: {damage: 4}}}}}"
    scene = stage("@O", {"O": "ox"}, mod=mod, hero=SHOVER).use(None, "shove", at=(1, 0))
    assert scene.amounts("damage", target="hero") == [4]


def test_only_a_step_out_of_all_marks_is_a_dodge():
    scene = winding({"line": 3}, hero=SHOVER, windup=5)
    counts = [scene.move(way).variable("dodges", scene.hero) for way in ("w", "n", "n")]
    assert counts == [0, 1, 1]


def marking(drawing, area, keys="", do="{damage: 5}"):
    move = f"{{windup: 2, once: true, while: any, area: {area}, do: {do}{keys}}}"
    mod = f"""
    creatures: {{imp: {{hp: 9, speed: 0, moves: {{trick: {move}}}}}}}
    terrain: {{glass: {{symbol: g, solid: true}}}}
    """
    abilities = {
        "wall": {"aim": "cell", "time": 0, "do": {"terrain": {"to": "glass", "at": "spot"}}},
        "shove": {"aim": "creature", "time": 0, "do": {"push": 1}},
    }
    return stage(drawing, {"I": "imp", "g": "glass"}, mod=mod, hero={"abilities": abilities}).wait()


def test_a_ring_is_as_wide_as_it_says():
    assert marking("I....@", "{ring: 4, width: 2}").marked() == {(3, 0), (4, 0)}


@pytest.mark.parametrize("wall", "#g")
def test_a_wall_stops_a_cone_even_if_it_can_be_seen_through(wall):
    assert marking(f"I.{wall}.@", "{cone: 4, toward: east}").marked() == {(1, 0)}


@pytest.mark.parametrize("shape", ["line", "shot", "cone"])
def test_a_new_wall_stops_a_ray_that_is_marked(shape):
    scene = marking("I...@", f"{{{shape}: 4}}").use(None, "wall", at=(2, 0))
    assert scene.marked() == {(1, 0)}
    assert scene.wait(3).events("damage") == []


def test_a_new_wall_stops_a_delayed_ray_but_not_a_blast():
    later = "{later: {turns: 2, area: {line: 4, around: self, toward: hero}, do: {damage: 5}}}"
    ray = marking("I...@", "{radius: 0}", do=later).wait(2).use(None, "wall", at=(2, 0))
    assert ray.marked() == {(1, 0)}
    assert (4, 0) in marking("I...@", "{radius: 4}").use(None, "wall", at=(2, 0)).marked()


def test_a_ray_that_follows_its_owner_stops_at_a_wall():
    scene = marking("..#..\nI....\n@....", "{line: 4, toward: east}", ", follows: true")
    assert scene.use(None, "shove", at=(0, 1)).marked() == {(1, 0)}
