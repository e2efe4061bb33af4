"""The search of `tune`: it surveys the range, then fights wherever the fitted curve asks."""

import bisect
import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from roguelike.lab.experiments.axes import Axis, all_varied
from roguelike.lab.simulation.cost import LEAST_FIGHTS
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.crossing import Crossing
from roguelike.lab.stats.curve import Reading, fit_curve
from roguelike.lab.stats.intervals import Z95, Interval, margin, next_look
from roguelike.lab.stats.metrics import WIN_RATE, Metric

_SURVEY_POINTS = 9
_SURVEY_FIGHTS = 100
_SURVEY_SHARE = 30
"""A surveyed value gets no more than one in so many of the confirmation's fights."""
_OWN_NUMBERS = 10**9
"""How far apart the numbers of two values' fights are."""
_JUMP_SURVEYS = 4
"""Each side of a jump over the target gets at least so many times a surveyed value's fights."""
_EXTRA_FIGHTS = 200
"""A small confirmation catches only a large miss, so the search is then the more exact."""
_MOST_ROUNDS = 200
_PEAK_ROUNDS = 4
"""How often to look more closely round a peak or trough that falls short of the target."""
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
        self,
        run_settings: RunSettings,
        trials: Sequence[Trial],
        name: str,
        target: Target,
        first: int = 0,
    ) -> None:
        self.batches = [run_settings.batch(trial, name, first=first) for trial in trials]
        self.trials = trials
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
        most = self._confirmation_fights(0.5)
        self._first = min(most, _SURVEY_FIGHTS, max(LEAST_FIGHTS, most // _SURVEY_SHARE))
        self._points: dict[int, Point] = {}
        self._alike: dict[int, range] = {}
        """For each point, all the places that have its values. Factors may round to the same."""
        self._confirmations: dict[int, list[Point]] = {}
        self._peak_rounds = _PEAK_ROUNDS

    def indexes(self, place: int) -> list[tuple[Axis, int]]:
        """Give each axis with its index at a place. All go from first to last in step."""
        last = self._last
        return [(axis, (2 * place * (len(axis) - 1) + last) // (2 * last)) for axis in self.axes]

    def tried(self) -> dict[int, Point]:
        """Give the points that have fights, in order."""
        return {place: point for place, point in sorted(self._points.items()) if point.fights}

    def run(self) -> None:
        """Search until no value could be clearly nearer to the target than the best one."""
        if not self._points:
            steps = _SURVEY_POINTS - 1
            self._play({self._last * step // steps: 0 for step in range(steps + 1)})
        for _ in range(_MOST_ROUNDS):
            if self._run_settings.dispatcher.interrupted:
                return
            crossing = self.crossing()
            wanted = crossing.wanted() or self._second_look(crossing) or self._round_peak(crossing)
            if not wanted:
                return
            self._play(wanted)

    def add_confirmation(self, place: int, confirmation: Point) -> None:
        """Let the curve use the fights of a confirmation that missed the target."""
        self._confirmations.setdefault(place, []).append(confirmation)

    def crossing(self) -> Crossing:
        """Fit the curve to all the fights so far, and set it against the target."""
        places = list(self.tried())
        curve = dict(zip(places, fit_curve(list(map(self._reading, places))), strict=True))
        return Crossing(
            curve,
            self._alike,
            self.target.centre,
            self._standard_error,
            is_monotonic=self.is_monotonic(),
        )

    def is_monotonic(self) -> bool:
        """Tell whether the figure fails to show both a clear rise and a clear fall."""
        intervals = [point.interval(_Z_TREND) for point in self.tried().values()]
        pairs = list(itertools.combinations(intervals, 2))
        rises = any(before[1] < after[0] for before, after in pairs)
        return not (rises and any(after[1] < before[0] for before, after in pairs))

    def has_effect(self) -> bool:
        """Play the same few fights at each value that was tried, until two values differ."""
        first, seen = _OWN_NUMBERS * len(self._points), None
        for point in self.tried().values():
            again = Point(self._run_settings, point.trials, point.name, self.target, first)
            self._run_settings.dispatcher.run([(batch, self._first) for batch in again.batches])
            totals = [batch.totals for batch in again.batches]
            if totals != (seen := seen or totals):
                return True
        return len(self._points) == 1

    def _play(self, wanted: dict[int, float]) -> None:
        points = {self._point(place): more for place, more in wanted.items()}
        self._run_settings.dispatcher.run(
            [
                (batch, point.fights + max(self._first, math.ceil(more)))
                for point, more in points.items()
                for batch in point.batches
            ]
        )

    def _settings(self, place: int) -> list[str]:
        return [axis.setting(index) for axis, index in self.indexes(place)]

    def _point(self, place: int) -> Point:
        """Give the point that has the values of a place. Make it if there is none."""
        for known, alike in self._alike.items():
            if place in alike:
                return self._points[known]
        settings, places = self._settings(place), range(self._last + 1)

        def side(other: int) -> int:
            return 0 if self._settings(other) == settings else other - place

        trials = all_varied(self._trials, settings)
        # Values with the same fights would share their luck, and so add little to each other.
        name, first = "; ".join(settings), _OWN_NUMBERS * len(self._points)
        self._points[place] = Point(self._run_settings, trials, name, self.target, first)
        self._alike[place] = range(
            bisect.bisect_left(places, 0, key=side), bisect.bisect_right(places, 0, key=side)
        )
        return self._points[place]

    def _reading(self, place: int) -> Reading:
        points = [self._points[place], *self._confirmations.get(place, ())]
        fights = [point.fights for point in points]
        spreads = [margin(point.interval()) / Z95 * math.sqrt(point.fights) for point in points]
        return Reading(
            (self._alike[place][0] + self._alike[place][-1]) / 2,
            statistics.fmean([point.rate for point in points], fights),
            sum(fights),
            statistics.fmean(spreads, fights),
        )

    def _confirmation_fights(self, spread: float) -> int:
        """Give about how many fights a confirmation has, if one fight has this spread."""
        size = self._run_settings.size
        if size.precision is None:
            return size.fights
        least = next_look(0, math.inf, size.precision)
        return max(least, math.ceil((Z95 * spread / size.precision) ** 2))

    def _standard_error(self, spread: float) -> float:
        """Give the one that the search goes by, from the spread of a fight at the best value."""
        if self.target.metric == WIN_RATE:
            spread = max(spread, math.sqrt(self.target.centre * (1 - self.target.centre)))
        fights = self._confirmation_fights(spread)
        return spread / math.sqrt(fights + min(fights, _EXTRA_FIGHTS))

    def _second_look(self, crossing: Crossing) -> dict[int, float]:
        """Ask for more fights where the answer rests on too few of a value's own."""
        most = self._confirmation_fights(crossing.curve[crossing.best].spread)
        least: dict[int, int] = {}
        if not crossing.is_on_target:
            # One odd batch can look like a jump over the target.
            least = dict.fromkeys(crossing.ends, min(most, _JUMP_SURVEYS * self._first))
        if self._confirmations:
            # The curve has been wrong once, so it may be smoothing over a step.
            least[crossing.best] = most // 3
        lacking = {place: fights - self._reading(place).fights for place, fights in least.items()}
        return {place: fights for place, fights in lacking.items() if fights > 0}

    def _round_peak(self, crossing: Crossing) -> dict[int, float]:
        if crossing.gaps or crossing.is_on_target or not self._peak_rounds or self.is_monotonic():
            return {}
        self._peak_rounds -= 1
        return {between[len(between) // 2]: 0 for between in crossing.beside_best().values()}
