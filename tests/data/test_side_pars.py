"""What holds for the pars of the ten side fights. `check --fights` guards their win rates."""

import pytest

from roguelike.engine.systems import stats
from tests.data.bosses.duels import lair, room

CLASSES = ["warrior", "mage", "rogue", "huntress"]
# The Shell's bolt has no limit, and a Tower's is marked.
HARDEST_HITS = {
    "rat_boss": 9, "fetid_rat": 7, "gnoll_trickster": 14, "great_crab": 10, "skeleton_king": 40,
    "hideout_tengu": 25, "crab_king": 50, "thief_king": 70, "shadow_yog": 125, "otiluke": 250,
}  # fmt: skip
COUNTERS = {
    "skeleton_king": "potion_of_levitation",
    "hideout_tengu": "dew_vial",
    "crab_king": "potion_of_levitation",
    "shadow_yog": "scroll_of_magic_mapping",
}


@pytest.mark.parametrize("hero", CLASSES)
def test_the_par_level_never_falls_along_the_gauntlet(hero):
    route = room().content.model("campaigns", "gauntlet").route
    levels = [lair(encounter, hero=hero).hero.experience.level for encounter in route]
    assert set(HARDEST_HITS) < set(route)
    assert levels == sorted(levels)


@pytest.mark.parametrize("hero", CLASSES)
@pytest.mark.parametrize("encounter", HARDEST_HITS)
def test_a_hero_at_par_outlasts_the_hardest_hit_and_can_use_what_it_wears(encounter, hero):
    scene = lair(encounter, hero=hero)
    assert scene.hero.health.hp > HARDEST_HITS[encounter]
    for item in scene.hero.inventory.items:
        needed = stats.item_number(scene.fight, scene.hero, item, item.kind.strength)
        assert needed <= stats.strength(scene.fight, scene.hero), item.kind.id
        assert item.equipped or item.kind.slot != "ring", item.kind.id


@pytest.mark.parametrize("hero", CLASSES)
@pytest.mark.parametrize(("encounter", "counter"), COUNTERS.items())
def test_each_class_brings_what_the_fight_calls_for(encounter, counter, hero):
    assert lair(encounter, hero=hero).carried(counter)
