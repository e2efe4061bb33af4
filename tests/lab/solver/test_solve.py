import json
from types import SimpleNamespace

import pytest
import yaml

from roguelike.content.catalog import load
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.solver.degenerate import degenerate_signs
from roguelike.lab.solver.idea import GivenTactics
from roguelike.lab.solver.ideas import Ideas
from roguelike.lab.solver.mod_text import mod_text
from roguelike.lab.solver.plan_job import PlanJob, Score
from roguelike.lab.solver.solve import MeasuredIdea, solve_each
from roguelike.lab.stats.intervals import Estimate
from tests.scenario import content_of

# The keg kills whoever breaks it, and stands nearer than the witch. The ghoul needs the stake.
TRICKS = """
heroes:
  squire: {hp: 20, damage: 4..6, accuracy: 50}
  page: {extends: squire}
  acolyte:
    extends: squire
    abilities:
      pray: {if: standing_on(altar_step), do: {damage: {amount: 99, type: holy, who: ghoul}}}
terrain:
  altar_step: {name: altar step}
items:
  stake: {abilities: {drive: {aim: creature, range: 1, do: {damage: {amount: 99, type: holy}}}}}
damage_types: {holy: {}}
creatures:
  witch: {hp: 10, damage: 1, accuracy: 50, speed: 0}
  keg: {hp: 1, speed: 0, rules: {burst: {when: death, do: {kill: hero}}}}
  ghoul:
    hp: 10
    damage: 1
    speed: 0
    rules: {shrug: {when: taking_damage, if: not by(holy), do: cancel}}
encounters:
  cellar:
    boss: witch
    hero: squire
    heroes: [page]
    hero_turn_limit: 10
    win_rate: 55%..100%
    arena: {legend: {W: witch, k: keg}, map: "#######\\n#k@..W#\\n#######"}
  crypt:
    boss: ghoul
    hero: squire
    hero_turn_limit: 10
    arena: {legend: {G: ghoul, s: stake}, map: "######\\n#s@.G#\\n######"}
  chapel:
    boss: ghoul
    hero: acolyte
    hero_turn_limit: 10
    arena: {legend: {G: ghoul, _: altar_step}, map: "#######\\n#_.@.G#\\n#######"}
"""
QUICK = "--mod tricks.yaml --fights 1000"


@pytest.fixture
def solve(lab, write):
    write(TRICKS, "tricks.yaml")
    return lambda options: lab(f"solve {options} {QUICK} {'--jobs 1' * ('--jobs' not in options)}")


def test_it_finds_whom_to_spare_for_any_jobs_and_its_mod_gives_the_rate_reported(solve, lab):
    result = solve("cellar --json --out found.yaml").json
    assert result | {"run": None} == solve("cellar --json --jobs 2").json | {"run": None}
    (idea,) = result["ideas"]
    assert (result["baseline_win_rate"], result["win_rate"] > 0.9) == (0, True)
    assert idea["gain_interval"][0] < idea["gain"] == result["win_rate"]
    seed, fights = result["confirmation_seed"], result["fights"]
    line = f"sim cellar --hero all --mod tricks.yaml --mod found.yaml --seed {seed} --json"
    squire, page = lab(f"{line} --fights {fights} --jobs 1").json
    assert (squire["win_rate"], page["win_rate"]) == (result["win_rate"], 0)


def test_it_finds_two_ideas_that_work_only_together(solve, tmp_path):
    out = solve("crypt --report page.html").out
    assert "Fetch the stake: +100 points" in out
    assert "Use the stake" in out
    assert "Fetch the stake" in (tmp_path / "page.html").read_text()


def test_an_idea_that_does_nothing_is_tried_beside_one_that_makes_it_act(solve):
    result = solve("chapel --json").json
    place, use = sorted((idea["text"] for idea in result["ideas"]), key=lambda text: "Use" in text)
    assert ("altar step" in place, "Use pray" in use, result["win_rate"]) == (True, True, 1)


def test_it_adds_nothing_to_tactics_that_win_and_names_the_tempting_idea_that_loses(solve):
    result = solve("cellar --json --set encounters.cellar.tactics.targets.keg=-1").json
    assert (result["ideas"], result["patch"]) == ([], {})
    assert "Kill the Keg first" in [idea["text"] for idea in result["losing_ideas"]]


def test_ctrl_c_gives_the_best_so_far():
    (trial,) = plan_trials(content_of(TRICKS), "cellar")

    def press_late(done, _planned):
        dispatcher._interruption.pressed = done > 800

    dispatcher = Dispatcher(1, on_progress=press_late)
    (result,) = to_json(solve_each(RunSettings(dispatcher), [trial], 2400))
    assert (result["partial"], result["confirmation_seed"]) == (True, None)
    assert result["ideas"]
    assert result["win_rate"] > result["baseline_win_rate"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("cellar --bot brawler", "ignores tactics"),
        ("cellar --out tricks.yaml", "reads its content from that file"),
        ("cellar --out nowhere/found.yaml", "there is no folder"),
        ("rush", "rush"),
    ],
)
def test_what_cannot_work_is_refused_before_any_fight(solve, options, message, tmp_path):
    ran = solve(options)
    assert (ran.status != 0, ran.out) == (True, "")
    assert message in ran.err
    assert "squire" in (tmp_path / "tricks.yaml").read_text()


def test_check_says_when_the_bot_is_the_limit_and_sim_points_to_solve(solve, lab):
    checked = lab("check tricks.yaml --fights 50 --jobs 1").out
    assert "The bot, not the boss, is the limit: as squire" in checked
    assert "bossrush solve cellar --hero squire" in checked
    line = "sim cellar --mod tricks.yaml --fights 20 --jobs 1 --json"
    assert (
        "`bossrush solve cellar --hero squire --seed 0 --mod tricks.yaml`"
        in lab(line).json["warnings"][-1]
    )
    assert "solve" not in str(lab(f"{line} --bot brawler").json["warnings"])


def test_a_name_from_a_mod_stays_in_its_comment():
    idea = MeasuredIdea("Leave the\ncreatures: {x: 1}\x1b alive", Estimate(1, (0.9, 1)))
    rates = {"baseline_win_rate": Estimate(0, (0, 0.1)), "win_rate": idea.gain}
    result = SimpleNamespace(
        encounter="a", hero="b", mods=[], ideas=[idea], patch={"a.b": 1}, **rates
    )
    text = mod_text([result])
    assert yaml.safe_load(text) == {"patch": {"a.b": 1}}


def ideas_for(encounter):
    (trial,) = plan_trials(load(), encounter)
    given = GivenTactics(trial)
    totals = PlanJob(trial, 0, json.dumps(given.with_plan(())), 60, surveys=True).run(0, 1).totals
    ideas = Ideas(trial, given)
    return ideas, ideas.candidates(totals)


@pytest.mark.parametrize("encounter", ["yeti", "yog_dzewa", "skeleton_king"])
def test_every_idea_for_a_shipped_fight_is_valid_tactics(encounter):
    ideas, candidates = ideas_for(encounter)
    assert len(candidates) > 100
    assert [idea.text for idea, valid in ideas._valid.items() if not valid] == []


def test_coming_from_behind_a_minion_is_tried_together_with_going_for_it():
    plans = [[idea.text for idea in plan] for plan in ideas_for("dm300")[1]]
    behind = "Never step in front of the Robot Printer"
    assert ["Kill every Robot Printer first", behind] in plans
    assert ["Leave every Robot Printer alive", behind] not in plans


@pytest.mark.parametrize(
    ("win", "boss_attacks", "sign"),
    [
        (Score(True, 900, 400, 300, 5), 3, "stalling"),
        (Score(True, 900, 30, 0, 0), 3, "cannot strike back"),
        (Score(True, 900, 400, 20, 5), 3, None),
        (Score(True, 900, 30, 0, 0), 0, None),
    ],
)
def test_a_win_by_stalling_or_with_no_answer_is_flagged(win, boss_attacks, sign):
    signs = list(degenerate_signs([win] * 20, [Score(False, 0, 9, 0, boss_attacks)]))
    assert [sign in text for text in signs] == ([True] if sign else [])
