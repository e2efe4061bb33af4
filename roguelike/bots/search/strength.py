"""How hard a bot thinks, and what it overlooks."""

from typing import final

from mypy_extensions import i64


@final
class Strength:
    """The planner's, until changed. Effort is counted and never timed, so that fights repeat."""

    def __init__(self) -> None:
        self.depth: i64 = 4
        """The turns that the tree looks ahead."""
        self.width: i64 = 4
        """The positions that it keeps on each turn."""
        self.samples: i64 = 2
        """The further seeds on which its best commands are searched again."""
        self.horizon: i64 = 20
        """The turns of a rollout."""
        self.budget: i64 = 150
        """The rollouts after which no further round starts."""
        self.overlooked_marks = 0.0
        self.overlooked_options = 0.0
