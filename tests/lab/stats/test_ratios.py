import random

from roguelike.lab.stats.intervals import margin, wilson
from roguelike.lab.stats.ratios import grouped_share


def test_groups_that_decide_their_things_count_as_one_each():
    share = grouped_share([(50, 50), (0, 50)] * 5, 500)
    assert (share.value, share.interval) == (0.5, wilson(5, 10))


def test_groups_that_agree_count_as_no_more_than_their_things():
    share = grouped_share([(25, 50)] * 10, 500)
    assert margin(wilson(250, 500)) < margin(share.interval) < 0.06


def test_the_interval_covers_the_truth_when_groups_differ():
    dice = random.Random(1)
    covered = 0
    for _ in range(400):
        rates = [dice.betavariate(2, 6) for _ in range(12)]
        groups = [(sum(dice.random() < rate for _ in range(20)), 20) for rate in rates]
        low, high = grouped_share(groups, 240).interval
        covered += low <= 0.25 <= high
    assert 0.93 <= covered / 400 <= 0.99
