"""The parts of a formula that roll dice."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.limits import whole
from roguelike.engine.model.nodes import Expr, Scope, Test


@final
class Roll(Expr):
    """A whole number in a range, flat or on a bell curve."""

    def __init__(self, low: Expr, high: Expr, bell: bool) -> None:
        self.low: Final = low
        self.high: Final = high
        self.bell: Final = bell

    def value(self, scope: Scope) -> float:
        low = whole(self.low.value(scope))
        high = whole(self.high.value(scope))
        dice = scope.fight.dice
        return float(dice.bell(low, high) if self.bell else dice.flat(low, high))


@final
class FixedRoll(Expr):
    """The same between two plain numbers, as most ranges are."""

    def __init__(self, low: i64, high: i64, bell: bool) -> None:
        self.low: Final = low
        self.high: Final = high
        self.bell: Final = bell

    def value(self, scope: Scope) -> float:
        dice = scope.fight.dice
        return float(
            dice.bell(self.low, self.high) if self.bell else dice.flat(self.low, self.high)
        )


@final
class RealRoll(Expr):
    """Any number in a range."""

    def __init__(self, low: Expr, high: Expr) -> None:
        self.low: Final = low
        self.high: Final = high

    def value(self, scope: Scope) -> float:
        low = self.low.value(scope)
        high = self.high.value(scope)
        return low + max(0.0, high - low) * scope.fight.dice.unit()


@final
class Chance(Test):
    """True with a probability."""

    def __init__(self, probability: Expr) -> None:
        self.probability: Final = probability

    def holds(self, scope: Scope) -> bool:
        return scope.fight.dice.chance(self.probability.value(scope))


@final
class Rolled(Expr):
    """A range in a stat, which was rolled once for this creature."""

    def __init__(self, index: i64) -> None:
        self.index: Final = index

    def value(self, scope: Scope) -> float:
        rolled = scope.owner.rolled
        return rolled[self.index] if self.index < len(rolled) else 0.0
