"""Why a win rate moved, checked against `sim` and against the rows."""

import csv
import re
from pathlib import Path

import pytest

from roguelike.lab.stats.differences import Differences

BLAST = "creatures.warlock.moves.blast"
HARDER = f"{BLAST}.do.0.damage=12..16"


def matchup_of(ran):
    return ran.json["variants"][0]["matchups"][0]


def test_each_change_is_the_difference_between_two_sims(siege):
    variant = "--variant bot=tactician"
    changes = matchup_of(siege("compare", f"{variant} --fights 50 --json"))["changes"]
    for side, options in (("baseline", ""), ("changed", "--bot tactician")):
        sim = siege("sim", f"{options} --fights 50 --json").json
        taken, dealt = sim["damage_taken"], sim["damage_dealt"]
        expected = {
            "damage_taken_by_rule": {key: r["per_fight"] for key, r in taken["by_rule"].items()},
            "damage_taken_by_source": taken["by_source"],
            "damage_dealt_by_rule": {key: r["per_fight"] for key, r in dealt["by_rule"].items()},
            "damage_dealt_by_source": dealt["by_source"],
            "hero_healing": sim["healing"]["hero"],
            "deaths": {key: deaths / 50 for key, deaths in sim["deaths"].items()},
            "supplies": {key: item["used"] for key, item in sim["consumables"].items()},
        }
        for measure, amounts in expected.items():
            assert changes[measure], measure
            for path, change in changes[measure].items():
                assert change[side] == pytest.approx(amounts.get(path, 0)), (measure, path)
    sizes = [abs(change["difference"]) for change in changes["damage_taken_by_rule"].values()]
    assert sizes == sorted(sizes, reverse=True)
    assert changes["supplies"]["items.tonic"]["verdict"] == "higher"


def test_intervals_and_flips_are_those_of_the_paired_rows_for_any_jobs(duel):
    options = "--variant creatures.troll.accuracy=14 --fights 70 --json --csv r.csv"
    matchup, on_workers = (matchup_of(duel("compare", f"{options} --jobs {n}")) for n in (1, 2))
    assert matchup == on_workers
    rows = list(csv.DictReader(Path("r.csv").read_text().splitlines()))
    before = [row for row in rows if row["variant"] == "baseline"]
    pairs = list(zip(before, [row for row in rows if row not in before], strict=True))

    taken = Differences(scale=max(int(row["damage_taken"]) for row in rows))
    for old, new in pairs:
        taken.add(int(new["damage_taken"]) - int(old["damage_taken"]))
    change = matchup["changes"]["damage_taken_by_rule"]["creatures.troll.attack"]
    assert change["difference_interval"] == pytest.approx(taken.interval())

    for key, results in (("to_win", ("loss", "win")), ("to_loss", ("win", "loss"))):
        flips = [
            int(old["fight"]) for old, new in pairs if (old["result"], new["result"]) == results
        ]
        flipped = matchup["flipped"][key]
        assert (flipped["fights"], flipped["first"]) == (len(flips), flips[0])


def test_the_printed_commands_play_the_fight_that_flipped(siege, lab):
    Path("a mod.yaml").write_text("patch: {creatures.warlock.accuracy: 12}")
    variant = "--variant 'hero=squire; mod=a mod.yaml; par.gear.tonic=0; heroes.squire.evasion=16'"
    out = siege("compare", f"{variant} --set creatures.imp.hp=9 --seed 3 --fights 30").out
    commands = re.findall(r"^bossrush (sim .*) && bossrush replay (\S+)$", out, re.MULTILINE)
    wins = []
    for command, file in commands:
        wins.append(lab(f"{command} --json").json["wins"])
        assert Path(file).exists()
    assert wins == [0, 1, 1, 0]


def test_the_page_gives_the_reasons_by_name(siege):
    out = siege("compare", f"--variant {HARDER} --fights 50").out
    assert "With Warlock's blast damage at 12..16: the hero wins less often" in out
    assert re.search(r"Damage taken, by rule\n  Warlock: blast +[\d.]+ +[\d.]+ +\+", out)


def test_a_variant_with_no_effect_has_no_changes_and_no_flips(duel):
    matchup = matchup_of(duel("compare", "--variant creatures.troll.xp=9 --fights 10 --json"))
    assert not any(matchup["changes"].values())
    assert matchup["flipped"]["to_win"] == {"fights": 0, "first": None, "watch": None}
