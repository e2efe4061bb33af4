import json

import pytest

from roguelike.cli.main import main
from roguelike.errors import UsageError
from roguelike.lab.campaigns import plan_runs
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
    picks = [stops["pond"]["taken"] for stops in result["rewards"].values() if "pond" in stops]
    assert sum(picks) == 20
    assert "Of lost runs" in sim(capsys, "--fights", "2")


def test_a_run_alone_equals_that_run_in_a_batch():
    (runs,) = plan_runs(trail(HARD), "trail", None, "brawler", seed=4, rows=True)
    rows = runs.run(0, 6).rows
    assert rows[5:] == runs.run(5, 6).rows
    assert len({row.hero_turns for row in rows}) > 1


def test_a_mode_with_no_route_cannot_be_simulated():
    with pytest.raises(UsageError, match="no route"):
        plan_runs(trail(), "practice", None, "brawler", 0)
