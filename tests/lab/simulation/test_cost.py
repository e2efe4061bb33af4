import pytest

from roguelike.content.catalog import load_text
from roguelike.lab.simulation.cost import affordable, cost_of, default_fights
from roguelike.lab.simulation.trials import plan_runs, plan_trials
from tests.lab.duel import DUEL

TWICE = """
campaigns:
  twice: {heroes: [fencer], route: {one: {encounter: bout}, two: {encounter: bout}}}
"""
LONG = ["creatures.troll.hp=400", "heroes.fencer.hp=9000"]
NO_MISSES = ["creatures.troll.evasion=0", "heroes.fencer.evasion=0"]


def bout(bot, settings=()):
    return plan_trials(load_text(DUEL, settings), "bout", None, bot)[0]


@pytest.mark.parametrize("settings", [[], NO_MISSES], ids=["rollouts", "tree"])
def test_a_stronger_bot_costs_more(settings):
    bots = ("tactician", "greedy", "novice", "planner", "expert")
    costs = [cost_of(bout(bot, settings)) for bot in bots]
    assert costs == sorted(set(costs))


def test_a_longer_fight_costs_more():
    assert cost_of(bout("planner", LONG)) > 2 * cost_of(bout("planner", [LONG[1]]))


def test_a_run_costs_its_fights():
    (run,) = plan_runs(load_text(DUEL + TWICE), "twice", None, "planner")
    assert cost_of(run) == pytest.approx(2 * cost_of(bout("planner")), rel=0.1)


@pytest.mark.parametrize(
    ("cost", "fights"), [(0.0, 1000), (0.02, 1000), (0.021, 800), (0.13, 150), (60.0, 10)]
)
def test_what_is_affordable_is_round_and_within_its_limits(cost, fights):
    assert affordable(20.0, cost, 1000) == fights


def test_only_a_bot_that_searches_gets_a_smaller_batch():
    assert default_fights([bout("tactician", LONG)], 10_000, figures=100) == 10_000
    planner = [bout("planner", LONG)]
    assert default_fights(planner, 1000, figures=9) < default_fights(planner, 1000) < 1000
