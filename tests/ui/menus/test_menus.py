import os
import random
import subprocess
import sys

import pytest

from roguelike.errors import UsageError
from roguelike.game.session.session import Session
from roguelike.game.storage.history import read_history
from roguelike.game.storage.saves import list_saves
from roguelike.ui.menus.router import first_screen
from roguelike.ui.menus.viewer import Viewer
from roguelike.ui.toolkit.inputs import NAMED_KEYS, Key, Mouse
from tests.game.world import MOD, POND, play, trail
from tests.ui.menus.player import Player

DEADLY = "creatures.mole={damage: 999, accuracy: 9999}"


def in_camp(root, *settings, **options):
    return Player(trail(*settings), root, **options).choose("Trail").choose("Scout")


def at_route(root):
    player = in_camp(root).press("a", "s").choose("Den pass").press("escape", "f")
    return player.fight_out().press("enter")


def dead(root, **options):
    return in_camp(root, DEADLY, **options).press("a", "f").fight_out()


def viewer(root):
    return Player(None, root, first=Viewer(play(Session(trail(), POND)).frames))


def test_the_camp_shows_the_rewards_and_one_enter_picks_none(tmp_path):
    player = in_camp(tmp_path)
    assert "pick one" in player.text
    assert "Vigor: Adds 10 to full HP" in player.text
    assert "taken" not in player.press("enter").text
    assert "taken" in player.press("enter").text


def test_leaving_camp_with_no_reward_asks_first(tmp_path):
    player = in_camp(tmp_path).press("f")
    assert "You have picked nothing from: Reward." in player.text
    assert "camp before fight 1" in player.press("enter").text


def test_the_camp_explains_the_counter_and_tells_of_the_boss(tmp_path):
    player = at_route(tmp_path).choose("Tortoise").press("y")
    assert "Nutcracker: Only it opens the shell." in player.text
    assert "70 HP" in player.press("r").text


def test_passing_an_open_fight_by_asks_first(tmp_path):
    assert "give up Badger?" in at_route(tmp_path).choose("Tortoise").text


def test_the_smith_and_the_pack_work_from_the_keys(tmp_path):
    player = at_route(tmp_path).choose("Badger").press("u")
    assert "Damage: 5-10 → 6-11" in player.text
    assert "Club +2" in player.choose("Club +1").text
    player.press("escape", "i").choose("Fang").choose("Equip").press("home").choose("Primer")
    player.choose("Study").press("escape", "a", "f")
    hero = player.top.session.fight.hero
    assert (hero.inventory.weapon.kind.id, hero.experience.strength >= 12) == ("fang", True)


def test_the_death_screen_names_the_killer_and_one_key_tries_again(tmp_path):
    player = dead(tmp_path)
    assert "Killed by Mole." in player.text
    assert "Left unused: tonic x" in player.text
    assert "camp before fight 1" in player.press("enter").text
    assert [record.result for record in read_history(tmp_path)] == ["loss"]
    assert len(list_saves(tmp_path)) == 1


@pytest.mark.parametrize("seed", [None, 77])
def test_trying_again_keeps_the_seed_only_if_it_was_given(tmp_path, seed):
    player = dead(tmp_path, seed=seed).press("enter", "a", "f").fight_out()
    second, first = read_history(tmp_path)
    assert (first.seed == second.seed) == (seed is not None)
    assert f"Seed {second.seed}" in player.text


def test_a_typed_seed_starts_the_run(tmp_path):
    player = Player(trail(DEADLY), tmp_path, seed=None).choose("Trail")
    player.press("s", *"4x29", "backspace", "enter").choose("Scout").press("a", "f").fight_out()
    assert read_history(tmp_path)[0].seed == 42


def test_a_daily_campaign_takes_the_date_as_its_seed(tmp_path, monkeypatch):
    monkeypatch.setattr("time.gmtime", lambda: (2031, 2, 3, 23, 59, 0, 0, 34, 0))
    in_camp(tmp_path, DEADLY, "campaigns.trail.daily=true", seed=None).press("a", "f").fight_out()
    assert read_history(tmp_path)[0].seed == 20310203


def test_practice_resumes_from_the_turn_chosen_on_the_graph(tmp_path):
    player = dead(tmp_path).press("right", "right", "p")
    session = player.top.session
    assert (session.fight.hero_turns, session.can_undo) == (2, True)
    assert list_saves(tmp_path)[0]["mode"] == "practice"


def test_the_title_continues_a_game_and_deletes_one(tmp_path):
    player = in_camp(tmp_path).press("a", "f", ".", ".", "escape", "t")
    assert "Trail: Scout, The Burrow, turn 2" in player.text
    assert player.press("c").top.session.fight.hero_turns == 2
    player.press("escape", "t", "v", "d", "y", "escape")
    assert ("Continue" in player.text, list_saves(tmp_path)) == (False, [])


@pytest.mark.parametrize("saved", [False, True])
def test_the_title_menu_fits_the_smallest_screen(tmp_path, saved):
    if saved:
        in_camp(tmp_path).press("a", "f", ".", "escape", "t")
    title = first_screen([], [], None, None, None, None, False, tmp_path, user_mods=False)
    text = Player(None, tmp_path, first=title).text
    assert ("q Quit" in text, "c Continue" in text) == (True, saved)


def test_retiring_ends_the_run_as_a_win(tmp_path):
    player = in_camp(tmp_path, "campaigns.trail.route.pond.optional=true")
    player.press("a", "f").fight_out().press("enter", "r", "y")
    assert "Score 100" in player.text
    assert read_history(tmp_path)[0].result == "win"


def test_the_scores_lead_to_the_replays(tmp_path):
    player = dead(tmp_path).press("escape", "s")
    assert "Killed by Mole" in player.text
    assert "Replay: lost" in player.press("enter", "enter", "end").text
    for replay in (tmp_path / "replays").iterdir():
        replay.unlink()
    assert "No such file" in player.press("escape", "enter", "enter").text


def test_trouble_with_saving_is_told_in_camp(tmp_path):
    (tmp_path / "file").write_text("")
    assert "cannot be saved" in in_camp(tmp_path / "file").text


def test_the_viewer_plays_pauses_steps_both_ways_and_seeks(tmp_path):
    player = viewer(tmp_path)
    assert "turn 2 of" in player.press("right", "right", "right", "left").text
    assert "turn 5 of" in player.press("g", "5", "enter").text
    assert "turn 0 of" in player.press(Mouse("click", 0, 22)).text
    assert "turn 1 of" in player.press("space").idle(1).press("space").idle().text
    assert "Replay: won" in player.press("space").idle().text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"encounter": "trial"}, "Did you mean `trail`"),
        ({"encounter": "pnod"}, "Did you mean `pond`"),
        ({"encounter": "pond", "phase": "crass"}, "Did you mean `cross`"),
        ({"encounter": "trail", "phase": "cross"}, "Name one encounter"),
        ({"encounter": "pond", "resume": True}, "--continue takes"),
        ({"hero": "scout"}, "need an encounter"),
    ],
)
def test_a_command_line_that_makes_no_sense_is_refused(tmp_path, arguments, message):
    usual = dict.fromkeys(("encounter", "hero", "seed", "phase", "resume"))
    with pytest.raises(UsageError, match=message):
        first_screen([MOD], [], save_dir=tmp_path, **usual | arguments)
    assert not any(tmp_path.iterdir())


STARTS = {
    "title": lambda root: Player(trail(), root),
    "camp": in_camp,
    "smith": lambda root: at_route(root).choose("Badger").press("u"),
    "pack": lambda root: at_route(root).choose("Badger").press("i"),
    "route": at_route,
    "aftermath": dead,
    "scores": lambda root: dead(root).press("escape", "s"),
    "saves": lambda root: in_camp(root).press("escape", "v"),
    "viewer": viewer,
}


@pytest.mark.parametrize("start", STARTS)
def test_random_keys_clicks_and_resizes_never_crash_a_screen(tmp_path, start):
    chance = random.Random(start)
    keys = [*NAMED_KEYS, *"12abcdfgimnprsuvwy+-?é٣", *["enter", "down"] * 8]
    player = STARTS[start](tmp_path)
    seen = set()
    for _ in range(120):
        if chance.random() < 0.1:
            player.backend.columns, player.backend.rows = chance.choice(
                [(80, 24), (81, 25), (160, 50), (80, 70), (79, 24), (1, 1)]
            )
        action = chance.choice(["click", "move", "wheel_up", "wheel_down"])
        mouse = Mouse(action, chance.randrange(90), chance.randrange(30))
        player.press(mouse if chance.random() < 0.2 else Key(chance.choice(keys)))
        if not player.app.screens:
            break
        seen.add(player.idle(1).text)
        assert "That did not work" not in player.text
    assert len(seen) > 3


def test_the_title_shows_before_the_validator_is_imported(tmp_path):
    probe = f"""
import pathlib, sys
from roguelike.cli.application import application
from roguelike.ui.backends.headless import Headless
from roguelike.ui.menus.router import first_screen
from roguelike.ui.widgets.screen import App
application([])
app = App(Headless(80, 24))
saves = pathlib.Path({str(tmp_path)!r})
app.reset(first_screen([], [], None, None, None, None, False, saves, user_mods=False))
app.render()
shown = "pydantic" in sys.modules
app.screens[-1].tick()
print(shown, "pydantic" in sys.modules, app.screens[-1].tick_delay())
"""
    own_cache = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    # The first start fills the cache.
    for _ in range(2):
        said = subprocess.check_output([sys.executable, "-c", probe], env=own_cache, text=True)
    assert said.split() == ["False", "True", "None"]
