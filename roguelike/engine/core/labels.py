"""Labels: the ids, tags and damage types by which rules refer to things."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

_MASK_BITS: Final = 62
"""Labels share the bits of a mask, so that most failing tests need no table look-up."""


@final
class Label:
    """A name, numbered at load so that a fight never compares text."""

    def __init__(self, name: str, index: i64) -> None:
        self.name: Final = name
        self.index: Final = index
        self.bit: Final[i64] = 1 << (index % _MASK_BITS)
        self.tally: i64 = -1
        """Its place in a fight's counts of creatures, once a creature has had it."""
        self._alone: Labels | None = None

    def alone(self) -> "Labels":
        """Give the set that holds just this label."""
        if self._alone is None:
            self._alone = Labels([self])
        return self._alone


@final
class Labels:
    """An ordered set of labels."""

    def __init__(self, members: list[Label]) -> None:
        self.members: Final = list(dict.fromkeys(members))
        table = bytearray(max([label.index + 1 for label in members], default=0))
        self._mask: i64 = 0
        for label in members:
            table[label.index] = 1
            self._mask |= label.bit
        self._table: Final = vec[u8](table)

    def has(self, label: Label) -> bool:
        """Tell whether the label is a member."""
        if not self._mask & label.bit:
            return False
        return label.index < len(self._table) and self._table[label.index] != 0

    def meets(self, others: "Labels") -> bool:
        """Tell whether the two sets share a member."""
        if not self._mask & others._mask:
            return False
        for label in others.members:  # noqa: SIM110
            if self.has(label):
                return True
        return False

    def names(self) -> list[str]:
        """List the members' names."""
        return [label.name for label in self.members]


NO_LABELS: Final = Labels([])
