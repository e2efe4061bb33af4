import json

import pytest

from roguelike.cli.main import main
from roguelike.errors import UsageError
from roguelike.lab.experiments.campaigns import plan_runs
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
    assert all(rewards[name]["edge"] < 0.4 for name in ("might", "purse", "flask"))


def test_a_run_alone_equals_that_run_in_a_batch():
    (runs,) = plan_runs(trail(HARD), "trail", None, "brawler", seed=4, rows=True)
    rows = runs.run(0, 6).rows
    assert rows[5:] == runs.run(5, 6).rows
    assert len({row.hero_turns for row in rows}) > 1


def test_a_mode_with_no_route_cannot_be_simulated():
    with pytest.raises(UsageError, match="no route"):
        plan_runs(trail(), "practice", None, "brawler", 0)
