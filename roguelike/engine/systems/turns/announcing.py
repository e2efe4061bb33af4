"""The turn of a creature that announces: its mark lands, it steps, and it marks again."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, TURN, whole
from roguelike.engine.model.bodies import aimed_cell, gap_to
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems import stats
from roguelike.engine.systems.movement import immobile, walk
from roguelike.engine.systems.space.pathing import step_away, step_toward
from roguelike.engine.systems.turns.moves import try_moves


def lands_first(mark: Mark) -> bool:
    """Tell whether a mark lands before anyone steps, so that it hits what the hero saw on it."""
    holder = mark.cause.holder
    return isinstance(holder, CreatureKind) and holder.announces


def step_and_announce(fight: Fight, creature: Entity, target: Entity) -> None:
    """Take the free steps, then make moves until one takes time."""
    _approach(fight, creature, target)
    brain = creature.brain
    for _ in range(len(creature.phase.moves)):
        able = creature.alive and not creature.flags & codes.HELPLESS
        if not (able and brain.next_time <= fight.time):
            break
        if not try_moves(fight, creature, codes.HUNTING):
            break
    if brain.next_time <= fight.time:
        stats.spend(fight, creature, 1.0)


def _steps_this_turn(fight: Fight, creature: Entity) -> i64:
    """Spread a speed over whole turns: at 0.5, a step comes on every other."""
    speed = stats.speed(fight, creature)
    turn = float(fight.time // TURN)
    return min(MAX_ARENA_SIDE, whole((turn + 1.0) * speed) - whole(turn * speed))


def _approach(fight: Fight, creature: Entity, target: Entity) -> None:
    approach = creature.phase.approach
    scope = Scope(fight, creature, target)
    for _ in range(_steps_this_turn(fight, creature)):
        if not creature.alive or immobile(fight, creature):
            return
        goal = NOWHERE if approach.place is None else approach.place.anchor(scope)
        if goal == NOWHERE:
            goal = aimed_cell(fight.grid, creature, target)
        beyond = gap_to(fight.grid, creature, goal) - whole(approach.distance.value(scope))
        cell = NOWHERE
        if beyond > 0:
            cell = step_toward(fight, creature, goal)
        elif beyond < 0 and approach.retreats:
            cell = step_away(fight, creature, goal)
        if cell == NOWHERE:
            return
        walk(fight, creature, cell)
