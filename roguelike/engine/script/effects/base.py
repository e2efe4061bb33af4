"""What several effects share."""

from typing import Final

from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Effect, Scope, Selector
from roguelike.engine.systems.rules import run_effects


class Group(Effect):
    """An effect that does nothing but run others."""

    def __init__(self, effects: list[Effect]) -> None:
        self.effects: Final = effects

    def children(self) -> list[Effect]:
        return self.effects


class OnCreatures(Effect):
    """An effect on each of some living creatures. In a crowd, each in turn is the `target`."""

    def __init__(self, who: Selector) -> None:
        self.who: Final = who

    def run(self, scope: Scope) -> None:
        party = self.who.party(scope)
        if party >= 0:
            creature = scope.subject(party)
            if creature is not None and creature.alive and creature is not scope.spared:
                self.act(scope, creature)
            return
        target = scope.target
        for member in self.who.select(scope):
            if member.alive and member is not scope.spared:
                scope.fight.effects += 1
                scope.target = member
                self.act(scope, member)
        scope.target = target

    def reach(self, scope: Scope) -> list[int]:
        return self.who.reach(scope)

    def act(self, scope: Scope, creature: Entity) -> None:
        """Do it to one creature."""
        raise NotImplementedError


def run_on(effects: list[Effect], scope: Scope, target: Entity) -> None:
    """Run effects with one creature as the target, and no area."""
    if effects:
        before = scope.target
        area = scope.area
        scope.target = target
        scope.area = None
        run_effects(effects, scope)
        scope.target = before
        scope.area = area
