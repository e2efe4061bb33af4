"""Files that version 1 wrote. They stay as they are: every later release must read them."""

import shutil
from pathlib import Path

from roguelike.game.replays import read_replay
from tests.game.world import play, resumed

FIXTURES = Path(__file__).with_name("version_1")


def test_the_save_of_version_1_resumes_and_plays_on(tmp_path):
    root = shutil.copytree(FIXTURES, tmp_path / "saves")
    game = resumed(root)
    picture = game.session.frame.picture
    assert (game.warnings, picture.title, picture.turn) == ([], "The Pond", 6)
    assert game.session.fight.hero.inventory.weapon.level == 4
    play(game.session)
    assert game.conclude().score == 207


def test_the_replay_of_version_1_can_be_watched_without_its_content():
    (path,) = FIXTURES.glob("replays/*burrow.jsonl")
    replay = read_replay(path)
    assert (replay.damaged_lines, replay.frames[-1].picture.result) == (0, "win")
    assert [event.name for event in replay.frames[-1].events if event.event == "drop"] == [
        "coin",
        "primer",
        "fang",
    ]
