"""A setting has its effect on the fights, or is refused."""

import pytest

import roguelike
from roguelike.content.catalog import load_text
from roguelike.content.paths import with_par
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


QUICK = "--fights 1 --jobs 1 --bot brawler"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("compare descent_tengu --variant creatures.tengu.hp=1", "does not appear"),
        ("compare descent_tengu --hero warrior --variant heroes.warrior.hp=1", "does not appear"),
        ("sweep goo --vary creatures.tengu.hp=1..9", "does not appear"),
        ("tune goo --vary heroes.mage.hp=1..9", "does not appear"),
        ("compare goo --variant par.heroes.mage.level=1", "par.KEY"),
        ("compare descent_goo --variant par.heroes.warrior.gear.pickaxe=1", "par.KEY"),
        ("compare descent --variant encounters.descent_goo.par.gear.pickaxe=1", "uses no par"),
        ("compare descent --variant encounters.goo.hero_turn_limit=1", "does not appear"),
        (
            "sweep goo --set encounters.goo.par.heroes.warrior.level=3"
            " --vary encounters.goo.par.level=1..9",
            "par.KEY",
        ),
    ],
)
def test_a_change_that_cannot_reach_the_fights_is_refused(lab, line, reason):
    ran = lab(f"{line} {QUICK}")
    assert ran.status == 2
    assert "cannot change" in ran.err and reason in ran.err


@pytest.mark.parametrize(
    "line",
    [
        "compare descent_goo --variant heroes.descent_hero.sight=3",
        "compare goo --variant 'hero=mage; heroes.mage.hp=1'",
        "compare descent_goo --variant par.gear.descent_heart_stone=1",
        "compare goo --variant 'creatures.tengu.hp=1;"
        " creatures.goo.rules.a={when: turn, do: {summon: tengu}}'",
        "sweep goo --hero all --vary heroes.mage.hp=1,9",
        "compare rush --variant encounters.goo.par.level=1",
    ],
)
def test_a_change_that_reaches_a_fight_in_any_way_is_taken(lab, line):
    assert lab(f"{line} {QUICK}").status == 0


def test_python_refuses_such_a_change_too():
    content, path = content_of(""), "creatures.tengu.hp"
    for experiment, arguments in (
        (roguelike.compare, {"variants": {"weak": {path: 1}}}),
        (roguelike.sweep, {"vary": {path: [1, 2]}}),
        (roguelike.tune, {"vary": {path: (1, 2)}}),
    ):
        with pytest.raises(roguelike.UserError, match="cannot change"):
            experiment(content, "goo", fights=1, **arguments)
