"""The unit of time, the engine's limits, and the error for content that breaks them."""

import math
from typing import Final

from mypy_extensions import i64

TURN: Final = 1200
"""Ticks in a turn."""
NEVER: Final[i64] = 1 << 50
"""The time of something that is not scheduled."""
NOWHERE: Final[i64] = -1
"""In place of a cell."""
FAR: Final[i64] = 9999
"""The distance to what is missing or out of reach."""

MAX_ARENA_SIDE: Final = 256
MAX_CREATURES: Final = 1000
MAX_SIZE: Final = 4
MAX_SEGMENTS: Final = 32
MAX_DELAYED: Final = 1000
"""The delayed effects that can wait at once, and likewise the projectiles in the air."""
MAX_LAUNCHED: Final = 64
"""Projectiles from one cell in one step."""
MAX_FLIGHT: Final = 1000
"""The most cells that a projectile flies one way, and the most times that it bounces."""
MAX_RULE_DEPTH: Final = 64
MAX_EFFECTS: Final = 100_000
MAX_TERRAINS: Final = 256
MAX_SIGHT: Final = 40
MAX_LEVEL: Final = 1000
MAX_NUMBER: Final = 1_000_000_000
MAX_FREE_COMMANDS: Final = 1000
"""Commands in a row that take no time, after which whoever gives them counts as stuck."""
HERO_TURN_LIMIT: Final = 5000
WORLD_TURN_LIMIT: Final = 50_000


class RuleError(Exception):
    """Content did something impossible in a fight. The message names the rules."""


def whole(number: float) -> i64:
    """Round down, into the range that the engine counts in."""
    if number >= MAX_NUMBER:
        return MAX_NUMBER
    # The small addition keeps 29% of 100 from becoming 28. Compiled, `int` is far faster than
    # `floor`.
    if number >= 0.0:
        return int(number + 1e-9)
    return math.floor(number + 1e-9) if number > -MAX_NUMBER else -MAX_NUMBER


def bounded(number: float) -> float:
    """Keep a number that is about to be stored finite."""
    if number >= MAX_NUMBER:
        return float(MAX_NUMBER)
    return number if number > -MAX_NUMBER else float(-MAX_NUMBER)


def ticks(turns: float) -> i64:
    """Convert a duration to ticks. Whatever takes time takes at least one."""
    count = turns * TURN + 0.5
    if count >= MAX_NUMBER:
        return MAX_NUMBER
    return int(count) if count >= 1.0 else 1
