"""Values by fingerprint. A dictionary would box both, for each look-up."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_FREE: Final = -1
_FIRST_SLOTS: Final = 32


@final
class Memo:
    """A hash table whose keys are fingerprints, and so are never negative."""

    def __init__(self) -> None:
        self._keys = vec[i64]([_FREE] * _FIRST_SLOTS)
        self._values = vec[float]([0.0] * _FIRST_SLOTS)
        self._count: i64 = 0

    def has(self, key: i64) -> bool:
        """Tell whether a key has a value."""
        return self._keys[self._slot(key)] == key

    def get(self, key: i64) -> float:
        """Give the value of a key that has one."""
        return self._values[self._slot(key)]

    def keep(self, key: i64, value: float) -> None:
        """Give a value to a new key."""
        self._count += 1
        if 2 * self._count > len(self._keys):
            keys = self._keys
            values = self._values
            self._keys = vec[i64]([_FREE] * (4 * len(keys)))
            self._values = vec[float]([0.0] * (4 * len(keys)))
            for slot in range(len(keys)):
                if keys[slot] != _FREE:
                    self._put(keys[slot], values[slot])
        self._put(key, value)

    def _put(self, key: i64, value: float) -> None:
        slot = self._slot(key)
        self._keys[slot] = key
        self._values[slot] = value

    def _slot(self, key: i64) -> i64:
        last = len(self._keys) - 1
        slot = key & last
        while self._keys[slot] != key and self._keys[slot] != _FREE:
            slot = (slot + 1) & last
        return slot
