"""The counters that hold the simulator's statistics. Updating one costs a list look-up."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Counter:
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
class Counters:
    """Counters indexed by a small number, such as a definition's index or a cell."""

    def __init__(self) -> None:
        self.counters = vec[Counter | None]()
        self._keys: Final[list[int]] = []

    def note(self, key: i64, fight_number: i64, amount: i64) -> Counter:
        """Count one occurrence, and give its counter."""
        counter = self.counters[key] if key < len(self.counters) else None
        if counter is None:
            counter = self._open(key, fight_number)
        counter.times += 1
        counter.amount += amount
        if amount > counter.peak:
            counter.peak = amount
        if counter.latest != fight_number:
            counter.latest = fight_number
            counter.fights += 1
        return counter

    def _open(self, key: i64, fight_number: i64) -> Counter:
        lacking = key + 1 - len(self.counters)
        if lacking > 0:
            self.counters = extend(self.counters, vec[Counter | None]([None] * lacking))
        counter = self.counters[key] = Counter(fight_number)
        self._keys.append(key)
        return counter

    def extend(self, key: i64, amount: i64) -> None:
        """Add to the amount of something that has been noted."""
        counter = self.counters[key]
        assert counter is not None
        counter.amount += amount

    def lines(self) -> dict[int, tuple[int, int, int, int, int]]:
        """Give each key's times, amount, peak, fights and first fight."""
        return {
            key: (counter.times, counter.amount, counter.peak, counter.fights, counter.first)
            for key in sorted(self._keys)
            if (counter := self.counters[key]) is not None
        }
