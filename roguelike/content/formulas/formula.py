"""The type of a key that takes a number, a range, a percentage or a formula."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, overload

from pydantic import AfterValidator, GetPydanticSchema, ValidationInfo, WithJsonSchema
from pydantic_core import core_schema

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formula_syntax import RANGES, Node, source_of
from roguelike.content.formulas.amounts import say_amount
from roguelike.content.formulas.binding import bind, number_tree, tree_of
from roguelike.content.formulas.checker import check, is_volatile
from roguelike.content.formulas.compiler import build
from roguelike.content.loading.names import Names
from roguelike.engine.core.limits import MAX_NUMBER
from roguelike.engine.model.nodes import Expr


@dataclass(frozen=True)
class Formula:
    """A formula as written, and parsed."""

    text: str
    tree: Node

    @property
    def number(self) -> float | None:
        """Its value, if it is a plain number."""
        return self.tree.number

    @property
    def span(self) -> tuple[float, float] | None:
        """Its least and greatest value, if it is a plain number or a range of them."""
        ends = self.tree.operands if self.tree.name in RANGES else (self.tree, self.tree)
        low, high = (end.number for end in ends)
        return None if low is None or high is None else (low, high)

    @property
    def rolls(self) -> bool:
        """Whether working it out may roll dice."""
        return any(node.rolls for node in self.tree.walk())

    @property
    def volatile(self) -> bool:
        """Whether it reads more than gear, statuses, level and the owner's or item's variables."""
        return is_volatile(self.tree)

    def as_json(self) -> Any:
        """Give a number as a number, a range as [low, high], and a formula as written."""
        span = self.span
        if span is None:
            return self.text
        low, high = (int(end) if end.is_integer() else end for end in span)
        return [low, high] if self.number is None else low

    def build(self, context: BuildContext) -> Expr:
        """Build the engine's nodes."""
        return build(self.tree, context)

    def counting(self, noun: str) -> str:
        """Say it as so many of a noun: `1 turn`, `2-4 turns`."""
        return f"{self} {noun if self.number == 1 else noun + 's'}"

    def __str__(self) -> str:
        return say_amount(self.tree)


def read_formula(value: Any, names: Names, hero_knowledge_only: bool = False) -> Formula:
    """Parse and check what a key holds. Raise ValueError if it is no formula."""
    written = tree_of(value)
    tree = bind(written, names)
    check(tree, names, hero_knowledge_only)
    return Formula(value if isinstance(value, str) else source_of(written), tree)


@overload
def deterministic(formula: Formula, context: BuildContext) -> Expr: ...
@overload
def deterministic(formula: Formula | None, context: BuildContext) -> Expr | None: ...
def deterministic(formula: Formula | None, context: BuildContext) -> Expr | None:
    """Build a formula that must roll no dice, because screens and bots evaluate it too."""
    if formula is not None and formula.rolls:
        context.fault(
            "This formula cannot be random, because the screen evaluates it on every redraw."
        )
    return optional(formula, context)


def optional(formula: Formula | None, context: BuildContext) -> Expr | None:
    """Build a formula that may have been left out."""
    return None if formula is None else formula.build(context)


def _within(
    least: float, most: float, complaint: str, hero_knowledge_only: bool = False
) -> GetPydanticSchema:
    def validate(value: Any, info: ValidationInfo[Names]) -> Formula:
        formula = read_formula(value, info.context, hero_knowledge_only)
        span = formula.span
        if span is not None and not least <= span[0] <= span[1] <= most:
            raise ValueError(complaint)
        return formula

    return _validated_by(validate)


def _validated_by(read: Callable[[Any, Any], Formula]) -> GetPydanticSchema:
    # `PlainValidator` would study `Formula` and both functions anew for every key of every model.
    as_json = core_schema.plain_serializer_function_ser_schema(Formula.as_json)
    return GetPydanticSchema(
        lambda *_: core_schema.with_info_plain_validator_function(read, serialization=as_json)
    )


def _named(value: Any, info: ValidationInfo[Names]) -> Formula:
    return Formula(str(value), number_tree(value, info.context))


def up_to(most: int) -> AfterValidator:
    """Refuse a number or a range that goes past a limit. A formula is cut down to it in play."""

    def validate(formula: Formula) -> Formula:
        if formula.span is not None and formula.span[1] > most:
            raise ValueError(f"This can be at most {most:,}.")
        return formula

    return AfterValidator(validate)


def _a_condition(formula: Formula) -> Formula:
    if formula.number not in (None, 0, 1):
        raise ValueError("This is always true. Write a condition, as in `health <= 50%`.")
    return formula


def _is_bare_percentage(formula: Formula) -> bool:
    return formula.span is not None and any(node.name.endswith("%") for node in formula.tree.walk())


def _points(formula: Formula) -> Formula:
    if _is_bare_percentage(formula):
        share = f"({formula.text})" if formula.number is None else formula.tree.name
        raise ValueError(f"Say {share} of what: `{share} * max_hp` or `{share} * target.max_hp`.")
    return formula


def _rating(formula: Formula) -> Formula:
    if _is_bare_percentage(formula):
        raise ValueError(
            f"`{formula.text}` of what? This takes points, as in `20`. To scale a stat, write "
            "`modify: {damage: value * 150%}`."
        )
    return formula


def _schema(least: float, most: float) -> WithJsonSchema:
    number = {"type": "number", "minimum": least, "maximum": most}
    pair = {"type": "array", "items": number, "minItems": 2, "maxItems": 2}
    return WithJsonSchema({"anyOf": [number, {"type": ["string", "boolean"]}, pair]})


_SCHEMA = _schema(-MAX_NUMBER, MAX_NUMBER)

Number = Annotated[Formula, _within(-MAX_NUMBER, MAX_NUMBER, ""), _SCHEMA]
NamedNumber = Annotated[Formula, _validated_by(_named), _SCHEMA]
Condition = Annotated[Number, AfterValidator(_a_condition)]
Amount = Annotated[
    Formula, _within(0, MAX_NUMBER, "This cannot be negative."), _schema(0, MAX_NUMBER)
]
Points = Annotated[Amount, AfterValidator(_points)]
Count = Annotated[
    Formula, _within(1, MAX_NUMBER, "This must be at least 1."), _schema(1, MAX_NUMBER)
]
Rating = Annotated[Amount, AfterValidator(_rating)]
"""A stat that counts in whole points, so that a bare percentage would round to next to nothing."""
HitPoints = Annotated[Count, AfterValidator(_rating)]
Probability = Annotated[
    Formula,
    _within(0, 1, "A chance is from 0% to 100%, or without a `%` from 0 to 1."),
    _schema(0, 1),
]
BotFormula = Annotated[
    Formula, _within(-MAX_NUMBER, MAX_NUMBER, "", hero_knowledge_only=True), _SCHEMA
]
"""For bots: it rolls no dice. Build it with `hero_knowledge_only` set."""
