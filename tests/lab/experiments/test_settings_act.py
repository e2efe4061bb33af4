"""A setting has its effect on the fights, or is refused."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.tools.paths import with_par
from tests.scenario import content_of

PLAIN = "heroes: {plain: {hp: 9}}\n"


def gear_of(content, encounter, hero=None):
    return {kind.id for loot in content.matchup(encounter, hero).outfit.gear for kind in loot.kinds}


def test_par_reaches_the_heroes_of_an_encounter_that_has_no_levels():
    content = load_text("patch: {encounters.descent_tengu.par.gear.descent_heart_stone: 1}")
    for hero in content.heroes_for("descent_tengu"):
        assert "descent_heart_stone" in gear_of(content, "descent_tengu", hero)


def test_a_plain_hero_gets_nothing_of_a_par_that_was_written_for_classes():
    content = load_text(PLAIN + "encounters: {own: {extends: goo, hero: plain, heroes: null}}")
    assert gear_of(content, "goo", "plain") == gear_of(content, "own") == set()


@pytest.mark.parametrize(
    ("mod", "encounter", "hero"),
    [
        ("", "descent_tengu", "warrior"),
        (PLAIN, "goo", "plain"),
        (
            "heroes: {monk: {extends: mage}}\npatch: {encounters.goo.par.heroes.mage.level: 2}",
            "goo",
            "monk",
        ),
    ],
    ids=["no levels", "plain hero", "stated for a parent"],
)
def test_a_short_par_path_acts_on_whichever_hero_fights(mod, encounter, hero):
    content = with_par(content_of(mod), ["par.level=17", "par.gear.pickaxe=1"], encounter, hero)
    assert content.matchup(encounter, hero).outfit.level.number == 17
    assert "pickaxe" in gear_of(content, encounter, hero)
