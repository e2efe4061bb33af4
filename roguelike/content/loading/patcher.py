"""Applying patches to definitions as they were written."""

from dataclasses import replace
from typing import Any, TypeVar

from roguelike.content.errors import did_you_mean
from roguelike.content.loading.extends import (
    MAX_INHERITED_NODES,
    TOO_MUCH_INHERITED,
    Inheritance,
    Name,
    Written,
    nearest_id,
    overlay,
)
from roguelike.content.loading.numbers import is_plain_amount, number_at
from roguelike.content.loading.patch import APPEND, WILDCARD, Patch, has_wildcard, is_sign
from roguelike.content.loading.relative import Defaults, is_relative, with_defaults, with_old_values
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
from roguelike.content.loading.wildcards import Wildcards

_Node = TypeVar("_Node", LocatedMap, LocatedList)


class Patcher:
    """Changes definitions as if they had been written so."""

    def __init__(self, written: Written, defaults: Defaults) -> None:
        self.written = written
        self._defaults = defaults
        self._copies: dict[int, LocatedMap | LocatedList] = {}
        self._inherited_nodes = 0
        self._wildcards = Wildcards(written, defaults)

    def apply(self, patch: Patch) -> list[Name]:
        """Apply one patch, and give the names of the definitions that it changed."""
        patch = _checked(patch, self.written)
        if has_wildcard(patch.path):
            # The matches share nodes with the definitions, and must keep their old values.
            self._copies.clear()
            matches = self._wildcards.expand(patch)
            return [self._change(match.patch, match.full) for match in matches]
        name = patch.path[0], patch.path[1]
        if is_relative(patch.value):
            old = with_defaults(self._defaults, name[0], self._inherited(name, patch))
            patch = replace(patch, value=with_old_values(patch.value, patch.path[2:], old))
        return [self._change(patch, self._full(name, patch))]

    def _change(self, patch: Patch, full: LocatedMap) -> Name:
        """Apply a patch. A key that holds a named number keeps it, and the number changes."""
        named = [(leaf, number_at(full, leaf.path[2:])) for leaf in patch.leaves()]
        name = self._write(patch, full)
        for leaf, number in named:
            if number is not None and is_plain_amount(leaf.value):
                self._write(replace(leaf, value=number.name), full)
                self._write(replace(leaf, path=[*name, *number.keys, "numbers", number.name]), full)
        return name

    def _write(self, patch: Patch, full: LocatedMap) -> Name:
        section, own_id = name = patch.path[0], patch.path[1]
        own = self.written[section][own_id]
        if len(patch.path) > 2:
            self.written[section][own_id] = self._value(patch, 2, own, full)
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
        # What a parent and its child come to share must not be changed in place through either.
        self._copies.clear()
        inheritance = Inheritance(self.written, set(), self._inherited_nodes + count_nodes(own))
        try:
            return inheritance.full_or_written(name)
        finally:
            self._inherited_nodes = inheritance.copied

    def _changeable(self, node: _Node) -> _Node:
        """Copy a shared node once, however many patches then pass through it."""
        if id(node) not in self._copies:
            node = node.copy()
            self._copies[id(node)] = node
        return node

    def _value(self, patch: Patch, at: int, own: Any, full: Any, in_list: bool = False) -> Any:
        """Give `own` with the rest of the path changed. `full` is that place with inheritance.

        Merging never looks into lists, so a removal inside one is carried out now.
        """
        if at == len(patch.path):
            if isinstance(own, LocatedMap) and isinstance(patch.value, LocatedMap):
                return overlay(own, patch.value, keep_nulls=not in_list)
            return as_steps(patch.value, patch.path[-1], patch.path[-2])
        # Lists are never merged, so a child that changes one item needs the whole list.
        full = own if isinstance(own, LocatedList) else full
        if patch.appends and at == len(patch.path) - 1:
            return self._appended(patch, full)
        if isinstance(full, LocatedList):
            return self._list(patch, at, self._changeable(full))
        if full is None or isinstance(full, LocatedMap):
            own = own if isinstance(own, LocatedMap) else LocatedMap(patch.path_location)
            return self._mapping(patch, at, self._changeable(own), full or LocatedMap(), in_list)
        holder = dotted(patch.path[:at])
        raise patch.refusal(f"`{holder}` is the single value `{full}`, so set it as a whole.")

    def _appended(self, patch: Patch, old: Any) -> LocatedList:
        if isinstance(old, LocatedList):
            items = self._changeable(old)
        elif isinstance(old, int | float):
            # Two numbers in a list would be read as a range.
            holder = dotted(patch.path[:-1])
            raise patch.refusal(f"`{holder}` is no list. To add to a number, write `value + 1`.")
        else:
            # A key that takes a list also takes its one member.
            items = LocatedList(patch.value_location)
            if old is not None:
                items.put(overlay(LocatedMap(), old) if isinstance(old, LocatedMap) else old, None)
        if isinstance(patch.value, LocatedList):
            items += patch.value
            items.locations += patch.value.locations
        else:
            items.put(patch.value, patch.value_location)
        return items

    def _mapping(
        self, patch: Patch, at: int, own: LocatedMap, full: LocatedMap, in_list: bool
    ) -> LocatedMap:
        key, is_last = patch.path[at], at == len(patch.path) - 1
        removes = is_last and patch.value is None
        if key not in full and key not in own:
            is_entry = at > 2 and patch.path[at - 1] in NAMED_ENTRIES
            must_exist = is_entry and (removes or not is_last)
            if must_exist or (removes and did_you_mean(key, full)):
                holder, hint = dotted(patch.path[:at]), did_you_mean(key, full)
                raise patch.refusal(f"There is no `{key}` in `{holder}`.{hint}")
        becomes_list = (
            patch.appends and at == len(patch.path) - 2 and not isinstance(full.get(key), list)
        )
        # A removal was checked above. With no place for its value, `extends` does not judge it.
        written_at = patch.path_location, None if removes else patch.value_location
        is_new = is_last or becomes_list or key not in full
        locations = written_at if is_new else full.locations_of(key)
        own.put(key, self._value(patch, at + 1, own.get(key), full.get(key), in_list), *locations)
        if removes and in_list:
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
            raise patch.refusal(
                f"`{holder}` is a list of {len(items)}: give an index, from 0, or `+` to append."
            )
        index = int(step)
        if index == len(items):
            items.put(patch.value, patch.value_location)
        elif not is_last:
            items[index] = self._value(patch, at + 1, items[index], items[index], in_list=True)
        elif patch.value is None:
            del items[index], items.locations[index]
        else:
            items[index], items.locations[index] = patch.value, patch.value_location
        return items


def _checked(patch: Patch, written: Written) -> Patch:
    """Refuse a path that cannot be right, and give the patch as it is to be applied."""
    section, *rest = patch.path
    if len(patch.path) > MAX_DEPTH:
        raise patch.refusal(TOO_DEEP)
    if section == "par":
        raise patch.refusal(
            "`par.` works where a command names an encounter. Here, write `encounters.ID.par.`."
        )
    if section not in written and section != WILDCARD:
        owners = [f"{each}.{section}" for each, ids in written.items() if section in ids]
        hint = f" Did you mean `{owners[0]}`?" if owners else did_you_mean(section, written)
        raise patch.refusal(f"A path starts with a section, and `{section}` is none.{hint}")
    if not rest or "" in rest:
        raise patch.refusal("A path is SECTION.ID.KEY, such as creatures.ID.hp.")
    if WILDCARD not in (section, rest[0]) and rest[0] not in written[section]:
        hint = nearest_id(rest[0], written[section])
        if WILDCARD in rest[0]:
            hint = " `*` stands for a whole step of a path, and not for a part of one."
        raise patch.refusal(f"There is no `{rest[0]}` in `{section}`.{hint}")
    if section == "mutators" and rest[1:2] == ["patch"] and rest[2:]:
        # What follows is one key of that mutator's patch: a path itself.
        return replace(patch, path=[*patch.path[:3], dotted(rest[2:])])
    misplaced = any(is_sign(patch.path, at, APPEND) for at in range(2, len(rest)))
    if misplaced or (patch.appends and (len(rest) < 3 or patch.value is None)):
        raise patch.refusal("`+` ends the path of a list, and takes what to append to it.")
    return patch
