"""Ranks and medals belong to the content that they were won in, and survive damage."""

import re

import pytest

from roguelike.game.debug.edits import hp_edit
from roguelike.game.storage.history import read_history
from tests.game.world import climb
from tests.ui.menus.player import Player

WEAK = "creatures.ram.hp=1"


def finish_run(player):
    while True:
        if not hasattr(player.top, "session"):
            player.press("a")
        if not hasattr(player.top, "session"):
            player.press("f", "y")
        if "see the run" in player.fight_out().text:
            return player
        player.press("enter")


def win_run(content, root):
    return finish_run(Player(content, root).choose("Climb").choose("Porter"))


def open_rank(content, root):
    found = re.search(r"Porter +rank (\d)", Player(content, root).choose("Climb").text)
    return int(found[1]) if found else 0


def in_practice(content, root):
    return Player(content, root).choose("Practice").choose("Ram").choose("Porter")


def has_medals(content, root):
    return "Won by: Porter" in Player(content, root).choose("Practice").text


def test_a_rank_is_open_only_in_the_content_that_it_was_won_in(tmp_path):
    assert "Rank 1 is now open" in win_run(climb(WEAK), tmp_path).text
    assert (open_rank(climb(), tmp_path), open_rank(climb(WEAK), tmp_path)) == (0, 1)
    assert open_rank(climb("creatures.ram.hp=2"), tmp_path) == 0
    assert "Rank 1 is now open" in win_run(climb(), tmp_path).text


def test_a_medal_is_shown_only_in_the_content_that_it_was_won_in(tmp_path):
    in_practice(climb(WEAK), tmp_path).fight_out()
    assert (has_medals(climb(), tmp_path), has_medals(climb(WEAK), tmp_path)) == (False, True)


def test_a_mutator_of_the_players_choice_makes_other_content(tmp_path):
    foggy = climb().with_mutators(["fog"])
    win_run(foggy, tmp_path)
    assert (open_rank(climb(), tmp_path), open_rank(foggy, tmp_path)) == (0, 1)


def test_a_game_keeps_its_content_when_resumed_played_again_and_branched(tmp_path):
    in_practice(climb(WEAK), tmp_path).press("escape", "t")
    player = Player(climb(), tmp_path).press("c").fight_out()
    player.press("enter").fight_out().press("p").fight_out()
    assert [(one.modded, bool(one.medals)) for one in read_history(tmp_path)] == [(True, True)] * 3
    assert (has_medals(climb(), tmp_path), has_medals(climb(WEAK), tmp_path)) == (False, True)


def test_a_reloaded_fight_belongs_to_the_reloaded_content(tmp_path):
    player = in_practice(climb(), tmp_path)
    player.top.session.restart(climb(WEAK))
    player.fight_out()
    assert (has_medals(climb(), tmp_path), has_medals(climb(WEAK), tmp_path)) == (False, True)


def test_a_run_whose_content_was_lost_opens_no_rank_in_other_content(tmp_path):
    Player(climb(), tmp_path).choose("Climb").choose("Porter").press("escape")
    next(tmp_path.glob("*/content-*")).unlink()
    player = finish_run(Player(climb(WEAK), tmp_path).press("c", "escape"))
    assert "now open" not in player.text
    assert (open_rank(climb(), tmp_path), open_rank(climb(WEAK), tmp_path)) == (0, 0)


def weaken(player):
    session = player.top.session
    assert session.edit(hp_edit(session.fight.creatures[-1], 1)) is None
    return player


def test_an_edit_on_the_debug_page_forfeits_the_medals_until_it_is_undone(tmp_path):
    player = weaken(in_practice(climb(), tmp_path)).fight_out()
    assert not has_medals(climb(), tmp_path)
    weaken(player.press("enter")).top.session.undo()
    player.fight_out()
    assert has_medals(climb(), tmp_path)


def test_an_edit_is_not_forgotten_with_the_replay(tmp_path):
    weaken(in_practice(climb(), tmp_path)).press("escape", "t")
    next(tmp_path.glob("replays/*")).unlink()
    Player(climb(), tmp_path).press("c").fight_out()
    assert not has_medals(climb(), tmp_path)


def test_an_edit_in_a_run_opens_no_rank(tmp_path):
    content = climb("campaigns.climb.practice=true")
    player = weaken(Player(content, tmp_path).choose("Climb").choose("Porter").press("a"))
    assert "now open" not in finish_run(player).text
    assert open_rank(content, tmp_path) == 0


@pytest.mark.parametrize("damage", [lambda line: line[:-40], lambda line: b"\0" * len(line)])
def test_a_damaged_line_costs_no_rank(tmp_path, damage):
    win_run(climb(), tmp_path)
    history = tmp_path / "history.jsonl"
    history.write_bytes(damage(history.read_bytes()))
    text = Player(climb(), tmp_path).choose("Climb").text
    assert ("damaged" in text, open_rank(climb(), tmp_path)) == (False, 1)


@pytest.mark.parametrize("entry", ["Climb", "Practice", "Scores"])
def test_a_damaged_line_that_has_no_copy_is_named_once(tmp_path, entry):
    win_run(climb(), tmp_path)
    for path in tmp_path.glob("history*"):
        path.write_bytes(path.read_bytes()[:-40])
    player = Player(climb(), tmp_path).choose(entry)
    assert "Line 1 of" in player.text
    assert "Line 1 of" not in player.press("escape", "escape").choose(entry).text


def test_play_again_offers_the_rank_just_opened_and_the_same_one(tmp_path):
    player = win_run(climb(), tmp_path / "next").press("enter")
    assert "play rank 1" in player.text
    assert "40 HP · rank 1" in player.press("enter").text
    assert player.press("a").top.session.content.mutators == ("steep",)
    assert "Rank 2 is now open" in finish_run(player).text
    assert open_rank(climb(), tmp_path / "next") == 2
    assert "40 HP · rank 0" in win_run(climb(), tmp_path / "same").press("enter", "a").text
