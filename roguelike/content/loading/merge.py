"""Shipped data, mods and settings, merged into one set of definitions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

from roguelike.content.errors import ContentError, Fault, Location, did_you_mean
from roguelike.content.loading.extends import (
    TEMPLATE_SECTIONS,
    Inheritance,
    Name,
    Written,
    name_from_id,
)
from roguelike.content.loading.mutators import (
    MAX_MUTATORS,
    TOO_MANY_MUTATORS,
    patches_of,
    with_rules,
)
from roguelike.content.loading.patch import Patch, parse_setting, patches_in
from roguelike.content.loading.patcher import Patcher
from roguelike.content.loading.relative import Defaults
from roguelike.content.loading.sources import Source
from roguelike.content.loading.tree import LocatedMap, from_plain, locate

SECTIONS = (
    "creatures",
    "heroes",
    "items",
    "enchantments",
    "buffs",
    "gases",
    "terrain",
    "damage_types",
    "encounters",
    "bots",
    "campaigns",
    "mutators",
    *TEMPLATE_SECTIONS,
)
OTHER_KEYS = ("patch", "mod", "tests")
"""What else a file may hold at its top level."""
RESERVED_IDS = ("hero", "all")
"""Not for creatures, heroes or encounters: traces and `sim all` use them."""
MAPS_KEY = "x-generated-maps"
"""In exported content: the maps that `generate` gave."""


def _no_definitions() -> Written:
    return {section: {} for section in SECTIONS}


@dataclass
class _Draft:
    """Definitions as written, with the patches so far applied."""

    written: Written = field(default_factory=_no_definitions)
    faults: list[Fault] = field(default_factory=list)
    changed: set[Name] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)
    mod_files: set[str] = field(default_factory=set)
    shipped: set[Name] = field(default_factory=set)
    defaults: Defaults = field(default_factory=dict)
    maps: dict[str, dict[int, str]] = field(default_factory=dict)
    pending: list[Patch] = field(default_factory=list)
    applied: list[tuple[Patch, list[Name]]] = field(default_factory=list)
    unpatched: Written = field(default_factory=dict)

    def copy(self) -> "_Draft":
        written = {section: dict(ids) for section, ids in self.written.items()}
        return _Draft(
            written,
            list(self.faults),
            set(self.changed),
            self.files,
            self.mod_files,
            self.shipped,
            self.defaults,
            self.maps,
            applied=list(self.applied),
            unpatched=self.unpatched,
        )

    def add(self, source: Source, *, modded: bool) -> None:
        self.faults += source.faults
        for document, location in source.documents:
            self.add_document(document, location, modded=modded)

    def add_document(self, document: Any, location: Location | None, *, modded: bool) -> None:
        if not isinstance(document, LocatedMap):
            if document is not None:
                message = "A mod is a mapping of sections, such as `creatures:`."
                self.faults.append(Fault(location, "", message))
            return
        for section, body in document.items():
            key_location = document.locations_of(section)[0]
            if section in ("mod", "tests"):
                continue
            if section not in SECTIONS and section != "patch":
                # As in other YAML formats, `x-` keys are a place to keep anchors.
                if not section.startswith("x-"):
                    known = [*SECTIONS, *OTHER_KEYS]
                    hint = did_you_mean(section, known)
                    hint = hint or f" The sections are {', '.join(known)}."
                    self.faults.append(
                        Fault(key_location, "", f"Unknown section `{section}`.{hint}")
                    )
            elif not isinstance(body, LocatedMap):
                if body is not None:
                    keys = "paths to values" if section == "patch" else "ids to definitions"
                    self.faults.append(
                        Fault(key_location, section, f"Expected a mapping of {keys}.")
                    )
            elif section == "patch" and modded:
                self.pending += patches_in(body)
            elif section == "patch":
                # A shipped patch is part of the game as written, and no change to it.
                patcher = Patcher(self.written, self.defaults)
                for patch in patches_in(body):
                    patcher.apply(patch)
            else:
                for own_id, definition in body.items():
                    self._define(
                        (section, own_id), definition, body.locations_of(own_id)[0], modded
                    )

    def _define(self, name: Name, definition: Any, location: Location | None, modded: bool) -> None:
        section, own_id = name
        if modded and section == "bots" and name in self.shipped:
            # Bots have plain names, such as `planner`, and no rule of the game depends on one.
            self.shipped.remove(name)
            del self.written[section][own_id]
        if problem := self._why_not_defined(name, definition):
            self.faults.append(Fault(location, f"{section}.{own_id}", problem))
            return
        self.written[section][own_id] = definition = definition.copy()
        definition.location = location
        (self.changed if modded else self.shipped).add(name)

    def _why_not_defined(self, name: Name, definition: Any) -> str:
        section, own_id = name
        if own_id in RESERVED_IDS and section in ("creatures", "heroes", "encounters"):
            return f"The id `{own_id}` is reserved. Choose another."
        if not own_id or "." in own_id:
            return "An id cannot be empty or hold a dot, since paths are split at dots."
        if (first := self.written[section].get(own_id)) is not None:
            return (
                f"`{own_id}` is already defined at {first.location}. To build on it, choose a new"
                f" id and write `extends: {own_id}`. To change it, use `patch`."
            )
        if section == "mutators" and len(self.written[section]) >= MAX_MUTATORS:
            return TOO_MANY_MUTATORS
        if not isinstance(definition, LocatedMap):
            return "A definition is a mapping of keys. Indent them under the id."
        return ""

    def apply(self, settings: Iterable[str]) -> None:
        changes: list[Patch | str] = [*self.pending, *settings]
        self.pending = []
        self.unpatched = self.unpatched or {key: dict(ids) for key, ids in self.written.items()}
        patcher = Patcher(self.written, self.defaults)
        for change in changes:
            try:
                patch = parse_setting(change) if isinstance(change, str) else change
                names = patcher.apply(patch)
                self.changed.update(names)
                self.applied.append((patch, names))
            except ContentError as error:
                self.faults += error.faults


class Resolved:
    """Definitions with `extends`, `patch`, `--set` and `null` applied, but not yet validated."""

    def __init__(
        self, draft: _Draft, settings: Sequence[str], earlier: Inheritance | None = None
    ) -> None:
        self.patches = draft.pending
        """Those in the files, in the order that they are applied."""
        draft.apply(settings)
        self._draft = draft
        self.applied = draft.applied
        """Every patch and setting so far, in order, with the definitions that it changed."""
        self.written = draft.written
        """The definitions with patches applied, but not yet `extends`."""
        self.files = draft.files
        """The mods' files on disk."""
        self.mod_files = draft.mod_files
        """The mods' files as locations name them."""
        self.shipped = draft.shipped
        self.maps = draft.maps
        """Generated maps by their numbers, under all that they were made from."""
        self.only_adds = draft.changed.isdisjoint(draft.shipped)
        """Whether the shipped definitions are all as they were."""
        self.sections: Written = _no_definitions()
        self.abstract: Written = _no_definitions()
        """What exists only to be extended."""
        self.broken: set[Name] = set()
        """What was left out for a fault in a definition that it extends."""
        self._inheritance = inheritance = Inheritance(draft.written, draft.changed)
        if earlier is not None:
            inheritance.reuse(earlier)
        names = [(section, own_id) for section, ids in draft.written.items() for own_id in ids]
        for placed, name in enumerate(names):
            try:
                self._place(name, inheritance)
            except ContentError as error:
                inheritance.faults += error.faults
                self.broken.update(names[placed:])
                break
        self.faults = draft.faults + inheritance.faults
        self.modded = {name for name in inheritance.changed if name[1] in self.sections[name[0]]}

    def name_of(self, section: str, name: str) -> str:
        """Give a definition's name, or one made from its id if it has none or does not exist."""
        definition = self.sections[section].get(name)
        return str((definition and definition.get("name")) or name_from_id(section, name))

    def generation(self, name: Name) -> int:
        """Count the definitions that one extends, directly or not."""
        return self._inheritance.generations.get(name, 0)

    def distinct(self, faults: Iterable[Fault]) -> list[Fault]:
        """Of the faults that several definitions inherit from one place, keep the parent's."""

        def generation(fault: Fault) -> int:
            section, _, rest = fault.path.partition(".")
            return self.generation((section, rest.partition(".")[0]))

        same: dict[tuple[Location | str, str], list[Fault]] = {}
        for fault in faults:
            same.setdefault((fault.location or fault.path, fault.message), []).append(fault)
        return [min(group, key=generation) for group in same.values()]

    def with_settings(self, settings: Sequence[str]) -> "Resolved":
        """Resolve again, as if these had been further `--set` options."""
        return Resolved(self._draft.copy(), settings, self._inheritance)

    def with_patches(self, patches: Iterable[Patch]) -> "Resolved":
        """Resolve again, with further patches."""
        draft = self._draft.copy()
        draft.pending = list(patches)
        return Resolved(draft, (), self._inheritance)

    def unpatched(self) -> "Resolved":
        """Resolve again, without the mods' patches and the settings."""
        return Resolved(_Draft(self._draft.unpatched).copy(), ())

    def with_mutators(self, names: Iterable[str]) -> "Resolved":
        """Resolve again, with the patches and the rules of some mutators, in this order."""
        mutators = {name: self.sections["mutators"][name] for name in names}
        draft = self._draft.copy()
        draft.pending = patches_of(mutators, draft.faults)
        mutated = Resolved(draft, (), self._inheritance)
        mutated.patches = self.patches
        mutated._add_rules(mutators)
        return mutated

    def _add_rules(self, mutators: Mapping[str, LocatedMap]) -> None:
        try:
            changed = with_rules(self.sections["encounters"], mutators)
        except ContentError as error:
            self.faults += error.faults
            return
        self.sections["encounters"].update(changed)
        self.modded.update(("encounters", name) for name in changed)
        self.only_adds = self.only_adds and not changed

    def _place(self, name: Name, inheritance: Inheritance) -> None:
        section, own_id = name
        own, full = inheritance.written[section][own_id], inheritance.full(name)
        abstract = own.get("abstract")
        if not isinstance(abstract, bool | None):
            path = f"{section}.{own_id}.abstract"
            inheritance.faults.append(
                Fault(locate(own, ["abstract"]), path, "Write true or false.")
            )
        if full is None:
            self.broken.add(name)
        elif abstract or section in TEMPLATE_SECTIONS:
            self.abstract[section][own_id] = full
        else:
            self.sections[section][own_id] = inheritance.named(name, full)


class ModFiles(Protocol):
    """A mod that has been read."""

    sources: dict[Path, Source]
    files: list[Path]
    faults: list[Fault]


@lru_cache(maxsize=1)
def _shipped(files: tuple[Source, ...]) -> tuple[_Draft, Inheritance]:
    """Merge the shipped data once, since most of it comes through any mod unchanged."""
    draft = _Draft()
    for source in files:
        draft.add(source, modded=False)
    return draft, Resolved(draft.copy(), ())._inheritance


def _start(files: Mapping[Path, Source], defaults: Defaults) -> tuple[_Draft, Inheritance]:
    """Give a draft of the shipped data that shares nothing changeable with another."""
    shipped, inheritance = _shipped(tuple(files.values()))
    draft = _Draft(shipped.copy().written, list(shipped.faults), shipped=set(shipped.shipped))
    draft.defaults = defaults
    return draft, inheritance


def resolve(
    shipped: Mapping[Path, Source],
    mods: Sequence[ModFiles],
    settings: Sequence[str],
    defaults: Defaults,
) -> Resolved:
    """Merge the shipped data, the mods in order, and the settings."""
    read: dict[Path, Source] = {}
    for mod in mods:
        # A file that is named twice loads once, in its later place.
        for path, source in mod.sources.items():
            real = Path(os.path.realpath(path))
            read.pop(real, None)
            read[real] = source
    # A shipped file that is named as a mod counts as one, so it cannot come from the cache.
    as_mods = not read.keys().isdisjoint(shipped)
    draft, earlier = (_Draft(defaults=defaults), None) if as_mods else _start(shipped, defaults)
    for mod in mods:
        draft.faults += mod.faults
        draft.mod_files.update(map(str, mod.sources))
    draft.files = list(dict.fromkeys(file for mod in mods for file in mod.files))
    draft.mod_files.update(map(str, read))
    if as_mods:
        for path, source in shipped.items():
            draft.add(source, modded=read.pop(path, None) is not None)
    for source in read.values():
        draft.add(source, modded=True)
    return Resolved(draft, settings, earlier)


def resolve_source(
    shipped: Mapping[Path, Source], source: Source, settings: Sequence[str], defaults: Defaults
) -> Resolved:
    """Merge the shipped data, a mod that is in no file, and the settings."""
    draft, earlier = _start(shipped, defaults)
    draft.add(source, modded=True)
    return Resolved(draft, settings, earlier)


def resolve_data(
    data: Mapping[str, Any], settings: Sequence[str] = (), defaults: Defaults | None = None
) -> Resolved:
    """Take content that was exported, in place of the shipped data."""
    draft = _Draft(defaults=defaults or {})
    draft.add_document(from_plain(data), None, modded=False)
    draft.maps = {
        key: dict(enumerate(map(str, maps))) for key, maps in data.get(MAPS_KEY, {}).items()
    }
    return Resolved(draft, settings)
