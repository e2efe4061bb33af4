"""Files that release 2 wrote. They stay as they are: every later release must read them."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from roguelike.content.catalog import load
from roguelike.content.checking.check import all_faults
from roguelike.game.campaign import picks
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.unlocks import medals_won, open_rank, run_changes
from roguelike.game.game import Game
from roguelike.game.resume import resume
from roguelike.game.session.replays import read_replay
from roguelike.game.storage.history import add_record, high_scores, history_problem, read_history
from roguelike.game.storage.saves import SaveFolder, list_saves
from roguelike.lab.experiments.baseline import read_baseline
from roguelike.ui.config.profile import Profile
from tests.game.world import camp_at, offered, play, state

FIXTURES = Path(__file__).parent
MOD = FIXTURES / "marsh.yaml"


@pytest.fixture
def saves(tmp_path):
    """Copy the saves, and give each its content file, which is kept once and compressed."""
    root = shutil.copytree(FIXTURES / "saves", tmp_path / "saves")
    for save in root.glob("*/save.json"):
        name = json.loads(save.read_bytes())["save"]["content"]
        packed = (FIXTURES / "content" / f"{name}.gz").read_bytes()
        save.with_name(name).write_bytes(gzip.decompress(packed))
    return root


def opened(saves, name):
    game = resume(SaveFolder(saves / name), lambda: pytest.fail("a save brings its own content"))
    assert game.warnings == []
    return game


def carried(session):
    return {item.kind.id for item in session.fight.hero.inventory.items}


def finish_the_fight(game):
    fought = len(game.run.progress.fights)
    assert play(game.session).over
    game.conclude()
    assert len(game.run.progress.fights) == fought + 1


def test_the_saves_are_listed_as_sound(saves):
    listed = {
        save["id"]: (save["encounter"], save["turn"], save["state"]) for save in list_saves(saves)
    }
    assert listed == {
        "route": ("", 0, "ok"),
        "camp": ("descent_yeti", 0, "ok"),
        "fight": ("descent_goo", 3, "ok"),
        "modded": ("descent_tengu", 3, "ok"),
        "stuck": ("descent_yog", 0, "ok"),
    }


def test_a_save_at_a_route_choice_keeps_its_bosses_and_omens_and_plays_on(saves):
    game = opened(saves, "route")
    run = game.run
    assert (run.progress.won, run.progress.rank) == (["descent_yeti"], 1)
    assert offered(run) == {"descent_goo": "descent_rubble", "descent_tengu": "descent_wisps"}
    game.run.go(run.ways()[1])
    session = game.set_out()
    assert session.content.mutators == ("descent_rank_1", "descent_wisps")
    assert "descent_yeti_pelt" in carried(session)
    finish_the_fight(game)


def test_a_save_in_camp_keeps_its_offers_and_picks_and_plays_on(saves):
    game = opened(saves, "camp")
    run = game.run
    assert run.camp.visit.picks == {
        "relic": "descent_wind_chime",
        "training": "descent_deep_pockets",
    }
    assert picks.pick(run.camp, "relic", picks.on_offer(run.camp)["relic"][1]) is None
    assert {"descent_frost_pearl", "descent_deep_pockets"} <= carried(game.set_out())
    finish_the_fight(game)


def test_a_save_in_a_fight_keeps_its_projectiles_and_its_large_body(saves):
    session = opened(saves, "fight").session
    picture = session.frame.picture
    (goo,) = picture.figures
    assert (picture.hero.hp, goo.hp, goo.body) == (30, 73, ((9, 7), (10, 7), (9, 8), (10, 8)))
    assert [(one.cell, one.path) for one in picture.projectiles] == [
        ((11, 3), ((12, 2),)),
        ((14, 4), ((15, 3), (16, 2))),
        ((14, 6), ((15, 6), (16, 6))),
    ]
    assert [(mark.name, mark.turns) for mark in picture.marks if mark.windup] == [("leap", 2)]
    assert len(session.frames) == 4


def test_a_save_in_a_fight_plays_on_and_can_be_saved_and_resumed_again(saves):
    game = opened(saves, "fight")
    before = state(play(game.session, 1))
    game.close()
    game = opened(saves, "fight")
    assert state(game.session) == before
    finish_the_fight(game)


def test_a_modded_run_resumes_without_its_mod_and_plays_on(saves):
    game = opened(saves, "modded")
    assert (game.modded, game.run.progress.won) == (True, ["marsh_toad"])
    hero = game.session.frame.picture.hero
    assert (hero.name, hero.hp) == ("Warden", 56)
    assert "marsh_reed" in carried(game.session)
    finish_the_fight(game)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/replays/*")), ids=lambda path: path.stem)
def test_a_replay_is_read_whole(path):
    replay = read_replay(path)
    assert (replay.damaged_lines, replay.intact) == (0, len(path.read_bytes().splitlines()) - 1)


def test_a_replay_keeps_its_large_body_and_its_end():
    replay = read_replay(FIXTURES / "saves/replays/modded-01-marsh_toad.jsonl")
    assert len(replay.frames[0].picture.figures[0].body) == 4
    assert (replay.mutators, replay.frames[-1].picture.result) == (["descent_first_fight"], "win")


@pytest.mark.parametrize("mods", [[], [MOD]])
def test_the_history_keeps_its_scores_ranks_and_medals(saves, mods):
    content = load(mods, user_mods=False)
    changes = run_changes(content, "descent", "descent_warrior")
    assert bool(changes) == bool(mods)
    records = read_history(saves)
    assert [(one.id, one.score, one.rank) for one in high_scores(records, "descent")] == [
        ("won-0", 6000, 0),
        ("won-1", 6000, 1),
        ("won-modded", 6000, 0),
        ("lost-2", 0, 2),
    ]
    assert open_rank(records, "descent", "descent_warrior", changes) == 2
    assert open_rank(records, "descent", "descent_mage", changes) == 1
    assert medals_won(records, content, "practice") == {
        ("descent_tengu", "descent_warrior"): {"fast"},
        ("marsh_toad", "marsh_warden"): {"fast"},
    }


def test_the_next_game_copies_the_history_so_that_a_cut_line_costs_nothing(saves):
    add_record(saves, read_history(saves)[0].model_copy(update={"id": "next"}))
    records, path = read_history(saves), saves / "history.jsonl"
    first, second, *rest = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([first, second[:200], *rest]))
    assert (read_history(saves), history_problem(saves)) == (records, "")


def test_the_profile_keeps_its_hints_and_quick_slots(saves):
    profile = Profile(saves / "profile.json")
    assert profile.hints == ["start", "marks"]
    assert profile.slots == {"descent_warrior": {"slot_1": "items.descent_flask.abilities.drink"}}


def test_the_baseline_keeps_its_win_rates():
    baseline = read_baseline(FIXTURES / "baseline.json")
    assert (baseline.bot, baseline.seed, baseline.fights) == ("tactician", 0, 10)
    assert baseline.wins["marsh_toad"]["marsh_warden"] == 10


def test_the_mod_still_adds_its_boss_class_and_relic_to_descent(tmp_path):
    content = load([MOD], user_mods=False)
    assert all_faults(content, mods_only=True) == []
    plan = content.campaign("descent")
    assert "marsh_toad" in plan.stages[0].bosses
    assert "marsh_warden" in plan.heroes
    assert "marsh_reed" in plan.rewards
    starts = (RunProgress(campaign="descent", hero="marsh_warden", seed=seed) for seed in range(30))
    seed = next(one.seed for one in starts if "marsh_toad" in offered(Run(content, one)))
    game = Game.campaign(content, tmp_path, plan, "marsh_warden", seed)
    assert game.warnings == []
    camp_at(game.run, "marsh_toad")
    game.set_out()
    finish_the_fight(game)


def test_a_run_that_a_mods_clash_with_an_omen_had_stopped_goes_on_without_the_omen(saves):
    game = opened(saves, "stuck")
    assert game.run.camp.visit.omens == {"descent_yog": "descent_thin_wine"}
    before = state(play(game.set_out(), 2))
    assert "Thin wine" in game.warnings[0]
    game.close()
    game = opened(saves, "stuck")
    assert state(game.session) == before
    finish_the_fight(game)
