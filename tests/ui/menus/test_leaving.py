"""Leaving a game tries to save it again, and asks if it cannot."""

import errno
import os
from contextlib import suppress
from pathlib import Path

import pytest

from roguelike.game.session.replays import read_replay
from roguelike.game.storage.history import read_history
from roguelike.game.storage.saves import list_saves
from tests.game.world import climb, trail
from tests.ui.menus.player import Player

ASKS = "Leave without saving"


@pytest.fixture
def disk(monkeypatch):
    """No permission stops root, so a read-only disk is imitated."""

    class Disk:
        writable = True

    def refusing(real, writes):
        def call(*arguments, **options):
            if not Disk.writable and writes(*arguments):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(*arguments, **options)

        return call

    def for_writing(_, mode="r", *rest):
        return mode[0] != "r"

    monkeypatch.setattr(os, "open", refusing(os.open, lambda _, flags, *rest: flags & os.O_CREAT))
    monkeypatch.setattr(Path, "open", refusing(Path.open, for_writing))
    return Disk


def after_a_win(root, disk):
    player = Player(climb(), root).choose("Climb").choose("Porter").press("a")
    disk.writable = False
    return player.fight_out()


def at_the_choice(root, disk):
    return after_a_win(root, disk).press("enter")


def in_camp(root, disk):
    return at_the_choice(root, disk).press("a")


def in_a_fight(root, disk):
    player = Player(climb(), root).choose("Practice").choose("Ram").choose("Porter")
    disk.writable = False
    return player.press(".")


def in_a_routes_camp(root, disk):
    disk.writable = False
    player = Player(trail(), root).choose("Trail").choose("Scout")
    return player.press("escape")


def after_the_end(root, disk):
    return in_a_fight(root, disk).fight_out()


WAYS = [
    (after_a_win, "escape"),
    (after_a_win, "Q"),
    (after_a_win, "p"),
    (at_the_choice, "escape"),
    (at_the_choice, "Q"),
    (in_camp, "Q"),
    (in_a_fight, "Q"),
    (in_a_fight, "escape t"),
    (in_a_fight, "escape q"),
    (in_a_routes_camp, "escape"),
    (in_a_routes_camp, "Q"),
    (after_the_end, "enter"),
    (after_the_end, "escape"),
    (after_the_end, "Q"),
]


def stored(root):
    return {path: path.read_bytes() for path in root.rglob("*.json*")}


@pytest.mark.parametrize(("reach", "keys"), WAYS)
def test_leaving_asks_while_saving_fails_and_saves_once_it_works(tmp_path, disk, reach, keys):
    player = reach(tmp_path, disk)
    screen, before = player.top, stored(tmp_path)
    assert ASKS in player.press(*keys.split()).text
    assert ASKS in player.choose("Try again").text
    assert player.press("escape").top is screen
    disk.writable = True
    player.press(*keys.split())
    assert (player.app.unsaved, screen in player.app.screens) == ("", False)
    assert stored(tmp_path) != before


def test_a_win_that_could_not_be_saved_is_there_after_leaving_with_its_replay(tmp_path, disk):
    player = at_the_choice(tmp_path, disk)
    disk.writable = True
    assert "choose boss 2 of 3" in player.press("escape", "c").text
    (replay,) = (tmp_path / "replays").iterdir()
    assert read_replay(replay).frames[-1].picture.result == "win"


def test_a_game_that_ended_unsaved_reaches_the_history_once(tmp_path, disk):
    player = after_the_end(tmp_path, disk)
    disk.writable = True
    player.press("Q")
    (record,) = read_history(tmp_path)
    assert (record.result, "quick" in record.medals, list_saves(tmp_path)) == ("win", True, [])
    replay = read_replay(tmp_path / "replays" / record.fights[0].replay)
    assert replay.frames[-1].picture.result == "win"


def test_leaving_without_saving_gives_the_game_up_for_good(tmp_path, disk):
    player = in_a_fight(tmp_path, disk).press("escape", "t").choose(ASKS)
    assert "NOT SAVED" not in player.text
    disk.writable = True
    player.press("Q")
    assert (player.app.screens, [save["turn"] for save in list_saves(tmp_path)]) == ([], [0])


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt, SystemExit])
def test_a_closed_terminal_or_a_signal_saves_again(tmp_path, disk, ending):
    player = in_a_fight(tmp_path, disk)
    disk.writable = True

    def wait(_):
        raise ending

    player.backend.wait = wait
    with suppress(ending):
        player.app.run()
    assert [save["turn"] for save in list_saves(tmp_path)] == [1]
