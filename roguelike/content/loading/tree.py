"""Mappings and lists that remember where each key and value was written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from roguelike.content.errors import ContentError, Fault, Location, printable

MAX_DEPTH = 64
MAX_NODES = 500_000
TOO_DEEP = f"This is nested too deep: the limit is {MAX_DEPTH} levels."
NAMED_ENTRIES = ("rules", "moves", "phases", "abilities")
"""Keys under which the modder names each entry."""

_SHORT_TEXT = 100
_CHARACTERS_PER_NODE = 8
_STEP_KEYS = ("do", "warn")
_NAMED_BY_MODDER = (*NAMED_ENTRIES, "creatures", "heroes", "items", "buffs", "encounters", "gear")


class LocatedMap(dict[str, Any]):
    """A mapping from YAML. Subtrees are shared between definitions, so never change one."""

    __slots__ = ("location", "locations")

    def __init__(self, location: Location | None = None) -> None:
        self.location = location
        self.locations: dict[str, tuple[Location | None, Location | None]] = {}

    def put(
        self, key: str, value: Any, key_location: Location | None, value_location: Location | None
    ) -> None:
        """Set a key, with the places of the key and of its value."""
        self[key] = value
        self.locations[key] = (key_location, value_location)

    def locations_of(self, key: str) -> tuple[Location | None, Location | None]:
        """Give the places of a key and of its value."""
        return self.locations.get(key, (None, None))

    def copy(self) -> "LocatedMap":
        clone = LocatedMap(self.location)
        clone.update(self)
        clone.locations.update(self.locations)
        return clone


class LocatedList(list[Any]):
    """A list from YAML."""

    __slots__ = ("location", "locations")

    def __init__(self, location: Location | None = None) -> None:
        self.location = location
        self.locations: list[Location | None] = []

    def put(self, value: Any, location: Location | None) -> None:
        """Append a value, with its place."""
        self.append(value)
        self.locations.append(location)

    def copy(self) -> "LocatedList":
        clone = LocatedList(self.location)
        clone.extend(self)
        clone.locations.extend(self.locations)
        return clone


def locate(tree: object, path: Sequence[str | int], key: bool = False) -> Location | None:
    """Find where the value at a path, or with `key` its key, was written.

    Steps that the tree lacks are passed over, so the answer is the nearest place there is.
    """
    nearest: Location | None = getattr(tree, "location", None)
    for step in path:
        if isinstance(tree, LocatedMap) and isinstance(step, str) and step in tree:
            key_location, value_location = tree.locations_of(step)
            tree = tree[step]
            # A collection starts a line below its key, on an entry that may be faultless.
            at_key = key or isinstance(tree, dict | list)
            nearest = (key_location if at_key else value_location) or nearest
        elif isinstance(tree, LocatedList) and isinstance(step, int) and 0 <= step < len(tree):
            nearest = tree.locations[step] or nearest
            tree = tree[step]
    return nearest


def descend(node: Any, path: Iterable[str]) -> Any:
    """Give what a tree has at a path, or None. The only item of a list needs no index."""
    for step in path:
        if isinstance(node, list) and len(node) == 1 and not step.isdecimal():
            node = node[0]
        if isinstance(node, list) and step.isdecimal() and len(step) < 10:
            node = node[int(step)] if int(step) < len(node) else None
        else:
            node = node.get(step) if isinstance(node, dict) else None
    return node


def as_steps(value: Any, key: str, parent: str) -> Any:
    """Put a lone step in a list, so that an override replaces it rather than merging into it."""
    if key not in _STEP_KEYS or parent in _NAMED_BY_MODDER or not isinstance(value, LocatedMap):
        return value
    steps = LocatedList(value.location)
    steps.put(value, value.location)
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
    """Turn data that came as JSON into a tree without locations."""
    if depth > 2 * MAX_DEPTH:
        raise ContentError([Fault(None, "", TOO_DEEP)])
    if isinstance(data, Mapping):
        mapping = LocatedMap()
        for key, value in data.items():
            mapping[printable(str(key))] = from_plain(value, depth + 1)
        return mapping
    if isinstance(data, list | tuple):
        items = LocatedList()
        for value in data:
            items.put(from_plain(value, depth + 1), None)
        return items
    return printable(data) if isinstance(data, str) else data
