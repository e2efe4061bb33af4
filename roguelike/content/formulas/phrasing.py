"""Says a formula in words, for the bestiary."""

from collections.abc import Sequence

from roguelike.content.formulas.checking import split, word_of
from roguelike.content.formulas.parsing import RANGES, Node
from roguelike.content.formulas.word import PARAMETERS
from roguelike.content.words import SUBJECTS

_OPERATORS = {
    "<": "is under",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is over",
    "*": "x",
}


def spoken(name: str) -> str:
    """Say an id."""
    return name.replace("_", " ")


def with_article(name: str) -> str:
    """Say an id as one of its kind."""
    if name == "hero":
        return "the hero"
    return f"{'an' if name[:1] in 'aeiou' else 'a'} {spoken(name)}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    """Join words as a sentence does."""
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def whose(keeper: str) -> str:
    """Say `self`, `target`, `fight` and so on as an owner."""
    if keeper in ("self", "item"):
        return "its"
    return "the" if keeper in ("fight", "camp") else f"{SUBJECTS[keeper].phrase}'s"


def phrase(node: Node) -> str:
    """Say a number as a noun, and a condition as a clause."""
    if node.number is not None:
        return node.name
    if node.name == "not":
        return _denied(node.operands[0])
    if not node.is_operator:
        return _word(node)
    left, right = map(phrase, node.operands)
    if node.name in RANGES:
        plain = all(operand.number is not None for operand in node.operands)
        return f"{left}-{right}" if plain else f"({left} to {right})"
    text = f"{left} {_OPERATORS.get(node.name, node.name)} {right}"
    return f"({text})" if node.bracketed else text


def _denied(node: Node) -> str:
    text = phrase(node)
    if node.name not in ("and", "or"):
        for verb, denial in (("is", "is not"), ("has", "does not have"), ("can", "cannot")):
            if f" {verb} " in text:
                return text.replace(f" {verb} ", f" {denial} ", 1)
        return f"{text} is 0"
    return f"not {text}"


def _word(node: Node) -> str:
    keeper, name = split(node.name)
    word = word_of(node)
    if word is None:
        return f"{whose(keeper)} {spoken(name)}"
    arguments = [phrase(operand) for operand in node.operands[1:]]
    first = ""
    if node.operands:
        named = word.parameters[0] in PARAMETERS
        first = node.operands[0].name
        arguments.insert(0, spoken(first) if named else phrase(node.operands[0]))
    if len(arguments) > len(word.parameters):
        arguments = [", ".join(arguments[:-1]), arguments[-1]]
    who = "it" if keeper in ("self", "item") else SUBJECTS[keeper].phrase
    return word.phrase.format(*arguments, who=who, whose=whose(keeper), a0=with_article(first))
