"""`sweep --rewards`, on a campaign whose rewards are worth known amounts."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from roguelike.content.catalog import load_text
from roguelike.engine.core.dice import seeded
from roguelike.lab.rewards.candidates import find_candidates
from roguelike.lab.rewards.design import Design
from roguelike.lab.rewards.effects import Effect
from roguelike.lab.simulation.trials import plan_runs

# Each of two fights costs 40 of 100 HP, and rewards come between them. So a reward that saves 10 HP
# adds 5 points to the mean HP left.
PIT = """
heroes:
  digger: {hp: 100, damage: 1, accuracy: 1000000, evasion: 0}
items:
  find: {abstract: true, tags: [pit_find]}
  bandage: {extends: find, name: Clean bandage, rules: {use: {when: spawn, do: {heal: 20}}}}
  thorn: {extends: find, rules: {prick: {when: spawn, do: {add: {hp: -18}}}}}
  flint: {extends: find}
  steel:
    extends: find
    rules: {fire: {when: spawn, if: carries(flint), do: {heal: 0}}}
creatures:
  mole: {hp: 5, damage: 10, accuracy: 1000000, evasion: 0}
encounters:
  burrow: {boss: mole, hero: digger, arena: {map: "#@B#", legend: {B: mole}}}
campaigns:
  pit:
    heroes: [digger]
    keeps_hp: true
    stages: [{bosses: [burrow]}, {bosses: [burrow]}]
    picks: {find: {items: pit_find, if: false}}
"""
SPARK = "--set 'items.steel.rules.fire.do.heal=40'"
UPGRADE = "--set 'items.steel.offer.if=carries(flint)' --set items.steel.rules.fire.do.heal=16"
ADDED = """
items:
  idol: {extends: descent_relic, description: Idle.}
  other_idol: {extends: idol, offer: {for: descent_mage}}
"""


@pytest.fixture
def pit(lab, write):
    write(PIT)
    return lambda options="": lab(f"sweep pit --rewards --mod mod.yaml --jobs 1 {options}")


def worth(result):
    return {each["item"]: round(each["difference"], 4) for each in result["ranking"]}


def test_rewards_are_ranked_by_the_hp_that_they_leave_and_outliers_are_flagged(pit):
    result = pit("--fights 60 --json").json
    assert list(worth(result).items()) == [
        ("bandage", 0.1),
        ("flint", 0),
        ("steel", 0),
        ("thorn", -0.09),
    ]
    assert [each["outlier"] for each in result["ranking"]] == ["strong", None, None, "weak"]
    assert not any(pair["worth_more"] for pair in result["pairs"])


def test_a_pair_that_is_worth_more_together_is_found_and_confirmed(pit):
    pairs = pit(f"{SPARK} --fights 40 --json").json["pairs"]
    named = [(pair["items"], pair["difference"]) for pair in pairs if pair["worth_more"]]
    assert named == [(["flint", "steel"], pytest.approx(0.2))]


def test_the_page_answers_by_name(pit):
    out = " ".join(pit(f"{SPARK} --fights 40 --report r.html").out.split())
    assert "Clean bandage +" in out
    assert "bandage" not in out.replace("Clean bandage", "")
    assert "Worth more together: Flint with Steel." in out


def test_an_upgrade_is_measured_with_what_it_needs(pit):
    assert worth(pit(f"{UPGRADE} --fights 8 --json").json)["steel"] == 0.08


def test_a_reward_that_decides_the_run_shows_in_the_win_rate(pit):
    result = pit("--set heroes.digger.hp=80 --metric win_rate --fights 8 --json").json
    best = result["ranking"][0]
    assert (best["item"], best["difference"], best["win_rate_difference"]) == ("bandage", 1, 1)


def test_a_blocks_rewards_are_not_offered_to_the_runs_without_them(pit):
    offered = "--set campaigns.pit.picks.find.if=true --set campaigns.pit.picks.find.choices=4"
    result = pit(f"{offered} --set items.bandage.offer.appeal=9 --fights 8 --json").json
    assert worth(result)["bandage"] == 0.1


def test_the_default_size_reaches_its_precision(pit):
    ranking = pit("--json").json["ranking"]
    assert max(high - low for low, high in (one["difference_interval"] for one in ranking)) <= 0.06


def test_results_do_not_depend_on_the_jobs_and_rows_hold_every_run(pit):
    alone, shared = (pit(f"--fights 8 --json --csv r.csv --jobs {jobs}").json for jobs in (1, 2))
    assert alone | {"run": None} == shared | {"run": None}
    assert len(list(csv.DictReader(Path("r.csv").read_text().splitlines()))) == alone["fights"]


def test_runs_that_never_win_measure_nothing(pit):
    result = pit("--set heroes.digger.hp=5 --fights 4 --json").json
    assert (result["ranking"], len(result["not_measured"])) == ([], 4)
    assert "No reward could be measured." in pit("--set heroes.digger.hp=5 --fights 4").out


def test_a_mods_rewards_are_set_against_shipped_ones_of_their_kind():
    (trial,) = plan_runs(load_text(ADDED), "descent", "warrior", "basher")
    found = find_candidates(trial, only_added=True)
    assert (found.studied, found.never_offered) == (("idol",), ("other_idol",))
    assert found.usual
    assert all("descent_relic" in trial.content.model("items", name).tags for name in found.usual)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sweep goo --rewards", "is an encounter"),
        ("sweep rush --rewards --added", "no rewards that a mod adds"),
        ("sweep rush --rewards --stats", "only one of"),
    ],
)
def test_what_cannot_be_ranked_is_refused(lab, line, message):
    ran = lab(line)
    assert (ran.status, message in ran.err) == (2, True), ran.err


def test_each_round_has_every_reward_and_no_block_has_one_twice():
    design = Design(5, tuple("abcdefg"), ("x", "y"))
    for start in range(0, 30, design.blocks):
        blocks = [design.rewards(start + place) for place in range(design.blocks)]
        assert all(len(set(block)) == 4 and block[3] in "xy" for block in blocks)
        assert Counter(name for block in blocks for name in block[:3]).keys() == set("abcdefg")


@pytest.mark.parametrize("blocks", [6, 20, 60])
def test_intervals_cover_an_effect_that_comes_from_rare_blocks(blocks):
    dice, covered = seeded(blocks), 0
    for _ in range(400):
        effect = Effect()
        for _ in range(blocks):
            effect.add(0.4 * (dice.unit() < 0.1) + 0.1 * (dice.unit() - 0.5))
        low, high = effect.estimate().interval
        covered += low <= 0.04 <= high
    assert covered >= 0.93 * 400
