"""Dice that fall as they are told, for trying a command."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.dice import Dice

_UNIT_STEPS: Final = 16
_ALMOST_ONE: Final = 1.0 - 1e-9

CHOICE: Final = 0
"""A roll that decides what happens: a chance, a move drawn by weight, a cell."""
HIT: Final = 1
AMOUNT: Final = 2


@final
class InFull(Dice):
    """Every blow that can land does so, in full and past any armor.

    A rule's chance succeeds if it is at least `least_chance`.
    """

    def __init__(self, least_chance: float = 0.5) -> None:
        super().__init__(1, 1, 1, 1)
        self.least_chance: Final = least_chance

    def hits(self, probability: float, on_hero: bool) -> bool:
        return probability > 0.0

    def armor(self, most: i64, of_hero: bool) -> i64:
        return 0

    def unit(self) -> float:
        return _ALMOST_ONE

    def chance(self, probability: float) -> bool:
        return probability > 0.0 and probability >= self.least_chance

    def flat(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def weighted(self, weights: vec[float]) -> i64:
        most = max(weights, default=0.0)
        return list(weights).index(most) if most > 0.0 else -1


@final
class Scripted(Dice):
    """Each roll has numbered results, and takes the one in the script, or else the first.

    The first is likely the worst for the hero: a hit on it, a miss on others, the top of a range.
    """

    def __init__(self, script: dict[int, int]) -> None:
        super().__init__(1, 1, 1, 1)
        self._script: Final = script
        self.rolled: Final[list[tuple[int, int]]] = []
        """The kind of each roll so far that could fall in several ways, and how many."""

    def _take(self, kind: int, ways: int) -> int:
        if ways <= 1:
            return 0
        self.rolled.append((kind, ways))
        return self._script.get(len(self.rolled) - 1, 0)

    def _in_range(self, kind: int, low: int, high: int) -> int:
        """Roll in a range whose results are its top, its bottom, and then the rest downwards."""
        taken = self._take(kind, high - low + 1)
        return low if taken == 1 else max(low, high - max(0, taken - 1))

    def hits(self, probability: float, on_hero: bool) -> bool:
        if probability <= 0.0 or probability >= 1.0:
            return probability >= 1.0
        return on_hero == (self._take(HIT, 2) == 0)

    def armor(self, most: i64, of_hero: bool) -> i64:
        return 0 if of_hero else self._in_range(AMOUNT, 0, most)

    def unit(self) -> float:
        return _ALMOST_ONE * self._in_range(AMOUNT, 0, _UNIT_STEPS) / _UNIT_STEPS

    def chance(self, probability: float) -> bool:
        return probability >= 1.0 or (probability > 0.0 and self._take(CHOICE, 2) == 0)

    def flat(self, low: i64, high: i64) -> i64:
        # Whatever is drawn from a list is drawn as an index from 0.
        return self._in_range(CHOICE if low == 0 else AMOUNT, low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return self._in_range(AMOUNT, low, high)

    def weighted(self, weights: vec[float]) -> i64:
        possible = [index for index, weight in enumerate(weights) if weight > 0.0]
        return possible[self._take(CHOICE, len(possible))] if possible else -1
