"""`check --save-baseline` and `check --baseline`."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from roguelike.lab.experiments.baseline import FALSE_ALARMS, Baseline, drifts

VERSION_1 = """{
  "format": "bossrush-baseline",
  "version": 1,
  "bot": "brawler",
  "seed": 5,
  "seed_text": "5",
  "fights": 100,
  "wins": {"bout": {"fencer": 41}}
}
"""
"""As it was first written. It must always open."""
FILE = Path("base.json")
SAVE = "--fights 100 --bot brawler --seed 5 --save-baseline base.json"


@pytest.fixture
def check(lab):
    return lambda options: lab(f"check duel.yaml --jobs 1 {options}")


def test_a_stored_baseline_passes_until_the_win_rate_drifts(check, duel):
    assert check(SAVE).status == 0
    wins = duel("sim", "--fights 100 --seed 5 --json").json["wins"]
    assert json.loads(FILE.read_text()) == json.loads(VERSION_1) | {
        "version": 2,
        "bots": {},
        "mods": ["duel"],
        "wins": {"bout": {"fencer": wins}},
    }
    same = check("--baseline base.json")
    assert (same.status, f"won {wins}.0% of 100 fights" in same.out) == (0, True)
    for hp, sign in ((60, "-"), (8, "+")):
        ran = check(f"--baseline base.json --set creatures.troll.hp={hp}")
        assert ran.status == 1
        assert f"encounters.bout: The win rate as fencer has drifted by {sign}" in ran.out
    assert check(f"{SAVE} --fights 7").status == 0
    assert json.loads(FILE.read_text())["fights"] == 7


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_an_editor_saved_it(check, encoding):
    FILE.write_text(VERSION_1, encoding=encoding, newline="\r\n")
    ran = check("--baseline base.json --seed 6 --fights 30")
    assert (ran.status, "Compared 1 win rate " in ran.out) == (0, True)


def test_a_matchup_that_is_gone_fails_and_a_new_one_warns(check):
    FILE.write_text(VERSION_1.replace("fencer", "boxer"))
    ran = check("--baseline base.json --fights 5")
    assert ran.status == 1
    assert "has bout as boxer, which the content lacks" in ran.out
    assert "Warning: The baseline has no win rate for bout as fencer" in ran.out


def test_the_baselines_encounters_are_fought_though_no_mod_touches_them(check):
    FILE.write_text(VERSION_1.replace('"bout": {"fencer"', '"goo": {"warrior"'))
    assert "goo as warrior: won" in check("--baseline base.json --fights 1").out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1[:60], "line 4 column"),
        ("patch: {}", "is not a baseline"),
        ("[" * 100_000, "is not a baseline"),
        (" " * 4_000_001, "over the limit"),
        (VERSION_1.replace("baseline", "save"), "is not a baseline"),
        (VERSION_1.replace('"version": 1', '"version": 99'), "from a newer bossrush"),
        (VERSION_1.replace("41", '"41"'), "damaged at `wins.bout.fencer`"),
        (VERSION_1.replace("41", "101"), "more wins than `fights`"),
    ],
    ids=lambda text: text[:12],
)
def test_a_damaged_or_foreign_file_is_named_and_never_replaced(check, text, message):
    FILE.write_text(text)
    for options in ("--baseline base.json", SAVE):
        ran = check(options)
        assert (ran.status, "won" in ran.out) == (1, False)
        assert "base.json" in ran.err
        assert message in ran.err
    assert FILE.read_text() == text


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--save-baseline base.json", 2, "give --fights"),
        (f"{SAVE} --baseline base.json", 2, "not both"),
        ("--baseline base.json --bot tactician", 2, "played by `brawler`"),
        ("--baseline other.json", 1, "no such file"),
        ("--fights 1 --save-baseline nowhere/base.json", 1, "no folder"),
    ],
)
def test_a_mistake_leaves_the_baseline_alone(check, options, status, message):
    FILE.write_text(VERSION_1)
    ran = check(options)
    assert (ran.status, message in ran.err, FILE.read_text()) == (status, True, VERSION_1)


@pytest.mark.parametrize("fights", [20, 1000])
def test_luck_alone_seldom_fails_a_check_of_many_matchups(fights):
    rng, checks = np.random.default_rng(1), 400
    rates = np.linspace(0.5, 0.95, 40)
    trials = [SimpleNamespace(encounter="bout", hero=str(index)) for index in range(len(rates))]
    failed = 0
    for _ in range(checks):
        before, after = rng.binomial(fights, rates, (2, len(rates))).tolist()
        wins = {"bout": {trial.hero: won for trial, won in zip(trials, before, strict=True)}}
        stored = Baseline(bot="brawler", bots={}, seed_text="0", fights=fights, wins=wins)
        batches = [
            SimpleNamespace(trial=trial, wins=won, fights=fights)
            for trial, won in zip(trials, after, strict=True)
        ]
        failed += any(drift.is_clear for drift in drifts(stored, batches))
    assert failed <= 2.5 * FALSE_ALARMS * checks
