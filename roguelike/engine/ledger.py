"""Counters that cost a list look-up: what the simulator keeps its statistics in."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Entry:
    """The count of one thing over some fights."""

    def __init__(self, first: i64) -> None:
        self.times: i64 = 0
        self.amount: i64 = 0
        self.peak: i64 = 0
        """The largest single amount."""
        self.fights: i64 = 0
        """How many fights it happened in."""
        self.first: Final = first
        """The number of the first of them."""
        self.latest: i64 = -1


@final
class Ledger:
    """Entries by a small number, such as a definition's index or a cell. It grows as needed."""

    def __init__(self) -> None:
        self.entries: Final[list[Entry | None]] = []
        self._keys: Final[list[int]] = []

    def note(self, key: i64, fight_number: i64, amount: i64) -> Entry:
        """Count one occurrence, and give its entry."""
        entries = self.entries
        if len(entries) <= key:
            entries.extend([None] * (key + 1 - len(entries)))
        entry = entries[key]
        if entry is None:
            entry = Entry(fight_number)
            entries[key] = entry
            self._keys.append(key)
        entry.times += 1
        entry.amount += amount
        if amount > entry.peak:
            entry.peak = amount
        if entry.latest != fight_number:
            entry.latest = fight_number
            entry.fights += 1
        return entry

    def extend(self, key: i64, amount: i64) -> None:
        """Add to the amount of something that has been noted."""
        entry = self.entries[key]
        assert entry is not None
        entry.amount += amount

    def lines(self) -> dict[int, tuple[int, int, int, int, int]]:
        """Give each key's times, amount, peak, fights and first fight."""
        return {
            key: (entry.times, entry.amount, entry.peak, entry.fights, entry.first)
            for key in sorted(self._keys)
            if (entry := self.entries[key]) is not None
        }
