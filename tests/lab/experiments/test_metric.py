"""`compare`, `sweep` and `tune` go by the HP lost, and size their batches for the bot."""

import pytest

import roguelike
from roguelike.content.catalog import load_text
from roguelike.engine.core import codes
from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.simulation import cost
from roguelike.lab.stats.hp_lost import note_hp_lost
from roguelike.lab.stats.metrics import HP_LOST
from roguelike.lab.stats.totals import Count
from tests.lab.results.test_hp_lost import SURE
from tests.lab.results.test_second_opinion import PATIENCE

DAMAGE = "creatures.post.damage"
"""The hero takes two blows and has 10 HP, so each point of this costs it 20%."""


@pytest.fixture
def spar(lab, write):
    write(SURE)

    def run(command, options, place="spar", bot="brawler"):
        return lab(f"{command} {place} --mod mod.yaml --bot {bot} --jobs 1 {options}")

    return run


@pytest.mark.parametrize(("place", "gap"), [("spar", 0.4), ("twice", 0.8)])
def test_compare_finds_a_change_that_the_win_rate_hides(spar, place, gap):
    options = f"--set {DAMAGE}=0 --variant {DAMAGE}=2 --fights 12 --metric hp_lost"
    (variant,) = spar("compare", f"{options} --json", place).json["variants"]
    (matchup,) = variant["matchups"]
    assert (matchup["baseline"]["hp_lost"], matchup["changed"]["hp_lost"]) == (0, gap)
    for result in (variant, matchup):
        assert (result["difference"], result["verdict"]) == (0, "unclear")
        assert (result["hp_lost_difference"], result["hp_lost_verdict"]) == (gap, "higher")
    assert f"loses more HP, by {100 * gap:.1f} points" in spar("compare", options, place).out


@pytest.mark.parametrize(
    ("bot", "options", "metric"),
    [
        ("brawler", "", "win_rate"),
        ("greedy", "", "hp_lost"),
        ("greedy", "--metric win_rate", "win_rate"),
        ("greedy", "--set heroes.sparrer.hp=1", "win_rate"),
    ],
)
def test_the_default_is_hp_lost_where_a_searching_bot_always_wins(spar, bot, options, metric):
    for command, change in (
        ("compare", f"--variant {DAMAGE}=1"),
        ("sweep", f"--vary {DAMAGE}=1,2"),
    ):
        result = spar(command, f"{change} --fights 1 --json {options}", bot=bot).json
        assert result["metric"] == metric


def test_a_sweep_and_its_report_show_the_hp_lost(spar, tmp_path):
    page = spar("sweep", f"--vary {DAMAGE}=1,4 --fights 2 --metric hp-lost --report a.html").out
    assert "the HP lost runs from 20.0% (1) to 80.0% (4)" in " ".join(page.split())
    assert "HP lost (95% interval)" in (tmp_path / "a.html").read_text()


def test_rankings_go_by_the_hp_lost(spar):
    options = "--fights 20 --by 50% --metric hp_lost"
    numbers = spar("sweep", f"{options} --json").json["ranking"]
    assert [entry["hp_lost_difference"] for entry in numbers[:2]] == [0.6, 0.4]
    stats = spar("sweep", f"{options} --stats --json").json["ranking"]
    lost = [entry["hp_lost"] for entry in stats]
    assert lost == sorted(lost)
    assert lost[0] < 0.4 < lost[-1]
    assert "Sparrer gains most from 50% " in spar("sweep", f"{options} --stats").out


@pytest.mark.parametrize("target", ["60%", "55%..65%"])
def test_tune_aims_at_the_hp_lost(spar, target):
    options = f"--vary {DAMAGE}=0..4 --metric hp_lost --target {target} --fights 20"
    result = spar("tune", f"{options} --json").json
    assert (result["status"], result["value"], result["hp_lost"]) == ("found", 3, 0.6)
    assert "The HP lost is 60.0%" in spar("tune", options).out


def test_the_api_tunes_a_run_to_more_than_full_hp():
    mend = "{when: death, do: {heal: {amount: 10, who: hero}}}"
    content = load_text(SURE, [f"creatures.post.rules.mend={mend}"])
    result = roguelike.tune(
        content, "twice", vary={DAMAGE: (1, 4)}, target=1.2, metric="hp_lost", fights=4
    )
    assert (result["value"], result["hp_lost"], result["win_rate"]) == (3, 1.2, 1)


def test_precision_applies_to_the_metric():
    batch = Batch(None)
    batch.fights = 400
    batch.totals.add("results", [(codes.WON, Count(400))])
    note_hp_lost(batch.totals, [0, 2000] * 200, 0)
    assert batch.goal(Size(precision=0.05)) == 400
    assert batch.goal(Size(precision=0.05, metric=HP_LOST)) == 1600


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--metric speed --target 5%", "no metric `speed`"), ("--metric hp_lost", "--target 40%")],
)
def test_a_wrong_metric_or_a_missing_target_is_refused(spar, options, cause):
    ran = spar("tune", f"--vary {DAMAGE}=0..4 {options}")
    assert (ran.status, cause in ran.err) == (2, True)


def test_each_command_sizes_its_default_batch_by_the_cost(spar, monkeypatch):
    monkeypatch.setattr(cost, "cost_of", lambda _: 100.0)
    for command, options in (
        ("sim", ""),
        ("compare", f"--variant {DAMAGE}=1"),
        ("sweep", f"--vary {DAMAGE}=1,2"),
        ("tune", f"--vary {DAMAGE}=1..2 --metric hp_lost --target 30%..50%"),
    ):
        result = spar(command, f"{options} --json", bot="greedy").json
        assert result.get("points", [result])[0]["fights"] == cost.LEAST_FIGHTS


def test_sweep_and_tune_do_not_take_the_tacticians_word_for_a_lost_fight(lab, write):
    write(PATIENCE)
    for line in ("sweep patience", "tune patience --target 50%"):
        ran = lab(f"{line} --mod mod.yaml --vary creatures.mirror.hp=10..11 --fights 2 --json")
        assert any("--bot planner" in warning for warning in ran.json["warnings"])
