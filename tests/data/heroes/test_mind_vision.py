"""Whatever acts on every enemy in view reaches those that mind vision shows."""

import pytest

from tests.data.bosses.duels import hand, lair
from tests.data.yard import WALLED_OFF, give, lost, put, refused, wear, yard

EFFECTS = {
    "huntress_armor": [],
    "mage_armor": ["burning", "roots"],
    "rogue_armor": ["blindness"],
    "scroll_of_psionic_blast": [],
    "scroll_of_terror": ["terror"],
    "scroll_of_lullaby": ["drowsy"],
    "scroll_of_rage": ["amok"],
}
# The smoke bomb also moves the hero.
NEED_AN_ENEMY = [name for name in EFFECTS if name != "rogue_armor"]


def behind_a_wall(name):
    """Give a scene, its one enemy, and the item to use: None for a class's ability."""
    scene = yard()
    enemy = put(scene, "lurker", WALLED_OFF)
    if name.endswith("_armor"):
        return scene.give_status(scene.hero, name), enemy, None
    give(scene, name)
    return scene, enemy, name


@pytest.mark.parametrize(("name", "statuses"), EFFECTS.items())
def test_it_reaches_through_a_wall(name, statuses):
    scene, enemy, item = behind_a_wall(name)
    scene.give_status(scene.hero, "mind_vision")
    scene.use(item, at=(1, 1) if name == "rogue_armor" else None)
    assert scene.statuses(enemy) == statuses
    assert statuses or lost(enemy) > 0


@pytest.mark.parametrize("name", NEED_AN_ENEMY)
def test_it_is_refused_with_no_enemy_in_view(name):
    scene, _, item = behind_a_wall(name)
    put(scene, "violet_dragon")
    assert refused(scene, item) == "No enemy is in view."


@pytest.mark.parametrize(
    ("encounter", "steps"), [("shadow_yog", "ss"), ("otiluke", ""), ("zot", "ss")]
)
def test_spectral_blades_reach_the_unseen_boss_of_each_fight_that_they_can_win(encounter, steps):
    scene = hand(lair(encounter, *steps), "spectacles")
    scene.give_status(scene.hero, "huntress_armor").give_status(scene.hero, "mind_vision")
    bosses = len(scene.all(encounter))
    assert len(scene.use(None).events("attack", source="hero", target=encounter)) == bosses > 0


def test_with_a_vampiric_glaive_of_plus_130_she_beats_otiluke_from_the_first_room():
    scene = hand(lair("otiluke", hero="huntress"), "spectacles")
    wear(scene, "glaive", 130, enchantment="vampiric")
    scene.give_status(scene.hero, "mind_vision")
    otiluke = scene.one("otiluke")
    for _ in range(150):
        if otiluke.alive:
            scene.use(None)
    assert not otiluke.alive
