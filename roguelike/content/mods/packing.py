"""Making the zip of a mod."""

import io
import stat
import zipfile
from pathlib import Path

from roguelike.content.errors import ContentError, Fault, printable
from roguelike.content.mods.archives import MAX_ENTRIES, MAX_UNPACKED_BYTES, leads_outside
from roguelike.content.mods.mod import Mod

_NOTES = ("readme", "license", "licence", "copying", "changelog")
"""The files beside the YAML that go with it, by their names without a suffix."""
_ATTRIBUTES = (stat.S_IFREG | 0o644) << 16
_UNIX = 3
"""A zip records the system that made it, which would make its bytes differ."""


def packed(mod: Mod) -> tuple[bytes, list[str]]:
    """Give a mod's zip, and the names in it. The same files give the same bytes."""
    is_folder = mod.path.is_dir()
    if is_folder:
        notes = sorted(filter(_is_note, mod.path.iterdir()), key=lambda path: path.name)
        files = {file.relative_to(mod.path).as_posix(): file for file in [*mod.files, *notes]}
    else:
        files = {f"{mod.name.lstrip('.') or 'mod'}.yaml": mod.path}
    if len(files) > MAX_ENTRIES or sum(f.stat().st_size for f in mod.files) > MAX_UNPACKED_BYTES:
        message = f"A zip can hold at most {MAX_ENTRIES:,} files, and 16 MB of YAML."
        raise ContentError([Fault(None, str(mod.path), message)])
    for name, file in files.items():
        if "\\" in name or leads_outside(name) or printable(name) != name:
            message = (
                "A zip's names cannot hold a backslash, a drive or what is not text. Rename it."
            )
            raise ContentError([Fault(None, str(file), message)])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _ATTRIBUTES
            entry.create_system = _UNIX
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue(), list(files)


def is_packed(path: Path) -> bool:
    """Tell whether a file is a zip that `packed` gave. Other tools put a date on each entry."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False
    undated = zipfile.ZipInfo().date_time
    return all((one.date_time, one.external_attr) == (undated, _ATTRIBUTES) for one in entries)


def _is_note(path: Path) -> bool:
    return path.stem.casefold() in _NOTES and path.is_file() and not path.is_symlink()
