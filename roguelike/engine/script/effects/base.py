"""What several effects share."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import NO_AREA, Effect, Scope, Selector
from roguelike.engine.systems.rules import run_effects


class Group(Effect):
    """An effect that does nothing but run others."""

    def __init__(self, effects: vec[Effect]) -> None:
        self.effects: Final = effects

    def children(self) -> vec[Effect]:
        return self.effects


class OnCreatures(Effect):
    """An effect on each of some living creatures. In a crowd, each in turn is the `target`."""

    def __init__(self, who: Selector) -> None:
        self.who: Final = who

    def run(self, scope: Scope) -> None:
        party = self.who.party(scope)
        if party >= 0:
            creature = scope.subject(party)
            if creature is not None and scope.may_act_on(creature):
                self.act(scope, creature)
            return
        target = scope.target
        for member in self.who.select(scope):
            if scope.may_act_on(member):
                scope.fight.effects += 1
                scope.target = member
                self.act(scope, member)
        scope.target = target

    def reach(self, scope: Scope) -> vec[i64]:
        return self.who.reach(scope)

    def act(self, scope: Scope, creature: Entity) -> None:
        """Do it to one creature."""
        raise NotImplementedError


def run_on(effects: vec[Effect], scope: Scope, target: Entity) -> None:
    """Run effects with one creature as the target, and no area."""
    if len(effects) > 0:
        before = scope.target
        area = scope.area
        scope.target = target
        scope.area = NO_AREA
        run_effects(effects, scope)
        scope.target = before
        scope.area = area
