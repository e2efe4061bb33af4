"""What the names in a formula can refer to, at the place that is being validated."""

from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from roguelike.content.loading.numbers import Declaration, Keys
from roguelike.content.loading.tree import NAMED_ENTRIES


@dataclass(frozen=True)
class NameScope:
    """The definition that is being validated, and the numbers around the current key."""

    definition: Keys = ()
    numbers: ChainMap[str, Declaration] = field(default_factory=ChainMap)


_CURRENT: ContextVar[NameScope | None] = ContextVar("scope", default=None)


def current() -> NameScope:
    """Give the scope of the key that is being validated."""
    return _CURRENT.get() or NameScope()


@contextmanager
def within(scope: NameScope) -> Iterator[None]:
    """Validate in a scope."""
    token = _CURRENT.set(scope)
    try:
        yield
    finally:
        _CURRENT.reset(token)


class Placed(dict[str, Any]):
    """A mapping that knows its path, which pydantic does not tell a validator."""

    path: Keys = ()


def placed(node: Any, keys: Keys) -> Any:
    """Give a definition in which whatever has `numbers` is `Placed`."""
    if not isinstance(node, dict):
        return node
    groups = {
        group: {name: placed(entry, (*keys, group, name)) for name, entry in entries.items()}
        for group in NAMED_ENTRIES
        if isinstance(entries := node.get(group), dict)
    }
    if not groups and "numbers" not in node:
        return node
    copy = Placed(node | groups)
    copy.path = keys
    return copy
