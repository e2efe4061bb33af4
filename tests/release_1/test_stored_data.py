"""Files that release 1 wrote. They stay as they are: every later release must read them."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load
from roguelike.content.checking.check import all_faults
from roguelike.content.loading import sources
from roguelike.engine.storage.snapshot import write_fight
from roguelike.game.campaign import shop
from roguelike.game.resume import resume
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.replays import read_replay
from roguelike.game.storage import formats
from roguelike.game.storage.history import high_scores, read_history
from roguelike.game.storage.saves import SaveFolder, list_saves
from roguelike.ui.config.profile import Profile
from roguelike.ui.config.settings import load_settings
from tests.game.world import play, resumed

FIXTURES = Path(__file__).parent


@pytest.fixture
def saves(tmp_path):
    return shutil.copytree(FIXTURES / "saves", tmp_path / "saves")


def opened(saves, name):
    game = resume(SaveFolder(saves / name), lambda: pytest.fail("a save brings its own content"))
    assert game.warnings == []
    return game


def test_the_saves_are_listed_as_sound(saves):
    listed = {
        save["id"]: (save["encounter"], save["turn"], save["state"]) for save in list_saves(saves)
    }
    assert listed == {
        "windup": ("goo", 19, "ok"),
        "camp": ("tengu", 0, "ok"),
        "rush": ("tengu", 20, "ok"),
    }


def test_a_wind_up_that_was_saved_lands_on_time(saves):
    session = opened(saves, "windup").session
    (mark,) = session.frame.picture.marks
    assert (mark.name, mark.turns, len(mark.cells), session.fight.hero.health.hp) == (
        "pump up",
        2,
        24,
        25,
    )
    assert "release" not in [event.event for event in play(session, 1).frame.events]
    assert "release" in [event.event for event in play(session, 1).frame.events]


def test_a_save_in_camp_keeps_what_was_done_there_and_plays_on(saves):
    game = opened(saves, "camp")
    camp = game.run.camp
    assert (camp.money, camp.visit.picks["reward"], camp.visit.actions) == (365, "healers_kit", 2)
    assert camp.visit.bought == {"potion_of_healing": 1}
    assert shop.buy(camp, next(iter(shop.prices(camp)))) is None
    assert play(game.set_out()).over


def test_a_save_in_a_rush_plays_on_and_can_be_saved_and_resumed_again(saves):
    game = opened(saves, "rush")
    assert (game.run.progress.won, game.session.fight.hero.health.hp) == (["goo"], 52)
    state = write_fight(play(game.session, 2).fight)
    game.close()
    game = opened(saves, "rush")
    assert (write_fight(game.session.fight), len(game.session.frames)) == (state, 23)
    play(game.session)
    game.conclude()
    assert len(game.run.progress.fights) == 2


def test_a_modded_save_resumes_and_plays_on(tmp_path):
    game = resumed(shutil.copytree(FIXTURES / "trail", tmp_path / "saves"))
    picture = game.session.frame.picture
    assert (game.warnings, picture.title, picture.turn) == ([], "The Pond", 6)
    assert game.session.fight.hero.inventory.weapon.level == 4
    play(game.session)
    assert game.conclude().score == 207


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/replays/*")), ids=lambda path: path.stem)
def test_a_replay_is_read_whole(path):
    replay = read_replay(path)
    steps = {json.loads(line)["step"] for line in path.read_bytes().splitlines()[1:] if line}
    assert (replay.damaged_lines, replay.intact) == (0, len(steps))


def test_a_replay_can_be_watched_without_its_content():
    last = read_replay(FIXTURES / "trail/replays/trail-01-burrow.jsonl").frames[-1]
    assert last.picture.result == "win"
    assert [event.name for event in last.events if event.event == "drop"] == [
        "coin",
        "primer",
        "fang",
    ]


def test_the_history_keeps_its_games_and_scores(saves):
    lost, won = records = read_history(saves)
    assert (lost.cause, won.result, won.fights[0].turns) == ("Goo's pump up", "win", 12)
    assert [record.score for record in high_scores(records, "rush")] == [215]


def test_the_profile_keeps_its_hints_and_quick_slots(saves):
    profile = Profile(saves / "profile.json")
    assert profile.hints == ["start", "marks"]
    assert profile.slots == {"warrior": {"slot_2": "items.potion_of_healing.abilities.drink"}}


def test_the_config_keeps_its_options_and_keys():
    settings = load_settings(FIXTURES / "config.yaml")
    assert (settings.colors, settings.colorblind) == (256, True)
    assert (settings.keymap().keys("wait"), settings.keymap().key("undo")) == (("w", "space"), "U")


def test_the_shipped_data_and_the_examples_load_as_mods_and_play(monkeypatch):
    monkeypatch.setattr(sources, "shipped_paths", list)
    content = load([FIXTURES / "data", FIXTURES / "examples"], user_mods=False)
    assert all_faults(content, mods_only=False) == []
    assert len(content.ids("encounters")) == 20
    for encounter in content.ids("encounters"):
        fight = FightSetup(encounter, content.heroes_for(encounter)[0], 1, timed=True).open(content)
        play_out(fight, content.make_bot("brawler", encounter))
        assert fight.hero_turns > 0


def with_step(monkeypatch, name, step):
    """Pretend that a later release has changed a format."""
    current = getattr(formats, name)
    monkeypatch.setattr(formats, name, replace(current, upgrades=(*current.upgrades, step)))


def test_a_new_step_upgrades_a_save_once(saves, monkeypatch):
    with_step(monkeypatch, "SAVE", lambda save: save | {"mode": save["mode"] + "!"})
    for _ in range(2):
        game = opened(saves, "windup")
        assert game.mode == "practice!"
        game.save()
        game.close()


def test_a_new_step_upgrades_the_content_of_a_save(saves, monkeypatch):
    def rename(content):
        content["encounters"]["goo"]["name"] = "Upgraded"
        return content

    with_step(monkeypatch, "CONTENT", rename)
    assert opened(saves, "windup").session.frame.picture.title == "Upgraded"


def test_a_new_step_upgrades_the_history(saves, monkeypatch):
    with_step(monkeypatch, "RECORD", lambda record: record | {"seed": record["seed"] + 100})
    assert [record.seed for record in read_history(saves)] == [105, 101]


def test_an_older_replay_is_rewritten_so_that_no_file_mixes_two_versions(saves, monkeypatch):
    upgraded = []
    with_step(monkeypatch, "REPLAY", lambda line: upgraded.append(line) or line)
    session = play(opened(saves, "windup").session, 1)
    assert len(upgraded) == 21
    replay = read_replay(session.replay)
    assert (len(upgraded), replay.outdated, replay.frames) == (21, False, session.frames)
