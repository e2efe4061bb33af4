"""Turns a checked formula into the engine's nodes."""

from functools import reduce

from roguelike.content.formulas.checking import split, word_of
from roguelike.content.formulas.parsing import Node
from roguelike.content.formulas.word import PARAMETERS, Call, Word
from roguelike.content.site import Site
from roguelike.content.words import SUBJECTS
from roguelike.engine import codes
from roguelike.engine.formulas import arithmetic, creatures, rolls, situation
from roguelike.engine.limits import RuleError, whole
from roguelike.engine.nodes import ZERO, Constant, Expr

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


def subject(name: str, site: Site) -> int:
    """Give the code of `self`, `target` and so on. To a bot, `boss` is one that it sees."""
    return codes.SEEN_BOSS if name == "boss" and site.fair else SUBJECTS[name].code


def build(node: Node, site: Site) -> Expr:
    """Build a formula."""
    if node.number is not None:
        return Constant(node.number)
    if node.name == "not":
        return arithmetic.Not(build(node.operands[0], site))
    if node.rolls:
        return _roll(node, site)
    if node.is_operator:
        left, right = (build(operand, site) for operand in node.operands)
        return _operator(node.name, left, right, site)
    word = word_of(node)
    return _variable(node.name, site) if word is None else _word(word, node, site)


def _roll(node: Node, site: Site) -> Expr:
    """Build a range. In a creature's stat it is rolled once, and read from then on."""
    inner = site.but(rolls=None)
    word = word_of(node)
    if word is None:
        low, high = (build(operand, inner) for operand in node.operands)
        bell = site.bell or node.name == "~"
        roll: Expr = rolls.Roll(low, high, bell)
        if node.is_fractional:
            roll = rolls.RealRoll(low, high)
        elif isinstance(low, Constant) and isinstance(high, Constant):
            roll = rolls.FixedRoll(whole(low.number), whole(high.number), bell)
    else:
        roll = _word(word, node, inner)
    if site.rolls is None:
        return roll
    site.rolls.append(roll)
    return rolls.Rolled(len(site.rolls) - 1)


def _operator(name: str, left: Expr, right: Expr, site: Site) -> Expr:
    if name in _RELATIONS:
        return arithmetic.Comparison(_RELATIONS[name], left, right)
    if name in ("and", "or"):
        return (arithmetic.Both if name == "and" else arithmetic.Either)(left, right)
    operation = _OPERATIONS[name]
    if not (isinstance(left, Constant) and isinstance(right, Constant)):
        return arithmetic.Calculation(operation, left, right, site.path)
    try:
        return Constant(arithmetic.calculate(operation, left.number, right.number, "the formula"))
    except RuleError as error:
        site.fault(f"{str(error).capitalize()}.")
        return ZERO


def _word(word: Word, node: Node, site: Site) -> Expr:
    site.need(word.needs, word.name)
    keeper = split(node.name)[0]
    who = subject(keeper, site) if keeper in SUBJECTS else codes.SELF
    named = bool(word.parameters) and word.parameters[0] in PARAMETERS
    numbers = [build(operand, site) for operand in node.operands[named:]]
    if len(node.operands) > len(word.parameters):
        return reduce(lambda a, b: word.build(Call(site, who, "", [a, b])), numbers)
    return word.build(Call(site, who, node.operands[0].name if named else "", numbers))


def _variable(path: str, site: Site) -> Expr:
    keeper, name = split(path)
    slot = site.linker.book.slot(name)
    if keeper == "fight":
        return situation.FightVariable(slot)
    if keeper == "camp":
        site.need("camp", path)
        return situation.FightVariable(site.linker.book.slot(path))
    if keeper == "item":
        site.need("item", path)
        return situation.ItemVariable(slot)
    return creatures.Variable(subject(keeper, site), slot)
