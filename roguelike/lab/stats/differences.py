"""The mean difference between paired fights, and its interval."""

import math
from dataclasses import dataclass, field
from typing import Literal

from roguelike.lab.stats.intervals import Z95, Estimate, Interval
from roguelike.lab.stats.layouts import Layout, LayoutSample, Sums

PairVerdict = Literal["higher", "lower", "unclear", "identical"]


@dataclass
class Differences:
    """Whole-number differences between paired fights."""

    pairs: int = 0
    total: int = 0
    squares: int = 0
    bound: float = math.inf
    """The largest difference that is possible."""
    scale: int = 1
    """How large a difference may well be, though none so large has been seen."""
    sample: LayoutSample = field(default_factory=LayoutSample)
    """The layouts of the same pairs, which its owner counts. Several figures can share it."""
    by_layout: Sums = field(default_factory=Sums)

    def add(self, difference: int, layouts: tuple[Layout, ...] = ()) -> None:
        """Count one pair."""
        self.pairs += 1
        self.total += difference
        self.squares += difference * difference
        if difference:
            self.by_layout.add(difference, layouts)

    @property
    def mean(self) -> float:
        """The mean difference."""
        return self.total / self.pairs if self.pairs else 0.0

    def interval(self, z: float = Z95) -> Interval:
        """Give the interval of the mean difference, over all the layouts that there could be."""
        return self._interval(z, self.sample.weight(self.by_layout, z))

    def pool_interval(self, z: float = Z95) -> Interval:
        """Give the interval of the mean difference on just the layouts that the arena has."""
        return self._interval(z, 1.0)

    def estimate(self, unit: int = 1) -> Estimate:
        """Give the mean difference and its interval, divided by `unit`."""
        low, high = self.interval()
        return Estimate(self.mean / unit, (low / unit, high / unit))

    def verdict(self) -> PairVerdict:
        """Say on which side of 0 the interval lies."""
        low, high = self.interval()
        if low > 0.0:
            return "higher"
        return "lower" if high < 0.0 else "unclear"

    def _interval(self, z: float, weight: float) -> Interval:
        # Two made-up pairs, of plus and minus `scale`, keep its coverage when few pairs differ.
        # For wins, that is Bonett and Price's adjusted Wald interval.
        pairs = weight * self.pairs + 2
        centre = weight * self.total / pairs
        squares = weight * self.squares + 2 * self.scale**2
        spread = z * math.sqrt((squares / pairs - centre * centre) / pairs)
        return max(-self.bound, centre - spread), min(self.bound, centre + spread)
