"""The search of `tune` at full size, with weighted coins in place of fights."""

from statistics import fmean

import numpy as np
import pytest

from tests.lab.coins import SHAPES, outcomes, tune_coin, typical_excess
from tests.lab.duel import exact_win_rate


@pytest.mark.parametrize(("key", "low", "high"), [("hp", 10, 35), ("armor", 0, 6)])
def test_the_value_is_within_two_points_of_the_best_attainable(key, low, high):
    rates = {value: exact_win_rate(**{key: value}) for value in range(low, high + 1)}
    for seed, target in enumerate(np.linspace(0.05, 0.95, 60).tolist()):
        found = tune_coin(lambda value, *_: rates[value], f"{low}..{high}", target, seed)["value"]
        assert abs(rates[found] - target) <= min(abs(r - target) for r in rates.values()) + 0.02


def test_a_lucky_start_does_not_make_a_value_the_nearest():
    def chance(value, _, fights):
        return np.where(fights < 200, 0.5 + 0.05 * value, 0.56 - 0.07 * value)

    result = tune_coin(chance, "0..1", 0.9)
    assert (result["status"], result["value"]) == ("out_of_reach", 0)


def test_the_search_goes_on_when_fresh_seeds_disagree():
    result = tune_coin(lambda value, seed, _: value / 1000 - 0.1 * (seed == 1), "0..1000", 0.6)
    assert (result["status"], result["confirmation_seed"]) == ("found", 2)
    assert result["value"] == pytest.approx(600, abs=15)


def test_a_value_that_fresh_seeds_never_confirm_is_not_called_found():
    result = tune_coin(lambda value, seed, _: value / 1000 - 0.1 * (seed > 0), "0..1000", 0.6)
    assert result["status"] == "unconfirmed"
    assert "fresh seeds disagree" in result["warnings"][0]


def test_a_peak_between_the_surveyed_values_is_found():
    result = tune_coin(lambda value, *_: max(0.1, 0.8 - abs(value - 440) / 150), "0..1000", 0.7)
    assert (result["status"], result["monotonic"]) == ("found", False)
    assert abs(result["value"] - 440) == pytest.approx(15, abs=3)


def test_a_band_is_met_near_its_centre():
    result = tune_coin(lambda value, *_: value / 1000, "0..1000", (0.55, 0.85))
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
def test_a_band_needs_only_some_value_inside_it(chance, status):
    assert tune_coin(chance, "0..1000", (0.55, 0.85))["status"] == status


def test_a_range_of_a_billion_values_takes_few_steps():
    result = tune_coin(lambda value, *_: min(1.0, 30 / value), "1..1000000000", 0.6)
    assert result["value"] == pytest.approx(50, abs=1)
    assert len(result["points"]) < 45


@pytest.mark.parametrize("name", SHAPES)
def test_a_curve_of_any_shape_is_met_to_about_a_standard_error_of_the_confirmation(name):
    found = outcomes(SHAPES[name], runs=8, seed=3)
    assert typical_excess(found) < 0.009
    assert "unconfirmed" not in {each.status for each in found}


def test_on_a_smooth_curve_the_search_takes_about_as_many_fights_as_one_confirmation():
    found = outcomes(SHAPES["falling"], runs=10, seed=4)
    assert fmean(each.search_fights for each in found) < 14_000


@pytest.mark.parametrize("odd", [125, 250, 375])
def test_one_freak_batch_does_not_pass_for_a_jump(odd):
    def chance(value, _, fights):
        return value / 1000 + 0.3 * (fights < 100) * (value == odd)

    target = odd / 1000 + 0.1
    result = tune_coin(chance, "0..1000", target)
    assert result["status"] == "found"
    assert result["value"] == pytest.approx(1000 * target, abs=15)


def test_a_step_on_a_slope_is_found_to_the_very_value():
    result = tune_coin(lambda value, *_: 0.3 + value / 5000 + 0.15 * (value > 437), "0..999", 0.5)
    assert (result["status"], result["value"]) == ("nearest", pytest.approx(458, abs=20))
    assert "at 437 to " in result["warnings"][0]


@pytest.mark.parametrize(("target", "values"), [(0.0, range(106)), (1.0, range(895, 1001))])
def test_a_target_of_none_or_all_is_met(target, values):
    result = tune_coin(lambda value, *_: (value - 100) / 800, "0..1000", target)
    assert (result["status"], result["value"] in values) == ("found", True)
    assert all(0 <= point["fitted"] <= 1 for point in result["points"])


@pytest.mark.parametrize("name", ["falling", "HP lost"])
def test_the_precision_that_is_asked_for_is_that_of_the_value_too(name):
    shape = SHAPES[name]
    for seed in range(0, 50, 10):
        result = tune_coin(
            lambda value, *_: shape.figure(value), "100..500", 0.6, seed, shape.metric, None, 0.02
        )
        assert shape.figure(result["value"]) == pytest.approx(0.6, abs=0.03)


def test_a_plateau_just_short_of_the_target_does_not_pass_for_part_of_a_slope():
    def stairs(value, *_):
        return 1.0 if value < 5 else 0.67 if value < 35 else 0.4 if value < 70 else 0.2

    results = [tune_coin(stairs, "0..500", 0.7, seed) for seed in range(0, 80, 10)]
    assert {result["status"] for result in results} == {"nearest"}
    assert all("at 4 to " in result["warnings"][0] for result in results)
