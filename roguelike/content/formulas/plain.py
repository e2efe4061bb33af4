"""Tells which formulas a player can be told: conditions in words, and amounts as numbers."""

from collections.abc import Callable, Collection

from roguelike.content.formula_syntax import COMPARISONS, Node
from roguelike.content.formulas.checker import split, word_of
from roguelike.content.formulas.general_words import FUNCTIONS
from roguelike.content.formulas.to_text import idiom
from roguelike.content.keywords import FLAGS

_FACTS = {"alive", "unaware", "winding_up", "sees_target", "clear_shot", "cornered", *FLAGS}
_FACTS_WITH_A_NAME = {"is", "state", "has", "carries", "wields", "standing_on", "over", "in_gas"}
_MEASURES = {"hp", "health", "level", "strength", "distance", "charges"}
_STEADY = {"level", "max_hp", "strength", "depth", "potency", "is", "wields", "carries", "burden"}
_STEADY |= {"modified"}
_STEADY |= {word.name for word in FUNCTIONS}
_OF_THE_MOMENT = {"amount", "by", "value", "caught", "distance", "angle", "damage_roll"}
_OF_THE_MOMENT |= {"power", "turns_left"}
SPACE = "\xa0"
"""Within braces, so that a formula stays one word while its sentence is put together."""


def _takes_a_name(node: Node) -> bool:
    word = word_of(node)
    return word is not None and word.takes_name


def _words(node: Node) -> list[Node]:
    """List the words and variables of a formula, but not the names that they take."""
    inner = [word for one in node.operands[_takes_a_name(node) :] for word in _words(one)]
    return (
        inner
        if node.number is not None or node.is_operator or node.name == "not"
        else [node, *inner]
    )


def is_steady(amount: Node) -> bool:
    """Tell whether an amount follows only from levels and gear, so that one number tells it."""
    return all(word_of(one) and split(one.name)[1] in _STEADY for one in _words(amount))


def can_work_out(amount: Node) -> bool:
    """Tell whether an amount has a value on a page, where no blow is being struck."""
    return not any(split(one.name)[1] in _OF_THE_MOMENT for one in _words(amount))


def in_plain_words(
    condition: Node, called: Callable[[str], str | None], shown: Collection[str]
) -> Node | None:
    """Give a condition with names for its ids, or None if its words would read as code.

    `called` gives the name of an id, and None for a tag. `shown` are the variables on screen.
    """
    name, operands = split(condition.name)[1], condition.operands
    if condition.name in ("and", "or", "not"):
        parts = [in_plain_words(operand, called, shown) for operand in operands]
        plain = tuple(part for part in parts if part is not None)
        if len(plain) < len(parts) or (name == "not" and operands[0].name in ("and", "or")):
            return None
        return Node(name, plain, bracketed=condition.bracketed)
    if condition.name in COMPARISONS:
        left, right = operands
        if idiom(condition):
            named = _with_name(left, called) if left.operands else left
            return named and Node(name, (named, right))
        known = split(left.name)[1] in {*_MEASURES, *shown} and not left.operands
        return condition if known and right.number is not None else None
    if name in _FACTS_WITH_A_NAME and operands:
        return condition if name == "state" else _with_name(condition, called)
    return condition if name in _FACTS or condition.number is not None else None


def _with_name(word: Node, called: Callable[[str], str | None]) -> Node | None:
    name = called(word.operands[0].name)
    return None if name is None else Node(word.name, (Node(name), *word.operands[1:]))


def written(node: Node) -> str:
    """Write a formula out again."""
    parts = [written(operand) for operand in node.operands]
    if node.is_operator:
        return "(" + f"{SPACE}{node.name}{SPACE}".join(parts) + ")"
    if node.name == "not":
        return f"(not{SPACE}{parts[0]})"
    return f"{node.name}({','.join(parts)})" if parts else node.name
