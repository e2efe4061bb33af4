"""The valid part of a faulty definition, so that one `check` shows the faults of linking too."""

from collections.abc import Iterable
from typing import Any, TypeVar

from roguelike.content.declaring.base import Model
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault
from roguelike.content.loading.names import Names
from roguelike.content.loading.tree import LocatedMap

_M = TypeVar("_M", bound=Model)
_BLANK_ENTRIES: dict[str, dict[str, Any]] = {
    "rules": {"when": "turn"},
    "moves": {},
    "abilities": {},
}
"""A faulty entry is replaced, not removed, since other keys may name it."""


def valid_part(
    model: type[_M], definition: LocatedMap, faults: Iterable[Fault], names: Names
) -> _M | None:
    """Validate a definition without the keys that have faults. Give None if that fails too."""
    known = model.keys()
    rest = {key: value for key, value in definition.items() if key in known}
    copied: set[int] = set()
    for fault in faults:
        _blank(rest, fault.path.split(".")[2:], copied)
    if "hp" in known:
        rest.setdefault("hp", 1)
    try:
        return validate(model, rest, (), names)
    except ContentError:
        return None


def _blank(holder: dict[str, Any], path: list[str], copied: set[int]) -> None:
    if not path:
        return
    entries = holder.get(path[0])
    if path[0] not in (*_BLANK_ENTRIES, "phases") or len(path) < 2 or not isinstance(entries, dict):
        holder.pop(path[0], None)
        return
    if id(entries) not in copied:
        entries = holder[path[0]] = dict(entries)
        copied.add(id(entries))
    entry = entries.get(path[1])
    if path[0] == "phases" and isinstance(entry, dict):
        entry = entries[path[1]] = dict(entry)
        _blank(entry, path[2:], copied)
    else:
        entries[path[1]] = _BLANK_ENTRIES.get(path[0], {})
