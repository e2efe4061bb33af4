"""Counters that cost a list look-up: what the simulator keeps its statistics in."""

from typing import final


@final
class Entry:
    """The count of one thing over some fights."""

    def __init__(self, first: int) -> None:
        self.times = 0
        self.amount = 0
        self.peak = 0
        """The largest single amount."""
        self.fights = 0
        """How many fights it happened in."""
        self.first = first
        """The number of the first of them."""
        self.latest = -1


@final
class Ledger:
    """Entries by a small number, such as a definition's index or a cell. It grows as needed."""

    def __init__(self) -> None:
        self.entries: list[Entry | None] = []

    def note(self, key: int, fight_number: int, amount: int) -> Entry:
        """Count one occurrence, and give its entry."""
        entries = self.entries
        while len(entries) <= key:
            entries.append(None)
        entry = entries[key]
        if entry is None:
            entry = Entry(fight_number)
            entries[key] = entry
        entry.times += 1
        entry.amount += amount
        if amount > entry.peak:
            entry.peak = amount
        if entry.latest != fight_number:
            entry.latest = fight_number
            entry.fights += 1
        return entry

    def extend(self, key: int, amount: int) -> None:
        """Add to the amount of something that has been noted."""
        entry = self.entries[key]
        assert entry is not None
        entry.amount += amount

    def lines(self) -> dict[int, tuple[int, int, int, int, int]]:
        """Give each key's times, amount, peak, fights and first fight."""
        return {
            key: (entry.times, entry.amount, entry.peak, entry.fights, entry.first)
            for key, entry in enumerate(self.entries)
            if entry is not None
        }
