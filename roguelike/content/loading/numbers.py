"""Where named numbers are declared, and which of them something modifies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from roguelike.content.loading.tree import NAMED_ENTRIES, descend
from roguelike.content.loading.yaml_reader import TEXT_KEYS

Keys = tuple[str, ...]
_ON_TOP, _ANYWHERE = ("on top",), ("anywhere",)
_MOST_SEARCHED = 500
"""The values that are searched for other uses of a number, for each match of a patch."""
_NO_WORD = re.compile(r"[-+*/().,~%\[\] 0-9]+")


@dataclass(frozen=True)
class Declaration:
    """A named number as it is written."""

    keys: Keys
    """The path of the definition, phase, rule, move or ability that has it."""
    name: str
    value: Any

    @property
    def full_name(self) -> str:
        """What it is called in `modify` and in other definitions, such as `shove.hurt`."""
        return f"{self.keys[-1]}.{self.name}".casefold()


def holders(node: Any, keys: Keys) -> Iterator[tuple[Keys, Mapping[str, Any]]]:
    """Yield a definition and its phases, rules, moves and abilities, each with its path."""
    if isinstance(node, dict):
        yield keys, node
        for group in NAMED_ENTRIES:
            if isinstance(entries := node.get(group), dict):
                for name, entry in entries.items():
                    yield from holders(entry, (*keys, group, name))


def declared_in(holder: Any, keys: Keys) -> list[Declaration]:
    """List what is under a mapping's own `numbers`."""
    numbers = holder.get("numbers") if isinstance(holder, dict) else None
    written = numbers.items() if isinstance(numbers, dict) else ()
    return [Declaration(keys, str(name).casefold(), value) for name, value in written]


@dataclass
class NumberIndex:
    """The named numbers of one section, by their full names."""

    declared: dict[str, dict[Keys, list[Declaration]]]
    """Under each definition, `_ON_TOP` and `_ANYWHERE`: the first, and one with another value."""
    modified: set[str]

    def add(self, number: Declaration) -> None:
        """Note a declaration."""
        places = self.declared.setdefault(number.full_name, {})
        for place in (number.keys[:2], _ANYWHERE if number.keys[2:] else _ON_TOP):
            known = places.setdefault(place, [number])
            if len(known) == 1 and known[0].value != number.value:
                known.append(number)


def find_number(indexes: Sequence[NumberIndex], full_name: str, reader: Keys) -> list[Declaration]:
    """Give the number that a name means in a definition, or two if it is ambiguous."""
    sections = [index.declared[full_name] for index in indexes if full_name in index.declared]
    # Another mod's move of the same name must not change what a definition means.
    for place in (reader, _ON_TOP, _ANYWHERE):
        if found := [number for places in sections for number in places.get(place, ())]:
            return [found[0], *(one for one in found if one.value != found[0].value)][:2]
    return []


def index_numbers(section: str, definitions: Mapping[str, Any]) -> NumberIndex:
    """Find the named numbers of a section's definitions."""
    index = NumberIndex({}, set())
    for name, definition in definitions.items():
        for keys, holder in holders(definition, (section, name)):
            for number in declared_in(holder, keys) if "numbers" in holder else ():
                index.add(number)
            if isinstance(changes := holder.get("modify"), dict):
                index.modified.update(key.strip().casefold() for key in changes if "." in key)
    return index


def formulas_in(node: Any, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """Yield each value that could be a formula, as text, with its path."""
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            if key not in TEXT_KEYS:
                yield from formulas_in(inner, (*keys, str(key)))
    elif node is not None:
        yield keys, str(node).casefold()


def number_at(definition: Any, path: Sequence[str]) -> Declaration | None:
    """Give the number that a key holds by name, if no other formula of the definition uses it.

    A patch of such a key changes the number, so that texts and upgrades follow.
    """
    name = descend(definition, path)
    if not isinstance(name, str) or not name.isidentifier():
        return None
    name = name.casefold()
    for depth in reversed(range(len(path))):
        holder = descend(definition, path[:depth])
        if isinstance(holder, dict) and (value := descend(holder, ["numbers", name])) is not None:
            texts = [text for _, text in islice(formulas_in(holder), _MOST_SEARCHED)]
            uses = re.findall(rf"(?<![\w.]){name}\b(?![.(])", " ".join(texts))
            is_only_use = len(uses) == 1 and len(texts) < _MOST_SEARCHED
            return Declaration(tuple(path[:depth]), name, value) if is_only_use else None
    return None


def is_plain_amount(value: Any) -> bool:
    """Tell whether a value is a number, a range or arithmetic on those: a formula with no word."""
    return _NO_WORD.fullmatch(str(value)) is not None
