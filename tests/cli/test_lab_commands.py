"""What the commands print and write, and how they refuse."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.game.session import replays
from roguelike.lab.execution.executor import is_compiled
from roguelike.lab.report.names import Names
from tests.lab.siege import SIEGE

EXPERIMENTS = {
    "sim": "--fights 30",
    "compare": "--fights 10 --variant hero=squire",
    "sweep": "--fights 5 --vary creatures.warlock.hp=20,40 --vary creatures.imp.hp=1,9",
    "tune": "--fights 20 --vary creatures.warlock.hp=1,80 --target 50%",
}


def test_sim_prints_the_figures_of_its_json(siege):
    result, out = siege("sim", "--fights 50 --json").json, siege("sim", "--fights 50").out
    assert f"{result['win_rate']:.1%}  (95% interval" in out
    assert f"quickest loss #{result['notable']['quickest_loss']}," in out
    per_fight = result["damage_taken"]["by_rule"]["creatures.warlock.moves.blast"]["per_fight"]
    assert re.search(rf"Warlock: blast +{per_fight:.1f}", out)
    assert "Warning: The bot may be the limit." in out


def test_sim_says_where_the_win_rate_lies_against_the_band(siege):
    assert (
        "inside the intended 40-100%" in siege("sim", "--fights 20 --set heroes.knight.hp=99").out
    )
    assert " below the intended 40-100%" in siege("sim", "--fights 20 --set heroes.knight.hp=1").out


def test_sim_says_once_when_the_engine_is_interpreted(siege):
    ran = siege("sim", "--fights 4 --hero all --jobs 2 --json")
    assert ran.err.count("interpreted") == (0 if is_compiled() else 1)
    assert [each["run"]["compiled"] for each in ran.json] == [is_compiled()] * 2


def test_sim_all_runs_each_encounter_with_each_of_its_heroes(lab):
    content = load_text(SIEGE)
    expected = [(e, hero) for e in content.ids("encounters") for hero in content.heroes_for(e)]
    brief = [f"--set encounters.{each}.hero_turn_limit=1" for each in content.ids("encounters")]
    line = f"sim all --mod siege.yaml --bot brawler --fights 1 --jobs 1 {' '.join(brief)}"
    assert [(each["encounter"], each["hero"]) for each in lab(f"{line} --json").json] == expected
    out = lab(line).out
    names = Names(content).places(content.ids("encounters")).values()
    assert len({*names}) == len(content.ids("encounters"))
    assert all(re.search(rf"^{re.escape(name)}[ :].*%", out, re.MULTILINE) for name in names)


def test_sim_plays_whole_runs_of_a_campaign_alike_on_workers(lab):
    brief = "--set encounters.goo.hero_turn_limit=2"
    line = f"sim rush --bot brawler --fights 3 {brief} --json --csv r.csv"
    one, two = (lab(f"{line} --jobs {jobs}").json | {"run": None} for jobs in (1, 2))
    assert one == two
    assert (one["timeouts"], one["route"]["goo"]["reached"], one["partial"]) == (3, 3, False)
    assert [row["ended_at"] for row in csv.DictReader(Path("r.csv").read_text().splitlines())] == [
        "goo"
    ] * 3


def test_a_terminal_without_unicode_gets_plain_bars(siege, monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", screen)
    assert siege("sim", "--fights 5").status == 0
    assert b"100.0%  ################\n" in screen.buffer.getvalue()


def test_why_adds_the_moves_passed_over_and_changes_nothing_else(siege):
    siege("sim", "--only 0 --trace plain")
    siege("sim", "--only 0 --trace why --why")
    plain, why = ([*map(json.loads, Path(f).read_text().splitlines())] for f in ("plain", "why"))
    assert [event for event in why if event["event"] != "pass"] == plain
    assert ("blast", "on cooldown") in [(e["name"], e["text"]) for e in why if e["event"] == "pass"]


def test_a_replay_holds_the_fight_that_the_batch_played(siege):
    options = "--bot tactician --seed 8 --only 6 --phase fury"
    siege("sim", f"{options} --replay six.replay --trace t")
    traced = [json.loads(line) for line in Path("t").read_text().splitlines()][1:]
    replay = replays.read_replay(Path("six.replay"))
    shown = [event for frame in replay.frames for event in frame.events]
    assert [(e.time, e.amount) for e in shown if e.event == "damage"] == [
        (e["time"], e["amount"]) for e in traced if e["event"] == "damage"
    ]
    assert replays.first_difference(load([Path("siege.yaml")]), replay) is None


@pytest.mark.parametrize("command", EXPERIMENTS)
def test_each_command_writes_rows_and_a_report_that_needs_no_network(siege, command):
    assert siege(command, f"{EXPERIMENTS[command]} --report r.html --csv r.csv").status == 0
    html = Path("r.html").read_text()
    assert "<svg" in html
    assert f"bossrush {command} siege --mod siege.yaml" in html
    assert "--seed 0" in html
    assert not re.search(r"<script|<link|(src|href)=\"(?!#|data:)|url\((?!#)", html)
    rows = list(csv.DictReader(Path("r.csv").read_text().splitlines()))
    assert {row["result"] for row in rows} == {"win", "loss"}
    assert len({row.get("variant") for row in rows}) > (command != "sim")
    if command == "sim":
        assert all(each in html for each in ("HP over time", "Where the hero dies", "Reached"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("option", ["--csv", "--trace", "--report", "--only 0 --replay"])
def test_a_full_disk_names_the_file_and_costs_no_result(siege, option):
    ran = siege("sim", f"--fights 1 --json {option} /dev/full")
    assert (ran.status, ran.json["fights"]) == (1, 1)
    assert "Cannot write /dev/full: No space left" in ran.err


def test_text_from_a_mod_stays_text(lab):
    sly = r"=<img src=x>[red]$\frac$"
    Path("sly.yaml").write_text(SIEGE.replace("knight", f"'{sly}'"))
    options = "--bot brawler --hero all --fights 2 --jobs 1 --report r.html --csv r.csv"
    ran = lab(f"sim siege --mod sly.yaml {options}")
    html = Path("r.html").read_text()
    assert sly.title() in ran.out
    assert "<img" not in html.lower()
    for element in ("td", "text", "p"):
        assert re.search(rf"<{element}\b[^<]*=&lt;Img Src=X&gt;\[Red\]\$\\Frac\$", html)
    heroes = {row["hero"] for row in csv.DictReader(Path("r.csv").read_text().splitlines())}
    assert heroes == {f"'{sly}", "squire"}


@pytest.mark.parametrize(
    ("command", "options", "status", "message"),
    [
        ("sim", "--hero knigt", 2, "Did you mean `knight`?"),
        ("sim", "--bot brawlr", 2, "Did you mean `brawler`?"),
        ("sim", "--phase furry", 2, "Did you mean `fury`?"),
        ("sim", "--fights 0", 2, "--fights"),
        ("sim", "--fights 5 --precision 1%", 2, "not both"),
        ("sim", "--precision 1", 2, "with its % sign"),
        ("sim", "--precision nan", 2, "cannot use `nan`"),
        ("sim", f"--seed {2**64}", 2, "--seed"),
        ("sim", "--replay f", 2, "--only"),
        ("sim", "--why", 2, "--trace"),
        ("sim", "--report nowhere/r.html", 1, "there is no folder nowhere"),
        ("sim", "--trace siege.yaml", 2, "is not a trace"),
        ("compare", "--variant her=squire", 2, "Did you mean `hero`?"),
        ("compare", "--variant hero=squire --variant hero=squire", 2, "the same name"),
        ("compare", "--variant creatures.imp.hpp=3", 1, "Did you mean `hp`?"),
        ("sweep", "--vary creatures.imp.hp=1..9999:1", 2, "the limit is 2,500"),
        ("sweep", "--vary creatures.imp.armor=x1..x2", 2, "no value at `creatures.imp.armor`"),
        ("sweep", "--vary creatures.warlock.moves=1..2", 2, "Add one of its keys: blast"),
        ("tune", "--vary creatures.imp.hp=1..9 --target 60", 2, "with its % sign"),
        ("sweep", "--gear wepon", 2, "Did you mean `weapon`?"),
        ("sweep", "--gear weapon --stats", 2, "only one of"),
        ("sweep", "--gear weapon --by 5%", 2, "--by belongs"),
        ("tune", "--vary creatures.imp.hp=1..9 --target 80%..60%", 2, "runs backwards"),
        ("tune", "--vary creatures.imp.hp=1..9 --target 55..85", 2, "with its % sign"),
        ("tune", "--vary creatures.imp.hp=9..1", 2, "runs backwards"),
        ("tune", "--vary creatures.imp.hp=1..9 --vary creatures.imp.hp=2..5", 2, "given twice"),
        (
            "tune",
            "--hero all --vary par.level=1..9 --vary creatures.imp.hp=1..9",
            2,
            "then the par",
        ),
        ("tune", "--vary creatures.imp.hpp=1..9 --target 60%", 1, "Did you mean `hp`?"),
    ],
)
def test_a_mistake_is_named_and_overwrites_nothing(siege, command, options, status, message):
    kept = "encounter,hero,bot,seed,fight,result,outcome,killed_by\n"
    Path("kept.csv").write_text(kept)
    ran = siege(command, f"{options} --csv kept.csv")
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err
    assert (Path("kept.csv").read_text(), Path("siege.yaml").read_text()) == (kept, SIEGE)
