"""The game's own data with full ids, and mods merged onto it."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from roguelike.content.loading import merge, sources
from roguelike.content.loading.sources import Source
from roguelike.content.models.sections import DEFAULT_NUMBERS
from roguelike.content.mods.hidden_words import with_variables_marked
from roguelike.content.mods.qualifying import qualified

Files = dict[Path, Source]


def resolve(mods: Sequence[merge.ModFiles] = (), settings: Sequence[str] = ()) -> merge.Resolved:
    """Merge the shipped data, the mods in order, and the settings."""
    return merge.resolve(shipped_files(), mods, settings, DEFAULT_NUMBERS)


def resolve_text(text: str, settings: Sequence[str] = ()) -> merge.Resolved:
    """Merge the shipped data, a mod in a string, and the settings."""
    path = Path("mod.yaml")
    source = with_variables_marked({path: sources.read_text(text, path.name)})[path]
    if namespace := _namespace_of(source):
        source = in_namespace({path: source}, namespace)[path]
    return merge.resolve_source(shipped_files(), source, settings, DEFAULT_NUMBERS)


def in_namespace(files: Files, namespace: str) -> Files:
    """Give a mod's files with full ids. Shipped files of the same namespace count as its own."""
    return qualified(files, namespace, _shipped_in(namespace, sources.shipped_sources()).values())


def shipped_files() -> Files:
    """Give the game's own files, with full ids."""
    return _with_full_ids(tuple(sources.shipped_sources().items()))


@lru_cache(maxsize=1)
def _with_full_ids(read: tuple[tuple[Path, Source], ...]) -> Files:
    files = dict(read)
    for namespace in filter(None, [_namespace_of(source) for source in files.values()]):
        files |= qualified(_shipped_in(namespace, files), namespace)
    return files


def _shipped_in(namespace: str, files: Files) -> Files:
    """Give the shipped files of a namespace: those in any folder of that name."""
    if namespace not in map(_namespace_of, files.values()):
        return {}
    depth = len(sources.shipped_folder().parts)
    return {path: source for path, source in files.items() if namespace in path.parts[depth:]}


def _namespace_of(source: Source) -> str | None:
    manifests = (tree.get("mod") for tree, _ in source.documents if isinstance(tree, dict))
    return next((one.get("namespace") for one in manifests if isinstance(one, dict)), None)
