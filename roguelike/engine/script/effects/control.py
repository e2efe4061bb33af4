"""Effects that decide whether, where, when and how often other effects run."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, joined
from roguelike.engine.core.limits import MAX_ARENA_SIDE, bounded, ticks, whole
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import (
    NO_EFFECTS,
    Area,
    Effect,
    Expr,
    Scope,
    Selector,
    in_turn,
    reach_of,
)
from roguelike.engine.script.areas import CELLS_PER_EFFECT
from roguelike.engine.script.effects.base import Group, OnCreatures, run_on
from roguelike.engine.script.selectors import occupants
from roguelike.engine.script.shapes import count_cells
from roguelike.engine.systems.delayed import room_for, schedule
from roguelike.engine.systems.rules import run_effects
from roguelike.engine.systems.space.exits import with_exits


@final
class Block(Group):
    """Effects with a value, area, condition and chance of their own, worked out in that order."""

    def __init__(self, effects: vec[Effect]) -> None:
        super().__init__(effects)
        self.value: Expr | None = None
        self.area: Area | None = None
        self.condition: Expr | None = None
        self.chance: Expr | None = None
        self.otherwise = NO_EFFECTS

    def children(self) -> vec[Effect]:
        return in_turn(self.effects, self.otherwise)

    def _enter(self, scope: Scope) -> None:
        if self.value is not None:
            scope.value = bounded(self.value.value(scope))
        if self.area is not None:
            scope.area = self.area.cells(scope)

    def reach(self, scope: Scope) -> vec[i64]:
        value = scope.value
        area = scope.area
        self._enter(scope)
        cells = reach_of(self.children(), scope)
        scope.value = value
        scope.area = area
        return cells

    def run(self, scope: Scope) -> None:
        value = scope.value
        area = scope.area
        self._enter(scope)
        if (self.condition is None or self.condition.holds(scope)) and (
            self.chance is None or scope.fight.dice.chance(self.chance.value(scope))
        ):
            run_effects(self.effects, scope)
        elif len(self.otherwise) > 0:
            run_effects(self.otherwise, scope)
        scope.value = value
        scope.area = area


@final
class Quiet(Group):
    """The effects of a rule that the log leaves out."""

    def run(self, scope: Scope) -> None:
        scope.fight.observer.quieted(1)
        run_effects(self.effects, scope)
        scope.fight.observer.quieted(-1)


class Each(OnCreatures):
    """Runs effects once for each of some creatures, as the target."""

    def __init__(self, who: Selector, effects: vec[Effect]) -> None:
        super().__init__(who)
        self.effects: Final = effects

    def children(self) -> vec[Effect]:
        return self.effects

    def act(self, scope: Scope, creature: Entity) -> None:
        run_on(self.effects, scope, creature)


@final
class EachCell(Group):
    """Runs effects once for each cell of an area, as the spot."""

    def __init__(self, area: Area, effects: vec[Effect]) -> None:
        super().__init__(effects)
        self.area: Final = area

    def reach(self, scope: Scope) -> vec[i64]:
        before = scope.cell
        area = scope.area
        cells = NO_CELLS
        for cell in self.area.cells(scope):
            scope.cell = cell
            scope.area = vec[i64]([cell])
            cells = extend(cells, reach_of(self.effects, scope))
        scope.cell = before
        scope.area = area
        return cells

    def run(self, scope: Scope) -> None:
        before = scope.cell
        area = scope.area
        for cell in self.area.cells(scope):
            scope.cell = cell
            scope.area = vec[i64]([cell])
            run_effects(self.effects, scope)
        scope.cell = before
        scope.area = area


@final
class Repeat(Group):
    """Runs effects several times, with `value` counting from 1."""

    def __init__(self, times: Expr, effects: vec[Effect]) -> None:
        super().__init__(effects)
        self.times: Final = times

    def runs(self, scope: Scope) -> float:
        return self.times.value(scope)

    def reach(self, scope: Scope) -> vec[i64]:
        value = scope.value
        cells = NO_CELLS
        for index in range(min(MAX_ARENA_SIDE, whole(self.times.value(scope)))):
            scope.value = float(index + 1)
            count_cells(scope.fight, CELLS_PER_EFFECT)
            cells = scope.fight.grid.distinct(joined(cells, reach_of(self.effects, scope)))
        scope.value = value
        return cells

    def run(self, scope: Scope) -> None:
        value = scope.value
        for index in range(whole(self.times.value(scope))):
            scope.value = float(index + 1)
            run_effects(self.effects, scope)
        scope.value = value


@final
class OneOf(Group):
    """Runs one of some effects, drawn by weight."""

    def __init__(self, effects: list[Effect], weights: list[Expr]) -> None:
        super().__init__(vec[Effect](effects))
        self.weights: Final = vec[Expr](weights)

    def runs(self, scope: Scope) -> float:
        return 1.0 / float(max(1, len(self.effects)))

    def run(self, scope: Scope) -> None:
        weights = vec[float]([weight.value(scope) for weight in self.weights])
        drawn = scope.fight.dice.weighted(weights)
        if drawn >= 0:
            self.effects[drawn].run(scope)


@final
class Later(Effect):
    """Marks cells now and runs effects there after a delay."""

    def __init__(self, cause: EffectSource, turns: Expr, area: Area | None, spot: Area) -> None:
        self.cause: Final = cause
        self.turns: Final = turns
        self.area: Final = area
        self.spot: Final = spot
        self.exits: Expr | None = None

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        if room_for(fight, False) <= 0:
            return
        cells = scope.area_cells() if self.area is None else self.area.cells(scope)
        due = fight.time + ticks(self.turns.value(scope))
        spot = self.spot.anchor(scope)
        if self.exits is not None and (self.area is not None or scope.has_area()):
            cells = with_exits(fight, cells, due, whole(self.exits.value(scope)))
        mark = Mark(self.cause, scope.owner.id, due, cells, spot)
        mark.value = scope.value
        schedule(fight, scope.owner, mark)
        fight.observer.warned(fight, scope.owner, mark)


@final
class Chain(Each):
    """Runs effects on a creature, then on a neighbour not yet reached, while `value` lasts."""

    def __init__(self, who: Selector, first: Expr, then: Expr, effects: vec[Effect]) -> None:
        super().__init__(who, effects)
        self.first: Final = first
        self.then: Final = then
        self.spares_owner = False

    def act(self, scope: Scope, creature: Entity) -> None:
        fight = scope.fight
        value = scope.value
        reached = [scope.owner] if self.spares_owner else []
        strength = self.first.value(scope)
        while strength >= 1.0:
            cell = creature.position.cell
            body = cells_of(fight.grid, creature)
            reached.append(creature)
            scope.value = strength
            run_on(self.effects, scope, creature)
            strength = self.then.value(scope)
            beside = fight.grid.grown(body, 1) if creature.large else fight.grid.square(cell, 1)
            around = occupants(scope, beside)
            fresh = [other for other in around if other not in reached]
            if not fresh:
                break
            creature = fresh[fight.dice.flat(0, len(fresh) - 1)]
        scope.value = value
