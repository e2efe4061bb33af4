"""Puts in a formula what its named numbers stand for."""

from dataclasses import replace
from typing import Any

from roguelike.content.declaring import scope
from roguelike.content.formula_syntax import Node, literal, parse
from roguelike.content.formulas.checker import PREFIXES, check, split, word_of
from roguelike.content.loading.names import Names
from roguelike.content.loading.numbers import Declaration

MAX_NUMBER_LENGTH = 100
"""Of a named number's own formula, which is repeated wherever its name is."""
_BORNE = ("creatures", "items", "enchantments", "buffs")
"""The sections whose numbers go by their owner's modifiers. The others go by the hero's."""


def tree_of(value: Any) -> Node:
    """Parse what a key holds. Raise ValueError if it is no formula."""
    is_pair = isinstance(value, list) and len(value) == 2
    if is_pair and all(type(end) in (int, float) for end in value):
        value = f"{value[0]}..{value[1]}"
    if isinstance(value, int | float):
        return literal(value, str(value).lower() if isinstance(value, bool) else "")
    if not isinstance(value, str):
        raise ValueError("This takes a number, a range such as `4..14`, or a formula.")
    return parse(value)


def number_tree(value: Any, names: Names) -> Node:
    """Parse and check the value of a named number."""
    if isinstance(value, str) and len(value) > MAX_NUMBER_LENGTH:
        raise ValueError(f"A named number can be at most {MAX_NUMBER_LENGTH} characters long.")
    tree = tree_of(value)
    check(tree, names, hero_knowledge_only=False)
    return tree


def bind(node: Node, names: Names) -> Node:
    """Give a formula with values for its named numbers, or the same node if it has none."""
    if node.operands:
        word = word_of(node)
        first = int(word is not None and word.takes_name)
        operands = (*node.operands[:first], *(bind(one, names) for one in node.operands[first:]))
        unchanged = all(new is old for new, old in zip(operands, node.operands, strict=True))
        return node if unchanged else replace(node, operands=operands)
    number = None if node.number is not None else _declaration(node.name, names)
    return node if number is None else _value(number, names)


def _declaration(name: str, names: Names) -> Declaration | None:
    here = scope.current()
    if "." not in name:
        return here.numbers.get(name)
    if split(name)[0] in PREFIXES:
        return None
    found = names.number(name, here.definition)
    if found[1:]:
        places = " and ".join(f"`{'.'.join(one.keys)}`" for one in found)
        raise ValueError(f"`{name}` has different values in {places}. Rename one.")
    return found[0] if found else None


def _value(number: Declaration, names: Names) -> Node:
    try:
        tree = number_tree(number.value, names)
    except ValueError:
        # The fault is reported once, where the number is declared.
        return literal(1)
    # A number that nothing modifies is put in as it is, and so costs nothing in a turn.
    if not names.is_modified(number.full_name):
        return replace(tree, bracketed=True) if tree.is_operator or tree.name == "not" else tree
    word = "modified" if number.keys[0] in _BORNE else "hero.modified"
    return Node(word, (Node(number.full_name), tree))


def unmodified(node: Node) -> Node:
    """Give a formula with each named number as it is declared."""
    if split(node.name)[1] == "modified" and node.operands:
        return replace(node.operands[1], bracketed=True)
    return replace(node, operands=tuple(map(unmodified, node.operands)))
