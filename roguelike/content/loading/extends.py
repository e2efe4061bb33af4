"""`extends`: definitions laid over their parents, and rules and moves over named ones."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from roguelike.content.errors import ContentError, Fault, Location, did_you_mean
from roguelike.content.loading.tree import LocatedMap, count_nodes, dotted, locate
from roguelike.wording import capitalized

Name = tuple[str, str]
"""A definition's section and id."""
Written = dict[str, dict[str, LocatedMap]]
"""Definitions as they were written, by section and id."""

TEMPLATE_SECTIONS = ("rules", "moves")
NAMESPACE_KEY = "x-namespace"
"""In a definition: the namespace that its id has as a prefix. Saves keep it."""
_PROPER_NAMES = ("creatures", "heroes", "encounters", "campaigns")
MAX_INHERITED_NODES = 2_000_000
TOO_MUCH_INHERITED = f"`extends` copies more than the limit of {MAX_INHERITED_NODES:,} nodes."


def overlay(base: LocatedMap, changes: LocatedMap, *, keep_nulls: bool = False) -> LocatedMap:
    """Merge by key into a new mapping. A null removes its key, or is kept for a later merge."""
    merged = base.copy()
    merged.location = changes.location or base.location
    for key, value in changes.items():
        if isinstance(value, LocatedMap):
            below = merged.get(key)
            if isinstance(below, LocatedMap):
                inner = overlay(below, value, keep_nulls=keep_nulls)
            else:
                inner = value if keep_nulls else _without_nulls(value)
            merged.put(key, inner, *changes.locations_of(key))
        elif value is None and keep_nulls and key in base:
            # It has found its key. With no place for its value, `extends` does not judge it again.
            merged.put(key, None, changes.locations_of(key)[0], None)
        elif value is not None or keep_nulls:
            merged.put(key, value, *changes.locations_of(key))
        else:
            merged.pop(key, None)
    return merged


def _without_nulls(tree: LocatedMap) -> LocatedMap:
    """Leave out the keys that are null, at any depth. What has none is shared, and not copied."""
    kept = tree
    for key, value in tree.items():
        inner = _without_nulls(value) if isinstance(value, LocatedMap) else value
        if inner is None or inner is not value:
            kept = tree.copy() if kept is tree else kept
            kept[key] = inner
            if inner is None:
                del kept[key]
    return kept


def _overlay_patch(base: LocatedMap, changes: LocatedMap) -> LocatedMap:
    """Merge a mutator's `patch`. A null that takes back nothing inherited is itself a patch."""
    merged = base.copy()
    for key, value in changes.items():
        below = base.get(key)
        if value is None and below is not None:
            del merged[key]
        elif isinstance(value, LocatedMap) and isinstance(below, LocatedMap):
            merged.put(key, _overlay_patch(below, value), *changes.locations_of(key))
        else:
            merged.put(key, value, *changes.locations_of(key))
    return merged


class Inheritance:
    """Resolves `extends` once for each definition. One with a faulty parent comes out as None."""

    def __init__(self, written: Written, changed: set[Name], copied: int = 0) -> None:
        self.written = written
        self.changed = set(changed)
        self.faults: list[Fault] = []
        self.parents: dict[Name, Name | None] = {}
        self._full: dict[Name, LocatedMap | None] = {}
        self._named: dict[Name, LocatedMap] = {}
        self._sizes: dict[Name, int] = {}
        self.copied = copied

    def reuse(self, earlier: "Inheritance") -> None:
        """Take over the definitions that nothing has changed, so that they are not built again."""
        old, new = earlier.written, self.written
        touched = {
            (section, own_id)
            for section, ids in old.items()
            for own_id, own in ids.items()
            if new[section].get(own_id) is not own
        }
        if earlier.faults or any(section in TEMPLATE_SECTIONS for section, _ in touched):
            return
        # A parent comes before its children here.
        for name, full in earlier._full.items():
            if name in touched or earlier.parents[name] in touched:
                touched.add(name)
            else:
                self._full[name], self.parents[name] = full, earlier.parents[name]
        self._named = {name: one for name, one in earlier._named.items() if name not in touched}
        self.changed |= earlier.changed

    def full(self, name: Name) -> LocatedMap | None:
        """Give a definition with all that it inherits."""
        chain: dict[Name, Name | None] = {}
        link: Name | None = name
        while link is not None and link not in self._full:
            if link in chain:
                self._break_cycle(list(chain)[list(chain).index(link) :])
                break
            chain[link] = self.parents[link] = self._parent(link)
            link = chain[link]
        for child, parent in reversed(chain.items()):
            if child not in self._full:
                self._full[child] = self._build(child, parent)
        return self._full[name]

    @cached_property
    def generations(self) -> dict[Name, int]:
        """How many definitions each extends, directly or not. Read it once all are resolved."""
        found: dict[Name, int] = {}
        for name in self._full:
            parent = self.parents.get(name)
            found[name] = 0 if parent is None else found.get(parent, 0) + 1
        return found

    def named(self, name: Name, full: LocatedMap) -> LocatedMap:
        """Give a full definition a name without its namespace. No child takes that name over."""
        if name not in self._named:
            section, own_id = name
            bare = bare_id(own_id, self.written[section][own_id])
            if not full.get("name") and bare != own_id:
                full = full.copy()
                full["name"] = name_from_id(section, bare)
            self._named[name] = full
        return self._named[name]

    def full_or_written(self, name: Name) -> LocatedMap:
        """Give a definition with all that it inherits, or as written if its parent is faulty."""
        full = self.full(name)
        return self.written[name[0]][name[1]] if full is None else full

    def _parent(self, name: Name) -> Name | None:
        section, own_id = name
        own = self.written[section][own_id]
        if own.get("extends") is None:
            return None
        sections = [section]
        if section == "heroes":
            is_own_id = str(own["extends"]).casefold() == own_id
            sections = ["creatures", section] if is_own_id else [section, "creatures"]
        parent = self._find(own, sections, name)
        if parent is None:
            self._full[name] = None
        return parent

    def _find(self, child: LocatedMap, sections: list[str], path: tuple[str, ...]) -> Name | None:
        wanted = child["extends"]
        if isinstance(wanted, dict | list):
            message = "`extends` takes one id."
        else:
            parent_id = str(wanted).casefold()
            for section in sections:
                if parent_id in self.written[section]:
                    return section, parent_id
            hint = next(
                filter(None, (nearest_id(parent_id, self.written[s]) for s in sections)), ""
            )
            message = f"There is no `{wanted}` in `{sections[0]}` to extend.{hint}"
        self.faults.append(Fault(locate(child, ["extends"]), dotted([*path, "extends"]), message))
        return None

    def _break_cycle(self, cycle: list[Name]) -> None:
        section, first = cycle[0]
        ids = " -> ".join([*(each for _, each in cycle), first])
        location = locate(self.written[section][first], ["extends"])
        message = f"`extends` goes round in a cycle: {ids}."
        self.faults.append(Fault(location, f"{section}.{first}.extends", message))
        self._full.update(dict.fromkeys(cycle))

    def _build(self, name: Name, parent: Name | None) -> LocatedMap | None:
        own = self.written[name[0]][name[1]]
        base = self._inherit(parent, name, own.location) if parent else LocatedMap()
        if base is None:
            return None
        patch = own.get("patch") if name[0] == "mutators" else None
        if isinstance(patch, LocatedMap):
            # Its nulls and its `extends` are for the definitions that it changes.
            own = own.copy()
            own["patch"] = LocatedMap(patch.location)
        if name[0] not in TEMPLATE_SECTIONS:
            own = self._with_templates(own, name, name)
        if parent:
            self._check_removals(base, own, name)
        full = overlay(base, own) if parent else _without_nulls(own).copy()
        if isinstance(patch, LocatedMap):
            full["patch"] = _overlay_patch(patch_of(base), patch)
        for key in ("extends", "abstract", NAMESPACE_KEY):
            full.pop(key, None)
        return full

    def _inherit(self, parent: Name, child: Name, location: Location | None) -> LocatedMap | None:
        base = self.full(parent)
        if parent in self.changed:
            self.changed.add(child)
        if parent not in self._sizes:
            self._sizes[parent] = count_nodes(base)
        self.copied += self._sizes[parent]
        if self.copied > MAX_INHERITED_NODES:
            raise ContentError([Fault(location, dotted(child), TOO_MUCH_INHERITED)])
        return base

    def _with_templates(self, tree: LocatedMap, name: Name, path: tuple[str, ...]) -> LocatedMap:
        filled = tree
        holds_entries = len(path) > len(name) and path[-1] in TEMPLATE_SECTIONS
        for key, value in tree.items():
            if not isinstance(value, LocatedMap):
                continue
            if holds_entries and value.get("extends") is not None:
                entry = self._from_template(value, name, (*path, key))
            else:
                entry = self._with_templates(value, name, (*path, key))
            if entry is not value:
                filled = tree.copy() if filled is tree else filled
                filled[key] = entry
        return filled

    def _from_template(self, own: LocatedMap, name: Name, path: tuple[str, ...]) -> Any:
        template = self._find(own, [path[-2]], path)
        base = self._inherit(template, name, own.location) if template else None
        if base is None:
            return None
        entry = overlay(base, own, keep_nulls=True)
        del entry["extends"]
        return entry

    def _check_removals(self, base: LocatedMap, own: LocatedMap, path: tuple[str, ...]) -> None:
        """Catch a misspelt `key: null`, which validation would never see."""
        for key, value in own.items():
            if isinstance(value, LocatedMap) and isinstance(base.get(key), LocatedMap):
                self._check_removals(base[key], value, (*path, key))
            elif (
                value is None
                and key not in base
                and own.locations_of(key)[1] is not None
                and (hint := _near_miss(key, base, own))
            ):
                message = f"There is no `{key}` to remove.{hint}"
                self.faults.append(Fault(own.locations_of(key)[0], dotted([*path, key]), message))


def name_from_id(section: str, name: str) -> str:
    """Give what a definition is called if it has no `name`."""
    words = name.replace("_", " ")
    if section == "mutators":
        return capitalized(words)
    return words.title() if section in _PROPER_NAMES else words


def bare_id(name: str, definition: Mapping[str, Any]) -> str:
    """Give a definition's id, or one of its tags, without the prefix of its namespace."""
    namespace = definition.get(NAMESPACE_KEY)
    return name.removeprefix(f"{namespace}_") if namespace else name


def nearest_id(word: str, definitions: Mapping[str, LocatedMap]) -> str:
    """Suggest an id, as `did_you_mean` does."""
    return did_you_mean(word, definitions, lambda name: bare_id(name, definitions[name]))


def patch_of(mutator: LocatedMap) -> LocatedMap:
    """Give a mutator's `patch`. If that is no mapping, validation says so."""
    patch = mutator.get("patch")
    return patch if isinstance(patch, LocatedMap) else LocatedMap()


def _near_miss(key: str, inherited: LocatedMap, own: LocatedMap) -> str:
    """Suggest an inherited key, not otherwise changed, that `key` may be a misspelling of."""
    return did_you_mean(key, (other for other in inherited if other not in own))
