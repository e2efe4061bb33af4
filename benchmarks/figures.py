"""A measured figure, its target, and how long to spend on measuring."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Figure:
    """One row of the results. A `value` of None means that it could not be measured."""

    name: str
    value: float | None
    unit: str
    detail: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        """Whether it was measured, and fell on the wrong side of its target."""
        if self.value is None:
            return False
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        value = "-" if self.value is None else f"{self.value:,.2f}"
        target = ""
        if self.at_least is not None:
            target = f">= {self.at_least:.3g}"
        elif self.at_most is not None:
            target = f"<= {self.at_most:.3g}"
        verdict = "" if not target or self.value is None else "MISSED" if self.missed else "met"
        return f"{self.name:<36}{value:>8} {self.unit:<3}{target:<10}{verdict:<7}{self.detail}"


class Plan(NamedTuple):
    """What to measure, and for how long."""

    encounters: list[str]
    scale: float
    """1 for the sizes that the targets state, and less for a quick look."""
    rows: Sequence[str] = ()
    """Those of the part `features`."""

    def count(self, full: int) -> int:
        """Scale a number of fights or repeats."""
        return max(1, round(full * self.scale))
