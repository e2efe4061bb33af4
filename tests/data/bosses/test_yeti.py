"""The Yeti, carrying, and Kali's altar."""

import pytest

from roguelike.engine.core import codes
from tests.data.yard import give, lost, put, refused, turns_of, use, wear
from tests.scenario import shipped, stage

LAIR = """
.............
....=........
@...Y........
.............
._..-....^...
"""
LEGEND = {"Y": "yeti", "=": "ledge", "-": "tunnel", "^": "spikes", "_": "altar"}
ALTAR, TUNNEL, SPIKES, LEDGE = (1, 4), (4, 4), (9, 4), (4, 1)
STILL = [
    "creatures.yeti.speed=0",
    "creatures.yeti.moves.stand=null",
    "creatures.yeti.moves.amble=null",
]
RESTLESS = ["creatures.yeti.moves.stand=null"]


def lair(at=(3, 2), settings=STILL, hero="spelunker", **encounter):
    """Start with a Yeti at (4, 2), facing west."""
    scene = stage(LAIR, LEGEND, hero=hero, settings=settings, **encounter)
    yeti = scene.one("yeti")
    yeti.position.facing = -1
    return scene.place(scene.hero, at), yeti


def holding(**encounter):
    """Start with a stunned Yeti of 4 HP in the hero's arms, two cells from the altar."""
    scene, yeti = lair(at=(3, 2), **encounter)
    return scene.hurt(yeti, 1, by=None).use(None, "lift", at=yeti).place(scene.hero, (1, 2))


def test_the_lair_holds_several_yetis_of_five_hp():
    assert [yeti.health.hp for yeti in shipped("yeti").all("yeti")] == [5] * 7


def test_it_walks_five_cells_in_six_turns_and_turns_round_at_walls():
    scene, yeti = lair(at=(0, 0), settings=RESTLESS)
    yeti.position.facing = 1
    assert scene.wait(6).at(yeti) == (9, 2)
    assert scene.wait(6).at(yeti) == (10, 2)


def test_it_sets_off_any_way_stops_now_and_then_and_never_charges():
    scenes = list(stage(LAIR, LEGEND, hero="spelunker").seeds(20))
    assert len({scene.one("yeti").position.facing for scene in scenes}) == 4
    for scene in scenes:
        scene.hurt(scene.one("yeti"), 0).wait(20)
    stops = sum(len(scene.events("act", name="stand")) for scene in scenes)
    walks = sum(len(scene.events("act", name="amble")) for scene in scenes)
    assert stops / (stops + walks) == pytest.approx(0.11, abs=0.05)
    assert not any(scene.events("state", target="yeti") for scene in scenes)


def test_it_stops_at_the_edge_of_a_drop():
    scene, yeti = lair(at=(0, 0), settings=RESTLESS)
    scene.place(yeti, (10, 4)).wait(2)
    assert (yeti.alive, scene.at(yeti)) == (True, (10, 4))


@pytest.mark.parametrize(("place", "alerted"), [((0, 2), True), ((0, 1), False)])
def test_seeing_the_hero_straight_ahead_sets_off_nearby_cavemen(place, alerted):
    scene, yeti = lair(at=place)
    near, far = put(scene, "caveman", (6, 0)), put(scene, "caveman", (12, 0))
    scene.wait()
    assert (near.brain.state == codes.HUNTING) == alerted
    assert far.brain.state == yeti.brain.state == codes.WANDERING


def test_in_the_open_it_throws_the_hero_over_its_head_stunned_for_a_heart():
    scene, _ = lair()
    scene.wait()
    assert (scene.at(scene.hero), lost(scene.hero)) == ((8, 2), 1)
    assert scene.events("buff", name="stunned", target="hero")


def test_a_thrown_hero_drops_what_is_held_and_falls_back_on_the_whip():
    scene, _ = lair()
    wear(scene, "machete")
    give(scene, "rock")
    scene.wait()
    assert {item.kind.id for item in scene.fight.floor} == {"machete", "rock"}
    assert {item.cell for item in scene.fight.floor} == {scene.cell((3, 2))}
    assert (scene.hero.inventory.weapon.kind.id, scene.carried("cave_bomb")) == ("whip", 4)


def test_a_thrown_warrior_drops_his_sword():
    scene, _ = lair(hero="warrior")
    assert [item.kind.id for item in scene.wait().fight.floor] == ["short_sword"]


def test_a_throw_onto_spikes_kills():
    scene, yeti = lair(at=(4, 4))
    assert not scene.place(yeti, (5, 4)).wait().hero.alive


def test_under_a_low_ceiling_it_bites_and_cannot_be_stomped():
    scene, yeti = lair(at=(3, 4))
    scene.place(yeti, TUNNEL).wait()
    assert (scene.at(scene.hero), lost(scene.hero)) == ((2, 4), 1)
    assert scene.statuses() == ["caving", "invincible"]
    assert refused(scene.place(scene.hero, LEDGE).place(yeti, TUNNEL), None, "stomp", at=yeti)


@pytest.mark.parametrize(("place", "chance"), [((3, 3), 1), ((5, 2), 0.5), (LEDGE, 0)])
def test_it_grabs_always_in_front_half_the_time_behind_and_never_on_a_ledge(place, chance):
    grabs = 0
    for scene in lair()[0].seeds(100):
        scene.one("yeti").position.facing = -1
        grabs += bool(scene.place(scene.hero, place).wait().events("act", name="grab"))
    assert grabs / 100 == pytest.approx(chance, abs=0.12 * (0 < chance < 1))


@pytest.mark.parametrize("status", ["invincible", "stunned"])
def test_it_does_not_grab_an_invincible_hero_or_while_stunned(status):
    scene, yeti = lair()
    scene.give_status(yeti if status == "stunned" else scene.hero, status, 5)
    assert lost(scene.wait(3).hero) == 0
    assert scene.at(scene.hero) == (3, 2)


@pytest.mark.parametrize("backswing", [False, True])
def test_the_whip_only_pushes_it(backswing):
    scene, yeti = lair()
    scene.hero.position.facing = -1 if backswing else 1
    scene.attack(yeti)
    assert (lost(yeti), scene.at(yeti), scene.statuses(yeti)) == (0, (5, 2), [])


@pytest.mark.parametrize("weapon", ["machete", "mattock"])
def test_a_puncturing_weapon_hurts_stuns_and_knocks_it_back_even_when_stunned(weapon):
    scene, yeti = lair()
    wear(scene, weapon)
    scene.attack(yeti)
    assert (lost(yeti), scene.at(yeti), scene.statuses(yeti)) == (2, (5, 2), ["stunned"])
    assert lost(scene.move("e", "e").one("yeti")) == 4


def test_a_stomp_stuns_it_for_twenty_turns_in_which_stomps_and_throws_do_nothing():
    scene, yeti = lair(at=LEDGE)
    scene.use(None, "stomp", at=yeti)
    assert (lost(yeti), turns_of(scene, "stunned", yeti)) == (1, 19)
    scene.place(scene.hero, LEDGE).use(None, "stomp", at=yeti).place(scene.hero, (0, 2))
    assert lost(use(scene, "rock", at=yeti).one("yeti")) == 1
    assert not scene.wait(18).statuses(yeti)
    assert lost(use(scene, "rock", at=yeti).one("yeti")) == 2


def test_a_bullet_takes_four_and_a_bomb_kills():
    scene, yeti = lair(at=(0, 2))
    assert lost(use(scene, "pistol", at=yeti).one("yeti")) == 4
    assert not scene.use("cave_bomb", at=yeti).wait(8).all("yeti")


def test_only_a_stunned_one_can_be_lifted():
    scene, yeti = lair()
    assert "stunned" in refused(scene, None, "lift", at=yeti)


def test_a_carried_yeti_is_not_beaten_and_slips_free_when_it_comes_round():
    scene = holding(boss="yeti", win="count(yeti) == 0 and not load_is_yeti")
    assert not scene.wait(18).all("yeti")
    assert not scene.fight.result
    yeti = scene.wait(2).one("yeti")
    assert (yeti.health.hp, scene.statuses(yeti), scene.distance(yeti)) == (4, [], 1)


def test_a_thrown_yeti_lands_still_stunned_and_hurts_and_stuns_the_one_it_hits():
    scene = holding()
    other = put(scene, "yeti", (5, 2))
    scene.use(None, "throw", at=other)
    assert (lost(other), scene.statuses(other)) == (1, ["stunned"])
    thrown = scene.all("yeti")[1]
    assert (thrown.health.hp, turns_of(scene, "stunned", thrown)) == (4, 18)
    assert "carrying" not in scene.statuses()


def test_a_yeti_thrown_onto_spikes_dies():
    scene = holding()
    assert scene.place(scene.hero, (9, 1)).use(None, "throw", at=SPIKES).events("death")


def test_a_stunned_hero_lets_go_of_the_load():
    scene = holding()
    assert scene.give_status(scene.hero, "stunned", 2).statuses(scene.one("yeti")) == ["stunned"]


def test_a_stunned_yeti_left_on_the_altar_for_two_turns_is_worth_four_favour():
    scene = holding().use(None, "throw", at=ALTAR)
    assert scene.all("yeti")
    assert not scene.wait(2).all("yeti")
    assert scene.variable("favour", scene.hero) == 4


def test_its_body_can_be_carried_and_is_worth_two_favour():
    scene, yeti = lair()
    scene.kill(yeti).move("e").use("yeti_body", at=ALTAR).wait(2)
    assert (scene.variable("favour", scene.hero), scene.fight.floor) == (2, [])


def test_one_that_dies_on_the_altar_is_worth_two_favour():
    scene, yeti = lair()
    assert scene.place(yeti, ALTAR).kill(yeti).wait(3).variable("favour", scene.hero) == 2


def sacrifice(scene):
    scene.give_status(put(scene, "yeti", ALTAR), "stunned", 20).wait(3)


def test_eight_favour_earns_a_shotgun_and_sixteen_a_heart():
    scene, _ = lair(at=(12, 0))
    gifts = []
    for _ in range(5):
        sacrifice(scene)
        gifts.append((scene.carried("shotgun"), scene.hero.health.hp))
    assert gifts == [(0, 4), (1, 4), (1, 4), (1, 5), (1, 5)]


def test_after_her_altar_is_bombed_kali_gives_no_favour():
    scene, _ = lair(at=(1, 0))
    sacrifice(scene.use("cave_bomb", at=ALTAR).wait(8))
    assert scene.variable("favour", scene.hero) == -8
