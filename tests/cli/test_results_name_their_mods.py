"""Every result names the mods that shaped it, and every printed command repeats the run."""

import csv
import json
import re
from pathlib import Path

import pytest

import roguelike

pytestmark = pytest.mark.usefixtures("no_clash_search")

TOUGH = "mod: {id: tough, version: 1.2.0}\npatch: {creatures.goo.hp: 999}"
NAMED = {"id": "tough", "version": "1.2.0", "installed": True}
OGRE = """
creatures:
  ogre: {hp: 500, damage: 50, accuracy: 100, phases: {cross: {starts: health < 50%}}}
heroes:
  page: {hp: 9}
mutators:
  lean: {patch: {creatures.ogre.armor: 1}}
encounters:
  ogre: {boss: ogre, hero: page, win_rate: 50%..90%, arena: {map: "@..O", legend: {O: ogre}}}
tests:
  alive: {encounter: ogre, play: [wait], expect: hp > 0}
"""
QUICK = "--fights 2 --jobs 1 --set encounters.goo.hero_turn_limit=2"


@pytest.fixture
def installed(user_mods):
    user_mods.mkdir(parents=True)
    (user_mods / "tough.yaml").write_text(TOUGH)


@pytest.mark.parametrize(
    "line",
    [
        f"sim goo {QUICK}",
        f"sim goo --hero all {QUICK}",
        f"sim rush {QUICK} --set encounters.goo.hero_turn_limit=1",
        f"compare goo --variant bot=brawler {QUICK}",
        f"sweep goo --vary creatures.goo.armor=1,2 {QUICK}",
        f"tune goo --vary creatures.goo.armor=1..2 {QUICK}",
        "solve ogre --mod mod.yaml --fights 1000 --jobs 1",
    ],
    ids=lambda line: line[:20],
)
def test_the_page_and_the_json_name_an_installed_mod(lab, write, installed, line):
    write(OGRE)
    assert "tough 1.2.0 (installed)" in lab(line).out
    result = lab(f"{line} --json").json
    assert (result[0] if isinstance(result, list) else result)["mods"][0] == NAMED


def test_the_files_name_it(lab, write, installed):
    lab(f"sim goo {QUICK} --report a.html --csv a.csv --trace a.jsonl")
    assert "tough 1.2.0 (installed)" in Path("a.html").read_text(encoding="utf-8")
    assert {row["mods"] for row in csv.DictReader(Path("a.csv").read_text().splitlines())} == {
        "tough"
    }
    assert json.loads(Path("a.jsonl").read_text().splitlines()[0])["mods"] == ["tough"]
    write(OGRE)
    lab("solve ogre --mod mod.yaml --fights 1000 --jobs 1 --out tactics.yaml")
    assert "tough 1.2.0 (installed)" in Path("tactics.yaml").read_text()


@pytest.mark.parametrize(
    "line",
    [
        "sim ogre --text --mod mod.yaml",
        "why ogre cross --fights 1 --mod mod.yaml",
        "test mod.yaml",
        "check mod.yaml --fights 1 --jobs 1 --bot brawler",
    ],
)
def test_the_other_commands_name_it(lab, write, installed, line):
    write(OGRE)
    assert "Mods: tough 1.2.0 (installed), mod." in lab(line).out


def test_a_mod_that_is_left_out_is_not_named_and_a_variants_mod_is(lab, write, installed):
    write(OGRE)
    assert "tough" not in lab(f"sim goo {QUICK} --no-mods").out
    result = lab(f"compare goo {QUICK} --no-mods --variant 'mod=mod.yaml; name=new' --json").json
    assert result["mods"] == []
    assert [mod["id"] for mod in result["variants"][0]["mods"]] == ["mod"]


def test_a_baseline_says_when_it_was_stored_with_other_mods(lab, write, installed):
    write(OGRE)
    check = "check mod.yaml --jobs 1 --bot brawler"
    lab(f"{check} --no-mods --fights 1 --save-baseline rates.json")
    assert "other mods" not in lab(f"{check} --no-mods --baseline rates.json").out
    assert "stored with other mods: mod." in lab(f"{check} --baseline rates.json").out


def test_the_hint_to_solve_starts_from_the_same_fights(lab, write, installed):
    write(OGRE, "an ogre.yaml")
    content = "--mod 'an ogre.yaml' --no-mods --mutator lean --set heroes.page.hp=8"
    run = lab(
        f"sim ogre {content} --set par.level=2 --phase cross --seed 5 --fights 20 --json"
    ).json
    hint = re.search("`bossrush (solve .*)`", run["warnings"][-1])[1]
    solved = lab(f"{hint} --fights 1000 --jobs 1 --json").json
    for key in ("encounter", "hero", "bot", "phase", "seed", "mods", "settings", "mutators"):
        assert solved[key] == run[key] and run[key]


def test_the_hint_to_solve_in_python_has_the_mods_and_settings_too(write):
    path = write(OGRE)
    content = roguelike.load(path, {"heroes.page.hp": 8})
    hint = roguelike.simulate(content, "ogre", fights=20).statistics["warnings"][-1]
    assert str(path) in hint and "--set heroes.page.hp=8" in hint


def test_a_command_in_a_warning_stays_on_one_line_to_be_copied(lab, write):
    write(OGRE)
    out = lab("sim ogre --mod mod.yaml --set heroes.page.hp=8 --mutator lean --fights 20").out
    assert re.search("`bossrush solve .* --mutator lean`", out)
