import random
import re

import pytest

from roguelike.content.catalog import load
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.run import start_run
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.run.map_screen import MapScreen
from roguelike.ui.toolkit.inputs import Key, Mouse
from tests.game.world import trek
from tests.ui.menus.player import Player

ONLY_CREVASSE = "campaigns.trek.events.shrine.weight=0"


def at_start(root, *settings, size=(80, 24)):
    return Player(trek(*settings), root, size).choose("Trek").choose("Porter")


def in_camp(root, *settings, size=(80, 24)):
    return at_start(root, *settings, size=size).press("a").fight_out().press("enter")


def test_the_map_shows_every_stage_before_the_first_fight(tmp_path):
    text = at_start(tmp_path).text
    assert re.search(r"2 Hut / Forge / Stall / Trail → (Eagle / Lynx|Lynx / Eagle)", text)
    assert "3 Hut / Forge / Stall / Trail → Bear" in text
    assert "Feat, for 7 coin: Busy. Hit twice." in text


def test_a_feat_is_shown_in_the_fight_and_after_it(tmp_path):
    player = at_start(tmp_path).press("a")
    assert "Feat: Busy 0/2" in player.text
    assert "Feat: Busy. Hit twice." in player.press("v").text
    assert "Feat done: Busy." in player.press("escape").fight_out().text


def test_the_choices_come_in_turn_and_undo_goes_back_through_them(tmp_path):
    player = in_camp(tmp_path)
    fresh = player.text
    assert "[Keepsake or trick]" in fresh
    assert re.search(r"Stall +Stout heart 8, Salve 1", player.press("a").text)
    text = player.press("a").text
    for part in (
        "[Fight]",
        "2 Hut ",
        "Elite: Stampede.",
        "5 more coin, and an extra pick (trophy)",
    ):
        assert part in text
    assert player.press("U", "U").text == fresh


def test_descents_bosses_on_offer_show_in_full_on_the_smallest_screen(tmp_path):
    content, of_three = load().for_campaign("descent"), 0
    for seed, hero in enumerate(content.campaign("descent").heroes):
        run, dice = start_run(content, "descent", hero, seed), seeded(seed)
        while way := choose_way(run, dice):
            make_camp(run.go(way), dice)
            screen = MapScreen(MenuContext(lambda: content, tmp_path), run, [], print, print)
            player = Player(content, tmp_path, first=screen)
            while "[Fight]" not in player.text:
                player.press("right")
            assert "…" not in player.text
            assert f"@ {way.stage.number + 1}" in player.text
            of_three += len(run.ways()) == 3
            fight = run.setup().open(run.content)
            fight.result = codes.WON
            run.conclude(fight)
    assert of_three


def test_a_click_on_a_title_opens_that_choice(tmp_path):
    player = in_camp(tmp_path)
    y, line = next((y, one) for y, one in enumerate(player.text.splitlines()) if "─ Fight" in one)
    assert "[Fight]" in player.press(Mouse("click", line.index("Fight"), y)).text


def test_an_event_is_told_and_bars_the_fight_until_it_is_answered(tmp_path):
    player = in_camp(tmp_path, ONLY_CREVASSE).press("a", "d")
    assert "The ice gapes." in player.text
    assert "undo" not in player.text
    assert "event's options" in player.press("right", "a").text
    assert re.search("You (clear it|slip)", player.press("enter", "a").text)
    assert player.press("right", "b").top.session.content.mutators == ("stampede",)


def test_a_fight_with_a_choice_left_open_is_asked_about(tmp_path):
    player = in_camp(tmp_path).press("left", "a")
    assert "nothing from: Keepsake, Site." in player.text
    assert player.press("y").top.session


def test_one_too_many_asks_which_to_give_up(tmp_path):
    gear = ("heroes.climb_porter.gear.feint=1", "heroes.climb_porter.gear.deep_feint=1")
    player = in_camp(tmp_path, *gear).press("b")
    assert re.search(r"\[Give up\](.|\n)*Feint +deep feint goes with it", player.text)
    assert "[Site]" in player.press("a").text
    assert "Feint" not in player.press("v").text


def test_a_camp_with_catch_up_has_its_sites_in_a_menu(tmp_path):
    player = at_start(tmp_path, "campaigns.trek.catch_up={purse: 1}", ONLY_CREVASSE).press("a")
    assert "The ice gapes." in player.choose("Site").choose("Trail").text
    assert "event's options" in player.press("escape", "f").text
    assert "other boss" not in player.press("escape").text
    player.press("S").choose("Crawl").press("escape", "f", "y")
    assert player.top.session.fight.hero.health.hp == 39


def test_a_cleared_run_tells_its_ending_opens_a_kit_and_lists_its_finds(tmp_path):
    player = in_camp(tmp_path).press("b", "a", "a").fight_out().press("enter")
    text = player.press("a", "a", "a").fight_out().press("enter").text
    assert "The peak is yours." in text
    assert "The kit Light pack is now open to the Porter." in text
    player.press("escape").choose("Trek")
    assert "Canteen" in player.text
    assert "Canteen" not in player.press("tab").text
    assert re.search(r"1 of 2(.|\n)*Done by: Porter", player.press("f").text)
    assert player.press("right").text.count("???") == 3
    assert "The peak is yours." in player.press("left", "left").text
    assert player.press("escape", "enter").top.run.progress.kit == 2


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_any_input_leads_on_to_a_fight(tmp_path, size):
    dice, keys = random.Random(1), [*"abcdUUUrvy", "left", "right", "up", "down", "enter"]
    for attempt in range(4):
        player = in_camp(tmp_path / str(attempt), size=size)
        for _ in range(500):
            if hasattr(player.top, "session"):
                break
            click = Mouse("click", dice.randrange(size[0]), dice.randrange(size[1] * 3 // 4))
            player.press(click if dice.random() < 0.2 else Key(dice.choice(keys)))
        assert player.top.session.setup.encounter in ("eagle", "lynx")
