"""What some content was loaded from: its mods by name, and the options that load it again."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.errors import printable
from roguelike.content.mods.mod import Mod
from roguelike.content.mods.selection import ON


def loaded_mods(content: Content) -> list[Mod]:
    """List the mods that are in it, in load order."""
    return [status.mod for status in content.mods if status.state == ON]


def mod_ids(content: Content) -> list[str]:
    """List the ids of the mods that are in it, in load order."""
    return [mod.id for mod in loaded_mods(content)]


def mods_of(content: Content) -> list[dict[str, Any]]:
    """List the mods that are in it, as a result's JSON does."""
    return [
        {"id": mod.id, "version": mod.version, "installed": mod.installed}
        for mod in loaded_mods(content)
    ]


def mods_sentence(mods: Iterable[Mapping[str, Any]], label: str = "Mods") -> str:
    """Name what `mods_of` listed. With no mods, the sentence is empty."""
    names = ", ".join(
        " ".join(
            filter(None, [mod["id"], mod["version"], "(installed)" if mod["installed"] else ""])
        )
        for mod in mods
    )
    return printable(f"{label}: {names}.") if names else ""


def content_options(
    mods: Sequence[Path], settings: Sequence[str], mutators: Sequence[str], no_mods: bool = False
) -> list[str]:
    """Give the words of a command line that load these mods, settings and mutators."""
    options = {"--mod": [str(mod) for mod in mods], "--set": settings, "--mutator": mutators}
    words = [word for name, values in options.items() for one in values for word in (name, one)]
    return [*words, "--no-mods"] if no_mods else words


def options_for(content: Content) -> list[str]:
    """Give the words of a command line that load this content again."""
    given = [mod.path for mod in loaded_mods(content) if not mod.installed]
    return content_options(given, content.settings, content.mutators, content.no_mods)
