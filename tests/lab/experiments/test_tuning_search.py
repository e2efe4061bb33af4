"""The search of `tune` at full size, with weighted coins in place of fights."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest

from roguelike.content.catalog import load_text
from roguelike.engine.core import codes
from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.experiments import search as searching
from roguelike.lab.experiments import tune as tuning
from roguelike.lab.experiments.axes import axis_of, read_vary
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.totals import Count
from tests.lab.duel import DUEL, exact_win_rate


@dataclass
class Coin:
    chance: Callable
    value: int
    seed: int

    def run(self, start, stop):
        draws = np.random.default_rng([self.seed, self.value]).random(stop)[start:]
        wins = int(np.sum(draws < self.chance(self.value, self.seed, np.arange(start, stop))))
        chunk = Chunk()
        chunk.totals.add("results", [(codes.WON, Count(wins))])
        return chunk


@dataclass
class CoinBench(RunSettings):
    chance: Callable | None = None

    def batch(self, trial, variant=""):
        batch = Batch(Coin(self.chance, int(variant.partition("=")[2]), self.seed))
        batch.trial, batch.seed = trial, self.seed
        return batch


@pytest.fixture(scope="module")
def duel_trial():
    return plan_trials(load_text(DUEL), "bout", bot="brawler")[0]


@pytest.fixture
def tune(duel_trial, monkeypatch):
    """Tune a coin whose chance is a function of the value, the seed and the fights' numbers."""
    monkeypatch.setattr(searching, "all_varied", lambda trials, _: trials)

    def search(chance, values, target, seed=0):
        bench = CoinBench(Dispatcher(jobs=1), seed, Size(tuning.DEFAULT_TUNE_FIGHTS), chance=chance)
        axis = axis_of(read_vary(f"creatures.troll.hp={values}"), duel_trial, None)
        ends = target if isinstance(target, tuple) else (target, target)
        return to_json(tuning.tune(bench, [duel_trial], [axis], searching.Target(*ends)))

    return search


@pytest.mark.parametrize(("key", "low", "high"), [("hp", 10, 35), ("armor", 0, 6)])
def test_the_value_is_within_two_points_of_the_best_attainable(tune, key, low, high):
    rates = {value: exact_win_rate(**{key: value}) for value in range(low, high + 1)}
    for seed, target in enumerate(np.linspace(0.05, 0.95, 60).tolist()):
        found = tune(lambda value, *_: rates[value], f"{low}..{high}", target, seed)["value"]
        assert abs(rates[found] - target) <= min(abs(r - target) for r in rates.values()) + 0.02


def test_a_lucky_start_does_not_make_a_value_the_nearest(tune):
    def chance(value, _, fights):
        return np.where(fights < 200, 0.5 + 0.05 * value, 0.56 - 0.07 * value)

    result = tune(chance, "0..1", 0.9)
    assert (result["status"], result["value"]) == ("out_of_reach", 0)


def test_the_search_goes_on_with_more_fights_when_fresh_seeds_disagree(tune):
    result = tune(lambda value, seed, _: value / 1000 - 0.1 * (seed == 1), "0..1000", 0.6)
    assert (result["status"], result["confirmation_seed"]) == ("found", 2)
    assert max(point["fights"] for point in result["points"]) == 2 * tuning.DEFAULT_TUNE_FIGHTS


def test_a_value_that_fresh_seeds_never_confirm_is_not_called_found(tune):
    result = tune(lambda value, seed, _: value / 1000 - 0.1 * (seed > 0), "0..1000", 0.6)
    assert result["status"] == "unconfirmed"
    assert "fresh seeds disagree" in result["warnings"][0]


def test_a_peak_between_the_surveyed_values_is_found(tune):
    result = tune(lambda value, *_: max(0.1, 0.8 - abs(value - 440) / 150), "0..1000", 0.7)
    assert (result["status"], result["monotonic"]) == ("found", False)
    assert abs(result["value"] - 440) == pytest.approx(15, abs=3)


def test_a_band_is_met_near_its_centre(tune):
    result = tune(lambda value, *_: value / 1000, "0..1000", (0.55, 0.85))
    assert (result["status"], result["band"], result["target"]) == ("found", [0.55, 0.85], 0.7)
    assert result["value"] == pytest.approx(700, abs=15)


@pytest.mark.parametrize(
    ("chance", "status"),
    [
        (lambda value, *_: value / 1650, "found"),
        (lambda value, *_: value / 2500, "out_of_reach"),
        (lambda value, *_: 0.4 if value < 500 else 0.95, "nearest"),
    ],
)
def test_a_band_needs_only_some_value_inside_it(tune, chance, status):
    assert tune(chance, "0..1000", (0.55, 0.85))["status"] == status


def test_a_range_of_a_billion_values_takes_few_steps(tune):
    result = tune(lambda value, *_: min(1.0, 30 / value), "1..1000000000", 0.6)
    assert result["value"] == pytest.approx(50, abs=1)
    assert len(result["points"]) < 45
