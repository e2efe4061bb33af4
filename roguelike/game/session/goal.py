"""The optional goal of a fight, as its screen shows it."""

from typing import NamedTuple


class Goal(NamedTuple):
    """How an optional goal stands."""

    name: str
    description: str
    progress: str
    holds: bool
    """Whether a win now would meet it."""
