import csv
import json
import shlex
from pathlib import Path

import pytest

import roguelike
from roguelike.cli.main import main
from roguelike.errors import UsageError
from roguelike.game.session import replays
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.trials import plan_runs
from tests.game.world import MOD, trail

HARD = "creatures.tortoise.damage=25..55"


def sim(capsys, *arguments):
    with pytest.raises(SystemExit) as caught:
        main(["sim", "trail", "--mod", str(MOD), "--set", HARD, "--jobs", "1", *arguments])
    assert caught.value.code == 0
    return capsys.readouterr().out


def test_sim_shows_where_the_runs_end(capsys):
    result = json.loads(sim(capsys, "--fights", "20", "--bot", "brawler", "--json"))
    burrow, den, pond = result["route"].values()
    assert 0 < result["wins"] < 20
    assert (burrow["wins"], den["reached"], pond["wins"]) == (20, 20, result["wins"])
    assert [stop["share_of_lost_runs"] for stop in (burrow, den, pond)] == [0, 0, 1]
    assert [stop["share"] for stop in result["survival"].values()] == [1, 1, result["win_rate"]]
    at_pond = [reward["stops"].get("pond") for reward in result["rewards"].values()]
    assert sum(stop["taken"] for stop in at_pond if stop) == 20
    assert "Of lost runs" in sim(capsys, "--fights", "2")


def test_a_reward_that_decides_the_run_has_the_whole_edge(capsys):
    arguments = ["--fights", "30", "--bot", "brawler", "--json"]
    for setting in (
        "campaigns.trail.rewards.vigor={appeal: 1, if: camp.wins == 0, do: {add: {max_hp: 9999}}}",
        "creatures.tortoise={damage: 200, accuracy: 9999}",
    ):
        arguments += ["--set", setting]
    rewards = json.loads(sim(capsys, *arguments))["rewards"]
    assert (rewards["vigor"]["edge"], rewards["never"]["edge"]) == (1, None)
    assert rewards["vigor"]["edge_interval"][0] > 0
    assert rewards["vigor"]["edge_interval"][1] == 1
    assert all(rewards[name]["edge"] < 0.4 for name in ("might", "purse", "flask"))


def test_a_run_alone_equals_that_run_in_a_batch():
    runs = CampaignJob(plan_runs(trail(HARD), "trail", bot="brawler")[0], seed=4, rows=True)
    rows = runs.run(0, 6).rows
    assert rows[5:] == runs.run(5, 6).rows
    assert len({row.hero_turns for row in rows}) > 1


def test_a_mode_with_no_route_cannot_be_simulated():
    with pytest.raises(UsageError, match="no route"):
        plan_runs(trail(), "practice", None, "brawler")


@pytest.fixture
def on_trail(lab):
    def run(command, options):
        jobs = "" if "--jobs" in options else "--jobs 1"
        return lab(f"{command} trail --mod {shlex.quote(str(MOD))} --bot brawler {jobs} {options}")

    return run


DEADLY = "creatures.badger={damage: 999, accuracy: 999, hp: 999}"


def test_compare_says_where_runs_now_end_alike_on_workers(on_trail, lab):
    options = f"--variant '{DEADLY}' --fights 8 --json"
    one, two = (on_trail("compare", f"{options} --jobs {jobs}").json for jobs in (1, 2))
    assert one | {"run": None} == two | {"run": None}
    (matchup,) = one["variants"][0]["matchups"]
    assert (matchup["difference"], matchup["hp_left_difference"]) == (-1, None)
    assert [stop["share"] for stop in matchup["changed"]["survival"].values()] == [1, 0, 0]
    assert {stop: each["changed"] for stop, each in matchup["changes"]["lost_at"].items()} == {
        "den": 1
    }
    assert matchup["changes"]["deaths"]["creatures.badger.attack"]["difference"] == 1

    write, _ = matchup["flipped"]["to_loss"]["watch"]["changed"].split(" && ")
    assert lab(write.removeprefix("bossrush ")).status == 0
    replay = replays.read_replay(Path("changed.replay"))
    assert replay.setup.encounter == "den"
    assert replays.first_difference(trail(DEADLY), replay) is None


def test_a_sweep_of_a_campaign_runs_each_value_as_sim_would(on_trail):
    vary = "--vary creatures.tortoise.damage=3..8,25..55"
    (result,) = on_trail("sweep", f"{vary} --hero all --fights 10 --json --csv r.csv").json
    alone = on_trail("sim", f"--set {HARD} --fights 10 --json").json
    assert [point["wins"] for point in result["points"]] == [10, alone["wins"]]
    rows = list(csv.DictReader(Path("r.csv").read_text().splitlines()))[10:]
    assert sum(row["ended_at"] == "pond" for row in rows) == 10 - alone["wins"] > 0


def test_the_ranking_of_a_campaign_has_the_enemies_of_every_fight(on_trail):
    paths = {entry["path"] for entry in on_trail("sweep", "--fights 1 --json").json["ranking"]}
    assert paths >= {f"creatures.{name}.hp" for name in ("mole", "badger", "tortoise")}


def test_tune_finds_the_value_at_which_runs_are_won(on_trail):
    options = "--vary creatures.tortoise.damage=5,60,400 --target 10%..90% --fights 20 --json"
    result = on_trail("tune", options).json
    assert (result["status"], result["patch"]) == ("found", {"creatures.tortoise.damage": 60})


def test_simulate_plays_runs_as_sim_does_with_any_bot(on_trail):
    printed = on_trail(
        "sim", """--set 'creatures.tortoise.damage="25..55"' --fights 6 --json"""
    ).json
    content = roguelike.load(MOD, {"creatures.tortoise.damage": "25..55"})
    named, custom = (
        roguelike.simulate(content, "trail", bot=bot, fights=6, rows=True)
        for bot in ("brawler", lambda view: view.ask("brawler"))
    )
    assert named.statistics | {"run": None} == printed | {"run": None}
    assert custom == named
    assert [row["fights_won"] for row in named.rows].count(3) == named.wins
    with pytest.raises(roguelike.UserError, match="is a campaign"):
        roguelike.Fight(trail(), "trail")


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("sim", "--phase cross", "A phase is for an encounter"),
        ("compare", "--variant phase=cross", "A phase is for an encounter"),
        ("compare", "--variant par.level=3", "encounters.ID.par.KEY"),
        ("compare", "--variant bot=tactician --trace t", "--trace is for an encounter"),
        ("sweep", "--set par.level=3", "encounters.ID.par.KEY"),
        ("sweep", "--gear weapon", "--gear is for an encounter"),
        ("tune", "--vary par.level=1..9 --target 50%", "encounters.ID.par.KEY"),
        ("tune", "--vary creatures.mole.hp=1..9", "Give --target"),
    ],
)
def test_an_option_that_needs_an_encounter_is_refused(on_trail, command, options, message):
    ran = on_trail(command, options)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
