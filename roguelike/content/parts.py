"""Every model and formula within a definition, with its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from roguelike.content.declaring.base import Model
from roguelike.content.formulas.formula import Formula

_T = TypeVar("_T")


@dataclass(frozen=True)
class Part:
    """A model or a formula, the keys that lead to it, and the part that holds it."""

    value: Any
    keys: tuple[str | int, ...]
    parent: Part | None

    def holders(self) -> Iterator[Part]:
        """Yield the parts that hold this one, the nearest first."""
        part = self.parent
        while part is not None:
            yield part
            part = part.parent

    def nearest(self, kind: type[_T]) -> _T | None:
        """Give the nearest model of a class that holds this part."""
        return next((one.value for one in self.holders() if isinstance(one.value, kind)), None)

    def key_in(self, holder: Part) -> str | int:
        """Give the key of a holder under which this part lies."""
        return self.keys[len(holder.keys)]


def parts(value: Any, keys: tuple[str | int, ...], parent: Part | None = None) -> Iterator[Part]:
    """Yield the parts of a definition that were written, the definition first."""
    if isinstance(value, Formula):
        yield Part(value, keys, parent)
    elif isinstance(value, Model):
        yield (part := Part(value, keys, parent))
        for name, field in type(value).model_fields.items():
            if name in value.model_fields_set:
                yield from parts(getattr(value, name), (*keys, field.alias or name), part)
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts(inner, (*keys, key), parent)


def models_in(value: object, kind: type[_T]) -> Iterator[_T]:
    """Yield the models of a class within a definition, or within a list of them."""
    return (part.value for part in parts(value, ()) if isinstance(part.value, kind))


def words_in(formula: Formula | None) -> set[str]:
    """Give the words of a formula, without prefixes such as `target.`."""
    nodes = [] if formula is None else formula.tree.walk()
    return {node.name.rpartition(".")[2] for node in nodes}
