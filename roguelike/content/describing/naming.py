"""What an id is called."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, get_args

from roguelike.content.catalog import Content
from roguelike.content.declaring.base import Model, NameOf
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.checker import word_of
from roguelike.content.formulas.formula import Formula
from roguelike.content.formulas.to_text import NamedId, spoken
from roguelike.content.formulas.word import PARAMETERS
from roguelike.wording import capitalized

_M = TypeVar("_M", bound=Model)
_SECTIONS = {"labels": "damage_types buffs gases", "creatures tags": "creatures heroes"}
"""Where to look for a kind of name, if not in the sections that the kind lists."""


def name_of(content: Content, section: str, name: str) -> str:
    """Give a definition's name, or one made from its id if it has none or does not exist."""
    return content.resolved.name_of(section, name)


def title(content: Content, section: str, name: str) -> str:
    """Give a definition's name as a heading."""
    return capitalized(name_of(content, section, name))


def with_names(content: Content, model: _M) -> _M:
    """Copy a model so that its sentences have names in place of ids."""
    kinds = _kinds_of_name(type(model))
    named = {
        key: _named(content, getattr(model, key), kinds[key]) for key in model.model_fields_set
    }
    return model.model_copy(update=named)


@cache
def _kinds_of_name(model: type[Model]) -> dict[str, str]:
    """Give the kind of name that each key takes, or "" if it takes none."""
    fields = model.model_fields.items()
    return {key: _kind_in([field.annotation, *field.metadata]) for key, field in fields}


def _kind_in(types: Any) -> str:
    kinds = (one.kind if isinstance(one, NameOf) else _kind_in(get_args(one)) for one in types)
    return next(filter(None, kinds), "")


def _named(content: Content, value: Any, kind: str) -> Any:
    if isinstance(value, Model):
        return with_names(content, value)
    if isinstance(value, Formula):
        return replace(value, tree=_named_node(content, value.tree))
    if isinstance(value, list):
        return [_named(content, inner, kind) for inner in value]
    if isinstance(value, dict):
        return {
            _named(content, key, kind): _named(content, inner, kind) for key, inner in value.items()
        }
    if not (kind and isinstance(value, str)):
        return value
    for section in _SECTIONS.get(kind, kind).split():
        if value in content.resolved.sections.get(section, ()):
            return NamedId(value, name_of(content, section, value))
    return NamedId(value, spoken(content.names.bare(value)))


def _named_node(content: Content, node: Node) -> Node:
    operands = [_named_node(content, operand) for operand in node.operands]
    if operands and (word := word_of(node)) and word.takes_name:
        operands[0] = Node(_named(content, operands[0].name, PARAMETERS[word.parameters[0]]))
    return replace(node, operands=tuple(operands))
