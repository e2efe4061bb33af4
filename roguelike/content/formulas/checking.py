"""Finds what each word of a formula means, and refuses those that mean nothing."""

from roguelike.content.faults import did_you_mean
from roguelike.content.formulas.bot_words import BOT_WORDS
from roguelike.content.formulas.creature_words import CREATURE_WORDS
from roguelike.content.formulas.general_words import FIGHT_WORDS, FUNCTIONS, RULE_WORDS
from roguelike.content.formulas.parsing import COMPARISONS, RANGES, Node
from roguelike.content.formulas.word import ALSO, PARAMETERS, Word
from roguelike.content.names import Names
from roguelike.content.words import FLAGS, STATES, SUBJECTS

WORDS = [*CREATURE_WORDS, *FIGHT_WORDS, *RULE_WORDS, *BOT_WORDS, *FUNCTIONS]
WORD_NAMES = dict.fromkeys(word.name for word in WORDS)
_BY_USE = {(word.name, len(word.parameters)): word for word in WORDS}
_OF_CREATURE = {(word.name, len(word.parameters)): word for word in CREATURE_WORDS}
_VARIADIC = ("min", "max")
_SETTLED = {"value", "level", "strength", "depth", "phase", "is", "has", "wields", "by", *FLAGS}
_SETTLED |= {"item.level", "item.burden", "item.equipped", "item.enchanted", "item.is"}
_SETTLED |= {word.name for word in FUNCTIONS}


def split(name: str) -> tuple[str, str]:
    """Part `target.hp` into whose it is and what. With no prefix it is the owner's."""
    keeper, _, rest = name.rpartition(".")
    return keeper or "self", rest


def word_of(node: Node) -> Word | None:
    """Give the word that a node uses, or None for a variable."""
    arity = min(2, len(node.operands)) if node.name in _VARIADIC else len(node.operands)
    keeper, name = split(node.name)
    known = _BY_USE.get((node.name, arity))
    return known or (_OF_CREATURE.get((name, arity)) if keeper in SUBJECTS else None)


def check(node: Node, names: Names, fair: bool) -> None:
    """Raise ValueError for the first thing in a formula that cannot be."""
    if node.number is not None:
        return
    if node.is_operator or node.name == "not":
        for operand in node.operands:
            check(operand, names, fair)
        _check_operator(node, fair)
        return
    word = word_of(node)
    if word is None:
        _check_variable(node, names)
        return
    if fair and not word.fair:
        raise ValueError(f"A bot cannot use `{word.name}`: it rolls dice or reads what is hidden.")
    for index, operand in enumerate(node.operands):
        parameter = word.parameters[min(index, len(word.parameters) - 1)]
        if parameter in PARAMETERS:
            _check_name(word, parameter, operand, names)
        else:
            check(operand, names, fair)
    if word.name in ("flat", "real"):
        _check_order(node)


def _check_operator(node: Node, fair: bool) -> None:
    if node.name == "/" and node.operands[1].number == 0:
        raise ValueError("This divides by zero.")
    if node.name in COMPARISONS:
        _check_units(*node.operands)
    if node.name not in RANGES:
        return
    if fair:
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
        raise ValueError(f"`{word.form}` takes a name as its {parameter}, not a number.")
    if parameter != "STATE":
        names.require(PARAMETERS[parameter], operand.name, ALSO.get(parameter, ()))
    elif operand.name not in STATES:
        raise ValueError(f"There is no state `{operand.name}`.{did_you_mean(operand.name, STATES)}")


def variable_kind(keeper: str) -> str:
    """Give the kind of name of the variables after a prefix."""
    if keeper in ("fight", "item", "camp"):
        return f"{keeper} vars"
    if keeper not in SUBJECTS:
        hint = did_you_mean(keeper, [*SUBJECTS, "fight", "item"])
        raise ValueError(f"`{keeper}.` names nobody.{hint}")
    return "creature vars"


def _check_variable(node: Node, names: Names) -> None:
    keeper, name = split(node.name)
    kind = variable_kind(keeper)
    if not node.operands and names.has(kind, name):
        return
    forms = [word.form for word in WORDS if word.name == node.name]
    forms = forms or [word.form for word in CREATURE_WORDS if word.name == name]
    if forms and kind == "creature vars":
        raise ValueError(f"`{name}` is written `{'` or `'.join(forms)}`.")
    prefix = node.name.removesuffix(name)
    choices = [*WORD_NAMES, *(prefix + known for known in names.of(kind))]
    if prefix and kind == "creature vars":
        choices += [prefix + word.name for word in CREATURE_WORDS]
    hint = did_you_mean(node.name, choices) or " A variable must be declared under `vars`."
    raise ValueError(f"`{node.name}` is not a word of formulas.{hint}")


def is_volatile(node: Node) -> bool:
    """Tell whether a stat with this formula can change with nothing that `Memo.forget` hears of."""
    if node.number is not None:
        return False
    if not (node.is_operator or node.name == "not"):
        word = word_of(node)
        if split(node.name)[0] not in ("self", "item") or (word and word.name not in _SETTLED):
            return True
        if word and word.parameters and word.parameters[0] in PARAMETERS:
            return False
    return any(map(is_volatile, node.operands))
