"""`value` in a patch: the number or formula that the patch replaces."""

import re
from collections.abc import Sequence
from typing import Any

from roguelike.content.formula_syntax import Node, parse
from roguelike.content.loading.tree import LocatedMap
from roguelike.content.loading.yaml_reader import TEXT_KEYS

_VALUE = re.compile(r"\bvalue\b", re.IGNORECASE)
_OWN_MEANING = ("value", "repeat", "chain")
"""Keys of a step within which `value` is that step's number. In `modify` it is the stat."""
_OPERATIONS = {"+": float.__add__, "-": float.__sub__, "*": float.__mul__, "/": float.__truediv__}


def is_relative(new: Any) -> bool:
    """Tell whether a patch's value, or one in its mapping, uses the word `value`."""
    if isinstance(new, LocatedMap):
        return any(map(is_relative, new.values()))
    return isinstance(new, str) and _VALUE.search(new) is not None


def with_old_values(new: Any, path: Sequence[str], old: Any) -> Any:
    """Give a patch's value with `value` filled in from what is at `path` within `old`."""
    if isinstance(new, LocatedMap):
        filled = new.copy()
        filled.update({key: with_old_values(one, [*path, key], old) for key, one in new.items()})
        return filled
    if not is_relative(new) or not path or path[-1] in TEXT_KEYS or "modify" in path:
        return new
    found = _formula_at(old, path)
    if found is None:
        return new
    try:
        parse(found)
        text = _VALUE.sub(lambda _: f"({found})", new)
        number = _constant(parse(text))
    except (ValueError, ZeroDivisionError):
        # Validation names the fault, in the words that the modder wrote.
        return new
    if number is None:
        return text
    number = round(number, 9)
    return int(number) if number.is_integer() else number


def _formula_at(node: Any, path: Sequence[str]) -> str | None:
    for index, step in enumerate(path):
        if isinstance(node, list) and len(node) == 1 and not step.isdecimal():
            node = node[0]
        if isinstance(node, list) and step.isdecimal() and len(step) < 10:
            node = node[int(step)] if int(step) < len(node) else None
        elif not isinstance(node, dict) or (
            any(key in node for key in _OWN_MEANING) and list(path[index:]) != ["value"]
        ):
            return None
        else:
            node = node.get(step)
    if isinstance(node, list) and len(node) == 2:
        return f"{node[0]}..{node[1]}"
    if isinstance(node, str) and re.fullmatch(r"[0-9]+ *- *[0-9]+", node):
        return node.replace("-", "..")
    return str(node) if type(node) in (int, float, str) and not is_relative(node) else None


def _constant(node: Node) -> float | None:
    """Work out plain arithmetic, so that keys which take no formula can be patched too."""
    if node.name not in _OPERATIONS:
        return node.number
    left, right = map(_constant, node.operands)
    return None if left is None or right is None else _OPERATIONS[node.name](left, right)
