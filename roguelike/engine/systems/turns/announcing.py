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
from roguelike.engine.systems.turns.moves import NO_MOVES, try_moves


def lands_first(mark: Mark) -> bool:
    """Tell whether a mark lands before anyone steps, so that it hits what the hero saw on it."""
    holder = mark.cause.holder
    return isinstance(holder, CreatureKind) and holder.announces


def make_moves(fight: Fight, creature: Entity, situation: i64) -> None:
    """Make the moves that fit, each at most once, until one takes time."""
    made = NO_MOVES
    while is_free(fight, creature):
        move = try_moves(fight, creature, situation, made)
        if move is None or not is_free(fight, creature):
            return
        made = [*made, move]


def is_free(fight: Fight, creature: Entity) -> bool:
    """Tell whether a creature can still act in this turn."""
    able = creature.alive and not creature.flags & codes.HELPLESS
    return able and creature.brain.next_time <= fight.time and fight.result == codes.ONGOING


def steps_this_turn(fight: Fight, creature: Entity) -> i64:
    """Spread a speed over whole turns: at 0.5, a step comes on every other."""
    speed = stats.speed(fight, creature)
    turn = float(fight.time // TURN)
    return min(MAX_ARENA_SIDE, whole((turn + 1.0) * speed) - whole(turn * speed))


def take_steps(fight: Fight, creature: Entity, target: Entity) -> None:
    """Take the free steps of a creature that is hunting, as its `approach` says."""
    approach = creature.phase.approach
    scope = Scope(fight, creature, target)
    for _step in range(steps_this_turn(fight, creature)):
        if not (is_free(fight, creature) and target.alive) or immobile(fight, creature):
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
