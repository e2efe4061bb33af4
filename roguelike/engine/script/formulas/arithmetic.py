"""Sums, comparisons and logic."""

import math
from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.limits import MAX_NUMBER, RuleError, bounded, whole
from roguelike.engine.model.nodes import Constant, Expr, Scope, Test

ADD: Final = 0
SUBTRACT: Final = 1
MULTIPLY: Final = 2
DIVIDE: Final = 3
LEAST: Final = 4
GREATEST: Final = 5
POWER: Final = 6
REMAINDER: Final = 7

FLOOR: Final = 0
CEILING: Final = 1
ROUND: Final = 2
ABSOLUTE: Final = 3

LESS: Final = 0
AT_MOST: Final = 1
EQUAL: Final = 2
UNEQUAL: Final = 3
AT_LEAST: Final = 4
GREATER: Final = 5


def calculate(operation: i64, a: float, b: float, path: str) -> float:
    """Apply an operation. The error for an impossible one names the definition at `path`."""
    if operation == ADD:
        return a + b
    if operation == SUBTRACT:
        return a - b
    if operation == MULTIPLY:
        return a * b
    if operation == LEAST:
        return a if a < b else b
    if operation == GREATEST:
        return a if a > b else b
    if operation == POWER:
        return 1.0 if b == 0.0 else _power(bounded(a), bounded(b), path)
    if b == 0.0:
        raise RuleError(f"division by zero in {path}")
    return a / b if operation == DIVIDE else a - b * float(whole(a / b))


def _power(base: float, exponent: float, path: str) -> float:
    try:
        return math.pow(base, exponent)
    except OverflowError:
        return float(MAX_NUMBER)
    except ValueError:
        raise RuleError(f"{base:g} ^ {exponent:g} has no value in {path}") from None


def _worked_out(operand: Expr, scope: Scope) -> float:
    # Half of all operands are plain numbers, and this saves them a virtual call.
    return operand.number if isinstance(operand, Constant) else operand.value(scope)


@final
class Calculation(Expr):
    """An operation on two numbers."""

    def __init__(self, operation: i64, left: Expr, right: Expr, path: str) -> None:
        self.operation: Final = operation
        self.left: Final = left
        self.right: Final = right
        self.path: Final = path

    def value(self, scope: Scope) -> float:
        a = _worked_out(self.left, scope)
        return calculate(self.operation, a, _worked_out(self.right, scope), self.path)


@final
class Rounding(Expr):
    """A number made whole, or positive."""

    def __init__(self, manner: i64, operand: Expr) -> None:
        self.manner: Final = manner
        self.operand: Final = operand

    def value(self, scope: Scope) -> float:
        number = self.operand.value(scope)
        if self.manner == FLOOR:
            return float(whole(number))
        if self.manner == CEILING:
            return float(-whole(-number))
        return float(whole(number + 0.5)) if self.manner == ROUND else abs(number)


@final
class Comparison(Test):
    """One number against another."""

    def __init__(self, relation: i64, left: Expr, right: Expr) -> None:
        self.relation: Final = relation
        self.left: Final = left
        self.right: Final = right

    def holds(self, scope: Scope) -> bool:
        a = self.left.value(scope)
        b = _worked_out(self.right, scope)
        if self.relation == LESS:
            return a < b
        if self.relation == AT_MOST:
            return a <= b
        if self.relation == GREATER:
            return a > b
        if self.relation == AT_LEAST:
            return a >= b
        return (a == b) == (self.relation == EQUAL)


@final
class Both(Test):
    """`and`."""

    def __init__(self, left: Expr, right: Expr) -> None:
        self.left: Final = left
        self.right: Final = right

    def holds(self, scope: Scope) -> bool:
        return self.left.holds(scope) and self.right.holds(scope)


@final
class Either(Test):
    """`or`."""

    def __init__(self, left: Expr, right: Expr) -> None:
        self.left: Final = left
        self.right: Final = right

    def holds(self, scope: Scope) -> bool:
        return self.left.holds(scope) or self.right.holds(scope)


@final
class Not(Test):
    """`not`."""

    def __init__(self, operand: Expr) -> None:
        self.operand: Final = operand

    def holds(self, scope: Scope) -> bool:
        return not self.operand.holds(scope)


@final
class Choice(Expr):
    """`if(condition, yes, no)`. Only the chosen side is worked out."""

    def __init__(self, condition: Expr, yes: Expr, no: Expr) -> None:
        self.condition: Final = condition
        self.yes: Final = yes
        self.no: Final = no

    def value(self, scope: Scope) -> float:
        return self.yes.value(scope) if self.condition.holds(scope) else self.no.value(scope)
