"""The key `numbers`, and text that can hold them."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator

from roguelike.content.declaring import scope
from roguelike.content.declaring.base import Model, Tag, Text, key
from roguelike.content.formula_syntax import RANGES, Node, constant, parse, source_of
from roguelike.content.formulas.binding import bind, unmodified
from roguelike.content.formulas.formula import NamedNumber
from roguelike.content.formulas.templates import BRACES
from roguelike.content.loading.names import Names
from roguelike.content.loading.numbers import declared_in

GRAMMAR = ("and", "or", "not", "true", "false")
_UNIT = re.compile(r"^( (?:more )?(?:turn|cell|level|upgrade|charge|point|time|scroll|use))s\b")


def _free(name: str) -> str:
    if name in GRAMMAR:
        raise ValueError(f"`{name}` is part of the grammar of formulas. Choose another name.")
    return name


class Numbered(Model):
    """What can name numbers for the formulas and texts within it."""

    numbers: dict[Annotated[Tag, AfterValidator(_free)], NamedNumber] = key(
        {}, "Named numbers, for its formulas and for `{name}` in its texts.", "{hurt: 7}"
    )

    @model_validator(mode="wrap")
    @classmethod
    def _in_scope(cls, value: Any, handler: Any) -> Any:
        if not isinstance(value, dict) or "numbers" not in value:
            return handler(value)
        own = declared_in(value, getattr(value, "path", ()) or ("",))
        outer = scope.current()
        numbers = {**outer.numbers, **{one.name: one for one in own}}
        with scope.within(replace(outer, numbers=numbers)):
            return handler(value)


def replace_braces(text: str, value_of: Callable[[str], str | None]) -> str:
    """Replace what is in braces, unless `value_of` gives None. After a 1, a unit loses its `s`."""
    pieces = BRACES.split(text)
    for index in range(1, len(pieces), 2):
        pieces[index] = value_of(pieces[index][1:-1]) or pieces[index]
        if pieces[index] == "1":
            pieces[index + 1] = _UNIT.sub(r"\1", pieces[index + 1])
    return "".join(pieces)


def _rewritten(text: str, change: Callable[[Node], Node]) -> str:
    def value_of(written: str) -> str | None:
        with suppress(ValueError, ZeroDivisionError):
            tree = parse(written)
            if (changed := change(tree)) != tree:
                return _as_text(changed)
        return None

    return replace_braces(text, value_of)


def _as_text(node: Node) -> str:
    """Write a number or a range for a player. Any other formula stays in braces, for a page."""
    ends = node.operands if node.name in RANGES else (node,)
    numbers = [constant(end) for end in ends]
    if None in numbers:
        return f"{{{source_of(node)}}}"
    return "-".join(
        end.name if end.name.endswith("%") else f"{number:.10g}"
        for end, number in zip(ends, numbers, strict=True)
    )


def _with_numbers(text: str, info: ValidationInfo[Names]) -> str:
    return _rewritten(text, lambda tree: bind(tree, info.context))


def before_modifiers(text: str) -> str:
    """Give a text with each named number as it is declared, for where there is no hero."""
    return _rewritten(text, unmodified)


def _fixed(value: Any, info: ValidationInfo[Names]) -> Any:
    if not isinstance(value, str) or value.casefold() not in scope.current().numbers:
        return value
    number = constant(bind(parse(value), info.context))
    if number is None:
        raise ValueError(f"This takes a number that never changes, and `{value}` can.")
    return number


Prose = Annotated[Text, AfterValidator(_with_numbers)]
"""Text in which `{name}` becomes a named number."""
OR_NAMED = BeforeValidator(_fixed)
"""Lets a key that takes no formula take the name of a number."""
