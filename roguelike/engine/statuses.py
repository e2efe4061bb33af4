"""Statuses: applying, stacking, ticking and ending them."""

from typing import Final

from mypy_extensions import i64

from roguelike.engine import codes
from roguelike.engine.components import Buff, Entity
from roguelike.engine.definitions import BuffKind, Cause
from roguelike.engine.fight import Fight
from roguelike.engine.limits import NEVER, TURN, bounded, ticks
from roguelike.engine.movement import arrive, interrupt
from roguelike.engine.nodes import Blow, Scope
from roguelike.engine.roster import rouse
from roguelike.engine.rules import fire, run_trait
from roguelike.engine.traits import immune, refresh

FOREVER: Final = -1e18
"""In place of a number of turns."""


def apply_buff(
    fight: Fight,
    bearer: Entity,
    kind: BuffKind,
    turns: float,
    power: float,
    stacking: i64,
    source: Entity | None,
    cause: Cause,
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
    until = NEVER if endless else fight.time + ticks(turns)
    for buff in bearer.buffs.active:
        if buff.kind is kind:
            _stack(fight, buff, until, bounded(power), stacking)
            reschedule(bearer)
            return
    begin(fight, bearer, Buff(kind, until, bounded(power), -1 if source is None else source.id))


def _stack(fight: Fight, buff: Buff, until: i64, power: float, stacking: i64) -> None:
    if stacking == codes.STACK_RESET:
        buff.until = until
        buff.power = power
    elif stacking == codes.STACK_ADD:
        buff.until = min(NEVER, buff.until + until - fight.time)
        buff.power = bounded(buff.power + power)
    elif stacking == codes.STACK_LONGER:
        buff.until = max(buff.until, until)
        buff.power = max(buff.power, power)


def begin(fight: Fight, bearer: Entity, buff: Buff) -> None:
    """Attach a status that the creature does not have yet."""
    trait = buff.kind.trait
    if trait.triggers & (1 << codes.ON_CLOCK):
        buff.next_tick = fight.time
    rouse(fight, bearer)
    bearer.buffs.active = [*bearer.buffs.active, buff]
    reschedule(bearer)
    refresh(fight, bearer)
    fight.sink.buffed(fight, fight.find(buff.source), bearer, buff)
    if trait.flags & codes.HELPLESS:
        interrupt(fight, bearer)
    _run_own(fight, bearer, buff, codes.ON_START)


def remove_buff(fight: Fight, bearer: Entity, buff: Buff) -> None:
    """End a status."""
    if not buff.active:
        return
    buff.active = False
    was_flying = bearer.flags & codes.FLYING
    bearer.buffs.active = [other for other in bearer.buffs.active if other is not buff]
    reschedule(bearer)
    refresh(fight, bearer)
    if bearer.brain.state == codes.PASSIVE:
        fight.awake_stale = True
    fight.sink.unbuffed(fight, bearer, buff)
    _run_own(fight, bearer, buff, codes.ON_END)
    if was_flying and not bearer.flags & codes.FLYING:
        arrive(fight, bearer)


def reschedule(bearer: Entity) -> None:
    """Work out when a creature's statuses next need attention."""
    due = NEVER
    for buff in bearer.buffs.active:
        due = min(due, min(buff.until, buff.next_tick))  # noqa: PLW3301
    bearer.buffs.due = due


def turns_left(fight: Fight, buff: Buff) -> i64:
    """Count the turns, begun or whole, that a status has left."""
    return max(0, (buff.until - fight.time + TURN - 1) // TURN)


def tick_buffs(fight: Fight, bearer: Entity) -> None:
    """Tick and expire the statuses that are due. One that ticks ends with its last tick."""
    now = fight.time
    for buff in bearer.buffs.active:
        if not (buff.active and bearer.alive):
            continue
        if buff.next_tick <= now < buff.until:
            buff.next_tick = now + TURN
            _run_own(fight, bearer, buff, codes.ON_CLOCK)
            if buff.next_tick >= buff.until:
                buff.until = now
        if buff.until <= now and bearer.alive:
            remove_buff(fight, bearer, buff)
    reschedule(bearer)


def _run_own(fight: Fight, bearer: Entity, buff: Buff, trigger: i64) -> None:
    if buff.kind.trait.triggers & (1 << trigger) and bearer.alive:
        scope = Scope(fight, bearer, bearer)
        scope.buff = buff
        run_trait(buff.kind.trait, trigger, scope)
