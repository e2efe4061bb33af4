"""Statuses: applying, stacking, ticking and ending them."""

from typing import Final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, TURN, bounded, ticks
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import EffectSource, StatusKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Blow, Scope
from roguelike.engine.systems.roster import end_dormancy
from roguelike.engine.systems.rules import fire, run_trait
from roguelike.engine.systems.space.marks import interrupt
from roguelike.engine.systems.stats import immune, refresh

FOREVER: Final = -1e18
"""In place of a number of turns."""


def apply_status(
    fight: Fight,
    bearer: Entity,
    kind: StatusKind,
    turns: float,
    power: float,
    stacking: i64,
    source: Entity | None,
    cause: EffectSource,
) -> None:
    """Give a creature a status, or add to the one it has."""
    if not bearer.alive or bearer.flags & codes.INERT or immune(bearer, kind.labels):
        return
    endless = turns == FOREVER
    if bearer.triggers & (1 << codes.ON_GAINING):
        blow = Blow(turns, kind.labels, cause, None)
        fire(fight, codes.ON_GAINING, bearer, source, blow)
        if blow.cancelled or not bearer.alive:
            return
        turns = blow.amount
    if turns <= 0.0 and not endless:
        return
    fight.observer.status_applied(fight, source, bearer, kind, cause)
    until = NEVER if endless else fight.time + ticks(turns)
    for status in bearer.buffs.active:
        if status.kind is kind:
            _stack(fight, status, until, bounded(power), stacking)
            bearer.buffs.reschedule()
            return
    begin(fight, bearer, Status(kind, until, bounded(power), -1 if source is None else source.id))


def _stack(fight: Fight, status: Status, until: i64, power: float, stacking: i64) -> None:
    if stacking == codes.STACK_RESET:
        status.until = until
        status.power = power
    elif stacking == codes.STACK_ADD:
        status.until = min(NEVER, status.until + until - fight.time)
        status.power = bounded(status.power + power)
    elif stacking == codes.STACK_LONGER:
        status.until = max(status.until, until)
        status.power = max(status.power, power)


def begin(fight: Fight, bearer: Entity, status: Status) -> None:
    """Attach a status that the creature does not have yet."""
    trait = status.kind.trait
    if trait.triggers & (1 << codes.ON_CLOCK):
        status.next_tick = fight.time
    end_dormancy(fight, bearer)
    bearer.buffs.active = [*bearer.buffs.active, status]
    bearer.buffs.reschedule()
    refresh(fight, bearer)
    fight.observer.status_began(fight, fight.find(status.source), bearer, status)
    if trait.flags & codes.HELPLESS:
        interrupt(fight, bearer)
    _run_own(fight, bearer, status, codes.ON_START)


def remove_status(fight: Fight, bearer: Entity, status: Status) -> None:
    """End a status."""
    if not status.active:
        return
    status.active = False
    bearer.buffs.active = [other for other in bearer.buffs.active if other is not status]
    bearer.buffs.reschedule()
    refresh(fight, bearer)
    if bearer.brain.state == codes.PASSIVE:
        fight.awake_stale = True
    fight.observer.status_ended(fight, bearer, status)
    _run_own(fight, bearer, status, codes.ON_END)


def follow_conditions(fight: Fight) -> None:
    """Begin and end the statuses that creatures have while a condition holds."""
    for bearer in fight.conditional:
        scope = Scope(fight, bearer, bearer.brain.enemy)
        for kind, condition in bearer.kind.conditional:
            if bearer.alive:
                _follow(fight, bearer, kind, condition.holds(scope))


def _follow(fight: Fight, bearer: Entity, kind: StatusKind, holds: bool) -> None:
    for status in bearer.buffs.active:
        if status.kind is kind:
            if holds and status.until != NEVER:
                status.until = NEVER
                bearer.buffs.reschedule()
            elif not holds and status.until == NEVER:
                remove_status(fight, bearer, status)
            return
    if holds:
        begin(fight, bearer, Status(kind, NEVER, 0.0, -1))


def turns_left(fight: Fight, status: Status) -> i64:
    """Count the turns, begun or whole, that a status has left."""
    return max(0, (status.until - fight.time + TURN - 1) // TURN)


def tick_statuses(fight: Fight, bearer: Entity) -> None:
    """Tick and expire the statuses that are due. One that ticks ends with its last tick."""
    now = fight.time
    for status in bearer.buffs.active:
        if not (status.active and bearer.alive):
            continue
        if status.next_tick <= now < status.until:
            status.next_tick = now + TURN
            _run_own(fight, bearer, status, codes.ON_CLOCK)
            if status.next_tick >= status.until:
                status.until = now
        if status.until <= now and bearer.alive:
            remove_status(fight, bearer, status)
    bearer.buffs.reschedule()


def _run_own(fight: Fight, bearer: Entity, status: Status, trigger: i64) -> None:
    if status.kind.trait.triggers & (1 << trigger) and bearer.alive:
        scope = Scope(fight, bearer, bearer)
        scope.status = status
        run_trait(status.kind.trait, trigger, scope)
