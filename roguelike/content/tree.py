"""Mappings and lists that remember where each key and value was written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from roguelike.content.faults import ContentError, Fault, Mark, printable

MAX_DEPTH = 64
MAX_NODES = 500_000
TOO_DEEP = f"This is nested too deep: the limit is {MAX_DEPTH} levels."
NAMED_ENTRIES = ("rules", "moves", "phases", "abilities")
"""Keys under which the modder names each entry."""

_SHORT_TEXT = 100
_CHARACTERS_PER_NODE = 8
_STEP_KEYS = ("do", "warn")
_NAMED_BY_MODDER = (*NAMED_ENTRIES, "creatures", "heroes", "items", "buffs", "encounters", "gear")


class MarkedMap(dict[str, Any]):
    """A mapping from YAML. Subtrees are shared between definitions, so never change one."""

    __slots__ = ("mark", "marks")

    def __init__(self, mark: Mark | None = None) -> None:
        self.mark = mark
        self.marks: dict[str, tuple[Mark | None, Mark | None]] = {}

    def put(self, key: str, value: Any, key_mark: Mark | None, value_mark: Mark | None) -> None:
        """Set a key, with the places of the key and of its value."""
        self[key] = value
        self.marks[key] = (key_mark, value_mark)

    def marks_of(self, key: str) -> tuple[Mark | None, Mark | None]:
        """Give the places of a key and of its value."""
        return self.marks.get(key, (None, None))

    def copy(self) -> "MarkedMap":
        twin = MarkedMap(self.mark)
        twin.update(self)
        twin.marks.update(self.marks)
        return twin


class MarkedList(list[Any]):
    """A list from YAML."""

    __slots__ = ("mark", "marks")

    def __init__(self, mark: Mark | None = None) -> None:
        self.mark = mark
        self.marks: list[Mark | None] = []

    def put(self, value: Any, mark: Mark | None) -> None:
        """Append a value, with its place."""
        self.append(value)
        self.marks.append(mark)

    def copy(self) -> "MarkedList":
        twin = MarkedList(self.mark)
        twin.extend(self)
        twin.marks.extend(self.marks)
        return twin


def locate(tree: object, path: Sequence[str | int], key: bool = False) -> Mark | None:
    """Find where the value at a path, or with `key` its key, was written.

    Steps that the tree lacks are passed over, so the answer is the nearest place there is.
    """
    nearest: Mark | None = getattr(tree, "mark", None)
    for step in path:
        if isinstance(tree, MarkedMap) and isinstance(step, str) and step in tree:
            key_mark, value_mark = tree.marks_of(step)
            tree = tree[step]
            # A collection starts a line below its key, on an entry that may be faultless.
            at_key = key or isinstance(tree, dict | list)
            nearest = (key_mark if at_key else value_mark) or nearest
        elif isinstance(tree, MarkedList) and isinstance(step, int) and 0 <= step < len(tree):
            nearest = tree.marks[step] or nearest
            tree = tree[step]
    return nearest


def as_steps(value: Any, key: str, parent: str) -> Any:
    """Put a lone step in a list, so that an override replaces it rather than merging into it."""
    if key not in _STEP_KEYS or parent in _NAMED_BY_MODDER or not isinstance(value, MarkedMap):
        return value
    steps = MarkedList(value.mark)
    steps.put(value, value.mark)
    return steps


def dotted(path: Iterable[str | int]) -> str:
    """Write a path as a patch would."""
    return ".".join(map(str, path))


def count_nodes(tree: object) -> int:
    """Count the keys and values of a tree. A long text counts as many."""
    if isinstance(tree, str):
        return 1 + max(0, len(tree) - _SHORT_TEXT) // _CHARACTERS_PER_NODE
    if isinstance(tree, dict):
        return 1 + sum(map(count_nodes, tree)) + sum(map(count_nodes, tree.values()))
    return 1 + sum(map(count_nodes, tree)) if isinstance(tree, list) else 1


def from_plain(data: Any, depth: int = 0) -> Any:
    """Turn data that came as JSON into a tree without marks."""
    if depth > 2 * MAX_DEPTH:
        raise ContentError([Fault(None, "", TOO_DEEP)])
    if isinstance(data, Mapping):
        mapping = MarkedMap()
        for key, value in data.items():
            mapping[printable(str(key))] = from_plain(value, depth + 1)
        return mapping
    if isinstance(data, list | tuple):
        items = MarkedList()
        for value in data:
            items.put(from_plain(value, depth + 1), None)
        return items
    return printable(data) if isinstance(data, str) else data
