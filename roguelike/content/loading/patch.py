"""`patch` and `--set`: changes to definitions, addressed by dotted paths."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from roguelike.content.errors import ContentError, Fault, Location, did_you_mean, printable
from roguelike.content.loading.extends import (
    MAX_INHERITED_NODES,
    TOO_MUCH_INHERITED,
    Inheritance,
    Name,
    Written,
    overlay,
)
from roguelike.content.loading.relative import is_relative, with_old_values
from roguelike.content.loading.tree import (
    MAX_DEPTH,
    NAMED_ENTRIES,
    TOO_DEEP,
    LocatedList,
    LocatedMap,
    as_steps,
    count_nodes,
    dotted,
)
from roguelike.content.loading.yaml_reader import read_setting, split_path
from roguelike.errors import UsageError

_Node = TypeVar("_Node", LocatedMap, LocatedList)


@dataclass(frozen=True)
class Patch:
    """A new value for one path."""

    path: list[str]
    value: Any
    path_location: Location | None
    value_location: Location | None

    def leaves(self) -> Iterator["Patch"]:
        """Split a patch that gives a mapping into one patch for each value in it."""
        if not isinstance(self.value, LocatedMap):
            yield self
            return
        for key, value in self.value.items():
            yield from Patch([*self.path, key], value, *self.value.locations_of(key)).leaves()

    def refusal(self, message: str) -> ContentError:
        """Make the error for a patch that cannot be applied."""
        return ContentError([Fault(self.path_location, dotted(self.path), message)])


def patches_in(mapping: LocatedMap, prefix: tuple[str, ...] = ()) -> Iterator[Patch]:
    """Read a `patch` section. A section's name may hold its ids as a nested mapping."""
    for key, value in mapping.items():
        path = [*prefix, *split_path(key)]
        if len(path) == 1 and isinstance(value, LocatedMap):
            yield from patches_in(value, tuple(path))
        else:
            yield Patch(path, value, *mapping.locations_of(key))


def parse_setting(setting: str) -> Patch:
    """Read one `--set PATH=VALUE`."""
    written_path, _, text = setting.partition("=")
    location = Location("--set", 1, 1, [setting])
    if not text.strip():
        raise UsageError(
            f"`{printable(setting)}` has no value. Write PATH=VALUE, such as creatures.ID.hp=300."
            " The value `null` removes a key."
        )
    faults: list[Fault] = []
    path = split_path(written_path)
    value, value_location = read_setting(setting, len(written_path) + 1, path[-1], faults)
    if faults:
        raise ContentError(faults)
    return Patch(path, value, location, value_location)


def overridden(patches: list[Patch]) -> Iterator[Fault]:
    """Warn of each patch that replaces what a patch in another file set."""
    earlier: dict[str, Patch] = {}
    for patch in (leaf for whole in patches for leaf in whole.leaves()):
        path, here = dotted(patch.path), patch.path_location
        other, earlier[path] = earlier.get(path), patch
        there = other and other.path_location
        if not (other and here and there) or here.file == there.file:
            continue
        if other.value != patch.value and not is_relative(patch.value):
            message = (
                f"This replaces the patch at {there}, which now does nothing. Remove one, or"
                " build on it, as in `value * 2`."
            )
            yield Fault(here, path, message)


class Patcher:
    """Changes definitions as if they had been written so."""

    def __init__(self, written: Written) -> None:
        self.written = written
        self._copies: dict[int, LocatedMap | LocatedList] = {}
        self._inherited_nodes = 0

    def apply(self, patch: Patch) -> Name:
        """Apply one patch, and give the name of the definition that it changed."""
        section, own_id = name = _addressed(patch, self.written)
        own = self.written[section][own_id]
        if is_relative(patch.value):
            old = self._inherited(name, patch)
            patch = replace(patch, value=with_old_values(patch.value, patch.path[2:], old))
        if len(patch.path) > 2:
            self.written[section][own_id] = self._value(patch, 2, own, self._full(name, patch))
        elif isinstance(patch.value, LocatedMap):
            self.written[section][own_id] = overlay(own, patch.value, keep_nulls=True)
            self.written[section][own_id].location = own.location
        elif patch.value is None:
            del self.written[section][own_id]
        else:
            raise patch.refusal(f"Name a key to change, as in `{section}.{own_id}.name`.")
        return name

    def _full(self, name: Name, patch: Patch) -> LocatedMap:
        """Give the definition with what it inherits, if the patch needs any of that."""
        own = node = self.written[name[0]][name[1]]
        inherits, complete = "extends" in own, True
        for step in patch.path[2:-1]:
            if not (complete := isinstance(node.get(step), LocatedMap)):
                break
            node = node[step]
            inherits = inherits or "extends" in node
        if not inherits or (complete and patch.value is not None):
            return own
        return self._inherited(name, patch)

    def _inherited(self, name: Name, patch: Patch) -> LocatedMap:
        own = self.written[name[0]][name[1]]
        if self._inherited_nodes > MAX_INHERITED_NODES:
            raise patch.refusal(TOO_MUCH_INHERITED)
        inheritance = Inheritance(self.written, set(), self._inherited_nodes + count_nodes(own))
        try:
            return inheritance.full(name) or own
        finally:
            self._inherited_nodes = inheritance.copied

    def _changeable(self, node: _Node) -> _Node:
        """Copy a shared node once, however many patches then pass through it."""
        if id(node) not in self._copies:
            node = node.copy()
            self._copies[id(node)] = node
        return node

    def _value(self, patch: Patch, at: int, own: Any, full: Any) -> Any:
        """Give `own` with the rest of the path changed. `full` is that place with inheritance."""
        if at == len(patch.path):
            if isinstance(own, LocatedMap) and isinstance(patch.value, LocatedMap):
                return overlay(own, patch.value, keep_nulls=True)
            return as_steps(patch.value, patch.path[-1], patch.path[-2])
        if isinstance(full, LocatedList):
            # Lists are never merged, so a child that changes one item needs the whole list.
            if own is not full:
                # What the two now share must not be changed in place through either.
                self._copies.clear()
            return self._list(patch, at, self._changeable(full))
        if full is None or isinstance(full, LocatedMap):
            own = own if isinstance(own, LocatedMap) else LocatedMap(patch.path_location)
            return self._mapping(patch, at, self._changeable(own), full or LocatedMap())
        holder = dotted(patch.path[:at])
        raise patch.refusal(f"`{holder}` is the single value `{full}`, so set it as a whole.")

    def _mapping(self, patch: Patch, at: int, own: LocatedMap, full: LocatedMap) -> LocatedMap:
        key, is_last = patch.path[at], at == len(patch.path) - 1
        removes = is_last and patch.value is None
        if key not in full and key not in own:
            is_entry = at > 2 and patch.path[at - 1] in NAMED_ENTRIES
            must_exist = is_entry and (removes or not is_last)
            if must_exist or (removes and did_you_mean(key, full)):
                holder, hint = dotted(patch.path[:at]), did_you_mean(key, full)
                raise patch.refusal(f"There is no `{key}` in `{holder}`.{hint}")
        is_new = is_last or key not in full
        locations = (
            (patch.path_location, patch.value_location) if is_new else full.locations_of(key)
        )
        own.put(key, self._value(patch, at + 1, own.get(key), full.get(key)), *locations)
        # Merging never looks into lists, so a removal inside one is carried out now.
        if removes and any(step.isdecimal() for step in patch.path[2:at]):
            del own[key]
        return own

    def _list(self, patch: Patch, at: int, items: LocatedList) -> LocatedList:
        step, is_last = patch.path[at], at == len(patch.path) - 1
        if len(items) == 1 and isinstance(items[0], LocatedMap) and not step.isdecimal():
            # The only item of a list needs no index.
            return self._list(
                replace(patch, path=[*patch.path[:at], "0", *patch.path[at:]]), at, items
            )
        may_append = is_last and patch.value is not None
        if not (step.isdecimal() and len(step) < 10 and int(step) < len(items) + may_append):
            holder = dotted(patch.path[:at])
            raise patch.refusal(f"`{holder}` is a list of {len(items)}: give an index, from 0.")
        index = int(step)
        if index == len(items):
            items.put(patch.value, patch.value_location)
        elif not is_last:
            items[index] = self._value(patch, at + 1, items[index], items[index])
        elif patch.value is None:
            del items[index], items.locations[index]
        else:
            items[index], items.locations[index] = patch.value, patch.value_location
        return items


def _addressed(patch: Patch, written: Written) -> Name:
    section, *rest = patch.path
    if len(patch.path) > MAX_DEPTH:
        raise patch.refusal(TOO_DEEP)
    if section == "par":
        raise patch.refusal(
            "`par.` works where a command names an encounter. Here, write `encounters.ID.par.`."
        )
    if section not in written:
        owners = [f"{each}.{section}" for each, ids in written.items() if section in ids]
        hint = f" Did you mean `{owners[0]}`?" if owners else did_you_mean(section, written)
        raise patch.refusal(f"A path starts with a section, and `{section}` is none.{hint}")
    if not rest or "" in rest:
        raise patch.refusal("A path is SECTION.ID.KEY, such as creatures.ID.hp.")
    if rest[0] not in written[section]:
        hint = did_you_mean(rest[0], written[section])
        raise patch.refusal(f"There is no `{rest[0]}` in `{section}`.{hint}")
    return section, rest[0]
