"""Writes an amount for a page, and tells which amounts a page can work out."""

from roguelike.content.formula_syntax import RANGES, Node, literal, source_of
from roguelike.content.formulas.checker import split, word_of
from roguelike.content.formulas.general_words import FUNCTION_NAMES

_STEADY = {"level", "max_hp", "strength", "depth", "potency", "is", "wields", "carries", "burden"}
_STEADY |= {"modified", *FUNCTION_NAMES}
_OF_THE_MOMENT = {"amount", "by", "value", "caught", "distance", "angle", "damage_roll"}
_OF_THE_MOMENT |= {"power", "turns_left"}


def _words(node: Node) -> list[Node]:
    """List the words and variables of a formula, but not the names that they take."""
    word = word_of(node)
    numbers = node.operands[1:] if word is not None and word.takes_name else node.operands
    inner = [found for one in numbers for found in _words(one)]
    is_word = node.number is None and not node.is_operator and node.name != "not"
    return [node, *inner] if is_word else inner


def is_steady(amount: Node) -> bool:
    """Tell whether an amount follows only from levels and gear, so that one number tells it."""
    return all(word_of(one) and split(one.name)[1] in _STEADY for one in _words(amount))


def _can_work_out(amount: Node) -> bool:
    """Tell whether an amount has a value on a page, where no blow is being struck."""
    return not any(split(one.name)[1] in _OF_THE_MOMENT for one in _words(amount))


def as_code(node: Node) -> str:
    """Write a formula that has no words."""
    return f"`{source_of(node)}`"


def say_amount(amount: Node) -> str:
    """Write a number or a range, or else a formula: in braces if a page can work it out."""
    if amount.number is not None:
        return f"{round(amount.number, 2):.10g}"
    if amount.name in RANGES and all(end.number is not None for end in amount.operands):
        return "-".join(map(say_amount, amount.operands))
    return f"{{{source_of(amount)}}}" if _can_work_out(amount) else as_code(amount)


def say_chance(chance: Node) -> str:
    """Say how often something with this chance happens."""
    if chance.number is not None:
        return f"{100 * chance.number:g}% of the time"
    if chance.name == "/" and all(operand.number for operand in chance.operands):
        times, out_of = chance.operands
        return f"{times.name} {'time' if times.number == 1 else 'times'} in {out_of.name}"
    if not _can_work_out(chance):
        return f"with a chance of {as_code(chance)}"
    return f"{say_amount(Node('round', (Node('*', (literal(100), chance)),)))}% of the time"
