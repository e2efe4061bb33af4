"""What the words about a creature have in common."""

from typing import Final

from mypy_extensions import i64

from roguelike.engine.core.codes import SELF
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_EFFECTS, MAX_RULE_DEPTH, RuleError
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Expr, Scope, Test


class OfCreature(Expr):
    """A number about one creature. It is 0 when there is no such creature."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def value(self, scope: Scope) -> float:
        if self.who == SELF:
            return self.of(scope.owner, scope)
        creature = scope.subject(self.who)
        return 0.0 if creature is None else self.of(creature, scope)

    def of(self, creature: Entity, scope: Scope) -> float:
        """Give the number for this creature."""
        raise NotImplementedError


class ByLabel(OfCreature):
    """A number about one creature and an id or tag."""

    def __init__(self, who: i64, label: Label) -> None:
        super().__init__(who)
        self.label: Final = label


class AboutCreature(Test):
    """A fact about one creature. It is false when there is no such creature."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def holds(self, scope: Scope) -> bool:
        if self.who == SELF:
            return self.true_of(scope.owner, scope)
        creature = scope.subject(self.who)
        return creature is not None and self.true_of(creature, scope)

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        """Tell whether it is true of this creature."""
        raise NotImplementedError


class AboutLabel(AboutCreature):
    """A fact about one creature and an id or tag."""

    def __init__(self, who: i64, label: Label) -> None:
        super().__init__(who)
        self.label: Final = label


class Derived(OfCreature):
    """A number that comes from other formulas, and so could depend on itself."""

    def __init__(self, who: i64, path: str) -> None:
        super().__init__(who)
        self.path: Final = path

    def value(self, scope: Scope) -> float:
        creature = scope.subject(self.who)
        if creature is None:
            return 0.0
        descend(scope.fight, self.path)
        number = self.of(creature, scope)
        scope.fight.depth -= 1
        return number


def descend(fight: Fight, path: str) -> None:
    """Count one more nested formula. Without a limit, a loop would crash compiled code."""
    if fight.depth > 0:
        fight.effects += 1
    fight.depth += 1
    # Formulas get a few more levels than rules, so that a loop of rules is reported as one.
    if fight.depth > MAX_RULE_DEPTH + 8 or fight.effects > 2 * MAX_EFFECTS:
        raise RuleError(f"formulas depend on each other more than {MAX_RULE_DEPTH} deep: {path}")


def truth(fact: bool) -> float:
    """Give a fact as a formula's value."""
    return 1.0 if fact else 0.0
