import re

import pytest

from tests.game.world import trail
from tests.ui.menus.player import Player
from tests.ui.menus.test_menus import at_route, in_camp


def has_row(player, *cells):
    return re.search(" +".join(map(re.escape, cells)) + " ", player.text + " ") is not None


def at_last_camp(root):
    player = at_route(root).choose("Badger").press("a", "f", "y")
    return player.fight_out().press("enter")


def test_the_camp_shows_gear_before_and_after_as_a_table(tmp_path):
    player = at_last_camp(tmp_path)
    assert has_row(player, "Before", "Now")
    assert has_row(player, "Axe", "-", "+3")
    assert has_row(player, "Club", "+1", "-")
    assert has_row(player.press("u").choose("Axe").press("escape"), "Axe", "-", "+4")


def test_the_first_camp_has_nothing_to_compare_with(tmp_path):
    player = in_camp(tmp_path).press("v")
    assert "Before" not in player.text
    assert re.search(r"Strength +\d+ +│", player.text)
    assert re.search(r"Club +\+\d+ +│", player.text)


def test_rows_that_do_not_fit_are_counted_and_shown_under_a_key(tmp_path):
    player = in_camp(tmp_path, "encounters.burrow.par.gear={primer: 1, fang: 1, star_iron: 1}")
    assert "more: press v" in player.text
    assert not has_row(player, "Strength")
    assert has_row(player.press("v"), "Strength")


def test_the_camp_shows_the_build(tmp_path):
    charm = "items.ribbon={description: It is lucky., modify: {evasion: value + 1}}"
    player = in_camp(
        tmp_path, charm, "campaigns.trail.rewards={ribbon: {do: {give: ribbon}, weight: 999}}"
    )
    assert "Build:" not in player.text
    assert "Build: Ribbon" in player.press("a").text
    assert "Ribbon: It is lucky." in player.press("v").text


def test_a_purchase_is_taken_back_in_the_shop_and_a_reward_after_a_resume(tmp_path):
    player = in_camp(tmp_path, "campaigns.trail.rewards.purse=null").press("a", "s").choose("Tonic")
    assert "40 coin" in player.text
    assert "U undo Tonic" in player.text
    assert "Taken back.  50 coin" in player.press("U").text
    player.press("escape", "escape")
    player = Player(trail(), tmp_path).press("c")
    assert "pick one" not in player.text
    assert "pick one" in player.press("U").text
    assert "U undo" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_pack_is_sorted_and_leaves_out_a_spent_key(tmp_path, size):
    player = at_last_camp(tmp_path).press("i")
    player.backend.columns, player.backend.rows = size
    names = re.findall(r"^ [> ] \S ([A-Z][a-z]+)", player.text, re.MULTILINE)
    assert names == ["Primer", "Axe", "Fang", "Nutcracker", "Star", "Tonic"]
