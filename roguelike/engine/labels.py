"""Labels: the ids, tags and damage types by which rules refer to things."""

from typing import Final, final


@final
class Label:
    """A name, numbered at load so that a fight never compares text."""

    def __init__(self, name: str, index: int) -> None:
        self.name = name
        self.index = index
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
        self.members = list(dict.fromkeys(members))
        table = bytearray(max([label.index + 1 for label in members], default=0))
        for label in members:
            table[label.index] = 1
        self._table = bytes(table)

    def has(self, label: Label) -> bool:
        """Tell whether the label is a member."""
        return label.index < len(self._table) and self._table[label.index] != 0

    def meets(self, others: "Labels") -> bool:
        """Tell whether the two sets share a member."""
        for label in others.members:  # noqa: SIM110
            if self.has(label):
                return True
        return False

    def names(self) -> list[str]:
        """List the members' names."""
        return [label.name for label in self.members]


NO_LABELS: Final = Labels([])
