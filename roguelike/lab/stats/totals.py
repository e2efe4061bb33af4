"""What some fights add up to. It is all whole numbers, so the order of adding never matters."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from roguelike.engine.model.rulebook import Rulebook
from roguelike.engine.observers.statistics import Statistics


class Count(NamedTuple):
    """How often one thing happened."""

    times: int = 0
    amount: int = 0
    peak: int = 0
    """The largest single amount."""
    fights: int = 0
    """How many fights it happened in."""
    first: int = -1
    """The number of the first of them."""

    def plus(self, other: "Count") -> "Count":
        """Add the count from other fights."""
        return Count(
            self.times + other.times,
            self.amount + other.amount,
            max(self.peak, other.peak),
            self.fights + other.fights,
            min(self.first, other.first),
        )


Table = dict[Any, Count]
"""Keyed by a definition's path, or by a number such as a fight's length."""


@dataclass
class Totals:
    """Tables of counts, by the names that `Statistics` gives them."""

    tables: dict[str, Table] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Table:
        return self.tables.get(name, {})

    def count(self, name: str, key: str | int) -> Count:
        """Give one count, which is empty if the thing never happened."""
        return self[name].get(key, Count())

    def times(self, name: str) -> int:
        """Add up how often anything in a table happened."""
        return sum(count.times for count in self[name].values())

    def amount(self, name: str) -> int:
        """Add up a table's amounts."""
        return sum(count.amount for count in self[name].values())

    def note(self, name: str, key: str | int, fight: int, amount: int = 0) -> None:
        """Count something that happens at most once in a fight."""
        self.add(name, [(key, Count(1, amount, amount, 1, fight))])

    def add(self, name: str, counts: Iterable[tuple[str | int, Count]]) -> None:
        """Add counts from other fights to a table."""
        table = self.tables.setdefault(name, {})
        for key, count in counts:
            table[key] = table[key].plus(count) if key in table else count

    def absorb(self, other: "Totals") -> None:
        """Add the totals of other fights."""
        for name, table in other.tables.items():
            self.add(name, table.items())

    def add_statistics(self, statistics: Statistics, book: Rulebook) -> None:
        """Add what an observer counted. Indexes differ between processes, so they become paths."""
        for name, counters in statistics.by_definition.items():
            lines = counters.lines().items()
            self.add(name, ((book.named[index].path, Count(*line)) for index, line in lines))
        for name, counters in statistics.by_number.items():
            self.add(name, ((number, Count(*line)) for number, line in counters.lines().items()))
