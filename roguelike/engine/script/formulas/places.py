"""Words for where a creature is, and how it stands to others."""

import math
from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import is_one_of_eight
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import FAR, NOWHERE, whole
from roguelike.engine.model.bodies import (
    acting_cell,
    acting_cells,
    aimed_cell,
    cells_of,
    gap,
    gap_to,
)
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Area, Expr, Scope, Test
from roguelike.engine.script.formulas.subjects import (
    AboutCreature,
    AboutLabel,
    Derived,
    OfCreature,
    truth,
)
from roguelike.engine.script.groups import Group
from roguelike.engine.systems.space.marks import mark_on
from roguelike.engine.systems.space.pathing import step_away
from roguelike.engine.systems.space.sight import line_is_clear, sees

_SIDEWAYS: Final = 90.0
"""The angle when there is no other party: neither in front nor behind."""


def _opposite(creature: Entity, scope: Scope) -> Entity | None:
    """Give the other party: the target for the owner, and the owner for anyone else."""
    return scope.target if creature is scope.owner else scope.owner


@final
class Distance(Expr):
    """Steps to the other party, or else to the cell that the rule is about."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def value(self, scope: Scope) -> float:
        creature = scope.subject(self.who)
        if creature is None:
            return float(FAR)
        other = _opposite(creature, scope)
        if other is not None:
            return float(gap(scope.fight.grid, creature, other))
        if scope.cell == NOWHERE:
            return float(FAR)
        return float(gap_to(scope.fight.grid, creature, scope.cell))


@final
class DistanceTo(Expr):
    """Steps to the nearest of a group or, with no group, to the cell that the rule is about."""

    def __init__(self, who: i64, group: Group | None) -> None:
        self.who: Final = who
        self.group: Final = group

    def value(self, scope: Scope) -> float:
        creature = scope.subject(self.who)
        if creature is None:
            return float(FAR)
        if self.group is None:
            return float(gap_to(scope.fight.grid, creature, scope.here()))
        other = self.group.nearest(scope, creature)
        return float(FAR if other is None else gap(scope.fight.grid, creature, other))


@final
class Near(OfCreature):
    """How many of a group are within some steps of a creature."""

    def __init__(self, who: i64, group: Group, radius: Expr) -> None:
        super().__init__(who)
        self.group: Final = group
        self.radius: Final = radius

    def of(self, creature: Entity, scope: Scope) -> float:
        radius = whole(self.radius.value(scope))
        grid = scope.fight.grid
        found: i64 = 0
        for other in self.group.candidates(scope):
            close = gap(grid, creature, other) <= radius
            if close and other is not creature and self.group.includes(scope, other):
                found += 1
        return float(found)


@final
class Sees(Derived):
    """Whether a creature sees the other party and, if asked, has a line of fire to it."""

    def __init__(self, who: i64, path: str, shot: bool, hero_knowledge_only: bool) -> None:
        super().__init__(who, path)
        self.shot: Final = shot
        self.hero_knowledge_only: Final = hero_knowledge_only

    def of(self, creature: Entity, scope: Scope) -> float:
        fight = scope.fight
        other = _opposite(creature, scope)
        if other is None or not sees(fight, creature, other):
            return 0.0
        if not self.shot:
            return 1.0
        ground = fight.memory.ground if self.hero_knowledge_only else fight.ground
        aim = aimed_cell(fight.grid, creature, other)
        start = acting_cell(fight.grid, creature, aim)
        return truth(line_is_clear(fight, ground, start, aim, self.hero_knowledge_only))


@final
class Angle(Expr):
    """The whole degrees between the way that a creature faces and the other party."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def value(self, scope: Scope) -> float:
        creature = scope.subject(self.who)
        other = None if creature is None else _opposite(creature, scope)
        if creature is None or other is None:
            return _SIDEWAYS
        grid = scope.fight.grid
        aim = aimed_cell(grid, creature, other)
        cell = acting_cell(grid, creature, aim)
        alignment = grid.alignment(cell, cell + creature.position.facing, aim)
        cosine = math.copysign(math.sqrt(abs(alignment)), alignment)
        return float(-whole(-math.degrees(math.acos(cosine))))


@final
class InLine(AboutCreature):
    """Whether the other party is along a row, a column or a diagonal from a creature."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        other = _opposite(creature, scope)
        if other is None:
            return False
        grid = scope.fight.grid
        aim = aimed_cell(grid, creature, other)
        dx, dy = grid.between(acting_cell(grid, creature, aim), aim)
        return is_one_of_eight(dx, dy)


@final
class Cornered(AboutCreature):
    """Whether a creature has no step that takes it further from the other party."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        other = _opposite(creature, scope)
        if other is None:
            return False
        threat = aimed_cell(scope.fight.grid, creature, other)
        return step_away(scope.fight, creature, threat) == NOWHERE


@final
class Height(OfCreature):
    """The height of the highest ground under a creature."""

    def __init__(self, who: i64, hero_knowledge_only: bool) -> None:
        super().__init__(who)
        self.hero_knowledge_only: Final = hero_knowledge_only

    def of(self, creature: Entity, scope: Scope) -> float:
        ground = scope.fight.memory.ground if self.hero_knowledge_only else scope.fight.ground
        cells = acting_cells(scope.fight.grid, creature)
        return float(max([ground.at(cell).height for cell in cells]))


@final
class Over(AboutLabel):
    """Whether a creature is on a terrain. One that flies is over it, but not standing on it."""

    def __init__(self, who: i64, label: Label, standing: bool, hero_knowledge_only: bool) -> None:
        super().__init__(who, label)
        self.standing: Final = standing
        self.hero_knowledge_only: Final = hero_knowledge_only

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        if self.standing and creature.flags & codes.FLYING:
            return False
        ground = scope.fight.memory.ground if self.hero_knowledge_only else scope.fight.ground
        if creature.large:
            for cell in cells_of(scope.fight.grid, creature):
                if ground.at(cell).labels.has(self.label):
                    return True
        return ground.at(creature.position.cell).labels.has(self.label)


@final
class GroundIs(Test):
    """Whether a cell has a terrain."""

    def __init__(self, place: Area, label: Label, hero_knowledge_only: bool) -> None:
        self.place: Final = place
        self.label: Final = label
        self.hero_knowledge_only: Final = hero_knowledge_only

    def holds(self, scope: Scope) -> bool:
        cell = self.place.anchor(scope)
        ground = scope.fight.memory.ground if self.hero_knowledge_only else scope.fight.ground
        return cell != NOWHERE and ground.at(cell).labels.has(self.label)


@final
class InGas(AboutLabel):
    """Whether a creature is in a gas."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        for cloud in scope.fight.clouds:
            if cloud.gas.labels.has(self.label):
                for cell in cells_of(scope.fight.grid, creature):
                    if cloud.amounts[cell] > 0:
                        return True
        return False


@final
class Inside(AboutLabel):
    """Whether a creature is in a region of the arena."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        region = scope.fight.arena.region(self.label)
        if region is not None and creature.large:
            return any(region.mask[cell] for cell in cells_of(scope.fight.grid, creature))
        return region is not None and region.mask[creature.position.cell] != 0


@final
class InDanger(AboutCreature):
    """Whether a creature is on a cell that is marked against it."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return mark_on(scope.fight, creature) is not None
