"""The game's own files with full ids. If the disk cache has them, no model is imported."""

import os
import sys
from functools import lru_cache
from pathlib import Path

import yaml

from roguelike.content.loading import disk_cache, sources
from roguelike.content.loading.sources import Source

Files = dict[Path, Source]

_READER = disk_cache.digest(
    [
        f"{sys.version} {yaml.__version__}".encode(),
        *map(Path.read_bytes, sorted(Path(__file__).parents[1].rglob("*.py"))),
    ]
)
"""Stands for the code that reads the data, which may be any of this package."""


def shipped_files() -> Files:
    """Give the game's own files. They are read again only once one has changed."""
    return _read(tuple((path, path.stat().st_mtime_ns) for path in sources.shipped_paths()))


@lru_cache(maxsize=1)
def _read(versions: tuple[tuple[Path, int], ...]) -> Files:
    data = {path: path.read_bytes() for path, _ in versions}
    name = disk_cache.digest([_READER.encode(), *map(os.fsencode, data), *data.values()])
    files = disk_cache.recall(name)
    if files is None:
        from roguelike.content.mods.qualifying import qualified

        files = {path: sources.read_bytes(one, path) for path, one in data.items()}
        for namespace in filter(None, [namespace_of(source) for source in files.values()]):
            files |= qualified(shipped_in(namespace, files), namespace)
        disk_cache.keep(name, files)
    return files


def shipped_in(namespace: str, files: Files) -> Files:
    """Give the shipped files of a namespace: those in any folder of that name."""
    if namespace not in map(namespace_of, files.values()):
        return {}
    depth = len(sources.shipped_folder().parts)
    return {path: source for path, source in files.items() if namespace in path.parts[depth:]}


def namespace_of(source: Source) -> str | None:
    """Give the namespace that a file's manifest states."""
    manifests = (tree.get("mod") for tree, _ in source.documents if isinstance(tree, dict))
    return next((one.get("namespace") for one in manifests if isinstance(one, dict)), None)
