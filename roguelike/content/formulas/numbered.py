"""The key `numbers`, and text that can hold them."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator

from roguelike.content.declaring import scope
from roguelike.content.declaring.base import Model, Tag, Text, key
from roguelike.content.formula_syntax import ARITHMETIC, RANGES, Node, constant, parse, source_of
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
        numbers = outer.numbers.new_child({one.name: one for one in own})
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
    if node.name.endswith("%"):
        return node.name
    ends = _ends(node)
    if ends is None:
        return f"{{{source_of(node)}}}"
    return "-".join(dict.fromkeys(f"{end:.10g}" for end in ends))


def _ends(node: Node) -> tuple[float, float] | None:
    """Give the least and the greatest value of arithmetic on numbers and ranges."""
    if node.name not in (*RANGES, *ARITHMETIC):
        return None if node.number is None else (node.number, node.number)
    left, right = map(_ends, node.operands)
    if left is None or right is None:
        return None
    if node.name in RANGES:
        return left[0], right[1]
    values = [ARITHMETIC[node.name](a, b) for a in left for b in right]
    return min(values), max(values)


def _with_numbers(text: str, info: ValidationInfo[Names]) -> str:
    return _rewritten(text, lambda tree: bind(tree, info.context))


def before_modifiers(text: str) -> str:
    """Give a text with each named number as it is declared, for where there is no hero."""
    return _rewritten(text, unmodified)


def _fixed(value: Any, info: ValidationInfo[Names]) -> Any:
    if not isinstance(value, str) or value.casefold() not in scope.current().numbers:
        return value
    try:
        number = constant(bind(parse(value), info.context))
    except ZeroDivisionError:
        raise ValueError(f"`{value}` divides by zero.") from None
    if number is None:
        raise ValueError(f"This takes a number that never changes, and `{value}` can.")
    return number


class _OrNamed(BeforeValidator):
    """Lets a key that takes no formula take the name of a number."""

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [handler(core_schema), {"type": "string"}]}


Prose = Annotated[Text, AfterValidator(_with_numbers)]
"""Text in which `{name}` becomes a named number."""
OR_NAMED = _OrNamed(_fixed)
