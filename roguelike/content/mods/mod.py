"""One mod, read from a file, a folder or a zip."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault, Location, did_you_mean, printable
from roguelike.content.loading.merge import SECTIONS
from roguelike.content.loading.sources import YAML_ENDINGS, Source, files_in, read_file
from roguelike.content.loading.tree import LocatedMap, locate
from roguelike.content.models.manifest import Manifest
from roguelike.content.mods.hidden_words import with_variables_marked
from roguelike.content.mods.other_files import own_files
from roguelike.content.mods.shipped import in_namespace

ZIP_SUFFIX = ".zip"
_SUFFIXES = (*YAML_ENDINGS, ZIP_SUFFIX)


@dataclass(eq=False)
class Mod:
    """A mod's files and manifest, and what was wrong in reading them."""

    path: Path
    installed: bool
    sources: dict[Path, Source] = field(default_factory=dict)
    """By the path that faults give, which leads into a zip as into a folder."""
    files: list[Path] = field(default_factory=list)
    """The files on disk."""
    faults: list[Fault] = field(default_factory=list)
    manifest: Manifest | None = None
    written_manifest: Any = None

    @cached_property
    def name(self) -> str:
        """The name of its file or folder, without a suffix."""
        name = Path(os.path.abspath(self.path)).name  # noqa: PTH100
        ending = next(filter(name.lower().endswith, _SUFFIXES), "")
        return printable(name[: len(name) - len(ending)] or name)

    @property
    def id(self) -> str:
        """The manifest's id, or else its name."""
        return self.name.casefold() if self.manifest is None else self.manifest.id

    @property
    def version(self) -> str | None:
        """The manifest's version."""
        return None if self.manifest is None else self.manifest.version

    @property
    def requires(self) -> dict[str, str]:
        """The versions of the mods that it needs, by id."""
        return {} if self.manifest is None else self.manifest.requires

    @property
    def conflicts(self) -> dict[str, str]:
        """The versions of the mods that it cannot load with, by id."""
        return {} if self.manifest is None else self.manifest.conflicts

    @property
    def read_faults(self) -> list[Fault]:
        """All that was wrong in reading it."""
        return [*self.faults, *(one for source in self.sources.values() for one in source.faults)]

    @cached_property
    def defined(self) -> dict[str, Location | None]:
        """The paths of its definitions, with their places."""
        return {
            f"{section}.{name}": body.locations_of(name)[0]
            for section in SECTIONS
            for body, _ in self.sections(section)
            if isinstance(body, LocatedMap)
            for name in body
        }

    @cached_property
    def patched(self) -> set[str]:
        """The paths that it patches."""
        bodies = (body for body, _ in self.sections("patch") if isinstance(body, dict))
        return {path for body in bodies for path in body}

    @cached_property
    def without_patches(self) -> "Mod":
        """The same mod with its definitions alone."""
        sources = {
            path: replace(one, documents=[(_unpatched(tree), at) for tree, at in one.documents])
            for path, one in self.sources.items()
        }
        return replace(self, sources=sources)

    def is_copy_of(self, other: "Mod") -> bool:
        """Tell whether two mods are versions of one. A file's name alone does not show that."""
        if self.id != other.id:
            return False
        return bool(
            (self.manifest and other.manifest)
            or self.defined.keys() & other.defined.keys()
            or self.patched & other.patched
        )

    def shares_a_file_with(self, other: "Mod") -> bool:
        """Tell whether two mods lead to one file, which then loads once."""
        return not self._real_files.isdisjoint(other._real_files)

    @cached_property
    def _real_files(self) -> set[str]:
        return set(map(os.path.realpath, self.files))

    def sections(self, name: str) -> Iterator[tuple[Any, Location | None]]:
        """Yield what its files hold under a top-level key, with the place of the key."""
        for source in self.sources.values():
            for document, _ in source.documents:
                if isinstance(document, LocatedMap) and document.get(name) is not None:
                    yield document[name], document.locations_of(name)[0]

    def manifest_fault(self, keys: list[str], message: str) -> Fault:
        """Make a fault at a key of its manifest."""
        return Fault(locate(self.written_manifest, keys, True), ".".join(["mod", *keys]), message)


def _unpatched(document: Any) -> Any:
    if isinstance(document, LocatedMap) and "patch" in document:
        document = document.copy()
        del document["patch"]
    return document


def open_mod(path: Path, *, installed: bool = False) -> Mod:
    """Read a mod. A file's suffix may be left out."""
    # Path.exists would raise on a name that is too long.
    spellings = [path, *(Path(f"{path}{suffix}") for suffix in _SUFFIXES)]
    mod = Mod(next(filter(os.path.exists, spellings), path), installed)
    _read_files(mod)
    if not (mod.sources or mod.faults):
        holder = "folder" if mod.path.is_dir() else "zip"
        message = f"The {holder} holds no .yaml or .yml file. If it holds a zip, take that out."
        mod.faults.append(Fault(None, str(mod.path), message))
    _read_manifest(mod)
    mod.sources = with_variables_marked(mod.sources)
    if mod.manifest and mod.manifest.namespace:
        mod.sources = in_namespace(mod.sources, mod.manifest.namespace)
    return mod


def _read_files(mod: Mod) -> None:
    path = mod.path
    if not os.path.exists(path):  # noqa: PTH110
        beside = [each.name for each in path.parent.glob("*")] if len(str(path)) < 250 else []
        hint = did_you_mean(path.name, beside)
        mod.faults.append(Fault(None, str(path), f"There is no such file or folder.{hint}"))
    elif path.suffix.lower() == ZIP_SUFFIX and not path.is_dir():
        from roguelike.content.mods.archives import read_archive

        mod.files, mod.sources = [path], own_files(read_archive(path, mod.faults), mod.faults)
    elif path.is_dir():
        found = {file: read_file(file) for file in files_in(path, mod.faults)}
        mod.sources = own_files(found, mod.faults)
        mod.files = list(mod.sources)
    else:
        mod.files, mod.sources = [path], {path: read_file(path)}


def _read_manifest(mod: Mod) -> None:
    found = list(mod.sections("mod"))
    for _, location in found[1:]:
        message = (
            f"A mod has one manifest, and this one has another at {found[0][1]}. If these are"
            " two mods, name each by itself."
        )
        mod.faults.append(Fault(location, "mod", message))
    for written, location in found[:1]:
        if not isinstance(written, LocatedMap):
            message = "This takes keys with values, as in `{id: deep_sea, version: 1.2.0}`."
            mod.faults.append(Fault(location, "mod", message))
            return
        mod.written_manifest = written
        stated = written.copy()
        for name in [name for name, value in written.items() if value is None]:
            del stated[name]
        try:
            mod.manifest = validate(Manifest, stated, ["mod"], None)
        except ContentError as error:
            mod.faults += error.faults
