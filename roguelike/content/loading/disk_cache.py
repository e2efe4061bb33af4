"""Files that have been read, kept as JSON in the user's cache folder for the next start.

An entry is named by a digest of all that it was made from, so it cannot be out of date. One that
is damaged or cannot be written is done without.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import platformdirs

from roguelike.content.errors import Location
from roguelike.content.loading.sources import Source
from roguelike.content.loading.tree import LocatedList, LocatedMap
from roguelike.files import replace_file

KEPT_ENTRIES = 8
_PREFIX = "shipped-"
# No key of a tree has a control character.
_PLACES, _ITEMS = "\x01", "\x02"

_Places = dict[str, tuple[Location | None, Location | None]]
_File = tuple[str, list[str]]
"""A file's name and lines."""


def cache_folder() -> Path:
    """Find the folder of the entries."""
    return platformdirs.user_cache_path("bossrush", appauthor=False)


def digest(parts: Iterable[bytes]) -> str:
    """Give a name that changes with any of the parts."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(b"%d:" % len(part))
        whole.update(part)
    return whole.hexdigest()


def recall(name: str) -> dict[Path, Source] | None:
    """Give the files that were kept under a name, or None."""
    try:
        check, _, body = (cache_folder() / f"{_PREFIX}{name}").read_bytes().partition(b"\n")
    except OSError:
        return None
    if check != digest([name.encode(), body]).encode():
        return None
    rows = body.splitlines()
    return dict(map(_read_file, rows[::2], rows[1::2]))


def keep(name: str, files: Mapping[Path, Source]) -> None:
    """Keep some files under a name, unless one has a fault, and drop the oldest entries."""
    if any(source.faults for source in files.values()):
        return
    rows = (row for path, source in files.items() for row in _file_rows(path, source))
    with suppress(OSError):
        folder = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        body = "\n".join(json.dumps(row, separators=(",", ":")) for row in rows).encode()
        check = digest([name.encode(), body]).encode()
        replace_file(folder / f"{_PREFIX}{name}", b"%s\n%s" % (check, body))
        entries = sorted(folder.glob(f"{_PREFIX}*"), key=lambda entry: entry.stat().st_mtime_ns)
        for entry in entries[:-KEPT_ENTRIES]:
            entry.unlink()


def _file_rows(path: Path, source: Source) -> tuple[object, object]:
    places = [place for _, place in source.documents]
    heading = [str(path), places[0].lines if places else [], _packed(places)]
    return heading, [_plain(tree) for tree, _ in source.documents]


def _read_file(heading: bytes, trees: bytes) -> tuple[Path, Source]:
    name, lines, places = json.loads(heading)
    documents = json.loads(trees, object_hook=partial(_tree, (name, lines)))
    located = zip(documents, filter(None, _unpacked((name, lines), places)), strict=True)
    return Path(name), Source(list(located), [])


def _plain(tree: Any) -> Any:
    if isinstance(tree, LocatedMap):
        places = [tree.location, *(place for key in tree for place in tree.locations_of(key))]
        return {key: _plain(value) for key, value in tree.items()} | {_PLACES: _packed(places)}
    if isinstance(tree, LocatedList):
        return {_ITEMS: list(map(_plain, tree)), _PLACES: _packed([tree.location, *tree.locations])}
    return tree


def _tree(file: _File, plain: dict[str, Any]) -> LocatedMap | LocatedList:
    places = plain.pop(_PLACES)
    tree: _KeptMap | _KeptList = _KeptList(plain[_ITEMS]) if _ITEMS in plain else _KeptMap(plain)
    tree.packed = file, places
    return tree


def _packed(places: Iterable[Location | None]) -> str:
    return " ".join([f"{place.line}:{place.column}" if place else "" for place in places])


def _unpacked(file: _File, packed: str) -> Iterator[Location | None]:
    name, lines = file
    for place in packed.split(" "):
        line, _, column = place.partition(":")
        yield Location(name, int(line), int(column), lines) if place else None


class _Kept:
    """Few locations are ever read, and making them would take longer than all else."""

    packed: tuple[_File, str]

    @cached_property
    def location(self) -> Location | None:
        return next(_unpacked(*self.packed))


class _KeptMap(_Kept, LocatedMap):  # type: ignore[override]
    def __init__(self, entries: dict[str, Any]) -> None:
        self.update(entries)

    @cached_property
    def locations(self) -> _Places:  # type: ignore[override]
        _, *places = _unpacked(*self.packed)
        return dict(zip(self, zip(places[::2], places[1::2], strict=True), strict=True))

    def copy(self) -> LocatedMap:
        return _Copy(self, self)


class _Copy(LocatedMap):
    """A copy that takes its locations when they are first read, from a mapping that is kept."""

    def __init__(self, copied: LocatedMap, kept: _KeptMap) -> None:
        self.update(copied)
        self.location = copied.location
        self._kept = kept

    @cached_property
    def locations(self) -> _Places:  # type: ignore[override]
        return dict(self._kept.locations)

    def copy(self) -> LocatedMap:
        return super().copy() if "locations" in vars(self) else _Copy(self, self._kept)


class _KeptList(_Kept, LocatedList):  # type: ignore[override]
    def __init__(self, items: list[Any]) -> None:
        self.extend(items)

    @cached_property
    def locations(self) -> list[Location | None]:  # type: ignore[override]
        return list(_unpacked(*self.packed))[1:]
