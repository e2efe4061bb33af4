"""`value` in a patch: the number or formula that the patch replaces."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from roguelike.content.formula_syntax import MAX_LENGTH, constant, parse
from roguelike.content.loading.numbers import number_at
from roguelike.content.loading.tree import LocatedMap, descend
from roguelike.content.loading.yaml_reader import TEXT_KEYS

_VALUE = re.compile(r"\bvalue\b", re.IGNORECASE)
_OWN_MEANING = ("value", "repeat", "chain")
"""Keys of a step within which `value` is that step's number. In `modify` it is the stat."""
_BOUNDS = {
    "hp": (1, math.inf),
    "chance": (0, 1),
    **dict.fromkeys(
        ("damage", "accuracy", "evasion", "armor", "speed", "sight", "xp", "cooldown"),
        (0, math.inf),
    ),
}
"""Under a wildcard, a number that one formula takes out of its range stops at the end of it."""

Defaults = Mapping[str, Mapping[str, float]]
"""By section and key, the number that a definition has unless it states another."""

NOTHING = object()
"""In place of a patch's value, where there is no old value to build on."""


def is_relative(new: Any) -> bool:
    """Tell whether a patch's value, or one in its mapping, uses the word `value`."""
    if isinstance(new, LocatedMap):
        return any(map(is_relative, new.values()))
    return isinstance(new, str) and _VALUE.search(new) is not None


def uses_old_value(new: Any, path: Sequence[str]) -> bool:
    """Tell whether a single value has the word `value`, where that means the old one."""
    if not isinstance(new, str) or not path or not is_relative(new):
        return False
    return path[-1] not in TEXT_KEYS and "modify" not in path and path[0] != "patch"


def with_defaults(defaults: Defaults, section: str, definition: LocatedMap) -> dict[str, Any]:
    """Give what `value` reads in a definition: its keys, and the numbers that it leaves out."""
    return {**defaults.get(section, {}), **definition}


def where_old_values_are(new: Any, path: Sequence[str], old: Any) -> Any:
    """Do as `with_old_values`, but leave out what has no old value. Give NOTHING if all is."""
    if isinstance(new, LocatedMap) and is_relative(new):
        filled = new.copy()
        for key, one in new.items():
            filled[key] = where_old_values_are(one, [*path, key], old)
            if filled[key] is NOTHING:
                del filled[key]
        return filled or NOTHING
    if not uses_old_value(new, path):
        return new
    found = _formula_at(old, path)
    if found is None:
        return NOTHING
    value = with_old_values(new, path, old)
    if isinstance(value, str) or path[-1] not in _BOUNDS or found.startswith("-"):
        return value
    least, most = _BOUNDS[path[-1]]
    return min(max(value, least), most)


def with_old_values(new: Any, path: Sequence[str], old: Any) -> Any:
    """Give a patch's value with `value` filled in from what is at `path` within `old`."""
    if isinstance(new, LocatedMap):
        filled = new.copy()
        filled.update({key: with_old_values(one, [*path, key], old) for key, one in new.items()})
        return filled
    if not uses_old_value(new, path):
        return new
    found = _formula_at(old, path)
    # Validation names each fault, where it can in the words that the modder wrote.
    if found is None or not _is_formula(new):
        return new
    if not _is_formula(found):
        return found
    text = _VALUE.sub(lambda _: f"({found})", new)
    try:
        number = constant(parse(text))
    except ZeroDivisionError:
        return new
    except ValueError:
        # It is now too long or too deep, and must not be left to read `value` as 0.
        return text[: MAX_LENGTH + 1]
    if number is None:
        return text
    number = round(number, 9)
    return int(number) if number.is_integer() else number


def _is_formula(text: str) -> bool:
    try:
        parse(text)
    except ValueError:
        return False
    return True


def _formula_at(definition: Any, path: Sequence[str]) -> str | None:
    for index in range(len(path)):
        holder = descend(definition, path[:index])
        own_meaning = any(descend(holder, [key]) is not None for key in _OWN_MEANING)
        if own_meaning and list(path[index:]) not in (["value"], ["0", "value"]):
            return None
    number = number_at(definition, path)
    node = descend(definition, path) if number is None else number.value
    if isinstance(node, list) and len(node) == 2:
        return f"{node[0]}..{node[1]}"
    if isinstance(node, str) and re.fullmatch(r"[0-9]+ *- *[0-9]+", node):
        return node.replace("-", "..")
    return str(node) if type(node) in (int, float, str) and not is_relative(node) else None
