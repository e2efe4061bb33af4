"""The short forms of benchmarks/calibration.py."""

import math
import random
from types import SimpleNamespace

import numpy as np
import pytest

from roguelike.lab.execution.batches import Size
from roguelike.lab.experiments.pairing import Pair
from roguelike.lab.simulation.fight_job import Row
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.intervals import margin, wilson
from tests.lab.duel import exact_win_rate
from tests.lab.stats.made_up import stopping_coverage


def test_wilson_matches_the_published_figures():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson(0, 20) == pytest.approx((0.0, 0.1611), abs=5e-5)
    assert wilson(29, 29) == pytest.approx((0.8830, 1.0), abs=5e-5)


@pytest.mark.parametrize("rate", [0.08, 0.25, 0.6])
def test_a_fixed_batch_covers_the_true_rate_95_times_in_100(rate):
    def chance(wins):
        return math.comb(300, wins) * rate**wins * (1 - rate) ** (300 - wins)

    covering = [wins for wins in range(301) if wilson(wins, 300)[0] <= rate <= wilson(wins, 300)[1]]
    assert 0.93 <= sum(map(chance, covering)) <= 0.975


@pytest.mark.parametrize("rate", [0.05, 0.25, 0.5, 0.9])
@pytest.mark.parametrize("precision", [0.01, 0.04])
def test_stopping_at_a_precision_keeps_the_coverage(rate, precision):
    generator, size, covered = np.random.default_rng(1), Size(precision=precision), 0
    for _ in range(2000):
        wins = fights = 0
        while (goal := size.goal(fights, wilson(wins, fights))) > fights:
            wins, fights = wins + int(generator.binomial(goal - fights, rate)), goal
        low, high = wilson(wins, fights)
        assert margin((low, high)) <= precision
        covered += low <= rate <= high
    assert 0.93 <= covered / 2000 <= 0.975


@pytest.mark.parametrize(("gained", "lost"), [(0.2, 0.1), (0.03, 0.01), (0.1, 0.0)])
def test_a_paired_interval_covers_the_true_difference(gained, lost):
    counts = np.random.default_rng(2).multinomial(400, [gained, lost, 1 - gained - lost], 2000)
    intervals = [Differences(400, up - down, up + down).interval() for up, down, _ in counts]
    assert 0.93 <= np.mean([low <= gained - lost <= high for low, high in intervals]) <= 0.975


def test_precision_stops_soon_after_the_interval_is_narrow_enough_and_holds_the_exact_odds(duel):
    result = duel("sim", "--precision 3% --json").json
    low, high = result["win_rate_interval"]
    assert 0.027 < (high - low) / 2 <= 0.03
    low, high = wilson(result["wins"], result["fights"], z=3.29)
    assert low <= exact_win_rate() <= high


def test_the_interval_of_a_difference_holds_only_what_is_possible(duel):
    hopeless = "--variant 'creatures.troll.damage=999;creatures.troll.hp=9999'"
    options = f"--set creatures.troll.damage=0 {hopeless} --fights 5 --json"
    (variant,) = duel("compare", options).json["variants"]
    (matchup,) = variant["matchups"]
    for interval in (variant["difference_interval"], matchup["hp_left_difference_interval"]):
        assert interval[0] == -1.0 < interval[1] <= 1.0


def test_the_interval_for_length_covers_a_rare_large_difference():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        old = [Row(*[1] * len(Row._fields))._replace(hero_turns=30) for _ in range(100)]
        new = [row._replace(hero_turns=60 if rng.random() < 0.01 else 30) for row in old]
        pair = Pair(SimpleNamespace(rows=old, played=[]), SimpleNamespace(rows=new, played=[]))
        pair.absorb(100)
        low, high = pair.turns.interval()
        covered += low <= 0.3 <= high
    assert covered >= 0.93 * 400


@pytest.mark.parametrize(
    ("gained", "lost", "precision"),
    [
        (0.03, 0.0, 0.02),
        (0.0, 0.032, 0.02),
        (0.03, 0.01, 0.02),
        (0.03, 0.0, 0.01),
        (0.2, 0.1, 0.04),
    ],
)
def test_stopping_a_comparison_at_a_precision_keeps_the_coverage(gained, lost, precision):
    assert 0.93 <= stopping_coverage(gained, lost, precision, batches=2000, seed=3) <= 0.975
