"""What `tune` found."""

from collections.abc import Sequence
from typing import Literal, get_args

from roguelike.lab.experiments.axes import number_of
from roguelike.lab.experiments.search import Point, ValueSearch
from roguelike.lab.experiments.sweep import Tried
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.results.rates import Rates
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial

Status = Literal["found", "nearest", "unconfirmed", "out_of_reach"]
"""From the best to the worst."""


class HeroRates(Rates):
    """Those of one hero among several."""

    def __init__(self, batch: FightBatch) -> None:
        self.hero = batch.trial.hero
        super().__init__(batch)


class TuningPoint(Tried):
    """A point that the search tried, with the fitted curve's figure there."""

    heroes: Sequence[HeroRates] = ()

    def __init__(self, search: ValueSearch, place: int, fitted: float) -> None:
        point = search.tried()[place]
        super().__init__(search.indexes(place), *point.batches)
        self.fitted = fitted
        if point.batches[1:]:
            self.heroes = list(map(HeroRates, point.batches))


class Tuning(TrialResult, HeroRates):
    """The best point of one search, with the rates of the `final` fights there."""

    heroes: Sequence[HeroRates] = ()

    def __init__(
        self,
        run_settings: RunSettings,
        trials: Sequence[Trial],
        search: ValueSearch,
        best: int,
        final: Point,
        status: Status,
    ) -> None:
        TrialResult.__init__(self, run_settings, trials[0])
        target, chosen = search.target, search.indexes(best)
        self._batches = final.batches
        self.path: str | None = search.axes[0].path
        self.paths = [axis.path for axis in search.axes]
        self.metric = target.metric
        self.target = target.centre
        self.band = (target.low, target.high) if target.is_band else None
        self.peers = target.peers
        self.status = status
        self.value = number_of(search.axes[0].labels[chosen[0][1]])
        self.patch = {axis.path: _plain(axis.value(index)) for axis, index in chosen}
        Rates.__init__(self, *final.batches)
        if trials[1:]:
            self.hero, self.heroes = "all", list(map(HeroRates, final.batches))
        self.confirmation_seed: int | None = None
        self.monotonic = search.is_monotonic()
        curve = search.crossing().curve
        self.points = [TuningPoint(search, place, each.figure) for place, each in curve.items()]
        self.warnings: list[str] = []


def _plain(value: str) -> str | int | float | None:
    return value if "%" in value or number_of(value) is None else number_of(value)


class TuningOfEach(Tuning):
    """A search for each hero, and one patch for all of those that came near the target."""

    heroes: Sequence[Tuning]

    def __init__(self, heroes: Sequence[Tuning]) -> None:
        # The heading and the target are the same for all.
        vars(self).update(vars(heroes[0]))
        self.path = self.value = self.confirmation_seed = None
        self.hero, self.heroes, self.points = "all", heroes, []
        self.paths = [path for each in heroes for path in each.paths]
        statuses: list[Status] = ["unconfirmed"] if self._dispatcher.interrupted else []
        self.status = max(statuses + [each.status for each in heroes], key=get_args(Status).index)
        reached = [each for each in heroes if each.status != "out_of_reach"]
        self.patch = {path: value for each in reached for path, value in each.patch.items()}
        Rates.__init__(self, *(each._batches[0] for each in heroes))
        self.monotonic = all(each.monotonic for each in heroes)
        self.warnings = [
            f"{each._batches[0].trial.content.hero(each.hero).name}: {text}"
            for each in heroes
            for text in each.warnings
        ]
