"""Finds what each word of a formula means, and refuses those that mean nothing."""

from roguelike.content.declaring import scope
from roguelike.content.errors import did_you_mean
from roguelike.content.formula_syntax import COMPARISONS, RANGES, Node
from roguelike.content.formulas.bot_words import BOT_WORDS
from roguelike.content.formulas.creature_words import CREATURE_WORDS
from roguelike.content.formulas.general_words import (
    FIGHT_WORDS,
    FUNCTION_NAMES,
    FUNCTIONS,
    RULE_WORDS,
)
from roguelike.content.formulas.word import ALSO, PARAMETERS, Word
from roguelike.content.keywords import FLAGS, STATES, SUBJECTS
from roguelike.content.loading.names import Names

WORDS = [*CREATURE_WORDS, *FIGHT_WORDS, *RULE_WORDS, *BOT_WORDS, *FUNCTIONS]
WORD_NAMES = dict.fromkeys(word.name for word in WORDS)
PREFIXES = (*SUBJECTS, "fight", "item", "camp")
_BY_USE = {(word.name, len(word.parameters)): word for word in WORDS}
_OF_CREATURE = {(word.name, len(word.parameters)): word for word in CREATURE_WORDS}
_VARIADIC = ("min", "max")
_STABLE = {"value", "level", "strength", "depth", "phase", "is", "has", "wields", "by", *FLAGS}
_STABLE |= {"item.level", "item.burden", "item.equipped", "item.enchanted", "item.is"}
_STABLE |= FUNCTION_NAMES


def split(name: str) -> tuple[str, str]:
    """Split `target.hp` into its prefix and its word. With no prefix it is the owner's."""
    prefix, _, rest = name.rpartition(".")
    return prefix or "self", rest


def word_of(node: Node) -> Word | None:
    """Give the word that a node uses, or None for a variable."""
    arity = min(2, len(node.operands)) if node.name in _VARIADIC else len(node.operands)
    prefix, name = split(node.name)
    known = _BY_USE.get((node.name, arity))
    return known or (_OF_CREATURE.get((name, arity)) if prefix in SUBJECTS else None)


def check(node: Node, names: Names, hero_knowledge_only: bool) -> None:
    """Raise ValueError for the first thing in a formula that cannot be."""
    if node.number is not None:
        return
    if node.is_operator or node.name == "not":
        for operand in node.operands:
            check(operand, names, hero_knowledge_only)
        _check_operator(node, hero_knowledge_only)
        return
    word = word_of(node)
    if word is None:
        _check_variable(node, names)
        return
    if hero_knowledge_only and not word.bots_may_use:
        raise ValueError(f"A bot cannot use `{word.name}`: it rolls dice or reads what is hidden.")
    for index, operand in enumerate(node.operands):
        parameter = word.parameters[min(index, len(word.parameters) - 1)]
        if parameter in PARAMETERS:
            _check_name(word, parameter, operand, names)
        else:
            check(operand, names, hero_knowledge_only)
    if word.name in ("flat", "real"):
        _check_order(node)


def _check_operator(node: Node, hero_knowledge_only: bool) -> None:
    if node.name == "/" and node.operands[1].number == 0:
        raise ValueError("This divides by zero.")
    if node.name in COMPARISONS:
        _check_units(*node.operands)
    if node.name not in RANGES:
        return
    if hero_knowledge_only:
        raise ValueError("A bot cannot use a range: it rolls dice.")
    _check_order(node)
    if node.name == "~" and node.is_fractional:
        raise ValueError("A bell rolls whole numbers. For fractions write `..`.")


def _check_units(measure: Node, limit: Node) -> None:
    """Refuse `health` taken for `hp`, or the reverse: the comparison would never change."""
    name = split(measure.name)[1]
    if name == "hp" and limit.name.endswith("%"):
        raise ValueError("`hp` is a number of points. For the fraction left, write `health`.")
    if name == "health" and (limit.number or 0) > 1:
        raise ValueError("`health` is a fraction. Add a `%`, or write `hp` for the points.")


def _check_order(node: Node) -> None:
    low, high = node.operands
    if low.number is not None and high.number is not None and low.number > high.number:
        raise ValueError(f"The range is backward. Did you mean `{high.name}..{low.name}`?")


def _check_name(word: Word, parameter: str, operand: Node, names: Names) -> None:
    if operand.operands or operand.number is not None:
        raise ValueError(f"`{word.signature}` takes a name as its {parameter}, not a number.")
    if parameter != "STATE":
        names.require(PARAMETERS[parameter], operand.name, ALSO.get(parameter, ()))
    elif operand.name not in STATES:
        raise ValueError(f"There is no state `{operand.name}`.{did_you_mean(operand.name, STATES)}")


def variable_kind(prefix: str) -> str:
    """Give the kind of name of the variables after a prefix."""
    if prefix in ("fight", "item", "camp"):
        return f"{prefix} vars"
    if prefix not in SUBJECTS:
        hint = did_you_mean(prefix, [*SUBJECTS, "fight", "item"])
        raise ValueError(f"`{prefix}.` names nobody.{hint}")
    return "creature vars"


def variable_name(path: str, names: Names) -> str:
    """Give the variable that a name reads. `height_` reads a `height` that hides the word."""
    prefix, name = split(path)
    return name if names.has(variable_kind(prefix), name) else name.removesuffix("_")


def hidden_word(section: str, variable: str) -> str:
    """Give the word that a variable in a section has the name of, or "" if there is none."""
    path = {"items": "item.", "encounters": "fight."}.get(section, "") + variable
    return path if word_of(Node(path)) else ""


def _check_variable(node: Node, names: Names) -> None:
    prefix, name = split(node.name)
    if prefix not in PREFIXES and (hint := did_you_mean(node.name, names.of("numbers"))):
        raise ValueError(f"There is no named number `{node.name}`.{hint}")
    kind = variable_kind(prefix)
    if not node.operands and names.has(kind, variable_name(node.name, names)):
        return
    numbers = scope.current().numbers
    if node.name in numbers and not node.operands:
        raise ValueError(f"A named number cannot use another, such as `{node.name}`.")
    signatures = [word.signature for word in WORDS if word.name == node.name]
    signatures = signatures or [word.signature for word in CREATURE_WORDS if word.name == name]
    if signatures and kind == "creature vars":
        raise ValueError(f"`{name}` is written `{'` or `'.join(signatures)}`.")
    start = node.name.removesuffix(name)
    choices = [*numbers, *WORD_NAMES, *(start + known for known in names.of(kind))]
    if start and kind == "creature vars":
        choices += [start + word.name for word in CREATURE_WORDS]
    hint = did_you_mean(node.name, choices) or " A variable must be declared under `vars`."
    raise ValueError(f"`{node.name}` is not a word of formulas.{hint}")


def is_volatile(node: Node) -> bool:
    """Tell whether a stat with this formula can change without its cache being emptied."""
    if node.number is not None:
        return False
    if not (node.is_operator or node.name == "not"):
        word = word_of(node)
        if split(node.name)[0] not in ("self", "item") or (word and word.name not in _STABLE):
            return True
        if word and word.takes_name:
            return False
    return any(map(is_volatile, node.operands))
