"""The benchmarks still run, and count what they say. Nothing here asserts a speed."""

import importlib

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.engine.model.observer import SILENT
from roguelike.engine.new_fight import new_fight
from roguelike.gym.environment import FightEnv
from roguelike.lab.simulation.trials import resolve_trial
from tests.paths import CHECKOUT


@pytest.fixture
def benchmark_module(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "benchmarks")
    return importlib.import_module


@pytest.mark.parametrize(
    ("value", "target", "verdict"),
    [
        (4.9, {"at_least": 5}, ["MISSED"]),
        (5.0, {"at_least": 5}, ["met"]),
        (12.1, {"at_most": 12}, ["MISSED"]),
        (12.0, {"at_most": 12}, ["met"]),
        (None, {"at_least": 5}, []),
    ],
)
def test_a_figure_is_judged_only_if_it_was_measured(benchmark_module, value, target, verdict):
    figure = benchmark_module("figures").Figure("speed", value, "x", "", **target)
    assert [word for word in str(figure).split() if word in ("met", "MISSED")] == verdict
    assert figure.missed == (verdict == ["MISSED"])


@pytest.mark.parametrize("size", [90, 900])
def test_a_crowd_has_the_size_asked_for(benchmark_module, size):
    content = load_text(benchmark_module("arenas").crowd(size))
    assert len(new_fight(content.matchup("crowd"), 0).creatures) == size + 1


def test_the_environments_player_takes_only_legal_actions(benchmark_module, monkeypatch):
    environments = benchmark_module("environments")
    monkeypatch.setattr(environments, "_STEPS", 20)
    allowed, step = [], FightEnv.step

    def watched(env, action):
        allowed.append(env.action_masks()[action])
        return step(env, action)

    monkeypatch.setattr(FightEnv, "step", watched)
    assert environments.fight("goo")() == sum(allowed) == len(allowed)


def test_a_slice_counts_the_hero_turns_of_its_own_fights(benchmark_module):
    pace = benchmark_module("pace")
    batch = pace.start_batch(load(user_mods=False), "goo")
    pace.play_slice(batch)
    first = batch.fights
    counted = pace.play_slice(batch)
    staged = resolve_trial(batch.job.trial)
    fights = [staged.play(0, number, SILENT) for number in range(first, batch.fights)]
    assert counted == sum(fight.hero_turns for fight in fights) > 0
