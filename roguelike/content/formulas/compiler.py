"""Turns a checked formula into the engine's nodes."""

from functools import reduce

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.checker import split, variable_name, word_of
from roguelike.content.formulas.word import Call, Word
from roguelike.content.keywords import SUBJECTS
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError, whole
from roguelike.engine.model.nodes import ZERO, Constant, Expr
from roguelike.engine.script.formulas import arithmetic, creatures, rolls, situation

_RELATIONS = {
    "<": arithmetic.LESS,
    "<=": arithmetic.AT_MOST,
    "==": arithmetic.EQUAL,
    "!=": arithmetic.UNEQUAL,
    ">=": arithmetic.AT_LEAST,
    ">": arithmetic.GREATER,
}
_OPERATIONS = {
    "+": arithmetic.ADD,
    "-": arithmetic.SUBTRACT,
    "*": arithmetic.MULTIPLY,
    "/": arithmetic.DIVIDE,
    "^": arithmetic.POWER,
}


def subject(name: str, context: BuildContext) -> int:
    """Give the code of `self`, `target` and so on. To a bot, `boss` is one that it sees."""
    return (
        codes.SEEN_BOSS if name == "boss" and context.hero_knowledge_only else SUBJECTS[name].code
    )


def build(node: Node, context: BuildContext) -> Expr:
    """Build a formula."""
    if node.number is not None:
        return Constant(node.number)
    if node.name == "not":
        return arithmetic.Not(build(node.operands[0], context))
    if node.rolls:
        return _roll(node, context)
    if node.is_operator:
        left, right = (build(operand, context) for operand in node.operands)
        return _operator(node.name, left, right, context)
    word = word_of(node)
    return variable(node.name, context) if word is None else _word(word, node, context)


def _roll(node: Node, context: BuildContext) -> Expr:
    """Build a range. In a creature's stat it is rolled once, and read from then on."""
    inner = context.replace(rolls=None)
    word = word_of(node)
    if word is None:
        low, high = (build(operand, inner) for operand in node.operands)
        bell = context.bell or node.name == "~"
        roll: Expr = rolls.Roll(low, high, bell)
        if node.is_fractional:
            roll = rolls.RealRoll(low, high)
        elif isinstance(low, Constant) and isinstance(high, Constant):
            roll = rolls.FixedRoll(whole(low.number), whole(high.number), bell)
    else:
        roll = _word(word, node, inner)
    if context.rolls is None:
        return roll
    context.rolls.append(roll)
    return rolls.Rolled(len(context.rolls) - 1)


def _operator(name: str, left: Expr, right: Expr, context: BuildContext) -> Expr:
    if name in _RELATIONS:
        return arithmetic.Comparison(_RELATIONS[name], left, right)
    if name in ("and", "or"):
        return (arithmetic.Both if name == "and" else arithmetic.Either)(left, right)
    operation = _OPERATIONS[name]
    if not (isinstance(left, Constant) and isinstance(right, Constant)):
        return arithmetic.Calculation(operation, left, right, context.path)
    try:
        return Constant(arithmetic.calculate(operation, left.number, right.number, "the formula"))
    except RuleError as error:
        context.fault(f"{str(error).capitalize()}.")
        return ZERO


def _word(word: Word, node: Node, context: BuildContext) -> Expr:
    context.need(word.needs, word.name)
    prefix = split(node.name)[0]
    who = subject(prefix, context) if prefix in SUBJECTS else codes.SELF
    named = word.takes_name
    numbers = [build(operand, context) for operand in node.operands[named:]]
    if len(node.operands) > len(word.parameters):
        return reduce(lambda a, b: word.build(Call(context, who, "", [a, b])), numbers)
    return word.build(Call(context, who, node.operands[0].name if named else "", numbers))


def variable(path: str, context: BuildContext) -> Expr:
    """Build the reading of a variable."""
    prefix = split(path)[0]
    slot = context.linker.book.slot(variable_name(path, context.linker.names))
    if prefix == "fight":
        return situation.FightVariable(slot)
    if prefix == "camp":
        context.need("camp", path)
        return situation.FightVariable(context.linker.book.slot(path))
    if prefix == "item":
        context.need("item", path)
        return situation.ItemVariable(slot)
    return creatures.Variable(subject(prefix, context), slot)
