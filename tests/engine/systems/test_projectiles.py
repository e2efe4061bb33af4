"""Projectiles: how they fly, what they mark and whom they hit."""

import pytest

from roguelike.engine.core.limits import MAX_DELAYED
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.view import View
from tests.scenario import stage


def gun(drawing, hero=None, cooldown=1000, **launch):
    """`G` launches on its first turn, which follows the hero's first wait."""
    move = {"while": "any", "cooldown": cooldown, "do": {"launch": {"do": {"damage": 7}} | launch}}
    creatures = {"gun": {"hp": 5, "speed": 0, "sight": 40, "moves": {"shoot": move}}}
    return stage(drawing, {"G": "gun"}, mod=repr({"creatures": creatures}), hero=hero).wait()


def flying(scene):
    return sorted(scene.fight.grid.point(each.cell) for each in View(scene.fight).projectiles())


def test_it_marks_its_next_cells_and_is_no_creature():
    scene = gun("G.....@", speed=2)
    assert scene.marked() == {(1, 0), (2, 0)}
    assert scene.wait().marked() == {(2, 0), (3, 0), (4, 0)}
    assert len(scene.fight.creatures) == 2
    assert scene.wait(2).amounts("damage", source="gun", target="hero") == [7]
    assert flying(scene) == []
    assert len(scene.events("launch")) == 1
    assert scene.events("warn") == scene.events("release") == []


def test_a_step_aside_avoids_it_and_a_step_through_it_does_not():
    assert gun("G..@.\n.....").wait(2).move("s").wait(3).events("damage") == []
    assert gun("G..@.\n.....").wait(2).move("w").amounts("damage", target="hero") == [7]


@pytest.mark.parametrize(("keys", "hit"), [
    ({}, ["test_post"]),
    ({"pierce": True}, ["test_post", "hero"]),
    ({"hits": "enemies"}, ["hero"]),
    ({"pierce": True, "range": 3}, ["test_post"]),
])  # fmt: skip
def test_whom_it_hits(keys, hit):
    assert [event["target"] for event in gun("G.P.@", **keys).wait(6).events("damage")] == hit


def test_a_slow_one_waits_between_cells():
    scene = gun("G....@", speed=0.5)
    assert [flying(scene.wait())[0][0] for _ in range(4)] == [0, 1, 1, 2]


def test_a_ring_and_a_fan():
    drawing = ".....\n.....\n..G.@\n.....\n....."
    assert flying(gun(drawing, count=4).wait()) == [(1, 2), (2, 1), (2, 3), (3, 2)]
    assert flying(gun(drawing, count=3, spread=45).wait()) == [(3, 1), (3, 2), (3, 3)]
    assert flying(gun(drawing, toward="north", rotate=-45).wait()) == [(1, 1)]


def test_it_bounces_and_lands_where_it_ends():
    land = {"terrain": "water"}
    scene = gun(".....\nG...@\n.....", toward="northeast", bounces=1, land=land)
    assert [flying(scene.wait())[0] for _ in range(2)] == [(1, 0), (2, 1)]
    assert scene.wait().terrain((3, 2)) == "water"
    assert flying(scene) == []


def test_it_homes_in_within_its_turning_circle():
    drawing = "G.......\n........\n........\n......@."
    assert gun(drawing, toward="east", homing=45).wait(9).events("damage", target="hero")
    assert not gun(drawing, toward="east", homing=1).wait(9).events("damage")


def test_it_flies_on_when_its_owner_is_dead():
    scene = gun("G...@")
    scene.kill(scene.one("gun")).wait(4)
    assert scene.amounts("damage", source="gun", target="hero") == [7]


def test_the_heros_moves_at_once_returns_and_is_no_danger_to_it():
    launch = {"speed": 4, "range": 4, "pierce": True, "returns": True, "do": {"damage": 2}}
    hero = {"abilities": {"hurl": {"aim": "cell", "do": {"launch": launch}}}}
    scene = stage("@.P...", hero=hero).use(None, "hurl", at=(2, 0))
    assert (scene.amounts("damage"), flying(scene), scene.marked()) == ([2], [(4, 0)], set())
    assert scene.wait().amounts("damage", target="test_post") == [2, 2]
    assert (flying(scene), scene.events("damage", target="hero")) == ([], [])


def test_the_odds_of_a_launch_are_those_of_a_hit():
    scene = gun("G...@", do={"damage": "3..6"})
    shooter = scene.one("gun")
    found = odds.of_move(scene.fight, shooter, scene.hero, shooter.phase.moves[0])
    assert (found.hit, found.exact, found.damage.low, found.damage.high) == (1.0, True, 3, 6)


def test_launches_past_the_limit_do_nothing():
    scene = gun("...\n.G.\n...\n###\n@..", cooldown=1, count=64, speed=0.01, toward="north")
    assert len(scene.wait(17).fight.delayed) == MAX_DELAYED
