"""What the hero is told on arriving, and on stepping in."""

import pytest

from tests.data.bosses.duels import lair

ANNOUNCED = {
    "skeleton_king": "Drums",
    "hideout_tengu": "Tengu",
    "crab_king": "water",
    "thief_king": "Coins",
    "yog_dzewa": "doom",
    "shadow_yog": "den",
    "otiluke": "Zot",
    "zot": "Palantir",
}


@pytest.mark.parametrize(("encounter", "word"), ANNOUNCED.items())
def test_the_fight_is_announced_before_the_first_step(encounter, word):
    assert [line for line in lair(encounter).events("say") if word in line["text"]]


@pytest.mark.parametrize(("encounter", "door"), [("tengu", (4, 4)), ("dwarf_king", (3, 5))])
def test_the_way_back_is_locked_though_the_door_was_burnt(encounter, door):
    scene = lair(encounter, hero="mage").use("wand_of_firebolt", at=door).wait(8)
    assert scene.terrain(door) == "embers"
    assert scene.move("e", "e").terrain(door) == "locked_door"
