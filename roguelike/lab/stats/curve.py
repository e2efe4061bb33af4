"""One curve through figures that were measured at several places, by local linear regression.

The curve at a place is a straight line through the readings around it. The line takes in
neighbours for as long as they agree with it, so a smooth stretch shares all its fights, while a
step or a corner stays sharp.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

_Z_AGREES = 2.6
"""A reading that is more standard errors than this from a line ends the line on that side."""
_BEND = 0.12
"""How far the truth may be from a line, as a share of the line's rise over that distance."""


class Reading(NamedTuple):
    """A figure that was measured at a place, on fights of its own."""

    place: float
    figure: float
    fights: int
    spread: float
    """The standard deviation of one fight."""


class Fitted(NamedTuple):
    """The curve at a place."""

    figure: float
    error: float
    """Its standard error."""
    spread: float
    """The standard deviation of one fight near the place."""
    mean: float
    """That of the fights near the place, before the line's slope is allowed for."""

    @property
    def fights(self) -> float:
        """How many fights at the place alone would tell as much."""
        return (self.spread / self.error) ** 2


class _Line:
    """A weighted least-squares line. It is level until it has two places."""

    def __init__(self) -> None:
        self.mean = self._weight = self._x = self._xx = self._xy = 0.0

    def add(self, x: float, y: float, variance: float) -> None:
        # Welford's update, since places may be 1 or 10^15 apart.
        gap, share = x - self._x, 1 / (1 + self._weight * variance)
        self._xx += self._weight * share * gap * gap
        self._xy += self._weight * share * gap * (y - self.mean)
        self._x += share * gap
        self.mean += share * (y - self.mean)
        self._weight += 1 / variance

    @property
    def slope(self) -> float:
        return self._xy / self._xx if self._xx else 0.0

    def at(self, x: float) -> float:
        return self.mean + self.slope * (x - self._x)

    def variance_at(self, x: float) -> float:
        if not self._xx:
            return 1 / self._weight if x == self._x else math.inf
        return 1 / self._weight + (x - self._x) ** 2 / self._xx


def fit_curve(readings: Sequence[Reading]) -> list[Fitted]:
    """Give the curve at the place of each reading. The places must be distinct, and in order."""
    return [_fitted(readings, index) for index in range(len(readings))]


def _fitted(readings: Sequence[Reading], index: int) -> Fitted:
    near, slope = _agreeing(readings, index)
    # With its own spread, a rate that strayed towards 0% or 100% would count for more.
    variance = sum(each.fights * each.spread**2 for each in near) / sum(e.fights for e in near)
    line = _Line()
    for each in near:
        distance = each.place - readings[index].place
        line.add(distance, each.figure, variance / each.fights + (_BEND * slope * distance) ** 2)
    # A line can leave what is possible, such as a win rate of 100%.
    figure = min(max(line.at(0.0), min(e.figure for e in near)), max(e.figure for e in near))
    return Fitted(figure, math.sqrt(line.variance_at(0.0)), math.sqrt(variance), line.mean)


def _agreeing(readings: Sequence[Reading], index: int) -> tuple[list[Reading], float]:
    """Give the readings around one that lie on a straight line with it, and the line's slope."""
    centre = readings[index].place
    line, near, ended = _Line(), list[Reading](), set[bool]()
    for each in sorted(readings, key=lambda each: abs(each.place - centre)):
        distance, variance = each.place - centre, each.spread**2 / each.fights
        if (is_above := distance > 0) in ended:
            continue
        if near and abs(each.figure - line.at(distance)) > _Z_AGREES * math.sqrt(
            variance + line.variance_at(distance)
        ):
            ended.add(is_above)
        else:
            line.add(distance, each.figure, variance)
            near.append(each)
    return near, line.slope
