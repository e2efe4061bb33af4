import csv
import json
import pickle
from collections import Counter
from dataclasses import replace

import pytest

import roguelike
from roguelike.lab.execution.jobs import with_more_mutators
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.trials import plan_runs
from tests.game.world import CLIMB, TREK, climb, trek

HARD = "creatures.bear.damage=7..9"


def runs(*settings, count=30):
    return roguelike.simulate(climb(*settings), "climb", bot="brawler", fights=count).statistics


def test_each_run_records_its_route_offers_picks_and_end():
    result = runs(HARD)
    assert 0 < result["wins"] < 30 == len(result["runs"])
    for run in result["runs"]:
        assert run["ended_at"] == ("" if run["result"] == "win" else "bear")
        for stage in run["stages"]:
            assert stage["bosses"][stage["boss"]] == stage["omen"]
            assert stage["picked"].keys() == stage["offered"].keys()
            assert all(one in stage["offered"][group] for group, one in stage["picked"].items())
    stages = [stage for run in result["runs"] for stage in run["stages"]]
    assert {stage["layout"] for stage in stages} == {0, 1}
    reached = {boss: stop["reached"] for boss, stop in result["route"].items()}
    assert reached == Counter(stage["boss"] for stage in stages)
    shares = [stage["share"] for stage in result["survival"].values()]
    assert shares == [1, 1, result["win_rate"]]
    assert 0 < result["bosses"]["ram"]["stops"]["stage_1"]["taken"] < 30


def test_the_bot_goes_by_appeal():
    result = runs("items.spur.offer.appeal=2", "campaigns.climb.briefings.ram.appeal=0", count=15)
    assert result["route"]["ram"]["reached"] == 0
    offers = result["rewards"]["spur"]["stops"].values()
    assert offers
    assert all(stop["taken"] == stop["offered"] for stop in offers)


def test_a_worker_plays_the_same_runs_and_loads_each_set_of_mutators_once():
    job = CampaignJob(plan_runs(climb(), "climb", bot="brawler")[0], 3, rows=True)
    sent = replace(job, trial=pickle.loads(pickle.dumps(job.trial)))
    before = with_more_mutators.cache_info().misses
    rows = sent.run(0, 20).rows
    assert with_more_mutators.cache_info().misses - before == 6
    assert job.run(15, 20).rows == rows[15:]


def lab(bossrush, *words):
    return bossrush(*words, "--mod", CLIMB, "--bot", "brawler", "--jobs", "1", "--json").json


def test_sim_takes_a_rank_and_a_heros_form_and_writes_the_stages_in_a_row(bossrush, tmp_path):
    rows = tmp_path / "runs.csv"
    words = ("--rank", "1", "--hero", "seer", "--fights", "2")
    result = lab(bossrush, "sim", "climb", *words, "--csv", str(rows))
    assert (result["rank"], result["hero"], result["mutators"]) == (1, "climb_seer", ["steep"])
    written = [json.loads(row["stages"]) for row in csv.DictReader(rows.read_text().splitlines())]
    assert written == [run["stages"] for run in result["runs"]]
    alone = lab(bossrush, "sim", "lynx", *words)
    assert (alone["hero"], alone["mutators"]) == ("climb_seer", ["steep"])


def test_a_variant_keeps_the_rank_and_says_where_runs_are_lost(bossrush):
    variants = ("--variant", "creatures.ram.xp=1", "--variant", "creatures.bear.damage=99")
    result = lab(bossrush, "compare", "climb", "--rank", "1", "--fights", "8", *variants)
    same, deadly = result["variants"]
    assert same["verdict"] == "identical"
    survival = deadly["matchups"][0]["changed"]["survival"]
    assert [stage["share"] for stage in survival.values()] == [1, 1, 0]


def treks(*settings):
    return roguelike.simulate(trek(*settings), "trek", bot="brawler", fights=30).statistics


def test_the_totals_between_fights_agree_with_the_runs():
    result = treks("creatures.ram.damage=0..6")
    stages = [stage for run in result["runs"] for stage in run["stages"]]

    def taken(edge):
        return sum(stop["taken"] for stop in edge["stops"].values())

    sites = Counter(stage["site"] for stage in stages if stage["site"])
    assert {site: taken(edge) for site, edge in result["sites"].items()} == sites
    options = Counter(f"{one['event']}.{one['option']}" for one in stages if one["event"])
    assert +Counter({name: taken(edge) for name, edge in result["events"].items()}) == options
    elites = [stage["result"] == "win" for stage in stages if stage["elite"]]
    assert result["elite_omens"] == {"stampede": {"fights": len(elites), "successes": sum(elites)}}
    assert taken(result["elite"]) == len(elites) > 0
    assert result["feats"]["busy"]["successes"] == sum(stage["feat_done"] for stage in stages)
    second = [stage["hp"] for stage in stages if stage["stage"] == "stage_2"]
    assert result["arrival"]["stage_2"]["hp"] == sum(second) / len(second) < 48
    for run in result["runs"]:
        left = [stage["hp_left"] for stage in run["stages"][:-1]]
        assert left == [stage["hp_in_camp"] for stage in run["stages"][1:]]


@pytest.mark.parametrize(("appeal", "rests"), [(99, {True}), (0, {False})])
def test_one_appeal_makes_the_bot_always_rest_or_never(appeal, rests):
    runs = treks(f"campaigns.trek.sites.hut.appeal={appeal}")["runs"]
    assert {stage["site"] == "hut" for run in runs for stage in run["stages"][1:]} == rests


def test_sim_takes_a_kit_and_reports_the_choices_as_text(bossrush, tmp_path):
    page = tmp_path / "trek.html"
    mods = ["--mod", CLIMB, "--mod", TREK, "--set", "campaigns.trek.sites.hut.name=<b>Hut"]
    options = ["--bot", "brawler", "--jobs", "1", "--fights", "20", "--kit", "2"]
    said = bossrush("sim", "trek", *mods, *options, "--report", page).out
    for part in ("with Light pack", "HP in camp", "<b>Hut", "Elite's omen", "Busy"):
        assert part in said
    assert "&lt;b&gt;Hut" in page.read_text("utf-8")
