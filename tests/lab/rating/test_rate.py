"""`bossrush rate`: its figures, its options and its pages."""

import csv
import json

import pytest

from roguelike.content.catalog import Content
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.rating import sizes, studied_job
from roguelike.lab.stats.intervals import FIRST_LOOK

BOTS = ["basher", "greedy", "novice", "planner"]
BITE = "patch: {creatures.dummy.rules: {bite: {when: hurt, do: {damage: 1..3}}}}"
MARKED = """
patch:
  creatures.dummy.moves.wave: {windup: 1, area: {radius: 3}, do: {damage: 2}}
  creatures.dummy.rules: {bite: {when: hurt, once: true, do: {damage: 1}}}
"""


def test_each_bots_figures_are_those_of_sim(drill):
    rated = drill(BITE, "--json --seed 3", 3).json
    assert (rated["encounter"], rated["hero"], list(rated["bots"])) == ("drill", "cadet", BOTS)
    for bot in ("basher", "planner"):
        simulated = drill(BITE, f"--json --seed 3 --bot {bot}", 3, "sim drill").json
        assert simulated["hp_lost"] > 0
        for key in ("win_rate", "hp_lost", "unhurt"):
            for each in (key, f"{key}_interval"):
                assert rated["bots"][bot][each] == simulated[each]


def test_unannounced_is_a_share_of_the_planners_damage_by_rule(drill):
    result = drill(MARKED).json
    taken = result["bots"]["planner"]["damage_taken"]
    assert taken == {
        "creatures.dummy.moves.wave": {"per_fight": 2, "unannounced": 0},
        "creatures.dummy.rules.bite": {"per_fight": 1, "unannounced": 1},
    }
    assert result["unannounced"] == pytest.approx(1 / 3)


def test_decisions_are_the_turns_on_which_thinking_ahead_pays(drill):
    # The blast lands in two turns, and the way out is two steps long.
    blast = "{windup: 2, once: true, area: {radius: 2}, do: {damage: 15}}"
    change = f"patch: {{creatures.dummy.moves.blast: {blast}, encounters.drill.arena.map: ..@D, "
    change += "bots.greedy.overlooks: {marks: 100%}}"
    assert drill(change, fights=5).json["decisions"] > 0
    plain = drill(fights=2).json
    assert plain["decisions"] == 0 < plain["judged_turns"]


def test_all_but_run_is_the_same_on_any_number_of_jobs(drill, monkeypatch):
    # A worker that is started afresh has the true number.
    monkeypatch.setattr(studied_job, "_STALLED_FIGHTS", 6)
    one, two = (drill(BITE, f"--json --jobs {jobs}", 3).json for jobs in (1, 2))
    assert (one.pop("run")["jobs"], two.pop("run")["jobs"]) == (1, 2)
    assert one == two


def test_the_default_batches_follow_the_cost(drill, monkeypatch):
    monkeypatch.setattr(sizes, "cost_of", lambda trial: 0.05 if trial.bot == "basher" else 99.0)
    monkeypatch.setattr(sizes, "_PLAIN_SECONDS", 0.31 * sizes._PLAIN_STUDIED)
    bots = drill(fights=None).json["bots"]
    assert [bot["fights"] for bot in bots.values()] == [6, 4, 4, 4]


def test_a_default_batch_ends_early_if_its_fights_run_long(drill, monkeypatch):
    monkeypatch.setattr(sizes, "cost_of", lambda trial: 99.0 if trial.searches else 0.002)
    fights = []
    for expected in (4, 1):
        monkeypatch.setattr(sizes, "expected_turns", lambda trial, turns=expected: turns)
        fights.append(drill(fights=None).json["bots"]["basher"]["fights"])
    assert fights == [40, 12]


def test_a_campaign_has_whole_runs_and_its_encounters(drill, tmp_path):
    result = drill(MARKED, "--json --csv runs.csv", command="rate course").json
    (encounter,) = result["encounters"]
    assert (result["encounter"], encounter["encounter"]) == ("course", "drill")
    assert result["bots"]["planner"]["hp_lost"] == 2 * encounter["bots"]["planner"]["hp_lost"] > 0
    assert result["unannounced"] == encounter["unannounced"] > 0
    with (tmp_path / "runs.csv").open(encoding="utf-8-sig") as file:
        assert [(row["bot"], row["fights_won"]) for row in csv.DictReader(file)] == [
            (bot, "2") for bot in BOTS
        ]
    assert "At par" in drill(options="", command="rate course").out


def test_a_bot_is_added_and_rows_and_traces_hold_every_bot(drill, tmp_path):
    result = drill(options="--json --bot brawler --csv rows.csv --trace trace.jsonl").json
    assert list(result["bots"]) == [*BOTS, "brawler"]
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as file:
        assert [row["bot"] for row in csv.DictReader(file)] == list(result["bots"])
    events = map(json.loads, (tmp_path / "trace.jsonl").read_text().splitlines())
    assert [each["bot"] for each in events if each["event"] == "fight"] == list(result["bots"])


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("rate drill", "--bot novice", "it has `novice`"),
        ("rate drill", "--set bots.planner.rollouts=null", "needs a planner that searches"),
        ("rate course", "--trace trace.jsonl", "--trace is for an encounter"),
        ("rate dril", "", "Did you mean `drill`"),
    ],
)
def test_what_it_cannot_do_is_refused(drill, command, options, message):
    ran = drill(options=options, command=command)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_the_page_and_the_report_keep_a_mods_text_as_text(drill, tmp_path):
    ran = drill(f"{MARKED}  creatures.dummy.name: <b>[red]Dummy", "--report page.html")
    assert "The planner wins 100% of fights, and loses 15% of its HP." in ran.out
    assert "<b>[red]Dummy: bite" in ran.out and "not fitted to people" in ran.out
    html = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Wins by skill" in html and "Where the planner is hurt" in html
    assert "&lt;b&gt;[red]Dummy: bite" in html and "<b>" not in html


@pytest.mark.parametrize("options", ["", "--hero all"])
def test_ctrl_c_gives_the_bots_that_have_played(drill, monkeypatch, options):
    monkeypatch.setattr(Dispatcher, "interrupted", property(lambda self: self.fights >= 2))
    ran = drill(options=options)
    assert ran.status == 130
    assert "PARTIAL" in ran.out and "Greedy" in ran.out and "Planner" not in ran.out


def test_the_progress_bar_rises_to_its_end(drill, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "roguelike.cli.progress.ProgressBar.update", lambda _, *at: shown.append(at)
    )
    drill(BITE, fights=2)
    assert shown == sorted(shown) and shown[0] < shown[-1] == (100, 100)


def test_all_is_every_encounter_and_hero_with_a_share_of_the_work(drill, monkeypatch):
    ids = Content.ids
    ours = ["drill", "bout"]
    monkeypatch.setattr(
        Content, "ids", lambda self, kind: ours if kind == "encounters" else ids(self, kind)
    )
    monkeypatch.setattr(sizes, "cost_of", lambda trial: 99.0 if trial.searches else 0.004)
    change = (
        "encounters: {bout: {extends: drill, heroes: [page]}}\nheroes: {page: {extends: cadet}}"
    )
    results = drill(change, fights=None, command="rate all").json
    assert [(one["encounter"], one["hero"]) for one in results] == [
        ("drill", "cadet"),
        ("bout", "cadet"),
        ("bout", "page"),
    ]
    alone = drill(change, fights=None).json
    assert (results[0]["bots"]["basher"]["fights"], alone["bots"]["basher"]["fights"]) == (5, 20)
    assert "100/0" in drill(change, "--report all.html", command="rate all").out


def test_a_phase_is_where_every_fight_starts(drill):
    change = "patch: {creatures.dummy.phases: {worn: {starts: health <= 50%}}}"
    turns = [
        drill(change, f"--json {phase}").json["median_turns"] for phase in ("", "--phase worn")
    ]
    assert turns == [4, 2]


def test_precision_sizes_each_bots_batch(drill):
    bots = drill("patch: {creatures.dummy.hp: 1}", "--json --precision 50%", None).json["bots"]
    assert {bot["fights"] for bot in bots.values()} == {FIRST_LOOK}
