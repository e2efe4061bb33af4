import pytest

from roguelike.content.catalog import load
from roguelike.errors import UsageError
from roguelike.ui.menus.router import first_screen
from tests.lab.debugging.pond import POND
from tests.ui.menus.player import Player

SWIM = "mod: {id: swim, name: Swimming}\ncampaigns: {long_swim: {route: {pond: {}}}}\n" + POND


@pytest.fixture
def start(write, user_mods, tmp_path):
    write(SWIM, user_mods / "swim.yaml")
    write("creatures: {imp: {hp: lots}}", user_mods / "bad.yaml")

    def start_game(encounter=None, mods=(), **options):
        first = first_screen(
            mods, [], encounter, None, 1, None, False, tmp_path / "saves", **options
        )
        return Player(None, None, first=first)

    return start_game


def test_the_game_starts_with_a_broken_mod_and_says_what_is_wrong(start):
    player = start()
    assert "1 left out" in player.text
    assert "`lots` is not a word" in " ".join(player.press("m").text.split())
    assert "Mods left out: bad." in start("pond").text
    with pytest.raises(UsageError, match="`bad` was left out"):
        start("imp")


def test_switching_a_mod_changes_the_title_at_once_and_lasts(start):
    player = start()
    assert "Long Swim" in player.text
    assert "Long Swim" not in player.press("m").choose("Swimming").press("escape").text
    assert "pond" not in load().ids("encounters")
    assert "Long Swim" in player.press("m").choose("Swimming").press("escape").text


def test_a_mod_that_the_command_line_needs_stays_on(start, write):
    player = start(mods=[write("mod: {id: more, requires: swim}")]).press("m").choose("Swimming")
    assert "That did not work" in player.text
    assert "pond" in load().ids("encounters")


def test_no_mods_leaves_them_out(start):
    assert "because of --no-mods" in start(user_mods=False).press("m").text


def test_breaking_an_installed_mod_in_play_keeps_the_old_version_running(start, write, user_mods):
    player = start("pond")
    write(SWIM.replace("hp: 100", "hp: many"), user_mods / "swim.yaml")
    assert "the old version keeps running" in player.idle(20).text
