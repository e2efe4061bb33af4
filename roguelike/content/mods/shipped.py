"""Mods merged onto the game's own data."""

from collections.abc import Sequence
from pathlib import Path

from roguelike.content.loading import merge, sources
from roguelike.content.models.sections import DEFAULT_NUMBERS
from roguelike.content.mods.hidden_words import with_variables_marked
from roguelike.content.mods.qualifying import qualified
from roguelike.content.mods.shipped_files import Files, namespace_of, shipped_files, shipped_in


def resolve(mods: Sequence[merge.ModFiles] = (), settings: Sequence[str] = ()) -> merge.Resolved:
    """Merge the shipped data, the mods in order, and the settings."""
    return merge.resolve(shipped_files(), mods, settings, DEFAULT_NUMBERS)


def resolve_text(text: str, settings: Sequence[str] = ()) -> merge.Resolved:
    """Merge the shipped data, a mod in a string, and the settings."""
    path = Path("mod.yaml")
    source = with_variables_marked({path: sources.read_text(text, path.name)})[path]
    if namespace := namespace_of(source):
        source = in_namespace({path: source}, namespace)[path]
    return merge.resolve_source(shipped_files(), source, settings, DEFAULT_NUMBERS)


def in_namespace(files: Files, namespace: str) -> Files:
    """Give a mod's files with full ids. Shipped files of the same namespace count as its own."""
    return qualified(files, namespace, shipped_in(namespace, shipped_files()).values())
