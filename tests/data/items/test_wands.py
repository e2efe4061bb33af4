"""Wands."""

import pytest

from tests.data.yard import (
    DOOR,
    FAR,
    FULL,
    NEAR,
    SHRUB,
    START,
    WATER,
    give,
    lost,
    put,
    refused,
    use,
    yard,
)


def zaps(scene, name, target, level, count=40):
    """List the damage that many zaps do to one creature."""
    wand = give(scene, name, level)
    for _ in range(count):
        wand.charges = 1.0
        scene.use(name, at=target)
    return scene.amounts("damage", name="zap", target_entity=target.id)


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("wand_of_magic_missile", 6, 13),
        ("wand_of_firebolt", 1, 23),
        ("wand_of_disintegration", 5, 16),
        ("wand_of_lightning", 7, 13),
        ("wand_of_avalanche", 2, 9),
    ],
)
def test_a_wand_at_plus_four_ignores_armor(name, low, high):
    scene = yard()
    dealt = zaps(scene, name, put(scene, "plated", FAR), 4, 80)
    assert len(dealt) == 80
    assert low <= min(dealt) <= low + 1
    assert high - 1 <= max(dealt) <= high


@pytest.mark.parametrize(("hero", "turns"), [("rogue", 40), ("mage", 20)])
def test_a_charge_returns_in_forty_turns_and_sooner_for_the_mage(hero, turns):
    scene = yard(hero)
    give(scene, "wand_of_blink", 3, charges=0)
    assert refused(scene.wait(turns - 1), "wand_of_blink", at=FAR)
    assert not refused(scene.wait(2), "wand_of_blink", at=FAR)


def test_a_wand_holds_two_charges_and_one_for_each_upgrade_up_to_fourteen():
    scene = yard()
    assert [give(scene, "wand_of_amok", level).charges for level in (0, 3, 20)] == [2, 5, 14]
    assert give(scene, "wand_of_magic_missile").charges == 3


def test_a_bolt_stops_at_the_first_creature_and_ends_invisibility():
    scene = yard()
    near, far = put(scene, "post", NEAR), put(scene, "post", FAR)
    use(scene.give_status(scene.hero, "invisibility"), "wand_of_magic_missile", at=far)
    assert lost(near) > lost(far) == 0
    assert not scene.statuses()


def test_a_firebolt_ignites_its_target_and_burns_through_shrubs():
    scene = yard()
    post = put(scene, "post", FAR)
    assert use(scene, "wand_of_firebolt", at=post).statuses(post) == ["burning"]
    scene.place(scene.hero, (4, 1)).use("wand_of_firebolt", at=SHRUB).wait(5)
    assert scene.terrain(SHRUB) == "embers"


def test_an_overgrown_wand_of_firebolt_bursts():
    scene = use(yard(), "wand_of_firebolt", at=FAR, level=900)
    assert scene.item("wand").charges < 1
    assert lost(scene.hero) == FULL / 2


def test_disintegration_pierces_grows_with_its_victims_and_burns_doors_away():
    scene = yard()
    posts = [put(scene, "post", (x, 2)) for x in (8, 9, 10, 11)]
    assert min(zaps(scene, "wand_of_disintegration", posts[0], 1)) >= 5
    assert lost(posts[3]) >= 5 * 40
    scene.item("wand").charges = 1.0
    assert scene.use("wand", at=DOOR).terrain(DOOR) == "embers"


def test_lightning_doubles_in_water_and_jumps_to_the_hero_too():
    scene = yard()
    post = put(scene, "post", WATER)
    scene.place(scene.hero, (1, 3))
    assert min(zaps(scene, "wand_of_lightning", post, 0)) == 10
    assert lost(scene.hero) > 0


def test_an_avalanche_falls_around_the_aim_paralyses_and_can_hit_the_hero():
    scene = yard()
    zaps(scene, "wand_of_avalanche", put(scene, "post"), 0, 10)
    assert lost(scene.hero) > 0
    assert scene.events("buff", name="paralysis", target="post")


def test_blink_goes_three_cells_and_stops_short_of_a_creature():
    scene = use(yard(), "wand_of_blink", at=(0, 2))
    assert scene.at(scene.hero) == (4, 2)
    put(scene, "post", START)
    assert scene.use("wand", at=FAR).at(scene.hero) == (6, 2)


def test_amok_turns_a_monster_on_its_neighbour():
    scene = yard()
    hitter, other = put(scene, "hitter", (10, 2)), put(scene, "lurker", FAR)
    use(scene, "wand_of_amok", at=hitter).wait(5)
    assert 80 <= lost(other) <= 160
