"""Where content comes from: the shipped data, the user's mods folder, and mods on disk."""

import functools
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from roguelike.content.errors import Fault, Location, did_you_mean
from roguelike.content.loading.yaml_reader import read_documents

MAX_FILE_BYTES = 4 * 1024 * 1024

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Source:
    """The documents of one file, and what was wrong in reading it."""

    documents: list[tuple[Any, Location]]
    faults: list[Fault]


def shipped_folder() -> Path:
    """Find the game's own data: inside the installed package, or else in the checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / "data" if (package / "data").is_dir() else package.parent / "data"


def user_mods_folder() -> Path:
    """Find the folder whose mods are always loaded."""
    return platformdirs.user_data_path("bossrush", appauthor=False) / "mods"


def installed_mods() -> list[Path]:
    """List the mods in the user's folder, by name."""
    folder = user_mods_folder()
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in entries if _is_yaml(path) or (path.is_dir() and _is_visible(path))]


def files_of(mod: Path, faults: list[Fault]) -> list[Path]:
    """List a mod's files in the order they load. A file's suffix may be left out."""
    # Path.exists would raise on a name that is too long.
    spellings = [mod, *(Path(f"{mod}{suffix}") for suffix in _SUFFIXES)]
    mod = next(filter(os.path.exists, spellings), mod)
    if not os.path.exists(mod):  # noqa: PTH110
        beside = [path.name for path in mod.parent.glob("*")] if len(str(mod)) < 250 else []
        hint = did_you_mean(mod.name, beside)
        faults.append(Fault(None, str(mod), f"There is no such file or folder.{hint}"))
        return []
    if not mod.is_dir():
        return [mod]
    files, folder = [], mod.resolve()
    for path in _yaml_under(mod):
        if Path(os.path.realpath(path)).is_relative_to(folder) and path.is_file():
            files.append(path)
        else:
            faults.append(Fault(None, str(path), "A mod cannot link out of its own folder."))
    return files


def shipped_sources() -> dict[Path, Source]:
    """Read the game's own data. A file is parsed again only once it has changed."""
    return {
        path: _read_version(path, path.stat().st_mtime_ns) for path in _yaml_under(shipped_folder())
    }


def read_file(path: Path) -> Source:
    """Read one YAML file."""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        return Source([], [Fault(None, str(path), f"It cannot be read: {error.strerror}.")])
    if len(data) > MAX_FILE_BYTES:
        return Source(
            [], [Fault(Location(str(path), 1, 1), "", "The file is over the 4 MB limit.")]
        )
    try:
        return read_text(data.decode(json.detect_encoding(data)), str(path))
    except UnicodeDecodeError as error:
        return Source([], [_encoding_fault(error, str(path))])


def read_text(text: str, file: str) -> Source:
    """Read YAML that is already in memory."""
    faults: list[Fault] = []
    return Source(read_documents(text, file, faults), faults)


@functools.lru_cache(maxsize=256)
def _read_version(path: Path, _modified: int) -> Source:
    return read_file(path)


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and path.name != "__MACOSX"


def _is_yaml(path: Path) -> bool:
    return _is_visible(path) and path.suffix.lower() in _SUFFIXES


def _yaml_under(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if _is_visible(Path(name)))
        # Linked folders are not entered; they are listed so that they can be refused.
        yield from filter(Path.is_symlink, (Path(parent, name) for name in folders))
        yield from filter(_is_yaml, (Path(parent, name) for name in sorted(files)))


def _encoding_fault(error: UnicodeDecodeError, file: str) -> Fault:
    before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
    lines = error.object.decode(error.encoding, "replace").split("\n")
    return Fault(
        Location(file, len(before), len(before[-1]) + 1, lines),
        "",
        "The file's encoding is not UTF-8 or UTF-16. Save it as UTF-8.",
    )
