"""Made-up fights with known odds, for measuring how often an interval holds the truth.

`likeness` is how alike two fights on one layout are: 0 if the layout plays no part, and 1 if it
decides the fight.
"""

import numpy as np

from roguelike.lab.execution.batches import Size
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.layouts import LayoutSample, Played

LAYOUTS = 16


def _fights(generator, rate, likeness, count):
    """Give each fight's layout and length, and whether a thing of this mean rate happened in it."""
    if likeness in (0.0, 1.0):
        odds = generator.random(LAYOUTS) < rate if likeness else np.full(LAYOUTS, rate)
    else:
        odds = generator.beta(rate * (1 / likeness - 1), (1 - rate) * (1 / likeness - 1), LAYOUTS)
    layouts = generator.integers(LAYOUTS, size=count)
    turns = 100 + 10 * likeness**0.5 * generator.normal(size=LAYOUTS)[layouts]
    turns += 10 * (1 - likeness) ** 0.5 * generator.normal(size=count)
    happened = generator.random(count) < odds[layouts]
    return zip(layouts.tolist(), turns.astype(int).tolist(), happened.tolist(), strict=True)


def _share(intervals, truth):
    return float(np.mean([low <= truth <= high for low, high in intervals]))


def rate_coverage(rate, likeness, fights, batches, seed=0):
    generator, intervals = np.random.default_rng(seed), []
    for _ in range(batches):
        sample, wins = LayoutSample(), 0
        for layout, turns, won in _fights(generator, rate, likeness, fights):
            sample.add(Played((("pool", layout),), turns, None if won else "lost"))
            wins += won
        intervals.append(sample.interval(wins, fights))
    return _share(intervals, rate)


def difference_coverage(gained, likeness, fights, batches, seed=0):
    generator, intervals = np.random.default_rng(seed), []
    for _ in range(batches):
        wins = Differences(bound=1.0)
        for layout, turns, flipped in _fights(generator, gained, likeness, fights):
            wins.sample.add(Played((("pool", layout),), turns))
            wins.add(int(flipped), (("pool", layout),))
        intervals.append(wins.interval())
    return _share(intervals, gained)


def stopping_coverage(gained, lost, precision, batches, seed=0):
    generator, size, intervals = np.random.default_rng(seed), Size(precision=precision), []
    for _ in range(batches):
        wins = Differences(bound=1.0)
        while (goal := size.goal(wins.pairs, wins.interval())) > wins.pairs:
            odds = [gained, lost, 1 - gained - lost]
            up, down, _ = generator.multinomial(goal - wins.pairs, odds).tolist()
            wins = Differences(goal, wins.total + up - down, wins.squares + up + down, bound=1.0)
        intervals.append(wins.interval())
    return _share(intervals, gained - lost)
