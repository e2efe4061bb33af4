"""Which rewards each run is given.

A block is a few rewards and one seed. It has a run for each subset of them, so each reward is in
half of the runs, and each run tells of every reward and of every pair: a factorial design.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.game.campaign.ways import draw

BLOCK = 3
"""The most studied rewards in a block. Many more would make its hero unlike a real one."""


@dataclass(frozen=True)
class Design:
    """An endless series of rounds. Each has every studied reward in at least one block."""

    seed: int
    studied: tuple[str, ...]
    usual: tuple[str, ...] = ()
    """Each block also has one of these, if there are any."""

    @property
    def blocks(self) -> int:
        """In a round."""
        return math.ceil(len(self.studied) / BLOCK)

    @property
    def runs(self) -> int:
        """In a block."""
        return 1 << (min(BLOCK, len(self.studied)) + bool(self.usual))

    def rewards(self, block: int) -> tuple[str, ...]:
        """Give a block's rewards. Its run k has those whose bits are set in k."""
        number, place = divmod(block, self.blocks)
        order = _shuffled(self.studied, derive_seed(self.seed, 3 * number + 1))
        size = min(BLOCK, len(order))
        own = tuple(order[(place * size + index) % len(order)] for index in range(size))
        if not self.usual:
            return own
        dice = seeded(derive_seed(self.seed, 3 * block + 2))
        return (*own, self.usual[dice.flat(0, len(self.usual) - 1)])

    def run_seed(self, block: int) -> int:
        """Give the seed that a block's runs share."""
        return derive_seed(self.seed, 3 * block)


@lru_cache(8)
def _shuffled(names: tuple[str, ...], seed: int) -> list[str]:
    return draw(seeded(seed), names, [1.0] * len(names), len(names))
