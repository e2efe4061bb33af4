"""`tune`: the value that gives a target win rate.

It surveys the range, then bisects wherever the win rate crosses the target. A value gets only
as many fights as it takes to tell on which side it lies.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from roguelike.engine.core.dice import MAX_SEED
from roguelike.lab.experiments.axes import Axis, number_of, varied
from roguelike.lab.experiments.sweep import no_effect
from roguelike.lab.results.summary import rates
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.formatting import percent
from roguelike.lab.stats.intervals import FIRST_LOOK, Z95, margin, wilson

DEFAULT_TUNE_FIGHTS = 10_000
_ATTEMPTS = 3
"""Searches, each with twice the fights, while the fresh seeds disagree with the value found."""
_NEAR = 0.05
"""However few the fights, a range that stays further than this from the target misses it."""
_SURVEY_POINTS = 9
_PEAK_ROUNDS = 4
"""How often to look more closely round a peak or trough that falls short of the target."""
_Z_SIDE = 3.3
"""A bisection never undoes a wrong choice, so the side must be almost certain."""
_Z_TREND = 2.3
"""Intervals this wide that do not meet are a real rise or fall, even among many pairs."""


class _Search:
    """The values tried so far, by their place on the axis."""

    def __init__(self, run_settings: RunSettings, trial: Trial, axis: Axis, target: float) -> None:
        self._run_settings = run_settings
        self._trial = trial
        self._axis = axis
        self._target = target
        precision = run_settings.size.precision
        self._most = run_settings.size.fights
        if precision is not None:
            variance = max(target * (1 - target), precision)
            self._most = max(FIRST_LOOK, math.ceil(variance * (Z95 / precision) ** 2))
        self._by_setting: dict[str, FightBatch] = {}
        self._batches: dict[int, FightBatch] = {}

    def tried(self) -> list[tuple[int, FightBatch]]:
        """List the values that have fights, in order."""
        return [each for each in sorted(self._batches.items()) if each[1].fights]

    def run(self) -> None:
        """Search until a value is on target, or nowhere is left to look."""
        last = len(self._axis) - 1
        places = {last * step // (_SURVEY_POINTS - 1) for step in range(_SURVEY_POINTS)}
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
            setting = self._axis.setting(place)
            if setting not in self._by_setting:
                trial = varied(self._trial, [setting])
                self._by_setting[setting] = self._run_settings.batch(trial, setting)
            self._batches[place] = self._by_setting[setting]
        self._grow(self._is_unsure)

    def _grow(self, needs_more: Callable[[FightBatch], bool]) -> None:
        """Double the fights of each value that needs more, until none does or may have any."""
        dispatcher = self._run_settings.dispatcher
        while not dispatcher.interrupted:
            goals = [
                (batch, min(self._most, max(FIRST_LOOK, 2 * batch.fights)))
                for batch in self._by_setting.values()
                if batch.fights < self._most and needs_more(batch)
            ]
            if not goals:
                return
            dispatcher.run(goals)

    def _least_miss(self, batch: FightBatch) -> float:
        """Give the nearest to the target that a value's true win rate could be."""
        low, high = wilson(batch.wins, batch.fights, _Z_SIDE)
        return max(0.0, low - self._target, self._target - high)

    def _is_unsure(self, batch: FightBatch) -> bool:
        return self._least_miss(batch) == 0.0

    def _is_contender(self, batch: FightBatch) -> bool:
        """Tell whether a value seems the nearest, or may yet prove clearly nearer."""
        leader = min(self._by_setting.values(), key=self._miss)
        slack = margin(wilson(self._most // 2, self._most))
        return batch is leader or self._least_miss(batch) < self._miss(leader) - slack

    def _miss(self, batch: FightBatch) -> float:
        return abs(batch.win_rate - self._target)

    def is_on_target(self) -> bool:
        """Tell whether a value that has had all its fights is too near the target to improve on."""
        return any(
            batch.fights >= self._most and self._miss(batch) <= margin(batch.interval) / 2
            for _, batch in self.tried()
        )

    def sharpen(self) -> None:
        """Allow each value twice the fights."""
        self._most *= 2

    def crossings(self) -> list[tuple[int, int]]:
        """List the neighbouring values tried that lie on either side of the target."""
        return [
            (low, high)
            for (low, before), (high, after) in itertools.pairwise(self.tried())
            if (before.win_rate < self._target) != (after.win_rate < self._target)
        ]

    def _round_peak(self) -> list[tuple[int, int]]:
        places = [place for place, _ in self.tried()]
        if self.is_monotonic():
            return []
        return [gap for gap in itertools.pairwise(places) if self.best() in gap]

    def best(self) -> int:
        """Give the place of the value nearest to the target, among the best measured if any."""
        tried = self.tried()
        measured = [each for each in tried if each[1].fights >= self._most]
        return min(measured or tried, key=lambda each: self._miss(each[1]))[0]

    def is_monotonic(self) -> bool:
        """Tell whether the win rate fails to show both a clear rise and a clear fall."""
        intervals = [wilson(batch.wins, batch.fights, _Z_TREND) for _, batch in self.tried()]
        pairs = list(itertools.combinations(intervals, 2))
        rises = any(before[1] < after[0] for before, after in pairs)
        return not (rises and any(after[1] < before[0] for before, after in pairs))


def tune(run_settings: RunSettings, trial: Trial, axis: Axis, target: float) -> dict[str, Any]:
    """Search an axis, confirm the value on fresh seeds, and give the JSON of `tune`."""
    search = _Search(run_settings, trial, axis, target)
    for attempt in range(1, _ATTEMPTS + 1):
        if attempt > 1:
            search.sharpen()
        search.run()
        tried = dict(search.tried())
        run_settings.require(len(tried))
        best = search.best()
        # The search favours values that were lucky, so their own fights give a biased estimate.
        fresh = replace(run_settings, seed=(run_settings.seed + attempt) & MAX_SEED)
        confirmation = fresh.batch(tried[best].trial, axis.setting(best))
        run_settings.dispatcher.fill([confirmation], run_settings.size)
        final = confirmation if confirmation.fights else tried[best]
        status = (
            "unconfirmed" if run_settings.dispatcher.interrupted else _status(search, final, target)
        )
        if status != "unconfirmed" or run_settings.dispatcher.interrupted:
            break
    value = axis.value(best)
    return {
        **run_settings.heading(trial),
        "path": axis.path,
        "target": target,
        "status": status,
        "value": number_of(axis.labels[best]),
        "patch": {
            axis.path: value if "%" in value or number_of(value) is None else number_of(value)
        },
        **rates(final),
        "confirmation_seed": final.seed if confirmation.fights else None,
        "confirmation_seed_text": str(final.seed) if confirmation.fights else None,
        "monotonic": search.is_monotonic(),
        "points": [
            {"labels": [axis.labels[place]], "values": [axis.value(place)], **rates(batch)}
            for place, batch in tried.items()
        ],
        "warnings": []
        if run_settings.dispatcher.interrupted
        else _warnings(search, axis, status, target),
        **run_settings.run_keys(),
    }


def _status(search: _Search, final: FightBatch, target: float) -> str:
    # The search and the confirmation each have an error, so the confirmation gets some slack.
    low, high = wilson(final.wins, final.fights, 1.5 * Z95)
    is_near = bool(search.crossings()) or abs(final.win_rate - target) <= _NEAR
    if is_near and low <= target <= high:
        return "found"
    if is_near and search.is_on_target():
        return "unconfirmed"
    return "nearest" if search.crossings() else "out_of_reach"


def _warnings(search: _Search, axis: Axis, status: str, target: float) -> list[str]:
    tried = dict(search.tried())
    first, *others = dict.fromkeys(tried.values())
    shares = [batch.win_rate for batch in tried.values()]
    warnings = []
    if status == "out_of_reach":
        warnings.append(
            f"{percent(target)} cannot be reached in this range: the win rate runs from "
            f"{percent(min(shares))} to {percent(max(shares))}."
        )
        alike = [batch.totals == first.totals for batch in others if batch.fights == first.fights]
        if alike and all(alike):
            warnings.append(no_effect([axis.path]))
    elif status == "unconfirmed":
        warnings.append("The fresh seeds disagree with the search. Try again with more --fights.")
    elif status == "nearest":
        low, high = min(search.crossings(), key=lambda gap: abs(sum(gap) - 2 * search.best()))
        warnings.append(
            f"No value gives {percent(target)}: the win rate goes from "
            f"{percent(tried[low].win_rate)} at {axis.labels[low]} to "
            f"{percent(tried[high].win_rate)} at {axis.labels[high]}."
        )
    if not search.is_monotonic():
        warnings.append(
            "The response is not monotonic: the win rate both rises and falls over this range, "
            "so the target may also be met at a value that was not tried. `sweep` shows the curve."
        )
    return warnings
