"""What blocks of runs say of each reward and each pair.

A block gives one difference for each, and blocks have seeds of their own. So their differences are
independent, however alike the runs of one block are.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from statistics import NormalDist, fmean

from roguelike.game.campaign.run import WON
from roguelike.lab.rewards.job import RewardRow
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.layouts import student

USUAL = ""
"""Stands for whichever of the usual rewards a block has."""
_UNIT = 10_000
_LIKELY_HP_LEFT = 0.3
_LIKELY_WINS = 0.5
"""A block's difference may well be this large, however small those so far were."""


class Effect:
    """One figure's differences, from the blocks so far."""

    def __init__(self, likely: float = _LIKELY_HP_LEFT) -> None:
        self._differences = Differences(scale=round(_UNIT * likely))

    def add(self, difference: float) -> None:
        """Count one block."""
        whole = round(_UNIT * difference)
        self._differences.add(whole)
        self._differences.scale = max(self._differences.scale, abs(whole))

    @property
    def blocks(self) -> int:
        """How many have been counted."""
        return self._differences.pairs

    def estimate(self, among: int = 1) -> Estimate:
        """Give the mean, with an interval that holds at 95% for so many effects together."""
        z = student(NormalDist().inv_cdf(1 - 0.025 / among), self.blocks + 1)
        low, high = self._differences.interval(z)
        return Estimate(self._differences.mean / _UNIT, (low / _UNIT, high / _UNIT))

    @property
    def promise(self) -> float:
        """The mean, weighed by the evidence for it."""
        return self._differences.mean * math.sqrt(self.blocks)


class Effects:
    """The differences in HP left and in runs won."""

    def __init__(self) -> None:
        self.hp_left, self.wins = Effect(), Effect(_LIKELY_WINS)
        self.runs = 0
        """How many had the reward, or both of the pair."""

    def add(self, more: Sequence[RewardRow], fewer: Sequence[RewardRow], factor: int = 1) -> None:
        """Count the gap between two halves of a block."""
        self.runs += len(more) // factor
        self.hp_left.add(
            factor * fmean(a.hp_left - b.hp_left for a, b in zip(more, fewer, strict=True))
        )
        self.wins.add(factor * (_win_rate(more) - _win_rate(fewer)))


def _win_rate(rows: Sequence[RewardRow]) -> float:
    return fmean(row.result == WON for row in rows)


class Tally:
    """The effects of the rewards and of their pairs."""

    def __init__(self, needs: dict[str, str], usual: Sequence[str] = ()) -> None:
        self._needs, self._usual = needs, usual
        self.alone: dict[str, Effects] = defaultdict(Effects)
        self.together: dict[tuple[str, str], Effects] = defaultdict(Effects)
        """What a pair adds to the sum of the two alone."""

    def add(self, rewards: Sequence[str], rows: Sequence[RewardRow]) -> None:
        """Count a block. A reward that none of its runs got tells nothing."""
        given = {name for row in rows for name in row.given.split()}
        bits = {name: 1 << index for index, name in enumerate(rewards) if name in given}
        for name, bit in bits.items():
            needed = bits.get(self._needs.get(name, ""), 0)
            runs = [run for run in range(len(rows)) if run & needed == needed and not run & bit]
            effects = self.alone[USUAL if name in self._usual else name]
            effects.add([rows[run | bit] for run in runs], [rows[run] for run in runs])
        for one, other in combinations(sorted(bits.keys() - self._usual), 2):
            if one != self._needs.get(other) and other != self._needs.get(one):
                both = bits[one] | bits[other]
                alike = [row for run, row in enumerate(rows) if run & both in (0, both)]
                unlike = [row for run, row in enumerate(rows) if run & both not in (0, both)]
                self.together[one, other].add(alike, unlike, factor=2)
