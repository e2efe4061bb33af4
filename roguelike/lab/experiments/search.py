"""The search of `tune`.

It surveys the range, then bisects wherever the metric crosses the target. A value gets only
as many fights as it takes to tell on which side it lies.
"""

import itertools
import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from roguelike.lab.experiments.axes import Axis, all_varied
from roguelike.lab.simulation.cost import LEAST_FIGHTS
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.intervals import FIRST_LOOK, Z95, Interval, margin, wilson
from roguelike.lab.stats.metrics import WIN_RATE, Metric

_SURVEY_POINTS = 9
_PEAK_ROUNDS = 4
"""How often to look more closely round a peak or trough that falls short of the target."""
_Z_SIDE = 3.3
"""A bisection never undoes a wrong choice, so the side must be almost certain."""
_Z_TREND = 2.3
"""Intervals this wide that do not meet are a real rise or fall, even among many pairs."""


@dataclass(frozen=True)
class Target:
    """What to aim for: a band, or a single figure if its ends are equal."""

    low: float
    high: float
    metric: Metric = WIN_RATE
    peers: tuple[str, ...] = ()
    """The encounters whose mean it is, if it was measured."""

    @property
    def is_band(self) -> bool:
        """Whether it is more than one rate."""
        return self.low < self.high

    @property
    def centre(self) -> float:
        """The rate that the search aims at."""
        return round((self.low + self.high) / 2, 12)

    def combined(self, rates: Sequence[float]) -> float:
        """Give the one figure to aim with, for several heroes' figures.

        For a band it is halfway between the best hero and the worst, which leaves both most room.
        """
        return (min(rates) + max(rates)) / 2 if self.is_band else statistics.fmean(rates)


class Point:
    """One value for each path, with a batch for each hero."""

    def __init__(
        self, run_settings: RunSettings, trials: Sequence[Trial], name: str, target: Target
    ) -> None:
        self.batches = [run_settings.batch(trial, name) for trial in trials]
        self.name = name
        self._target = target

    @property
    def fights(self) -> int:
        """How many fights every hero has had."""
        return min(batch.fights for batch in self.batches)

    @property
    def rate(self) -> float:
        """The heroes' figures, combined."""
        return self._target.combined(self.figures)

    @property
    def figures(self) -> list[float]:
        """Each hero's win rate or HP lost."""
        return [batch.figure(self._target.metric) for batch in self.batches]

    def interval(self, z: float = Z95) -> Interval:
        """Give the interval of `rate`. Heroes share seeds, so it assumes that they err alike."""
        lows, highs = zip(
            *(each.pool_interval_of(self._target.metric, z) for each in self.batches), strict=True
        )
        return self._target.combined(lows), self._target.combined(highs)


class ValueSearch:
    """The points tried so far, by their place along the axes, which move together."""

    def __init__(
        self,
        run_settings: RunSettings,
        trials: Sequence[Trial],
        axes: Sequence[Axis],
        target: Target,
    ) -> None:
        self._run_settings = run_settings
        self._trials = trials
        self.axes = axes
        self._last = max(map(len, axes)) - 1
        self.target = target
        precision = run_settings.size.precision
        self._most = run_settings.size.fights
        if precision is not None:
            # The spread of the HP lost is not known yet, so it is taken to be an even coin's.
            rate = target.centre if target.metric == WIN_RATE else 0.5
            variance = max(rate * (1 - rate), precision)
            self._most = max(FIRST_LOOK, math.ceil(variance * (Z95 / precision) ** 2))
        self._first = FIRST_LOOK
        if any(trial.searches for trial in trials):
            self._first = min(FIRST_LOOK, max(LEAST_FIGHTS, self._most // 8))
        self._by_name: dict[str, Point] = {}
        self._points: dict[int, Point] = {}

    def indexes(self, place: int) -> list[tuple[Axis, int]]:
        """Give each axis with its index at a place. All go from first to last in step."""
        last = self._last
        return [(axis, (2 * place * (len(axis) - 1) + last) // (2 * last)) for axis in self.axes]

    def tried(self) -> list[tuple[int, Point]]:
        """List the points that have fights, in order."""
        return [each for each in sorted(self._points.items()) if each[1].fights]

    def run(self) -> None:
        """Search until a point is on target, or nowhere is left to look."""
        places = {self._last * step // (_SURVEY_POINTS - 1) for step in range(_SURVEY_POINTS)}
        peak_rounds = _PEAK_ROUNDS
        while places and not self._run_settings.dispatcher.interrupted:
            self._probe(sorted(places))
            if self.is_on_target():
                return
            gaps = self.crossings()
            if not gaps and peak_rounds:
                peak_rounds -= 1
                gaps = self._round_peak()
            places = {(low + high) // 2 for low, high in gaps if high - low > 1}
        self._grow(self._is_contender)

    def _probe(self, places: list[int]) -> None:
        for place in places:
            # Factors that round to one value share their fights.
            settings = [axis.setting(index) for axis, index in self.indexes(place)]
            name = "; ".join(settings)
            if name not in self._by_name:
                trials = all_varied(self._trials, settings)
                self._by_name[name] = Point(self._run_settings, trials, name, self.target)
            self._points[place] = self._by_name[name]
        self._grow(self._is_unsure)

    def _grow(self, needs_more: Callable[[Point], bool]) -> None:
        """Double the fights of each point that needs more, until none does or may have any."""
        dispatcher = self._run_settings.dispatcher
        while not dispatcher.interrupted:
            goals = [
                (batch, min(self._most, max(self._first, 2 * point.fights)))
                for point in self._by_name.values()
                if point.fights < self._most and needs_more(point)
                for batch in point.batches
            ]
            if not goals:
                return
            dispatcher.run(goals)

    def _least_miss(self, point: Point) -> float:
        """Give the nearest to the target that a point's true figure could be."""
        low, high = point.interval(_Z_SIDE)
        return max(0.0, low - self.target.centre, self.target.centre - high)

    def _is_unsure(self, point: Point) -> bool:
        return self._least_miss(point) == 0.0

    def _is_contender(self, point: Point) -> bool:
        """Tell whether a point seems the nearest, or may yet prove clearly nearer."""
        leader = min(self._by_name.values(), key=self._miss)
        slack = margin(wilson(self._most // 2, self._most))
        return point is leader or self._least_miss(point) < self._miss(leader) - slack

    def _miss(self, point: Point) -> float:
        return abs(point.rate - self.target.centre)

    def is_on_target(self) -> bool:
        """Tell whether a point that has had all its fights is too near the target to improve on."""
        return any(
            point.fights >= self._most and self._miss(point) <= margin(point.interval()) / 2
            for _, point in self.tried()
        )

    def sharpen(self) -> None:
        """Allow each point twice the fights."""
        self._most *= 2

    def crossings(self) -> list[tuple[int, int]]:
        """List the neighbouring places tried that lie on either side of the target."""
        centre = self.target.centre
        return [
            (low, high)
            for (low, before), (high, after) in itertools.pairwise(self.tried())
            if (before.rate < centre) != (after.rate < centre)
        ]

    def _round_peak(self) -> list[tuple[int, int]]:
        places = [place for place, _ in self.tried()]
        if self.is_monotonic():
            return []
        return [gap for gap in itertools.pairwise(places) if self.best() in gap]

    def best(self) -> int:
        """Give the place of the point nearest to the target, among the best measured if any."""
        tried = self.tried()
        measured = [each for each in tried if each[1].fights >= self._most]
        return min(measured or tried, key=lambda each: self._miss(each[1]))[0]

    def is_monotonic(self) -> bool:
        """Tell whether the figure fails to show both a clear rise and a clear fall."""
        intervals = [point.interval(_Z_TREND) for _, point in self.tried()]
        pairs = list(itertools.combinations(intervals, 2))
        rises = any(before[1] < after[0] for before, after in pairs)
        return not (rises and any(after[1] < before[0] for before, after in pairs))
