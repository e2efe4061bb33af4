"""YAML files that lie in a mod's folder or zip, but belong to other programs."""

from pathlib import Path

from roguelike.content.errors import Fault
from roguelike.content.loading.merge import OTHER_KEYS, SECTIONS
from roguelike.content.loading.sources import Source

_JEKYLL = "_config"
_KNOWN = (
    _JEKYLL,
    *("mkdocs", "_quarto", "_toc", "crowdin", "codecov", "environment", "action"),
    *("compose", "docker-compose", "appveyor", "azure-pipelines", "bitbucket-pipelines"),
)
"""Without their suffixes."""


def own_files(sources: dict[Path, Source], faults: list[Fault]) -> dict[Path, Source]:
    """Drop the files of well-known tools. Any other file with no section gets a fault."""
    foreign = [path for path, source in sources.items() if _has_no_section(source)]
    dropped = {path for path in foreign if path.stem.casefold() in _KNOWN}
    site_data = {path.with_name("_data") for path in dropped if path.stem == _JEKYLL}
    dropped.update(path for path in foreign if not site_data.isdisjoint(path.parents))
    message = (
        "This file has no section, such as `creatures:`. If it is no part of the mod, move it"
        " out, or start its name with a dot."
    )
    faults += [Fault(None, str(path), message) for path in foreign if path not in dropped]
    return {path: source for path, source in sources.items() if path not in dropped}


def _has_no_section(source: Source) -> bool:
    """Tell whether a file says something, and none of it in the mod format."""
    documents = [document for document, _ in source.documents if document]
    keys = (key for document in documents if isinstance(document, dict) for key in document)
    return bool(documents) and not any(
        key in SECTIONS or key in OTHER_KEYS or key.startswith("x-") for key in keys
    )
