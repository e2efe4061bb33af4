"""Projectiles: how they fly, what they mark and whom they hit."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import roguelike
from roguelike.engine.core.limits import MAX_DELAYED, TURN
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.view import View
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.engine.systems.turns.commands import WAITING, perform
from tests.arenas import quick
from tests.scenario import stage

WALLED_IN = "...\n.G.\n...\n###\n@.."
SPRAY = {"cooldown": 1, "count": 64, "speed": 0.01, "toward": "north"}


def gun(drawing, hero=None, cooldown=1000, keys=None, encounter=None, **launch):
    """`G` launches on its first turn, which follows the hero's first wait."""
    move = {"while": "any", "cooldown": cooldown, "do": {"launch": {"do": {"damage": 7}} | launch}}
    creatures = {"gun": {"hp": 5, "speed": 0, "sight": 40, "moves": {"shoot": move}} | (keys or {})}
    mod = repr({"creatures": creatures})
    return stage(drawing, {"G": "gun"}, mod=mod, hero=hero, **(encounter or {})).wait()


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
    scene = gun(WALLED_IN, **SPRAY)
    assert len(scene.wait(17).fight.delayed) == MAX_DELAYED


def test_a_sky_full_of_projectiles_leaves_room_for_a_delayed_effect():
    rock = {"when": "turn", "every": 18, "do": {"later": {"turns": 1, "do": {"say": "Crash."}}}}
    scene = gun(WALLED_IN, keys={"rules": {"rock": rock}}, **SPRAY)
    assert len(scene.wait(20).events("release")) == 1


def test_delayed_effects_past_the_limit_do_nothing_and_each_is_an_action_of_its_own():
    later = {"later": {"turns": 1, "do": {"repeat": {"times": 101, "do": []}}}}
    hero = {"abilities": {"flood": {"time": 0, "do": {"repeat": {"times": 1200, "do": later}}}}}
    scene = stage("@.", hero=hero).use(None, "flood")
    assert len(scene.fight.delayed) == MAX_DELAYED
    assert len(scene.wait(2).events("release")) == MAX_DELAYED


def test_it_keeps_the_value_that_it_was_launched_with():
    move = {"once": True, "do": {"value": 9, "launch": {"do": {"damage": "value"}}}}
    scene = gun("G...@", keys={"moves": {"shoot": move}})
    assert scene.wait(5).amounts("damage") == [9]


def test_one_that_pierces_hits_a_large_body_once():
    mod = "creatures: {ox: {hp: 99, size: 3, state: passive}}"
    launch = {"speed": 2, "pierce": True, "do": {"damage": 2}}
    hero = {"abilities": {"hurl": {"aim": "cell", "do": {"launch": launch}}}}
    scene = stage("@.O....\n.......\n.......", {"O": "ox"}, mod=mod, hero=hero)
    assert scene.use(None, "hurl", at=(2, 0)).wait(4).amounts("damage") == [2]


@quick
@given(st.integers(2, 24), st.integers(1, 9))
@example(6, 4)
def test_at_any_speed_it_covers_that_many_cells(quarters, turns):
    scene = gun("@G" + "." * 60, speed=quarters / 4, range=60, toward="east").wait(turns)
    # A slow one also moves between turns, up to a tick before the hero's next.
    flown = turns if quarters >= 4 else turns + 1 - 1 / TURN
    assert flying(scene) == [(1 + int(quarters / 4 * flown), 0)]


@settings(quick, max_examples=60)
@given(
    st.sampled_from([0.2, 0.34, 0.5, 0.75, 1, 1.5, 2, 3.7]),
    st.sampled_from([0.5, 1, 2, 3]),
    st.integers(0, 4),
    st.booleans(),
)
def test_nobody_walks_through_it_at_any_speed(speed, pace, waits, pierce):
    scene = gun("@........G", hero={"speed": pace}, speed=speed, pierce=pierce).wait(waits)
    scene.move(*"e" * 8).wait(6)
    assert scene.amounts("damage", target="hero") == [7]


def test_walking_into_it_is_no_dodge():
    hero = {"rules": {"glad": {"when": "dodge", "do": {"say": "Missed."}}}}
    scene = gun("G..@.\n.....", hero=hero).wait(2)
    assert scene.again(1).wait(3).move("s").events("say")
    assert not scene.move("w").events("say")


OWNERS = [
    {"size": 4},
    {"hp": 30},
    {"rules": {"rage": {"when": "dealing_damage", "do": {"add": {"amount": "hp"}}}}},
    {"rules": {"charge": {"when": "spawn", "do": {"set": {"charge": 10}}}}},
]
HITS = {
    "do": [{"damage": "5 + charge + max_hp"}, {"add": {"charge": 1}}, {"push": 1}],
    "pierce": True,
}


@pytest.mark.parametrize("owner", OWNERS)
@pytest.mark.parametrize("keys", [HITS, HITS | {"returns": True, "range": 8}])
def test_it_does_the_same_when_its_owner_is_dead_and_in_a_copy_or_a_save(owner, keys):
    drawing = "G...........\n............\n............\n.......P.@.."
    drawing = drawing if "size" in owner else "G......P.@.."
    alive, dead = (gun(drawing, keys=owner | {"vars": {"charge": 0}}, **keys) for _ in range(2))
    dead.kill(dead.one("gun")).wait()
    copies = [copy_fight(dead.fight), read_fight(dead.fight.book, write_fight(dead.fight))]
    alive.wait(21)
    expected = [(one.health.hp, one.position.cell) for one in alive.fight.creatures]
    assert alive.events("damage")
    for fight in (dead.fight, *copies):
        for _ in range(20):
            perform(fight, WAITING)
        assert [(one.health.hp, one.position.cell) for one in fight.creatures] == [
            state for state, one in zip(expected, alive.fight.creatures, strict=True)
            if one.kind.id != "gun"
        ]  # fmt: skip


def test_a_large_owner_that_dies_as_it_launches_is_no_error_at_the_maps_edge():
    move = {"do": [{"launch": {"speed": 2, "do": {"damage": 1}}}, {"kill": "self"}]}
    scene = gun("G...\n" + "....\n" * 5 + "..@.", keys={"size": 4, "moves": {"shoot": move}})
    assert scene.wait(3).amounts("damage", target="hero") == [1]


def test_a_delayed_effect_of_the_dead_is_still_theirs_and_not_the_heros():
    steps = {"damage": {"amount": "max_hp", "who": "enemies"}}
    scene = gun("G.P.@", keys={"moves": {"shoot": {"do": {"later": {"turns": 2, "do": steps}}}}})
    scene.kill(scene.one("gun")).forget().wait(2)
    assert [(hit["target"], hit["amount"]) for hit in scene.events("damage")] == [("hero", 5)]


BURSTS = [
    {"land": {"area": {"radius": 1}, "damage": 15}},
    {"land": {"damage": {"amount": 15, "who": {"group": "enemies", "in": {"cross": 2}}}}},
    {"land": {"each": {"cell": {"radius": 1}, "do": {"damage": 15}}}},
    {"do": {"area": {"radius": 1, "around": "target"}, "damage": 15}},
]


def test_a_burst_is_marked_with_the_move_that_ends_in_it():
    scene = gun(".......\n..@...G\n.......", speed=3, range=3, **BURSTS[0])
    assert scene.marked() == {(x, y) for x in (2, 3, 4) for y in range(3)} | {(5, 1)}
    assert scene.wait().amounts("damage", target="hero") == [15]


@pytest.mark.parametrize("burst", BURSTS)
@pytest.mark.parametrize("post", [3, 5])
def test_a_burst_hits_the_hero_only_from_a_marked_cell(burst, post):
    row = "." * post + "P" + "." * (7 - post) + "G"
    above = row.replace("P", "@").replace("G", ".")
    scene = gun(f"{above}\n{row}", speed=2, toward="west", **burst)
    for _ in range(3):
        marked = scene.at(scene.hero) in scene.marked()
        if scene.wait().events("damage", target="hero"):
            break
    assert marked
    assert scene.events("damage", target="hero")


def test_a_cell_that_is_freed_as_a_way_out_is_safe_from_the_burst():
    burst = {"area": {"radius": 3}, "damage": 15}
    scene = gun("@....G", encounter={"leave_exit": True}, speed=3, range=3, land=burst)
    assert (1, 0) not in scene.marked()
    assert scene.move("e").wait().events("damage") == []
    assert flying(scene) == []


def test_the_simulator_counts_a_step_onto_it_as_avoidable():
    scene = gun("G......@", speed=0.25, encounter={"boss": "gun"})
    result = roguelike.simulate(scene.content, "test", bot="brawler", fights=1)
    (counts,) = result.statistics["marks"].values()
    assert counts["avoidable"] == counts["caught"] == 1
