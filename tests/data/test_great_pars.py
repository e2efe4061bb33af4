"""What holds for the pars of all six great fights. `check --fights` guards their win rates."""

from itertools import pairwise

import pytest

from roguelike.engine.systems import stats
from tests.data.bosses.duels import lair

GREAT_FIGHTS = ["goo", "tengu", "dm300", "dwarf_king", "yog_dzewa", "zot"]
CLASSES = ["warrior", "mage", "rogue", "huntress"]
HARDEST_HITS = {
    "goo": 30, "tengu": 18, "dm300": 72, "dwarf_king": 38, "yog_dzewa": 86, "zot": 400,
}  # fmt: skip


@pytest.mark.parametrize("hero", CLASSES)
def test_level_and_armor_never_fall_from_one_fight_to_the_next(hero):
    scenes = [lair(encounter, hero=hero) for encounter in GREAT_FIGHTS]
    for before, after in pairwise(scenes):
        assert before.hero.experience.level < after.hero.experience.level
        assert stats.armor(before.fight, before.hero) <= stats.armor(after.fight, after.hero)


@pytest.mark.parametrize("hero", CLASSES)
@pytest.mark.parametrize("encounter", GREAT_FIGHTS)
def test_a_hero_at_par_outlasts_the_hardest_hit_and_is_strong_enough_for_its_gear(encounter, hero):
    scene = lair(encounter, hero=hero)
    assert scene.hero.health.hp > HARDEST_HITS[encounter]
    for item in scene.hero.inventory.items:
        needed = stats.item_number(scene.fight, scene.hero, item, item.kind.strength)
        assert needed <= stats.strength(scene.fight, scene.hero), item.kind.id


@pytest.mark.parametrize("hero", CLASSES)
def test_each_class_brings_the_counters_for_the_tomb_and_for_zot(hero):
    assert lair("dwarf_king", hero=hero).carried("pickaxe") == 1
    scene = lair("zot", hero=hero)
    assert scene.item("spectacles").equipped
    assert scene.carried("tier6") or scene.carried("spork")


@pytest.mark.parametrize("hero", CLASSES)
@pytest.mark.parametrize("encounter", GREAT_FIGHTS)
def test_every_ring_at_par_is_worn(encounter, hero):
    items = lair(encounter, hero=hero).hero.inventory.items
    assert [item.kind.id for item in items if item.kind.slot == "ring" and not item.equipped] == []
