"""Practice's debug page."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.engine.storage.snapshot import write_fight
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.replays import first_difference, read_replay
from roguelike.game.session.session import Session
from tests.lab.debugging.pond import POND
from tests.ui.player import Player

ONE_MAP = """patch:
  encounters.pond.arena.maps: ["@N......\\n........\\n......W.\\n........"]
  encounters.pond.arena.legend.W: whale
"""


@pytest.fixture(scope="module")
def content():
    return load_text(POND + ONE_MAP)


@pytest.fixture
def player(content, tmp_path):
    return Player(Session(content, FightSetup("pond", "wader", 1), replay=tmp_path / "replay"))


def test_it_shows_variables_cooldowns_and_what_fired_this_turn(player):
    words = player.press("right", "right", "&").words
    assert "creatures.newt.rules.sulk fires for newt#1" in words
    assert "80/100 HP, hunting, winding up spit vars: mood = 2 cooldowns: spit in 2 turns" in words
    assert "The fight vars: tide = 3" in words
    assert "sulk" not in player.press("escape", ".", "&").words


def test_setting_hp_enters_a_phase_and_takes_no_turn(player):
    player.press("&", "h", "enter", "4", "0", "enter")
    newt = player.session.fight.find(1)
    assert (newt.health.hp, newt.phase.id, player.picture.turn) == (40, "angry", 0)


def test_a_large_creature_is_placed_only_where_it_fits(player):
    player.press("&", "p", "down", "down", "enter", "enter")
    assert "no room" in player.words
    player.press("&", "n", "down", "enter", "down", "down", "enter")
    whales = [figure for figure in player.picture.figures if figure.id == "whale"]
    assert sorted((0, 2) in whale.cells for whale in whales) == [False, True]


def test_a_forced_move_is_marked_and_lands_as_usual(player):
    player.press("&", "f", "enter")
    assert [(mark.cells, mark.turns) for mark in player.picture.marks] == [(((0, 0),), 1)]
    assert player.press(".").picture.hero.hp == 493


def test_edits_are_undone_saved_and_replayed_like_commands(player, content):
    session = player.session
    player.press("&", "h", "enter", "4", "0", "enter", "&", "n", "enter", "down", "down", "enter")
    player.press("&", "p", "enter", "right", "right", "right", "right", "enter", "&", "f", "enter")
    before = write_fight(session.fight)
    assert write_fight(player.press(".", "U").session.fight) == before
    session.flush_replay()
    assert first_difference(content, read_replay(session.replay)) is None
    resumed = Session.read(content, session.write(), True, session.replay)
    for _ in range(4):
        resumed.undo()
    assert (resumed.fight.find(1).health.hp, resumed.can_undo) == (100, False)


def test_a_scored_fight_has_no_debug_page(content):
    player = Player(Session(content, FightSetup("pond", "wader", 1), practice=False))
    assert "Only Practice has the debug page." in player.press("&").words
