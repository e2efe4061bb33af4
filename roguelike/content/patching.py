"""`patch` and `--set`: changes to definitions, addressed by dotted paths."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from roguelike.content.faults import ContentError, Fault, Mark, did_you_mean
from roguelike.content.inheriting import Lineage, Name, Written, overlay
from roguelike.content.reading import read_setting, split_path
from roguelike.content.tree import MAX_DEPTH, MarkedList, MarkedMap, dotted

_NAMED_ENTRIES = ("rules", "moves", "phases")


@dataclass(frozen=True)
class Patch:
    """A new value for one path."""

    path: list[str]
    value: Any
    path_mark: Mark | None
    value_mark: Mark | None

    def refusal(self, message: str) -> ContentError:
        """Make the error for a patch that cannot be applied."""
        return ContentError([Fault(self.path_mark, dotted(self.path), message)])


def patches_in(mapping: MarkedMap, prefix: tuple[str, ...] = ()) -> Iterator[Patch]:
    """Read a `patch` section. A section's name may hold its ids as a nested mapping."""
    for key, value in mapping.items():
        path = [*prefix, *split_path(key)]
        if len(path) == 1 and isinstance(value, MarkedMap):
            yield from patches_in(value, tuple(path))
        else:
            yield Patch(path, value, *mapping.marks_of(key))


def parse_setting(setting: str) -> Patch:
    """Read one `--set PATH=VALUE`."""
    written_path, _, text = setting.partition("=")
    mark = Mark("--set", 1, 1, [setting])
    if not text.strip():
        message = "Write PATH=VALUE, such as creatures.ID.hp=300. The value `null` removes a key."
        raise ContentError([Fault(mark, "", message)])
    faults: list[Fault] = []
    path = split_path(written_path)
    value, value_mark = read_setting(setting, len(written_path) + 1, path[-1], faults)
    if faults:
        raise ContentError(faults)
    return Patch(path, value, mark, value_mark)


def apply_patch(patch: Patch, written: Written) -> Name:
    """Change a definition as if it had been written so, and give its name."""
    section, own_id = name = _addressed(patch, written)
    own = written[section][own_id]
    if len(patch.path) > 2:
        full = Lineage(written, set()).full(name) or own
        written[section][own_id] = _patched(patch, 2, own, full)
    elif isinstance(patch.value, MarkedMap):
        written[section][own_id] = overlay(own, patch.value, keep_nulls=True)
    elif patch.value is None:
        del written[section][own_id]
    else:
        raise patch.refusal(f"Name a key to change, as in `{section}.{own_id}.name`.")
    return name


def _addressed(patch: Patch, written: Written) -> Name:
    section, *rest = patch.path
    if len(patch.path) > MAX_DEPTH:
        raise patch.refusal(f"The path is nested too deep: the limit is {MAX_DEPTH} levels.")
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


def _patched(patch: Patch, at: int, own: Any, full: Any) -> Any:
    """Give `own` with the rest of the path changed. `full` is the same place, with inheritance."""
    if at == len(patch.path):
        if isinstance(own, MarkedMap) and isinstance(patch.value, MarkedMap):
            return overlay(own, patch.value, keep_nulls=True)
        return patch.value
    if isinstance(full, MarkedList):
        # Lists are never merged, so an heir that changes one item needs the whole list.
        return _patched_list(patch, at, full)
    if full is None or isinstance(full, MarkedMap):
        own = own.copy() if isinstance(own, MarkedMap) else MarkedMap(patch.path_mark)
        return _patched_mapping(patch, at, own, full or MarkedMap())
    holder = dotted(patch.path[:at])
    raise patch.refusal(f"`{holder}` is the single value `{full}`, so set it as a whole.")


def _patched_mapping(patch: Patch, at: int, own: MarkedMap, full: MarkedMap) -> MarkedMap:
    key, is_last = patch.path[at], at == len(patch.path) - 1
    if key not in full and key not in own:
        hint = did_you_mean(key, full)
        is_entry = at > 2 and patch.path[at - 1] in _NAMED_ENTRIES
        removes = is_last and patch.value is None
        if (is_entry and (removes or not is_last)) or (removes and hint):
            raise patch.refusal(f"There is no `{key}` in `{dotted(patch.path[:at])}`.{hint}")
    value = _patched(patch, at + 1, own.get(key), full.get(key))
    if is_last or key not in full:
        own.put(key, value, patch.path_mark, patch.value_mark)
    else:
        own.put(key, value, *full.marks_of(key))
    return own


def _patched_list(patch: Patch, at: int, items: MarkedList) -> MarkedList:
    step, is_last = patch.path[at], at == len(patch.path) - 1
    adds = is_last and patch.value is not None
    if not (step.isdecimal() and len(step) < 10 and int(step) < len(items) + adds):
        holder = dotted(patch.path[:at])
        raise patch.refusal(f"`{holder}` is a list of {len(items)}: give an index, from 0.")
    index, items = int(step), items.copy()
    if index == len(items):
        items.put(patch.value, patch.value_mark)
    elif not is_last:
        items[index] = _without_nulls(_patched(patch, at + 1, items[index], items[index]), patch)
    elif patch.value is None:
        del items[index], items.marks[index]
    else:
        items[index], items.marks[index] = patch.value, patch.value_mark
    return items


def _without_nulls(item: Any, patch: Patch) -> Any:
    """Carry out a removal inside a list now, since merging never looks into lists."""
    removes = patch.value is None or isinstance(patch.value, MarkedMap)
    return overlay(MarkedMap(), item) if removes and isinstance(item, MarkedMap) else item
