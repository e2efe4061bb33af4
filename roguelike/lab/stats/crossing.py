"""Where a fitted curve meets a target, and where more fights would tell the most about that."""

import itertools
import math
from collections.abc import Callable, Mapping

from roguelike.lab.stats.curve import Fitted

_Z = 2.3
"""How many standard errors the truth may be from the curve."""
_Z_SIDE = 3.0
"""At this many standard errors from the target, a place is surely on that side of it."""
_FAR = 0.2
"""A line is not trusted up to a place that misses by this share of the spread of one fight."""

# These four are in the standard errors that the search goes by: about those of a confirmation.
_ON_TARGET = 3.0
"""A place that cannot be further than this from the target ends the search."""
_CENTRED = 2.0
"""The mean of the fights around such a place is no further than this from the target."""
_AS_GOOD = 2.0
"""A place that cannot be nearer than the best by more than this is no rival to it."""
_FINEST = 0.8
"""No contest between places goes on once they are known this well."""

_OUT_OF_REACH_SLACK = 0.03
"""If the curve never meets the target, a rival must also be nearer by this share of the miss."""


class Crossing:
    """A curve at the places that were tried, set against a target."""

    def __init__(
        self,
        curve: Mapping[int, Fitted],
        alike: Mapping[int, range],
        target: float,
        standard_error: Callable[[float], float],
        *,
        is_monotonic: bool,
    ) -> None:
        """Take also the places that each tried one stands for, and the error to go by."""
        self.curve = curve
        self._alike = alike
        self._target = target
        self.gaps = [
            (low, high)
            for low, high in itertools.pairwise(curve)
            if (curve[low].figure < target) != (curve[high].figure < target)
        ]
        """The neighbouring tried places that lie on either side of the target."""
        self.ends = list(dict.fromkeys(itertools.chain(*self.gaps)))
        self.best = min(curve, key=self._likely_miss)
        self._unit = standard_error(curve[self.best].spread)
        if self.gaps and is_monotonic and not self.is_on_target:
            # Further from a crossing, a curve that only rises or only falls comes no nearer.
            self.best = min(self.ends, key=self._likely_miss)

    @property
    def is_on_target(self) -> bool:
        """Whether the best place is surely too near the target to improve on."""
        best = self.curve[self.best]
        # Stairs can pass for a slope, so the fights themselves must also have been on target.
        is_centred = abs(best.mean - self._target) <= _CENTRED * self._unit
        return is_centred and self._miss(self.best) + _Z * best.error <= _ON_TARGET * self._unit

    def is_as_good(self, place: int) -> bool:
        """Tell whether a place is so nearly as good as the best that it can stand for it."""
        least = self._miss(self.best)
        return self._miss(place) <= least + min(least, self._slack())

    def beside_best(self) -> dict[int, range]:
        """Map each tried neighbour of the best place to the untried places on the way, if any."""
        return {
            high if low == self.best else low: between
            for low, high in itertools.pairwise(self.curve)
            if self.best in (low, high) and (between := self._between(low, high))
        }

    def wanted(self) -> dict[int, float]:
        """Give where to fight next, and about how many fights. It is empty if the best is known."""
        if self.is_on_target:
            return {}
        if gaps := [gap for gap in self.gaps if self._between(*gap)]:
            return self._inside(*min(gaps, key=lambda gap: min(map(self._likely_miss, gap))))
        best = self.curve[self.best]
        rivals = list(filter(self._is_rival, self.curve))
        if self._miss(self.best) <= _Z * best.error:
            # The target may as well be on its other side, among places that were not tried.
            for other, between in self.beside_best().items():
                if abs(self.curve[other].figure - best.figure) / (len(between) + 1) > best.error:
                    return {between[0 if other > self.best else -1]: 0}
                rivals.append(self.best)
        rough = sorted(filter(self._is_rough, rivals), key=self._likely_miss)
        place = max([self.best, *rough[:1]], key=lambda place: self.curve[place].error)
        return {place: self.curve[place].fights / 2} if rivals and self._is_rough(place) else {}

    def _inside(self, low: int, high: int) -> dict[int, float]:
        """Choose an untried place between two that lie on either side of the target."""
        between, before, after = self._between(low, high), self.curve[low], self.curve[high]
        # Where the curve may have any shape, halve the gap with few fights. Going by the line
        # would creep along a plateau that ends in a step.
        middle = between[len(between) // 2]
        sure = [end for end in (low, high) if self._miss(end) > _Z_SIDE * self.curve[end].error]
        if len(sure) == 2:
            nearer = min(sure, key=self._miss)
            to_tell_side = (_Z * self.curve[nearer].spread / self._miss(nearer)) ** 2
            return {
                middle: min(to_tell_side, before.fights, after.fights, self._enough(before) / 3)
            }
        if sure and self._miss(sure[0]) > _FAR * max(before.spread, after.spread):
            return {middle: 0}
        share = (self._target - before.figure) / (after.figure - before.figure)
        place = min(max(round(low + share * (high - low)), between[0]), between[-1])
        there = Fitted(*(a + share * (b - a) for a, b in zip(before, after, strict=True)))
        # Double what is known there, or else add what is still needed to end the search.
        enough = self._enough(there)
        return {place: min(there.fights, max(enough - there.fights, enough / 8))}

    def _enough(self, fitted: Fitted) -> float:
        """Give the fights that would show a place to be on target, if it is exactly so."""
        return (_Z * fitted.spread / (_ON_TARGET * self._unit)) ** 2

    def _slack(self) -> float:
        slack = _AS_GOOD * self._unit
        return slack if self.gaps else slack + _OUT_OF_REACH_SLACK * self._miss(self.best)

    def _is_rival(self, place: int) -> bool:
        doubt = _Z * math.hypot(self.curve[place].error, self.curve[self.best].error)
        gain = self._miss(self.best) - self._miss(place) + doubt
        # The inside of a plateau is a rival only if it could be far nearer than the best.
        least = self._miss(self.best) / 2 if self.gaps and place not in self.ends else 0.0
        return place != self.best and gain > self._slack() + least

    def _is_rough(self, place: int) -> bool:
        return self.curve[place].error > _FINEST * self._unit

    def _between(self, low: int, high: int) -> range:
        return range(self._alike[low].stop, self._alike[high].start)

    def _miss(self, place: int) -> float:
        return abs(self.curve[place].figure - self._target)

    def _likely_miss(self, place: int) -> float:
        return math.hypot(self._miss(place), self.curve[place].error)
