"""The user's mods folder, and which of its mods are switched off."""

from pathlib import Path

from roguelike.content.errors import Fault
from roguelike.content.loading import sources
from roguelike.content.mods.mod import ZIP_SUFFIX, Mod, open_mod
from roguelike.files import replace_file

SWITCHED_OFF = "switched-off.txt"
"""In the mods folder: an id on each line."""
_ARCHIVES = (ZIP_SUFFIX, ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
"""Only a zip loads. The others are listed, so that the user is told to unpack them."""


def installed_mods() -> list[Mod]:
    """Read the mods in the user's folder, by name. A folder with no YAML or zip is no mod."""
    folder = sources.user_mods_folder()
    entries = sorted(folder.iterdir(), key=_place) if folder.is_dir() else []
    return [open_mod(path, installed=True) for path in entries if _is_mod(path)]


def _place(path: Path) -> tuple[str, str]:
    """Sort by name on every system. Paths ignore letter case only on Windows."""
    name = sources.composed(path.name)
    return name.casefold(), name


def _is_mod(path: Path) -> bool:
    if not sources.is_visible(path):
        return False
    if path.is_dir():
        faults: list[Fault] = []
        return bool(sources.files_in(path, faults) or faults or any(path.glob(f"*{ZIP_SUFFIX}")))
    if path.suffix.lower() == ".txt" and not sources.is_yaml(path):
        # Notes may lie here too, so a text file is a mod only if it reads as one.
        mod = open_mod(path)
        return not mod.read_faults and bool(mod.defined or mod.patched)
    return sources.is_yaml(path) or path.suffix.lower() in _ARCHIVES


def switched_off() -> set[str]:
    """Give the ids of the installed mods that are off."""
    path = sources.user_mods_folder() / SWITCHED_OFF
    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    return {line.strip().casefold() for line in text.splitlines()} - {""}


def switch(mod_id: str, on: bool) -> None:
    """Switch an installed mod on or off, for every later command too."""
    off = switched_off() - {mod_id} if on else switched_off() | {mod_id}
    text = "".join(f"{each}\n" for each in sorted(off))
    replace_file(sources.user_mods_folder() / SWITCHED_OFF, text.encode())
