import pytest

from tests.data.descent.hall import SMASH, STRIKE, hall, line_up, lost, order
from tests.scenario import stage


def test_the_warriors_blows_grow_until_he_steps():
    scene, near, _ = hall("warrior")
    scene.move("e", "e", "e", "e", "n", "se")
    assert scene.amounts("damage") == [3, 4, 5, 5, 3]
    assert lost(near) == 20


def test_a_shove_breaks_a_windup():
    scene, near, _ = hall("warrior")
    order(scene, near, SMASH).use(None, "shove", at=near)
    assert (scene.at(near), lost(near), lost(scene.hero)) == ((7, 3), 2, 0)


@pytest.mark.parametrize(("upgrades", "damage"), [((), 7), (("crush",), 10)])
def test_a_shove_hurts_against_a_wall(upgrades, damage):
    scene, near, _ = hall("warrior", *upgrades)
    scene.place(near, (4, 1)).place(scene.hero, (4, 2)).use(None, "shove", at=near)
    assert lost(near) == damage


def test_guard_turns_one_turns_harm_back():
    scene, near, _ = hall("warrior")
    order(scene, near, SMASH).use(None, "guard")
    assert (lost(near), lost(scene.hero)) == (9, 0)
    assert lost(order(scene, near, STRIKE).hero) == 2


def test_a_charge_ends_beside_the_enemy_that_it_hits():
    scene, near, _ = hall("warrior")
    scene.place(near, (8, 3)).use(None, "charge", at=near)
    assert (scene.at(scene.hero), lost(near)) == ((7, 3), 5)


def test_sparks_and_blows_earn_the_mana_that_lightning_spends():
    scene, near, _ = hall("mage")
    scene.use(None, "spark", at=near).move("e")
    assert scene.variable("mana", scene.hero) == 6
    scene.use(None, "lightning", at=near)
    assert (scene.variable("mana", scene.hero), lost(near)) == (3, 13)


def test_a_blink_takes_no_time_and_spills_water_that_carries_lightning():
    scene, near, far = hall("mage")
    scene.place(far, (4, 4))
    time = scene.fight.time
    scene.use(None, "blink", at=(1, 3))
    assert (scene.at(scene.hero), scene.fight.time) == ((1, 3), time)
    scene.use(None, "lightning", at=near)
    assert (lost(near), lost(far)) == (12, 3)


def test_an_ice_wall_stands_across_the_aim_and_melts():
    scene, _, _ = hall("mage")
    wall = [(2, 2), (2, 3), (2, 4)]
    scene.use(None, "ice_wall", at=(2, 3))
    assert {scene.terrain(cell) for cell in wall} == {"descent_ice"}
    assert not scene.marked()
    scene.wait(4)
    assert {scene.terrain(cell) for cell in wall} == {"water"}


def test_a_swap_leaves_the_rogue_behind_an_enemy_for_one_blow():
    scene, near, _ = hall("rogue")
    scene.use(None, "swap", at=near).move("w", "w")
    assert scene.amounts("damage") == [6, 3]


def test_a_swap_from_afar_ends_beside_the_enemy():
    scene, near, _ = hall("rogue")
    scene.place(near, (8, 3)).use(None, "swap", at=near)
    assert (scene.at(scene.hero), scene.at(near)) == ((8, 3), (7, 3))


def test_smoke_stuns_and_hides_until_a_blow():
    scene, near, _ = hall("rogue")
    order(scene, near, SMASH).use(None, "smoke").use(None, "cut_deep", at=near)
    assert (lost(near), lost(scene.hero), scene.statuses()) == (8, 0, [])


def test_an_arrow_does_more_with_room():
    scene, near, far = hall("huntress")
    scene.place(far, (1, 3)).use(None, "arrow", at=near).use(None, "arrow", at=far)
    assert (lost(near), lost(far)) == (2, 3)


def test_the_boomerang_hits_going_and_returning():
    scene, near, _ = hall("huntress")
    scene.use(None, "boomerang", at=near).wait(2)
    assert scene.amounts("damage") == [4, 4]


@pytest.mark.parametrize(("upgrades", "damage"), [((), 6), (("barbs",), 11)])
def test_a_snare_springs_under_an_enemy(upgrades, damage):
    scene, near, _ = hall("huntress", *upgrades)
    scene.use(None, "snare", at=near)
    assert (lost(near), scene.statuses(near)) == (damage, ["descent_rooted"])


def test_hobnails_add_hp():
    bare, shod = (hall("huntress", *worn)[0].hero.health.maximum for worn in ((), ("hobnails",)))
    assert shod == bare + 2


def test_a_tripwire_stuns_and_deals_less():
    scene, near, _ = hall("huntress", "tripwire")
    scene.use(None, "snare", at=near)
    assert (lost(near), scene.statuses(near)) == (4, ["descent_rooted", "descent_stunned"])


def test_a_snare_replaces_no_wall():
    scene, _, _ = hall("huntress")
    scene.use(None, "snare", at=(4, 0))
    assert scene.terrain((4, 0)) == "wall"


def test_a_vault_kicks_and_leaps():
    scene, near, _ = hall("huntress")
    scene.use(None, "vault", at=(1, 3))
    assert (scene.at(scene.hero), scene.at(near)) == ((1, 3), (6, 3))


def test_lightning_runs_through_the_water_once_however_many_it_hits_there():
    scene = line_up("mage", "@WWW.").use(None, "lightning", at=(1, 0))
    assert [lost(one) for one in scene.all("dummy")] == [12, 12, 12]


@pytest.mark.parametrize(("drawing", "stop", "damage"), [("@..:D", 2, 0), ("@:..D", 3, 5)])
def test_a_charge_hits_only_whom_it_reaches(drawing, stop, damage):
    scene = line_up("warrior", drawing).use(None, "charge", at=(4, 0))
    assert (scene.at(scene.hero), lost(scene.one("dummy"))) == ((stop, 0), damage)


def test_an_ice_wall_stops_a_volley_that_is_marked():
    volley = "creatures.descent_gnoll.moves.volley.chance=100%"
    drawing = ".......\n@.....G\n......."
    scene = stage(drawing, {"G": "descent_gnoll"}, hero="descent_mage", settings=[volley]).wait()
    assert (0, 1) in scene.marked()
    assert lost(scene.use(None, "ice_wall", at=(2, 1)).hero) == 0
    assert scene.events("release", source="descent_gnoll")
