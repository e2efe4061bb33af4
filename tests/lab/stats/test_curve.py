"""The curve that `tune` fits."""

import pytest

from roguelike.lab.stats.curve import Reading, fit_curve


def curve(figures, fights=1000):
    return fit_curve([Reading(place, figure, fights, 0.5) for place, figure in figures.items()])


def test_readings_that_agree_pool_their_fights():
    middle = curve({0: 0.51, 1: 0.48, 2: 0.52, 3: 0.48, 4: 0.51})[2]
    assert (middle.figure, middle.fights) == (pytest.approx(0.5), pytest.approx(5000))


def test_a_step_stays_sharp_and_each_side_has_only_its_own_fights():
    fitted = curve({0: 0.2, 1: 0.2, 2: 0.2, 3: 0.8, 4: 0.8, 5: 0.8})
    assert [each.figure for each in fitted] == pytest.approx([0.2] * 3 + [0.8] * 3)
    assert max(each.fights for each in fitted) == pytest.approx(3000)


def test_a_reading_far_up_a_slope_counts_for_less_than_one_nearby():
    near, far = (curve({-1: 0.5 - rise, 0: 0.5, 1: 0.5 + rise})[1] for rise in (0.01, 0.3))
    assert 1000 < far.fights < 1500 < 2900 < near.fights < 3000


def test_places_may_be_one_apart_and_a_quadrillion_apart():
    far = 10**15
    fitted = curve({0: 0.0, far: 0.4, far + 1: 0.5, far + 2: 0.6})
    assert [each.figure for each in fitted] == pytest.approx([0.0, 0.4, 0.5, 0.6], abs=0.03)


def test_one_reading_is_its_own_curve():
    assert curve({7: 0.3}, fights=100) == [pytest.approx((0.3, 0.05, 0.5, 0.3))]
