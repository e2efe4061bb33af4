"""The Tomb Lord, and the spelunker's ways of hurting it."""

import pytest

from tests.data.yard import give, lost, put, refused, turns_of, use, wear
from tests.scenario import shipped, stage

TEMPLE = """
..........H..
..........=..
@.........M..
.............
X^.L.s.-.....
"""
LEGEND = {
    "M": "tomb_lord", "=": "ledge", "H": "high_ledge", "-": "tunnel",
    "X": "block", "^": "spikes", "L": "lava", "s": "spear_trap",
}  # fmt: skip
HEARTY = ["heroes.spelunker.hp=100"]
STILL = [*HEARTY, "creatures.tomb_lord.moves=null", "creatures.tomb_lord.speed=0"]
SILENT = [*HEARTY, "creatures.tomb_lord.moves.swarm=null"]


def temple(settings=HEARTY, at=(0, 2), depth=13):
    """Start with the Tomb Lord at (10, 2), facing west."""
    scene = stage(TEMPLE, LEGEND, hero="spelunker", settings=settings, depth=depth)
    return scene.place(scene.hero, at), scene.one("tomb_lord")


def test_the_spelunker_has_four_hearts_a_whip_and_bombs():
    scene, _ = temple(settings=())
    assert (scene.hero.health.hp, scene.carried("cave_bomb")) == (4, 4)
    assert scene.hero.inventory.weapon.kind.id == "whip"
    assert scene.one("tomb_lord").health.hp == 20


def test_the_dungeon_classes_get_three_hearts_and_deal_at_most_one():
    scene = shipped("tomb_lord", "warrior")
    lord = scene.one("tomb_lord")
    assert (scene.hero.health.maximum, lost(scene.hurt(lord, 12).one("tomb_lord"))) == (3, 1)


def test_it_walks_five_cells_in_eight_turns():
    scene, lord = temple(SILENT)
    assert scene.wait(8).at(lord) == (5, 2)


def test_it_turns_round_at_walls_and_low_ceilings():
    for start, stop in (((2, 2), 0), ((9, 4), 8)):
        scene, lord = temple(SILENT, at=(12, 0))
        scene.give_status(scene.hero, "invisibility").place(lord, start).wait(7)
        path = [event["cells"][-1][0] for event in scene.events("move", target="tomb_lord")]
        assert min(path) == stop < path[-1]


def test_it_turns_to_the_hero_at_most_once_in_three_turns():
    scene, lord = temple([*SILENT, "creatures.tomb_lord.speed=1"])
    for _ in range(9):
        scene.place(scene.hero, (12, 1) if lord.position.facing < 0 else (0, 1)).wait()
    assert [event["time"] for event in scene.events("act", name="turn_round")] == [0, 3, 6]


def test_its_touch_takes_two_hearts_knocks_back_and_leaves_three_turns_of_invincibility():
    scene, _ = temple(SILENT, at=(9, 2))
    scene.wait()
    assert (lost(scene.hero), scene.at(scene.hero)) == (2, (7, 2))
    assert lost(scene.wait().hurt(scene.hero, 1, by=None).hero) == 2
    assert lost(scene.wait(2).forget().hurt(scene.hero, 1, by=None).hero) > 2


@pytest.mark.parametrize(
    ("place", "chance"), [((9, 3), 1), ((11, 2), 0.2), ((10, 3), 0.2), ((10, 1), 0)]
)
def test_it_touches_always_in_front_sometimes_beside_and_never_on_a_ledge(place, chance):
    scenes = temple(SILENT)[0].seeds(100)
    touched = sum(lost(scene.place(scene.hero, place).wait().hero) > 0 for scene in scenes)
    assert touched / 100 == pytest.approx(chance, abs=0.1 * (0 < chance < 1))


def test_the_swarm_marks_the_line_that_it_faces_and_misses_whoever_leaves_it():
    scene, _ = temple()
    assert scene.wait().events("warn")[0]["cells"] == [[x, 2] for x in range(9, -1, -1)]
    assert lost(scene.move("n").hero) == 0
    assert scene.events("act", name="swarm")


def test_it_does_not_spit_at_a_hero_off_its_line_or_behind_it():
    for place in ((0, 1), (12, 2)):
        assert not temple(at=place)[0].wait().events("warn")


def test_each_fly_takes_two_hearts_through_invincibility_knocks_back_and_stuns():
    scene, _ = temple(at=(8, 2))
    scene.give_status(scene.hero, "invincible", 9).wait(2)
    flies = scene.amounts("damage", name="swarm")
    assert 2 <= len(flies) <= 10
    assert set(flies) == {2}
    assert scene.at(scene.hero) == (8 - len(flies), 2)
    assert scene.events("buff", name="stunned", target="hero")


def test_after_a_swarm_it_rests_three_turns_and_cannot_spit_for_ten():
    scene, _ = temple([*HEARTY, "creatures.tomb_lord.speed=0"])
    scene.wait(14)
    acts = [(event["name"], event["time"]) for event in scene.events("act", source="tomb_lord")]
    assert acts[:2] == [("swarm", 1), ("shamble", 4)]
    assert [event["time"] for event in scene.events("warn")][:2] == [0, 11]


def test_flies_hurt_and_stun_other_monsters_but_never_a_tomb_lord():
    scene, _ = temple([*HEARTY, "creatures.caveman.hp=50", "creatures.caveman.speed=0"])
    other, caveman = put(scene, "tomb_lord", (9, 2)), put(scene, "caveman", (8, 2))
    other.brain.next_time = 10**9
    scene.wait(2)
    assert lost(other) == 0 < lost(caveman)
    assert 0 < turns_of(scene, "stunned", caveman) <= 2


def test_flies_reach_a_ledge_but_not_a_high_one():
    for terrain, stung in (("=", True), ("H", False)):
        scene = stage(f"@{terrain}.M", LEGEND, hero="spelunker", settings=HEARTY)
        assert bool(lost(scene.move("e").wait(2).hero)) == stung


@pytest.mark.parametrize("status", ["stunned", "paralysis", "frost"])
def test_nothing_stuns_it(status):
    scene, lord = temple()
    assert scene.give_status(lord, status, 5).statuses(lord) == []


@pytest.mark.parametrize(("weapon", "damage"), [("whip", 1), ("machete", 2), ("mattock", 2)])
def test_a_swing_hurts_it_only_from_a_ledge_or_threefold_by_the_backswing(weapon, damage):
    scene, lord = temple(STILL, at=(9, 2))
    wear(scene, weapon)
    assert lost(scene.attack(lord).one("tomb_lord")) == 0
    scene.use(None, "turn_away", at=lord).attack(lord)
    assert lost(lord) == 3 * damage
    scene.place(scene.hero, (10, 0)).move("s").attack(lord)
    assert lost(lord) == 4 * damage


def test_walking_away_leaves_the_back_turned_for_a_backswing():
    scene, lord = temple(STILL, at=(9, 2))
    scene.move("w").place(lord, (9, 2)).attack(lord)
    assert lost(lord) == 3


def test_a_whip_from_a_ledge_hurts_it_at_most_once_a_turn():
    scene, lord = temple(STILL, at=(10, 0))
    scene.move("s").give_status(scene.hero, "haste").move(*"ssss")
    assert lost(lord) == 2


@pytest.mark.parametrize(
    ("place", "shoes", "damage"), [((10, 1), 0, 1), ((10, 0), 0, 2), ((10, 0), 1, 6)]
)
def test_a_stomp_hurts_by_the_fall_and_threefold_in_spike_shoes(place, shoes, damage):
    scene, lord = temple(STILL, at=place)
    if shoes:
        give(scene, "spike_shoes")
    scene.use(None, "stomp", at=lord)
    assert (lost(lord), scene.distance(lord)) == (damage, 1)


def test_there_is_no_stomping_from_the_floor():
    scene, lord = temple(STILL, at=(9, 2))
    assert "ledge" in refused(scene, None, "stomp", at=lord)


def test_thrown_things_hurt_it_for_one_at_most_once_in_two_turns():
    scene, lord = temple(STILL, at=(6, 2))
    give(scene, "rock", count=4)
    for _ in range(4):
        scene.use("rock", at=lord)
    assert scene.amounts("damage") == [1, 1]
    assert len(scene.fight.floor) == 4


def test_a_stunned_monster_thrown_into_it_hurts_it_for_one():
    scene, lord = temple(STILL, at=(6, 2))
    caveman = put(scene, "caveman", (5, 2))
    scene.give_status(caveman, "stunned", 20).use(None, "lift", at=caveman)
    scene.use(None, "throw", at=lord)
    assert (lost(lord), scene.at(scene.one("caveman"))) == (1, (9, 2))


def test_a_bullet_takes_four_and_the_shotgun_fires_six_and_kicks():
    scene, lord = temple([*STILL, "creatures.tomb_lord.hp=99"], at=(9, 2))
    assert use(scene, "pistol", at=lord).amounts("damage") == [4]
    assert use(scene.forget(), "shotgun", at=lord).amounts("damage") == [4] * 6
    assert scene.at(scene.hero) == (8, 2)


def test_one_bomb_kills_it_and_it_leaves_the_sceptre_and_four_bones():
    scene, lord = temple(STILL, at=(6, 2))
    assert lost(scene.use("cave_bomb", at=(9, 2)).wait(7).one("tomb_lord")) == 0
    assert scene.wait().amounts("damage") == [30]
    assert not lord.alive
    assert [(item.kind.id, item.count) for item in scene.fight.floor] == [
        ("sceptre", 1),
        ("bone", 4),
    ]


@pytest.mark.parametrize("depth", [1, 12, 14])
def test_it_has_no_sceptre_on_any_level_but_13(depth):
    scene, lord = temple(depth=depth)
    assert not scene.kill(lord).events("drop", name="sceptre")


@pytest.mark.parametrize(("start", "damage"), [((2, 4), 20), ((4, 4), 20), ((6, 4), 2)])
def test_spikes_and_lava_kill_it_and_a_spear_trap_takes_two(start, damage):
    scene, lord = temple(SILENT, at=(12, 0))
    scene.give_status(scene.hero, "invisibility").place(lord, start).wait()
    assert lost(lord) == damage


def test_a_magma_man_burns_it_for_two_and_soon_cools():
    scene, lord = temple(STILL)
    put(scene, "magma_man", (11, 2))
    assert set(scene.wait(12).amounts("damage", target="tomb_lord")) == {2}
    assert lord.alive
    assert not scene.all("magma_man")


def test_bombs_and_the_mattock_break_blocks():
    assert temple(STILL)[0].use("cave_bomb", at=(0, 3)).move("e", "e").wait(6).terrain((0, 4)) == (
        "floor"
    )
    assert use(temple(STILL, at=(0, 3))[0], "mattock", at=(0, 4)).terrain((0, 4)) == "floor"


def test_the_sceptres_bolt_finds_an_enemy_round_a_corner():
    scene = stage("@#P\n...", hero="spelunker")
    assert 4 <= lost(use(scene, "sceptre").one("test_post")) <= 8
