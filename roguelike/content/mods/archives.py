"""Mods in zip files. They are read in place, so no entry is ever written to disk."""

import io
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from roguelike.content.errors import ContentError, Fault
from roguelike.content.loading.sources import (
    MAX_FILE_BYTES,
    Source,
    composed,
    is_visible,
    is_yaml,
    read_bytes,
)

MAX_ENTRIES = 10_000
MAX_UNPACKED_BYTES = 16 * 1024 * 1024
"""Of all the YAML in one zip."""

# Other methods unpack a whole block before its size can be checked.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


def read_archive(path: Path, faults: list[Fault]) -> dict[Path, Source]:
    """Read the YAML files of a zip, in the order that a folder's would load."""
    try:
        with path.open("rb") as file:
            unpacked = _unpack(file, path)
    except OSError as error:
        faults.append(Fault(None, str(path), f"It cannot be read: {error.strerror}."))
    except ContentError as error:
        faults += error.faults
    else:
        return {path / name: read_bytes(data, path / name) for name, data in unpacked.items()}
    return {}


def leads_outside(name: str) -> bool:
    """Tell whether an entry's name starts at a root or goes up a folder, on any system."""
    written = PureWindowsPath(name)
    return bool(written.root) or ".." in written.parts


def _refusal(path: Path, message: str) -> ContentError:
    return ContentError([Fault(None, str(path), message)])


def _unpack(file: io.BufferedReader, path: Path) -> dict[PurePosixPath, bytes]:
    try:
        with zipfile.ZipFile(file) as archive:
            unpacked = {}
            for name, entry in _yaml_entries(archive.infolist(), path).items():
                with archive.open(entry) as stream:
                    unpacked[name] = stream.read(MAX_FILE_BYTES + 1)
            return unpacked
    except _DAMAGE as error:
        cause = str(error).rstrip(".") or "it ends too soon"
        raise _refusal(path, f"This zip is damaged or incomplete ({cause}).") from None


def _yaml_entries(
    entries: list[zipfile.ZipInfo], path: Path
) -> dict[PurePosixPath, zipfile.ZipInfo]:
    if len(entries) > MAX_ENTRIES:
        raise _refusal(path, f"The zip is over the limit of {MAX_ENTRIES:,} entries.")
    found: dict[PurePosixPath, zipfile.ZipInfo] = {}
    for entry in entries:
        if leads_outside(entry.filename):
            raise _refusal(path, f"The entry `{entry.filename}` leads outside the zip.")
        # Some Windows programs write backslashes.
        name = PurePosixPath(entry.filename.replace("\\", "/"))
        is_folder = entry.filename.endswith(("/", "\\"))
        if is_folder or not is_yaml(name) or not all(map(is_visible, name.parents)):
            continue
        if problem := "is there twice" if name in found else _why_unreadable(entry):
            raise _refusal(path, f"The entry `{entry.filename}` {problem}.")
        found[name] = entry
    if sum(entry.file_size for entry in found.values()) > MAX_UNPACKED_BYTES:
        raise _refusal(path, "Unpacked, the zip's YAML is over the 16 MB limit.")
    return {name: found[name] for name in sorted(found, key=_place)}


def _place(name: PurePosixPath) -> tuple[list[str], str]:
    return [composed(folder) for folder in name.parts[:-1]], composed(name.name)


def _why_unreadable(entry: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link, which could lead outside the zip"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password. Zip it without one"
    if entry.compress_type not in _METHODS:
        return "is compressed by a method other than Deflate. Zip it with `bossrush pack`"
    return "is over the 4 MB limit" if entry.file_size > MAX_FILE_BYTES else ""
