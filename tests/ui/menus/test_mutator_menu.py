from roguelike.content.catalog import load_text
from roguelike.game.session.replays import read_replay
from roguelike.ui.menus.router import first_screen
from roguelike.ui.menus.viewer import Viewer
from tests.ui.menus.player import Player

MOD = r"""
creatures:
  ogre: {hp: 100, state: passive}
heroes:
  knight: {hp: 50}
encounters:
  den: {boss: ogre, hero: knight, arena: {map: "#@O#", legend: {O: ogre}}}
mutators:
  stout: {name: "\e[2JStout", description: Tough ogres., patch: {creatures.ogre.hp: value * 3}}
  calm: {name: Calm}
  long: {name: An altogether longer name}
  broken: {patch: {creatures.ogr.hp: 1}}
"""


def at_mutators(root, *settings, on=()):
    return Player(load_text(MOD, settings).with_mutators(on), root).choose("Practice").press("m")


def begin(player):
    return player.press("escape").choose("Ogre").choose("Knight")


def test_a_mutator_from_the_menu_is_in_the_fight_on_its_page_and_in_its_replay(tmp_path):
    player = begin(at_mutators(tmp_path).choose("Stout"))
    assert "300/300" in player.text and "Stout" in player.text and "[2J" not in player.text
    replay = read_replay(player.top.session.replay)
    assert "Mutator: Stout. Tough ogres." in player.press("v").text
    assert "Mutators: stout." in Player(None, tmp_path, first=Viewer.of(replay)).text


def test_the_sidebar_names_the_mutators_if_they_fit_and_else_counts_them(tmp_path):
    assert "Stout, Calm" in begin(at_mutators(tmp_path / "a", on=["stout", "calm"])).text
    assert "2 mutators" in begin(at_mutators(tmp_path / "b", on=["long", "calm"])).text


def test_one_from_the_command_line_can_be_switched_off(tmp_path):
    assert "100/100" in begin(at_mutators(tmp_path, on=["stout"]).choose("Stout")).text


def test_the_modes_own_stays_on(tmp_path):
    player = at_mutators(tmp_path, "campaigns.practice.mutators=[stout]")
    assert "always" in player.text
    assert "300/300" in begin(player.choose("Stout")).text


def test_one_with_a_fault_shows_it_and_stays_off(tmp_path):
    player = at_mutators(tmp_path).choose("Broken")
    assert "mod.yaml:12:20" in player.text
    assert "Mutators: none" in player.press("escape", "escape").text


def test_a_run_offers_no_choice_of_mutators(tmp_path):
    player = Player(load_text(MOD), tmp_path).choose("Rush")
    assert "choose a hero" in player.press("m").text


def test_playing_an_encounter_by_name_has_the_mutators_of_practice(tmp_path, write):
    settings = ["campaigns.practice.mutators=[stout]"]
    first = first_screen([write(MOD)], settings, "den", None, 1, None, False, tmp_path / "saves")
    assert "300/300" in Player(None, tmp_path, first=first).text


def test_a_reload_keeps_the_mutators_from_the_menu(tmp_path, write):
    mod = write(MOD, "mods/den.yaml")
    first = first_screen([mod], [], None, None, 1, None, False, tmp_path / "saves")
    player = begin(
        Player(None, tmp_path, first=first).choose("Practice").press("m").choose("Stout")
    )
    mod.write_text(MOD.replace("value * 3", "value * 10"))
    for _ in range(2):
        player.top.tick()
    assert "1000/1000" in player.text
