"""Works out the formulas in braces of a description, for one creature and perhaps one item."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from roguelike.content.catalog import Content
from roguelike.content.formula_syntax import Node, literal
from roguelike.content.formulas.formula import Formula, read_formula
from roguelike.content.formulas.general_words import FUNCTION_NAMES
from roguelike.content.formulas.numbered import replace_braces
from roguelike.content.formulas.templates import build_quietly
from roguelike.engine.core.limits import RuleError, whole
from roguelike.engine.model.nodes import Expr, Scope
from roguelike.engine.model.templates import number_text

_Span = Callable[[Scope], tuple[float, float]]
"""Gives the least and the greatest value of a formula."""
_MOST_OPERANDS = 6
"""Of a `min` or `max` that rolls: each doubles the work."""


def fill(content: Content, text: str, scope: Callable[[], Scope]) -> str:
    """Put numbers in place of a text's formulas, and ranges in place of those that roll.

    Braces that hold no formula stay. `scope` is called only if there is something to work out.
    """

    def value_of(formula: str) -> str | None:
        span = _compiled(content, formula)
        return None if span is None else _worked_out(span, scope())

    return replace_braces(text, value_of)


def _worked_out(span: _Span, scope: Scope) -> str:
    fight = scope.fight
    counters = fight.depth, fight.effects
    try:
        return "-".join(dict.fromkeys(map(number_text, span(scope))))
    except RuleError:
        return "?"
    finally:
        fight.depth, fight.effects = counters


@lru_cache(maxsize=2048)
def _compiled(content: Content, text: str) -> _Span | None:
    try:
        return _span(content, read_formula(text, content.names).tree)
    except ValueError:
        return None


def _built(content: Content, node: Node) -> Expr:
    context = content.context("creatures", "description").having("item", "status", "camp")
    built = build_quietly(Formula("", node), context)
    if built is None:
        raise ValueError(node.name)
    return built


def _span(content: Content, node: Node) -> _Span:
    """Build a formula so that it rolls no dice."""
    if not any(inner.rolls for inner in node.walk()):
        built = _built(content, node)
        return lambda scope: (value := built.value(scope), value)
    if node.name == "chance":
        return lambda _: (0.0, 1.0)
    named = node.operands[:1] if node.name.endswith("modified") else ()
    if not node.operands or not (named or node.is_operator or node.name in FUNCTION_NAMES):
        raise ValueError(node.name)
    spans = [_span(content, operand) for operand in node.operands[len(named) :]]
    if node.rolls:
        rounded = float if node.name == "real" or node.is_fractional else whole

        def ends(scope: Scope) -> tuple[float, float]:
            low = float(rounded(spans[0](scope)[0]))
            return low, max(low, float(rounded(spans[1](scope)[1])))

        return ends

    def extremes(scope: Scope) -> tuple[float, float]:
        corners = product(*(set(span(scope)) for span in spans))
        values = [
            _applied(content, Node(node.name, (*named, *map(literal, corner))), scope)
            for corner in corners
        ]
        return min(values), max(values)

    if len(spans) > _MOST_OPERANDS:
        raise ValueError(node.name)
    return extremes


def _applied(content: Content, node: Node, scope: Scope) -> float:
    try:
        return _built(content, node).value(scope)
    except ValueError as error:
        raise RuleError(str(error)) from None
