import pytest

from tests.data.bosses.duels import hand, lair, room


@pytest.mark.parametrize("quest", ["fetid_rat", "gnoll_trickster", "great_crab"])
def test_the_ghost_leaves_its_gift_when_its_killer_dies(quest):
    scene = lair(quest)
    assert not scene.fight.hostile(scene.hero, scene.one("sad_ghost"))
    assert scene.carried("ghosts_gift") == 0
    assert scene.kill(scene.one(quest)).carried("ghosts_gift") == 1


@pytest.mark.parametrize(("choice", "slot"), [("take_a_weapon", "weapon"), ("take_armor", "armor")])
def test_the_gift_is_one_weapon_or_armor_of_tier_1_to_5_with_up_to_3_upgrades(choice, slot):
    tiers, levels = set(), set()
    for seed in range(60):
        scene = hand(room(seed), "ghosts_gift").use("ghosts_gift", choice)
        (gift,) = scene.hero.inventory.items
        assert gift is scene.item(slot)
        tiers.add(scene.variable("tier", gift))
        levels.add(gift.level)
    assert (tiers, levels) == ({1, 2, 3, 4, 5}, {0, 1, 2, 3})
