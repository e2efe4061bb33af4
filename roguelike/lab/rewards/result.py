"""What `sweep --rewards` found."""

from collections.abc import Mapping
from statistics import median
from typing import Literal

from roguelike.lab.results.heading import TrialResult
from roguelike.lab.rewards.effects import USUAL, Effect, Effects
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.metrics import WIN_RATE, Metric

HP_LEFT = Metric("hp_left", "HP left", 1, 1.0)
FAR = 0.03
"""How far from the usual reward an outlier is, at least."""


def effect_on(effects: Effects, metric: Metric) -> Effect:
    """Give the effect that a ranking goes by."""
    return effects.wins if metric == WIN_RATE else effects.hp_left


class _Figures:
    def __init__(self, effects: Effects, metric: Metric) -> None:
        self.runs = effects.runs
        self.difference = effect_on(effects, metric).estimate()
        self.hp_left_difference = effects.hp_left.estimate()
        self.win_rate_difference = effects.wins.estimate()


class RankedReward(_Figures):
    """What one reward adds."""

    def __init__(
        self, item: str, effects: Effects, metric: Metric, usual: Estimate | None, among: int
    ) -> None:
        self.item = item
        super().__init__(effects, metric)
        value, (low, high) = effect_on(effects, metric).estimate(among)
        self.outlier: Literal["strong", "weak"] | None = None
        if usual is not None and abs(value - usual.value) >= FAR:
            if low > usual.interval[1]:
                self.outlier = "strong"
            elif high < usual.interval[0]:
                self.outlier = "weak"


class RankedPair(_Figures):
    """What two rewards add together, over the sum of each alone."""

    def __init__(
        self, items: tuple[str, str], effects: Effects, metric: Metric, among: int
    ) -> None:
        self.items = items
        super().__init__(effects, metric)
        self.worth_more = effect_on(effects, metric).estimate(among).interval[0] > 0


class RewardRanking(TrialResult):
    """The result of `sweep --rewards`, for one hero."""

    usual: Estimate | None

    def __init__(
        self,
        run_settings: RunSettings,
        trial: Trial,
        metric: Metric,
        runs: int,
        alone: Mapping[str, Effects],
        together: Mapping[tuple[str, str], Effects],
        not_measured: list[str],
    ) -> None:
        super().__init__(run_settings, trial)
        # The intervals are for the layouts that players meet.
        self.layouts = None
        self.fights, self.metric = runs, metric
        studied = {name: effects for name, effects in alone.items() if name != USUAL}
        self.usual = None
        if USUAL in alone:
            self.usual = effect_on(alone[USUAL], metric).estimate()
        elif len(studied) > 2:
            middle = median(effect_on(one, metric).estimate().value for one in studied.values())
            self.usual = Estimate(middle, (middle, middle))
        ranking = (
            RankedReward(name, effects, metric, self.usual, len(studied))
            for name, effects in studied.items()
        )
        pairs = (RankedPair(*entry, metric, len(together)) for entry in together.items())
        self.ranking = sorted(ranking, key=lambda one: (-one.difference.value, one.item))
        self.pairs = sorted(pairs, key=lambda one: (-one.difference.value, one.items))
        self.not_measured = not_measured
