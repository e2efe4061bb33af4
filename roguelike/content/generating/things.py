"""What a generated map must hold."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Thing:
    """Something to place, by the character that stands for it."""

    symbol: str
    count: int
    size: int = 1
    creature: bool = False
    blocks: bool = False
    """Whether it stays in the way: a creature that does not walk, a pillar, a trap."""
    patch: bool = False
    """Whether its cells lie together, as water does."""
    walks: bool = False


def may_fit(width: int, height: int, things: Sequence[Thing]) -> bool:
    """Tell whether the things and the hero would fit if there were no walls but the outer one."""
    return sum(thing.count * thing.size**2 for thing in things) < (width - 2) * (height - 2)
