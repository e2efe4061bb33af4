"""The exact distribution of some rolls, found by enumerating every way that they can fall."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.dice import Dice, seeded

RollFunction = Callable[[Dice], int]
"""Code that rolls the dice it is given. It must start from the same state each time."""

_UNIT_SLICES: Final = 16


@final
class Distribution:
    """The chance of each whole-number result."""

    def __init__(self) -> None:
        self.chances: Final[dict[int, float]] = {}
        self.exact = True
        """False if there were too many ways to try them all, so that some were sampled."""

    def add(self, result: int, chance: float) -> None:
        """Count one more way to get a result."""
        self.chances[result] = self.chances.get(result, 0.0) + chance

    def merge(self, part: "Distribution", chance: float) -> None:
        """Count in the results of something that itself has only a chance of happening."""
        for result, share in part.chances.items():
            self.add(result, chance * share)
        self.exact = self.exact and part.exact

    def thinned(self, count: int) -> "Distribution":
        """Give about this many results, the extremes among them, that approximate all of them."""
        if len(self.chances) <= count:
            return self
        thin = Distribution()
        thin.exact = False
        thin.add(self.low, 0.0)
        thin.add(self.high, 0.0)
        below = 0.0
        taken = 0
        for result in sorted(self.chances):
            below += self.chances[result]
            while taken < count and below * count >= taken + 0.5:
                thin.add(result, 1.0 / count)
                taken += 1
        return thin

    @property
    def low(self) -> int:
        """The least result."""
        return min(self.chances, default=0)

    @property
    def high(self) -> int:
        """The greatest result."""
        return max(self.chances, default=0)

    @property
    def mean(self) -> float:
        """The average result."""
        total = 0.0
        for result, chance in self.chances.items():
            total += result * chance
        return total


def _triangle(share: float) -> float:
    """Give the chance that the mean of two rolls from 0 to 1 is below this."""
    return 2.0 * share * share if share <= 0.5 else 1.0 - 2.0 * (1.0 - share) * (1.0 - share)


@final
class _Branching(Dice):
    """Dice that give the next combination of results on each pass, and know its probability."""

    def __init__(self) -> None:
        super().__init__(1, 1, 1, 1)
        self.likelihood = 1.0
        self.exact = True
        self._taken: Final[list[int]] = []
        self._counts: Final[list[int]] = []
        self._depth = 0

    def _branch(self, count: int) -> int:
        if self._depth == len(self._taken):
            self._taken.append(0)
            self._counts.append(count)
        self._depth += 1
        return self._taken[self._depth - 1]

    def turn(self) -> bool:
        """Get ready for the next pass, and tell whether there is one."""
        while self._taken and self._taken[-1] + 1 >= self._counts[-1]:
            self._taken.pop()
            self._counts.pop()
        if self._taken:
            self._taken[-1] += 1
        self._depth = 0
        self.likelihood = 1.0
        return len(self._taken) > 0

    def ways(self) -> int:
        """Estimate the number of passes from the rolls of this one."""
        product = 1
        for count in self._counts:
            product *= count
        return product

    def unit(self) -> float:
        self.exact = False
        return (float(self.flat(0, _UNIT_SLICES - 1)) + 0.5) / _UNIT_SLICES

    def chance(self, probability: float) -> bool:
        if probability <= 0.0 or probability >= 1.0:
            return probability >= 1.0
        succeeds = self._branch(2) == 0
        self.likelihood *= probability if succeeds else 1.0 - probability
        return succeeds

    def flat(self, low: i64, high: i64) -> i64:
        if high <= low:
            return low
        self.likelihood /= float(high - low + 1)
        return low + self._branch(high - low + 1)

    def bell(self, low: i64, high: i64) -> i64:
        if high <= low:
            return low
        count = int(high - low + 1)
        step = self._branch(count)
        self.likelihood *= _triangle((step + 1) / count) - _triangle(step / count)
        return low + step

    def weighted(self, weights: vec[float]) -> i64:
        possible = [index for index, weight in enumerate(weights) if weight > 0.0]
        if not possible:
            return -1
        chosen = possible[self._branch(len(possible))]
        self.likelihood *= weights[chosen] / sum([weights[index] for index in possible])
        return chosen


def distribution_of(roll: RollFunction, budget: int, seed: int = 0) -> Distribution:
    """Run a trial in every way, or if there are more ways than the budget, sample that many."""
    distribution = Distribution()
    dice = _Branching()
    for _ in range(budget):
        result = roll(dice)
        distribution.add(result, dice.likelihood)
        if dice.ways() > 4 * budget:
            break
        if not dice.turn():
            distribution.exact = dice.exact
            return distribution
    return _sampled(roll, budget, seed)


def _sampled(roll: RollFunction, count: int, seed: int) -> Distribution:
    distribution = Distribution()
    distribution.exact = False
    dice = seeded(seed)
    for _ in range(count):
        distribution.add(roll(dice), 1.0 / count)
    return distribution
