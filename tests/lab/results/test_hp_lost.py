import csv
import random
from statistics import fmean

import pytest

import roguelike
from roguelike.content.catalog import load_text
from roguelike.lab.stats.hp_lost import lost_interval, note_hp_lost, share_lost
from roguelike.lab.stats.totals import Totals
from tests.lab.duel import DUEL

# The hero needs three blows, so it takes two.
SURE = """
creatures: {post: {hp: 3, damage: 2, accuracy: 10, evasion: 0}}
heroes: {sparrer: {hp: 10, damage: 1, accuracy: 10, evasion: 0}}
encounters:
  spar: {boss: post, hero: sparrer, arena: {legend: {P: post}, map: "####\\n#@P#\\n####"}}
campaigns:
  twice: {heroes: [sparrer], route: {one: {encounter: spar}, two: {encounter: spar}}}
"""


def test_hp_lost_and_unhurt_agree_with_the_rows(duel, tmp_path):
    result = duel("sim", "--fights 150 --json --csv rows.csv --set creatures.troll.hp=9").json
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    shares = [int(row["damage_taken"]) / int(row["max_hp"]) for row in rows]
    assert result["hp_lost"] == pytest.approx(fmean(shares), abs=0.001)
    assert 0 < result["unhurt"] == shares.count(0) / 150
    for key in ("hp_lost", "unhurt"):
        low, high = result[f"{key}_interval"]
        assert low < result[key] < high


def test_a_run_adds_up_its_fights():
    content = load_text(SURE)
    for place, lost in (("spar", 0.4), ("twice", 0.8)):
        result = roguelike.simulate(content, place, bot="brawler", fights=2).statistics
        assert (result["wins"], result["hp_lost"], result["unhurt"]) == (2, lost, 0)


def test_a_timeout_without_damage_is_not_won_unhurt():
    changes = [
        "creatures.troll.damage=0",
        "creatures.troll.hp=999",
        "encounters.bout.hero_turn_limit=3",
    ]
    result = roguelike.simulate(load_text(DUEL, changes), "bout", fights=2).statistics
    assert (result["timeouts"], result["hp_lost"], result["unhurt"]) == (2, 0, 0)


def test_a_scratch_counts():
    assert [share_lost(damage, 1_000_000) for damage in (0, 1, 2_000_000)] == [0, 1, 2000]


def test_the_counts_do_not_depend_on_how_fights_are_cut_into_chunks():
    whole, parts = Totals(), Totals()
    note_hp_lost(whole, [5, 0, 5, 9, 0], 10)
    note_hp_lost(parts, [9, 0], 13)
    note_hp_lost(parts, [5, 0, 5], 10)
    assert whole == parts
    assert whole.count("hp_lost", 0).first == 11


@pytest.mark.parametrize("fights", [10, 50])
@pytest.mark.parametrize("disasters", [0.02, 0.1, 0.5])
def test_the_interval_covers_the_truth_though_disasters_are_rare(fights, disasters):
    dice, covered = random.Random(1), 0
    for _ in range(300):
        totals = Totals()
        note_hp_lost(totals, [1000 if dice.random() < disasters else 50 for _ in range(fights)], 0)
        low, high = lost_interval(totals["hp_lost"])
        covered += low <= disasters + 0.05 * (1 - disasters) <= high
    assert covered >= 0.9 * 300


def test_a_hero_who_is_killed_outright_has_lost_all_its_hp():
    doom = "creatures.post.rules.doom={when: hurt, if: hp == 1, do: {kill: hero}}"
    result = roguelike.simulate(load_text(SURE, [doom]), "spar", bot="brawler", fights=2, jobs=1)
    assert (result.losses, result.statistics["hp_lost"]) == (2, 1)
