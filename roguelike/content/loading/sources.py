"""Where content comes from: the shipped data, and YAML files and folders on disk."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

import platformdirs

from roguelike.content.errors import Fault, Location
from roguelike.content.loading.yaml_reader import read_documents

MAX_FILE_BYTES = 4 * 1024 * 1024

YAML_ENDINGS = tuple(
    own + added for added in ("", ".txt", ".rtf", ".docx", ".html") for own in (".yaml", ".yml")
)
"""Notepad, word processors and browsers add their own suffix to the name that was typed."""
_UNPACK = "This is an archive, but no zip. Unpack it, and use the folder."
_OTHER_FORMATS = {
    rb"\{\\rtf": "This is rich text (RTF). Save it as plain text.",
    rb"PK\x03\x04": (
        "This is a zip, or a word processor's document. End a zip's name in `.zip`, and save a"
        " document as plain text."
    ),
    rb"(?i)\s*<(!doctype html|html)": "This is a web page. Download the raw file instead.",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh\d1AY|(?s:.{257})ustar[ \0]": _UNPACK,
}
"""By how their files start."""


@dataclass(frozen=True, eq=False)
class Source:
    """The documents of one file, and what was wrong in reading it."""

    documents: list[tuple[Any, Location]]
    faults: list[Fault]


def shipped_folder() -> Path:
    """Find the game's own data: inside the installed package, or else in the checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / "data" if (package / "data").is_dir() else package.parent / "data"


def user_mods_folder() -> Path:
    """Find the folder of the installed mods."""
    return platformdirs.user_data_path("bossrush", appauthor=False) / "mods"


def files_in(folder: Path, faults: list[Fault]) -> list[Path]:
    """List the YAML files of a mod's folder, in the order they load."""
    files, inside = [], folder.resolve()
    for path in _yaml_under(folder):
        if Path(os.path.realpath(path)).is_relative_to(inside) and path.is_file():
            files.append(path)
        else:
            faults.append(Fault(None, str(path), "A mod cannot link out of its own folder."))
    return files


def shipped_paths() -> list[Path]:
    """List the files of the game's own data, in the order they load."""
    return list(_yaml_under(shipped_folder()))


def read_file(path: Path) -> Source:
    """Read one YAML file."""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        return Source([], [Fault(None, str(path), f"It cannot be read: {error.strerror}.")])
    return read_bytes(data, path)


def read_bytes(data: bytes, path: Path) -> Source:
    """Read the bytes of one YAML file."""
    for start, advice in _OTHER_FORMATS.items():
        if re.match(start, data):
            return Source([], [Fault(None, str(path), advice)])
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


def is_visible(path: PurePath) -> bool:
    """Tell whether a name is not one that a system or a tool keeps for itself."""
    return not path.name.startswith(".") and path.name != "__MACOSX"


def is_yaml(path: PurePath) -> bool:
    """Tell whether a file of this name is loaded."""
    return is_visible(path) and path.name.lower().endswith(YAML_ENDINGS)


def composed(name: str) -> str:
    """Spell a file's name one way, for sorting. macOS may store `é` as two characters."""
    return unicodedata.normalize("NFC", name)


def _yaml_under(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted((name for name in folders if is_visible(Path(name))), key=composed)
        # Linked folders are not entered; they are listed so that they can be refused.
        yield from filter(Path.is_symlink, (Path(parent, name) for name in folders))
        yield from filter(is_yaml, (Path(parent, name) for name in sorted(files, key=composed)))


def _encoding_fault(error: UnicodeDecodeError, file: str) -> Fault:
    before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
    lines = error.object.decode(error.encoding, "replace").split("\n")
    return Fault(
        Location(file, len(before), len(before[-1]) + 1, lines),
        "",
        "The file's encoding is not UTF-8 or UTF-16. Save it as UTF-8.",
    )
