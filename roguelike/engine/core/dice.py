"""The seeded generator and the rolls made with it."""

from typing import Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64, u64

MAX_SEED: Final = (1 << 64) - 1
_WORD: Final = 0xFFFFFFFF
_T = TypeVar("_T")


def _scramble(seed: u64) -> u64:
    """Take one step of SplitMix64. Each mask cuts off what compiled code would lose anyway."""
    mixed = (seed + 0x9E3779B97F4A7C15) & MAX_SEED
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
    return mixed ^ (mixed >> 31)


def _low_bits(number: int) -> u64:
    return u64(number if 0 <= number <= MAX_SEED else number & MAX_SEED)


def derive_seed(seed: int, index: int) -> int:
    """Give the seed of fight `index` in a batch. It depends on these two numbers alone."""
    return _scramble((_scramble(_low_bits(seed)) + _low_bits(index)) & MAX_SEED)


class Dice:
    """xoshiro128**, on masked words so that compiled and interpreted code draw alike."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> "Dice":
        """Give a generator that will draw the same numbers."""
        return Dice(self.a, self.b, self.c, self.d)

    def copy_from(self, other: "Dice") -> None:
        """Go on with the numbers that another generator will draw."""
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d

    def _draw(self) -> i64:
        b = self.b
        spun = (b * 5) & _WORD
        drawn = ((((spun << 7) | (spun >> 25)) & _WORD) * 9) & _WORD
        c = self.c ^ self.a
        d = self.d ^ b
        self.b = b ^ c
        self.a ^= d
        self.c = c ^ ((b << 9) & _WORD)
        self.d = ((d << 11) | (d >> 21)) & _WORD
        return drawn

    def unit(self) -> float:
        """Roll a real number from 0 up to, but not including, 1."""
        return float(self._draw()) * (1.0 / 4294967296.0)

    def chance(self, probability: float) -> bool:
        """Succeed with the given probability. A certainty draws nothing."""
        return probability >= 1.0 or (probability > 0.0 and self.unit() < probability)

    def hits(self, probability: float, on_hero: bool) -> bool:
        """Roll to hit. Dice that forecast the worst need to know whose roll this is."""
        return self.chance(probability)

    def armor(self, most: i64, of_hero: bool) -> i64:
        """Roll what armor stops."""
        return self.flat(0, most)

    def flat(self, low: i64, high: i64) -> i64:
        """Roll a whole number from `low` to `high`, all equally likely."""
        if high <= low:
            return low
        return low + ((self._draw() * (high - low + 1)) >> 32)

    def bell(self, low: i64, high: i64) -> i64:
        """Roll a whole number from `low` to `high` on a triangular curve."""
        if high <= low:
            return low
        middle = (self._draw() + self._draw()) >> 1
        return low + ((middle * (high - low + 1)) >> 32)

    def weighted(self, weights: vec[float]) -> i64:
        """Roll an index, each as likely as its weight. Give -1 if no weight is positive."""
        total = 0.0
        for weight in weights:
            total += max(weight, 0.0)
        left = self.unit() * total
        chosen: i64 = -1
        for index, weight in enumerate(weights):
            if weight > 0.0:
                chosen = index
                left -= weight
                if left < 0.0:
                    break
        return chosen


@final
class _WidestDice(Dice):
    def unit(self) -> float:
        return 0.5

    def chance(self, probability: float) -> bool:
        return probability > 0.0

    def flat(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return max(low, high)


WIDEST: Final[Dice] = _WidestDice(1, 1, 1, 1)
"""Dice with which an area has every cell that it could have."""


def draw(dice: Dice, numbers: vec[i64], count: i64) -> vec[i64]:
    """Take up to `count` of some numbers at random."""
    if dice is WIDEST:
        return numbers
    pool = numbers[:]
    drawn = vec[i64]([0] * max(0, min(count, len(pool))))
    for place in range(len(drawn)):
        drawn[place] = take(dice, pool, len(pool) - place)
    return drawn


def take(dice: Dice, pool: vec[i64], left: i64) -> i64:
    """Take one of the first `left` in a pool at random, and move the last to its place."""
    index = dice.flat(0, left - 1)
    taken = pool[index]
    pool[index] = pool[left - 1]
    return taken


def draw_from(dice: Dice, things: list[_T], count: i64) -> list[_T]:
    """Take up to `count` of a list at random."""
    return [things[index] for index in draw(dice, vec[i64](range(len(things))), count)]


def seeded(seed: int) -> Dice:
    """Make a generator from a seed of up to 64 bits."""
    first = _scramble(_low_bits(seed))
    second = _scramble(first)
    return Dice(i64(first & _WORD), i64(first >> 32), i64(second & _WORD), i64(second >> 32) | 1)
