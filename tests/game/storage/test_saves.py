import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from roguelike.content.catalog import load
from roguelike.errors import UserError
from roguelike.game.campaign import smith
from roguelike.game.game import Game
from roguelike.game.resume import resume_latest
from roguelike.game.session.replays import read_replay
from roguelike.game.session.session import Session
from roguelike.game.storage import formats
from roguelike.game.storage.formats import NewerFormatError
from roguelike.game.storage.history import add_record, high_scores, read_history
from roguelike.game.storage.saves import CURRENT, PREVIOUS, list_saves
from tests.game.world import MOD, POND, held, play, resumed, saved_game, state, trail


def closed_game(root, commands=4):
    game = saved_game(root, commands)
    game.close()
    return game


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def new_run(root, *settings):
    content = trail(*settings)
    game = Game.campaign(content, root, content.campaign("trail"), "scout", 1)
    game.run.go(game.run.ways()[0])
    return game


def test_a_game_resumed_on_every_turn_goes_as_one_that_never_stopped(tmp_path):
    game, steady = closed_game(tmp_path, 0), play(Session(trail(), POND))
    while not game.session.over:
        game = resumed(tmp_path)
        play(game.session, 1)
        game.close()
    assert game.warnings == []
    assert state(game.session) == state(steady)
    assert read_replay(game.session.replay).frames == steady.frames


def test_a_save_outlives_its_mod(tmp_path):
    mod = Path(shutil.copy(MOD, tmp_path))
    game = Game.single(load([mod], user_mods=False), tmp_path / "saves", POND)
    play(game.session, 5)
    game.close()
    mod.unlink()
    again = resumed(tmp_path / "saves")
    assert state(again.session) == state(game.session)
    assert again.modded


def test_a_hot_reload_saves_the_new_content_and_drops_the_old(tmp_path):
    game = saved_game(tmp_path)
    for hp in (71, 72, 73):
        game.session.restart(trail(f"creatures.tortoise.hp={hp}"))
    game.close()
    assert resumed(tmp_path).session.frame.picture.figures[0].max_hp == 73
    assert len(list(game.folder.path.glob("content-*"))) == 2


def test_undo_reaches_back_before_a_resume(tmp_path):
    closed_game(tmp_path, 4)
    session = resumed(tmp_path).session
    session.undo()
    assert state(session) == state(play(Session(trail(), POND), 3))


def test_a_lost_replay_costs_only_the_undo(tmp_path):
    game = closed_game(tmp_path)
    game.session.replay.unlink()
    session = resumed(tmp_path).session
    assert (state(session), session.can_undo) == (state(game.session), False)
    play(session, 2)
    assert [frame.picture.turn for frame in read_replay(session.replay).frames] == [4, 5, 6]


def test_a_replay_that_no_longer_leads_to_the_save_is_not_trusted(tmp_path):
    game = closed_game(tmp_path)
    replay = game.session.replay
    replay.write_text(replay.read_text().replace('"action":"move"', '"action":"wait"', 1))
    session = resumed(tmp_path).session
    assert (state(session), session.can_undo) == (state(game.session), False)


def test_each_deed_in_camp_is_saved(tmp_path):
    game = new_run(tmp_path)
    smith.upgrade(game.run.camp, held(game.run.camp, "club"))
    game.close()
    camp = resumed(tmp_path).run.camp
    assert (held(camp, "club").level, camp.money) == (2, 45)


def test_a_death_is_saved_before_the_player_sees_it(tmp_path):
    game = new_run(tmp_path, "creatures.mole.damage=999")
    play(game.set_out())
    game.close()
    assert resumed(tmp_path).session.frame.picture.result == "loss"


@pytest.mark.parametrize("renames", [0, 1])
def test_a_kill_between_the_steps_of_a_save_loses_no_turn_that_was_shown(
    tmp_path, monkeypatch, renames
):
    game = saved_game(tmp_path, 4)
    replace, allowed = Path.replace, iter(range(renames))

    def killed(path, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", killed)
        play(game.session, 1)
    game.close()
    again = resumed(tmp_path)
    assert (again.session.fight.hero_turns, again.warnings) == (4 + renames, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "null",
        lambda text: text.replace('"hero_turns":4', '"hero_turns":5'),
        lambda text: text.replace('"version":', '"version":"one","was":'),
    ],
)
def test_a_damaged_save_falls_back_to_the_previous_one_and_says_so(tmp_path, damage):
    path = closed_game(tmp_path).folder.path / CURRENT
    path.write_text(damage(path.read_text()))
    assert list_saves(tmp_path)[0]["state"] == "recoverable"
    game = resumed(tmp_path)
    assert state(game.session) == state(play(Session(trail(), POND), 3))
    assert "damaged" in game.session.drain_warnings()[0]


def test_a_damaged_save_never_takes_the_place_of_the_previous_good_one(tmp_path):
    folder = closed_game(tmp_path).folder.path
    (folder / CURRENT).write_text("garbage")
    good = (folder / PREVIOUS).read_bytes()
    resumed(tmp_path).save()
    assert (folder / PREVIOUS).read_bytes() == good


def test_two_damaged_saves_are_an_error_that_names_the_folder(tmp_path):
    folder = closed_game(tmp_path).folder.path
    for name in (CURRENT, PREVIOUS):
        (folder / name).write_text("garbage")
    with pytest.raises(UserError, match=f"{folder.name} is damaged"):
        resumed(tmp_path)
    assert (folder / CURRENT).read_text() == "garbage"


def test_the_installed_content_stands_in_for_damaged_content(tmp_path):
    game = closed_game(tmp_path)
    (game.folder.path / game.content_file).write_text("{")
    again = resume_latest(tmp_path, trail)
    assert state(again.session) == state(game.session)
    assert "content" in again.warnings[0]


def test_a_save_from_a_newer_version_is_refused_and_left_alone(tmp_path):
    path = closed_game(tmp_path).folder.path / CURRENT
    path.write_text(
        json.dumps(json.loads(path.read_text()) | {"version": formats.SAVE.version + 1})
    )
    before = files(tmp_path)
    with pytest.raises(NewerFormatError, match=f"version {formats.SAVE.version + 1}"):
        resumed(tmp_path)
    assert list_saves(tmp_path)[0]["state"] == "newer"
    assert files(tmp_path) == before


def test_a_full_disk_warns_once_harms_no_save_and_is_recovered_from(tmp_path, monkeypatch):
    game = saved_game(tmp_path)
    before = files(game.folder.path)

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(game.session, 3)
    (warning,) = game.session.drain_warnings()
    assert "No space left" in warning
    assert files(game.folder.path) == before
    play(game.session, 1)
    assert game.session.drain_warnings() == ["Saving works again."]
    assert list_saves(tmp_path)[0]["turn"] == 8


def test_a_folder_that_cannot_be_written_warns_and_catches_up_later(tmp_path):
    # Permissions do not stop root, but a file in the way stops anyone.
    root = tmp_path / "saves"
    root.write_text("")
    game = saved_game(root)
    (warning,) = game.session.drain_warnings()
    assert str(root) in warning
    assert list_saves(root) == []
    root.unlink()
    play(game.session, 1)
    game.close()
    assert resumed(root).session.frames == game.session.frames


def test_two_games_at_once_keep_their_own_saves(tmp_path):
    first, second = saved_game(tmp_path, 2), saved_game(tmp_path, 3)
    play(first.session, 3)
    os.utime(second.folder.path / CURRENT, (1, 1))
    saves = [(save["id"], save["turn"]) for save in list_saves(tmp_path)]
    assert saves == [(first.folder.id, 5), (second.folder.id, 3)]


def test_a_game_that_is_open_cannot_be_resumed_a_second_time(tmp_path):
    game = saved_game(tmp_path)
    with pytest.raises(UserError, match="open in another bossrush"):
        resumed(tmp_path)
    game.close()
    assert resumed(tmp_path).folder.id == game.folder.id


def test_with_no_save_there_is_nothing_to_continue(tmp_path):
    with pytest.raises(UserError, match="no saved game"):
        resumed(tmp_path / "missing")


def test_an_ended_run_leaves_a_record_and_replays_but_no_save(tmp_path):
    game = new_run(tmp_path, "creatures.tortoise.damage=999", "creatures.tortoise.moves=null")
    play(game.set_out())
    assert game.conclude() is None
    game.run.go(game.run.ways()[0])
    play(game.set_out())
    record = game.conclude()
    assert (record.result, record.cause, record.score) == ("loss", "Tortoise", 100)
    assert (read_history(tmp_path), list_saves(tmp_path)) == ([record], [])
    replays = [read_replay(tmp_path / "replays" / fought.replay) for fought in record.fights]
    assert [replay.frames[-1].picture.result for replay in replays] == ["win", "loss"]


def test_scores_rank_runs_only_and_survive_a_torn_line(tmp_path):
    game = saved_game(tmp_path, 1000)
    practice = game.conclude()
    with (tmp_path / "history.jsonl").open("a") as file:
        file.write('{"format":"bossr')
    for name, score in (("a", 5), ("b", 9), ("c", 5), ("b", 9)):
        add_record(tmp_path, practice.model_copy(update={"id": name, "score": score}))
    records = read_history(tmp_path)
    assert len(records) == 4
    assert [record.id for record in high_scores(records, "practice")] == ["b", "a", "c"]


def test_resuming_leaves_no_blank_line_in_the_replay(tmp_path):
    saved_game(tmp_path).close()
    game = resumed(tmp_path)
    play(game.session, 2)
    assert b"\n\n" not in game.session.replay.read_bytes()
