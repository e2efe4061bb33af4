"""Sets of creatures that a rule can name: its owner's enemies, or all with an id or tag."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.labels import Label
from roguelike.engine.model.bodies import squared_gap
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Scope

EVERYONE: Final = 0
OTHERS: Final = 1
ENEMIES: Final = 2
ALLIES: Final = 3


@final
class Group:
    """A side, narrowed to a label if there is one."""

    def __init__(self, side: i64, label: Label | None, seen_only: bool) -> None:
        self.side: Final = side
        self.label: Final = label
        self.seen_only: Final = seen_only
        """For bots, which must not count what the hero cannot see."""

    def candidates(self, scope: Scope) -> list[Entity]:
        """List creatures among which all the members are."""
        if self.seen_only and self.side != EVERYONE:
            return scope.fight.memory.visible
        return scope.fight.creatures

    def includes(self, scope: Scope, creature: Entity) -> bool:
        """Tell whether a creature is a member, from where the rule's owner stands."""
        label = self.label
        if label is not None and not creature.kind.labels.has(label):
            return False
        if self.seen_only and not (creature.sighting.visible or creature is scope.fight.hero):
            return False
        if self.side == EVERYONE:
            return True
        if self.side == ENEMIES:
            return scope.fight.hostile(scope.owner, creature)
        if creature is scope.owner:
            return False
        return self.side == OTHERS or creature.faction is scope.owner.faction

    def nearest(self, scope: Scope, origin: Entity) -> Entity | None:
        """Give the member closest to a creature, other than that creature."""
        best: Entity | None = None
        best_distance = 0
        for creature in self.candidates(scope):
            if creature is not origin and self.includes(scope, creature):
                distance = squared_gap(scope.fight.grid, origin, creature)
                if best is None or distance < best_distance:
                    best = creature
                    best_distance = distance
        return best
