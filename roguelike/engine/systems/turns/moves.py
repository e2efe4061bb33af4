"""Choosing a creature's move, winding it up and making it."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.limits import NOWHERE, TURN, whole
from roguelike.engine.model.bodies import aimed_cell
from roguelike.engine.model.definitions import Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.observer import (
    ALREADY_MADE,
    CANNOT_PAY,
    CHANCE_FAILED,
    CONDITION_FALSE,
    ON_COOLDOWN,
    OUT_OF_SEQUENCE,
    WRONG_STATE,
)
from roguelike.engine.systems import stats
from roguelike.engine.systems.resources import pay, unaffordable
from roguelike.engine.systems.rules import on_cooldown, run_named, start_cooldown
from roguelike.engine.systems.space.exits import with_exits
from roguelike.engine.systems.space.marks import interrupt

NO_MOVES: Final[list[Move]] = []


def _obstacle(move: Move, situation: i64, scope: Scope) -> str | None:
    """Say why a move cannot be made now. Its chance is rolled last."""
    if not move.states & situation:
        return WRONG_STATE
    owner = scope.owner
    sequence = owner.phase.sequence
    if sequence and sequence[owner.brain.sequence] is not move and _is_among(move, sequence):
        return OUT_OF_SEQUENCE
    if on_cooldown(move, scope):
        return ON_COOLDOWN
    if move.costs and unaffordable(move, scope) is not None:
        return CANNOT_PAY
    if move.condition is not None and not move.condition.holds(scope):
        return CONDITION_FALSE
    if move.chance is not None and not scope.fight.dice.chance(move.chance.value(scope)):
        return CHANCE_FAILED
    return None


def _is_among(move: Move, moves: list[Move]) -> bool:
    """Do `move in moves`, which compiled code would do by rich comparison."""
    return any(other is move for other in moves)


def _available(move: Move, situation: i64, scope: Scope, made: list[Move]) -> bool:
    obstacle = ALREADY_MADE if _is_among(move, made) else _obstacle(move, situation, scope)
    if obstacle is not None and scope.fight.observer.wants_reasons:
        scope.fight.observer.passed_over(scope, move, obstacle)
    return obstacle is None


def _choose(situation: i64, scope: Scope, made: list[Move]) -> Move | None:
    moves = scope.owner.phase.moves
    for index, move in enumerate(moves):
        if not _available(move, situation, scope, made):
            continue
        if move.weight is None:
            return move
        rivals = vec[i64]([index], capacity=len(moves))
        weights = vec[float]([move.weight.value(scope)], capacity=len(moves))
        for later in range(index + 1, len(moves)):
            rival = moves[later]
            weight = rival.weight
            if weight is None or rival.priority != move.priority:
                continue
            if _available(rival, situation, scope, made):
                rivals = append(rivals, later)
                weights = append(weights, weight.value(scope))
        drawn = scope.fight.dice.weighted(weights)
        if drawn >= 0:
            return moves[rivals[drawn]]
    return None


def try_moves(fight: Fight, creature: Entity, situation: i64, made: list[Move]) -> Move | None:
    """Make or begin the first move that fits and is not among those `made`, and give it."""
    scope = Scope(fight, creature, creature.brain.enemy)
    move = _choose(situation, scope, made)
    if move is None:
        return None
    if fight.observer.wants_reasons:
        fight.observer.chose(scope, move)
    make_move(move, scope)
    return move


def make_move(move: Move, scope: Scope) -> None:
    """Make a move, or begin to wind it up."""
    fight = scope.fight
    creature = scope.owner
    sequence = creature.phase.sequence
    if sequence and sequence[creature.brain.sequence] is move:
        creature.brain.sequence = (creature.brain.sequence + 1) % len(sequence)
    start_cooldown(move, scope)
    pay(move, scope)
    if move.area is not None:
        scope.area = move.area.cells(scope)
    turns = 0.0 if move.windup is None else move.windup.value(scope)
    if turns > 0.0:
        _wind_up(move, turns, scope)
    else:
        _charge(fight, creature, carry_out(move, scope))


def _charge(fight: Fight, creature: Entity, turns: float) -> None:
    """Spend the time of a move. Even one tick would put an announcer behind the hero."""
    if turns > 0.0 or not creature.kind.announces:
        stats.spend(fight, creature, turns)


def carry_out(move: Move, scope: Scope) -> float:
    """Run a move's effects, and give the turns that it took."""
    scope.fight.observer.fired(scope.fight, scope.owner, move)
    stated = -1.0 if move.time is None else max(0.0, move.time.value(scope))
    run_named(move, move.effects, scope)
    if stated >= 0.0:
        return stated
    return scope.turns if scope.turns >= 0.0 else 1.0


def _wind_up(move: Move, turns: float, scope: Scope) -> None:
    fight = scope.fight
    owner = scope.owner
    due = fight.time + stats.duration(fight, owner, turns)
    aim = NOWHERE if scope.target is None else aimed_cell(fight.grid, owner, scope.target)
    if move.exits is not None and scope.has_area():
        scope.area = with_exits(fight, scope.area, due, whole(move.exits.value(scope)))
    windup = Mark(move, owner.id, due, scope.area_cells(), aim)
    owner.brain.windup = windup
    owner.brain.next_time = min(due, fight.time + TURN)
    fight.observer.warned(fight, owner, windup)
    run_named(move, move.warning, scope)


def continue_windup(fight: Fight, creature: Entity, windup: Mark) -> bool:
    """Hold or release a wind-up. Tell whether that took the turn, which losing it does not."""
    move = windup.cause
    assert isinstance(move, Move)
    scope = Scope(fight, creature, creature.brain.enemy)
    scope.cell = windup.aim
    if move.area is not None:
        scope.area = windup.cells
    if move.abort is not None and move.abort.holds(scope):
        interrupt(fight, creature)
        return False
    if fight.time < windup.due:
        creature.brain.next_time = min(windup.due, fight.time + TURN)
        return True
    creature.brain.windup = None
    fight.awake_stale = True
    fight.observer.released(fight, windup)
    _charge(fight, creature, carry_out(move, scope))
    return True
