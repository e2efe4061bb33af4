"""`tune` at full size on curves that are known, with weighted coins in place of fights."""

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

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
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric
from roguelike.lab.stats.totals import Count
from tests.lab.duel import DUEL, exact_win_rate


@dataclass
class Coin:
    """As with fights, one seed and number bring the same luck at every value."""

    curve: Callable
    value: float
    seed: int
    metric: Metric
    first: int

    def run(self, start, stop):
        draws = np.random.Generator(np.random.PCG64(self.seed).advance(start)).random(stop - start)
        figure = self.curve(self.value, self.seed, np.arange(start, stop) - self.first)
        chunk = Chunk()
        if self.metric == HP_LOST:
            light = int(np.sum(draws < 0.75))
            counts = {round(600 * figure): light, round(2200 * figure): len(draws) - light}
            chunk.totals.add("hp_lost", [(lost, Count(times)) for lost, times in counts.items()])
        else:
            chunk.totals.add("results", [(codes.WON, Count(int(np.sum(draws < figure))))])
        return chunk


@dataclass
class CoinSettings(RunSettings):
    curve: Callable | None = None

    def batch(self, trial, variant="", first=0):
        value = float(variant.partition("=")[2])
        batch = Batch(Coin(self.curve, value, self.seed, self.size.metric, first), first)
        batch.trial, batch.seed = trial, self.seed
        return batch


@cache
def _trial():
    return plan_trials(load_text(DUEL), "bout", bot="brawler")[0]


def tune_coin(curve, values, target, seed=0, metric=WIN_RATE, fights=None, precision=None):
    """Tune a function of the value, the seed and the fights' numbers. Add `all_fights`."""
    goal = searching.Target(*(target if isinstance(target, tuple) else (target, target)), metric)
    size = Size(fights or tuning.default_fights(goal), precision, metric)
    settings = CoinSettings(Dispatcher(jobs=1), seed, size, curve=curve)
    axis = axis_of(read_vary(f"creatures.troll.hp={values}"), _trial(), None)
    with patch.object(searching, "all_varied", lambda trials, _: trials):
        result = to_json(tuning.tune(settings, [_trial()], [axis], goal))
    return result | {"all_fights": settings.dispatcher.fights}


class Shape(NamedTuple):
    figure: Callable
    low: int
    high: int
    targets: tuple[float, float] = (0.15, 0.85)
    metric: Metric = WIN_RATE


def _logistic(x):
    return 1 / (1 + math.exp(-x))


def _sawtooth(x):
    """Like a creature's speed: plateaus, where only the order of turns counts."""
    return (0.99, 0.665, 0.4, 0.18, 0.96, 0.71, 0.2)[bisect([4, 35, 70, 101, 170, 200], x)]


SHAPES = {
    "falling": Shape(lambda x: _logistic((260 - x) / 45), 100, 600),
    "rising": Shape(lambda x: 1 - math.exp(-x / 300), 0, 1000),
    "steep": Shape(lambda x: _logistic((x - 730) / 12), 0, 1000),
    "shallow": Shape(lambda x: 0.4 + x / 2000, 0, 400, (0.42, 0.58)),
    "duel's HP": Shape(lambda x: exact_win_rate(hp=int(x)), 5, 60),
    "duel's armor": Shape(lambda x: exact_win_rate(armor=int(x)), 0, 6, (0.2, 0.6)),
    "stairs": Shape(lambda x: 0.05 + 0.06 * (x // 27), 0, 400),
    "plateau": Shape(
        lambda x: np.interp(x, [0, 80, 330, 400], [0, 0.5, 0.52, 1]), 0, 400, (0.4, 0.6)
    ),
    "sawtooth": Shape(_sawtooth, 0, 500, (0.6, 0.75)),
    "hill": Shape(lambda x: 0.1 + 0.8 * math.exp(-(((x - 230) / 90) ** 2)), 0, 500),
    "out of reach": Shape(lambda x: 0.5 * _logistic((x - 100) / 30), 0, 400, (0.55, 0.9)),
    "HP lost": Shape(lambda x: (x / 300) ** 1.5, 50, 500, (0.2, 1.5), HP_LOST),
}


class Outcome(NamedTuple):
    fights: int
    search_fights: int
    excess: float
    """How much further from the target the value is than the best one."""
    covers: bool
    status: str


def outcomes(shape, runs, seed, fights=None):
    """Tune for evenly spread targets, each on seeds of its own."""
    figures = {x: shape.figure(x) for x in range(shape.low, shape.high + 1)}
    found = []
    for at, target in enumerate(np.linspace(*shape.targets, runs).tolist()):
        values, own_seed = f"{shape.low}..{shape.high}", 10 * (seed * runs + at)
        result = tune_coin(lambda x, *_: figures[x], values, target, own_seed, shape.metric, fights)
        truth = figures[result["value"]]
        excess = abs(truth - target) - min(abs(each - target) for each in figures.values())
        low, high = result[f"{shape.metric.key}_interval"]
        spent = result["all_fights"]
        found.append(
            Outcome(spent, spent - result["fights"], excess, low <= truth <= high, result["status"])
        )
    return found


def typical_excess(found):
    return math.sqrt(fmean(each.excess**2 for each in found))
