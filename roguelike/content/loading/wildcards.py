"""`*` in a patch's path: one patch for each place that it matches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from roguelike.content.errors import did_you_mean
from roguelike.content.loading.extends import Inheritance, Name, Written
from roguelike.content.loading.patch import WILDCARD, Patch, is_sign
from roguelike.content.loading.relative import (
    NOTHING,
    Defaults,
    is_relative,
    uses_old_value,
    where_old_values_are,
    with_defaults,
)
from roguelike.content.loading.tree import NAMED_ENTRIES, LocatedMap, count_nodes

MAX_MATCHES = 100_000
MAX_NODES = 2_000_000
_TOO_MANY_MATCHES = f"Wildcards match more than the limit of {MAX_MATCHES:,} places."
_TOO_MANY_NODES = f"Wildcards read and write more than the limit of {MAX_NODES:,} nodes."

_Keys = tuple[str, ...]


class Match(NamedTuple):
    """A patch with no wildcard and no `value`, and its definition with all that it inherits."""

    patch: Patch
    full: LocatedMap


class Wildcards:
    """Expands the patches of one load, within the limits."""

    def __init__(self, written: Written, defaults: Defaults) -> None:
        self._written = written
        self._defaults = defaults
        self._matches = 0
        self._nodes = 0

    def expand(self, patch: Patch) -> list[Match]:
        """Give the patches that one stands for. Each builds on the values from before them all."""
        if self._matches > MAX_MATCHES or self._nodes > MAX_NODES:
            # The patch that passed the limit has the fault.
            return []
        inheritance, search = Inheritance(self._written, set()), _Search(patch)
        size = count_nodes(patch.value) + len(patch.path)
        builds_on_old = is_relative(patch.value)
        found: dict[tuple[Name, _Keys], Match] = {}
        for name in self._names(patch):
            full = inheritance.full_or_written(name)
            self._spend(patch, 0, count_nodes(full))
            old = with_defaults(self._defaults, name[0], full) if builds_on_old else full
            for keys in search.within(old, 2, ()):
                self._spend(patch, 1, size)
                value = patch.value
                if not patch.appends:
                    value = where_old_values_are(value, keys, old)
                if value is not NOTHING:
                    found[name, keys] = Match(
                        replace(patch, path=[*name, *keys], value=value), full
                    )
        if not found:
            raise patch.refusal(f"This path matches nothing.{search.hint()}")
        matches = []
        for (name, keys), match in found.items():
            parent, own = inheritance.parents.get(name), self._written[name[0]][name[1]]
            # What a child inherits is changed once, in its parent.
            if (parent, keys) not in found or _states(own, keys):
                matches.append(match)
            if parent is not None:
                kept_out = _with_removals_by_key(own, inheritance.full(parent), keys[:-1])
                self._written[name[0]][name[1]] = kept_out
        # Removing an item from a list moves those after it.
        return matches[::-1] if patch.value is None else matches

    def _names(self, patch: Patch) -> Iterator[Name]:
        section, own_id = patch.path[:2]
        others = [each for each in self._written if each != "mutators"]
        for each in others if section == WILDCARD else [section]:
            ids = self._written[each]
            yield from (
                (each, one) for one in (ids if own_id == WILDCARD else {own_id} & ids.keys())
            )

    def _spend(self, patch: Patch, matches: int, nodes: int) -> None:
        self._matches += matches
        self._nodes += nodes
        if self._matches > MAX_MATCHES:
            raise patch.refusal(_TOO_MANY_MATCHES)
        if self._nodes > MAX_NODES:
            raise patch.refusal(_TOO_MANY_NODES)


class _Search:
    """Follows a path into definitions. It passes over a place that a plain patch would refuse."""

    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        self._path = path = patch.path
        self._needs_old = patch.value is None or (
            not patch.appends and uses_old_value(patch.value, path[2:])
        )
        self._furthest = 0
        self._keys_there: dict[str, Any] = {}

    def hint(self) -> str:
        """Suggest a key in place of the furthest step that was not found."""
        return did_you_mean(self._path[self._furthest], self._keys_there)

    def within(self, node: Any, at: int, keys: _Keys) -> Iterator[_Keys]:
        """Yield the keys of each place under a node that the path, from step `at` on, leads to."""
        path = self._path
        if at == len(path) or (self._patch.appends and at == len(path) - 1):
            yield (*keys, *path[at:])
            return
        step = path[at]
        if is_sign(path, at, WILDCARD):
            for key, inner in _entries(node):
                yield from self.within(inner, at + 1, (*keys, key))
        elif isinstance(node, list) and step.isdecimal():
            if len(step) < 10 and int(step) < len(node):
                yield from self.within(node[int(step)], at + 1, (*keys, step))
        elif isinstance(node, list):
            if len(node) == 1 and isinstance(node[0], dict):
                yield from self.within(node[0], at, (*keys, "0"))
        elif isinstance(node, dict):
            if step in node:
                yield from self.within(node[step], at + 1, (*keys, step))
            elif self._can_add(at):
                yield (*keys, *path[at:])
            elif at >= self._furthest:
                if at > self._furthest:
                    self._furthest, self._keys_there = at, {}
                self._keys_there.update(node)

    def _can_add(self, first: int) -> bool:
        """Tell whether the steps from one on can be made. Part of a rule or of a list cannot."""
        path = self._path
        into_entry = any(
            path[at - 1] in NAMED_ENTRIES for at in range(max(first, 3), len(path) - 1)
        )
        into_list = any(step.isdecimal() for step in path[first + 1 :])
        many = any(is_sign(path, at, WILDCARD) for at in range(first, len(path)))
        return not (self._needs_old or into_entry or into_list or many)


def _entries(node: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(node, dict):
        yield from node.items()
    elif isinstance(node, list):
        yield from ((str(index), item) for index, item in enumerate(node))


def _states(own: LocatedMap, keys: _Keys) -> bool:
    """Tell whether a definition has a say in what is at a place, itself or by a named rule."""
    node: Any = own
    for key in keys:
        if not isinstance(node, dict) or (node is not own and "extends" in node):
            return True
        if key not in node:
            return False
        node = node[key]
    return True


def _with_removals_by_key(own: Any, inherited: Any, keys: Sequence[str]) -> Any:
    """Spell out a `null` on a path, so that a new key under it brings no inherited one back."""
    if not (keys and isinstance(own, LocatedMap) and isinstance(inherited, LocatedMap)):
        return own
    key, below = keys[0], inherited.get(keys[0])
    if key not in own or not isinstance(below, LocatedMap):
        return own
    if own[key] is None:
        inner = LocatedMap(own.location)
        inner.update(dict.fromkeys(below))
    else:
        inner = own[key]
    inner = _with_removals_by_key(inner, below, keys[1:])
    if inner is not own[key]:
        own = own.copy()
        own[key] = inner
    return own
