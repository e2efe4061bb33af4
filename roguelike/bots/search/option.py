"""A first command, and what the search has found that it is worth."""

import math
from typing import Final, final

from roguelike.engine.systems.turns.commands import Command


@final
class Option:
    """Values are in the hero's full HP, and only their differences mean anything."""

    def __init__(self, command: Command) -> None:
        self.command: Final = command
        self.values: Final[list[float]] = []
        """One for each seed that it has been played on."""
        self.total = 0.0
        self.line: list[Command] = [command]
        """The best commands that the search found, starting with this one."""
        self.plan: list[Command] = []
        """The first of them on each turn."""

    def add(self, value: float) -> None:
        """Take in its value on the next seed."""
        self.values.append(value)
        self.total += value

    def lead(self, other: "Option") -> float:
        """Give its mean lead over another, on the seeds that both have been played on."""
        count = min(len(self.values), len(other.values))
        total = 0.0
        for index in range(count):
            total += self.values[index] - other.values[index]
        return total / float(max(1, count))

    def error(self, other: "Option") -> float:
        """Give the standard error of that lead."""
        count = min(len(self.values), len(other.values))
        mean = self.lead(other)
        squares = 0.0
        for index in range(count):
            deviation = self.values[index] - other.values[index] - mean
            squares += deviation * deviation
        return math.sqrt(squares + 1e-3) / float(max(1, count))


def best_first(options: list[Option]) -> list[Option]:
    """Sort options that have been played on the same seeds. Equals keep their order."""
    return sorted(options, key=_lowest_last)


def _lowest_last(option: Option) -> float:
    return -option.total
