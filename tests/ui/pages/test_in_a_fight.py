"""The words of the shipped fights, as the fight screen gives them."""

import pytest

from roguelike.content.catalog import load
from roguelike.engine.systems.inventory import new_item
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.fight.inspection import fight_page
from roguelike.ui.pages.items import item_page
from roguelike.ui.toolkit.text import plain
from tests.ui.player import Player


@pytest.fixture(scope="module")
def shipped():
    return load(user_mods=False)


def fighting(content, encounter, hero="warrior"):
    return Player(Session(content, FightSetup(encounter, hero, 1), True))


def boss_page(content, encounter):
    return "\n".join(map(plain, fight_page(fighting(content, encounter).screen.play)))


@pytest.mark.parametrize(
    ("encounter", "minion"), [("yog_dzewa", "R Rotting Fist"), ("dm300", "P Robot Printer")]
)
def test_the_boss_page_has_the_minions_before_they_appear(shipped, encounter, minion):
    assert minion in boss_page(shipped, encounter)


def test_tengus_page_does_not_promise_a_key_that_only_one_mode_has_a_use_for(shipped):
    page = boss_page(shipped, "tengu")
    assert "Tome of Mastery" in page and "ideout" not in page


def test_the_tome_lists_only_this_heros_paths(shipped):
    fight = FightSetup("goo", "mage", 0).open(shipped)
    tome = new_item(fight, fight.hero, shipped.item("tome_of_mastery"), 1, 0)
    page = " ".join(map(plain, item_page(shipped, fight, tome)))
    assert "Warlock" in page and "Gladiator" not in page


def test_a_class_ability_shows_its_cost_before_it_is_paid(shipped):
    sensing = shipped.with_settings(["encounters.shadow_yog.par.statuses.mind_vision=true"])
    player = fighting(sensing, "shadow_yog", "huntress")
    health = player.session.fight.hero.health
    hp = health.hp
    player.press("a", "a")
    assert f"That costs {hp // 3} of your {hp} HP." in player.words and health.hp == hp
    player.press("y")
    assert health.hp == hp - hp // 3


def test_an_ability_that_would_be_refused_asks_no_question_first(shipped):
    player = fighting(shipped, "yog_dzewa", "huntress")
    player.press("a", "a")
    assert "No enemy is in view." in player.words and "That costs" not in player.words


def test_tengus_intent_counts_down_to_the_turn_of_his_jump(shipped):
    content = shipped.with_settings(
        [
            "heroes.warrior.flags=[invulnerable, inert]",
            "heroes.warrior.sight=20",
            "encounters.hideout_tengu.arena.legend.T.state=hunting",
        ]
    )
    player = fighting(content, "hideout_tengu")
    seen = []
    for _ in range(5):
        intent = next(one.intent for one in player.picture.figures if one.boss)
        player.press(".")
        seen.append((intent, any(one.name == "teleport" for one in player.session.frame.events)))
    assert seen == [(f"next jump in {left}", left == 1) for left in (5, 4, 3, 2, 1)]
