"""Phases: a creature enters them in order, each once."""

from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import Phase
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.observer import CONDITION_FALSE
from roguelike.engine.systems.resources import pool_of, share_health
from roguelike.engine.systems.rules import run_named
from roguelike.engine.systems.space.marks import interrupt
from roguelike.engine.systems.stats import refresh


def roll_stats(fight: Fight, creature: Entity) -> None:
    """Roll the ranges in a creature's stats that it has not rolled yet."""
    rolls = creature.phase.rolls
    while len(creature.rolled) < len(rolls):
        rolled = rolls[len(creature.rolled)].value(Scope(fight, creature, None))
        creature.rolled = [*creature.rolled, rolled]
    creature.stat_cache.forget()


def fill_health(fight: Fight, creature: Entity) -> None:
    """Give a creature the HP of its phase."""
    creature.health.maximum = max(1, whole(creature.phase.hp.value(Scope(fight, creature, None))))
    creature.health.hp = creature.health.maximum


def check_phases(fight: Fight, creature: Entity) -> None:
    """Enter every phase whose time has come, also for those that share the creature's HP."""
    if creature.kind.pool is not None:
        _check_together(fight, pool_of(fight, creature))
        return
    phase = _due_phase(fight, creature)
    while phase is not None:
        enter_phase(fight, creature, phase)
        phase = _due_phase(fight, creature)


def _check_together(fight: Fight, pool: list[Entity]) -> None:
    """Test all before any enters a phase, since that may change the HP that the others test."""
    entered = True
    while entered:
        entered = False
        for member, phase in [(each, _due_phase(fight, each)) for each in pool]:
            if phase is not None and member.alive and member.phase.next is phase:
                enter_phase(fight, member, phase)
                entered = True


def _due_phase(fight: Fight, creature: Entity) -> Phase | None:
    phase = creature.phase.next
    if phase is None or not creature.alive:
        return None
    starts = phase.starts
    if starts is not None and starts.holds(Scope(fight, creature, creature.brain.enemy)):
        return phase
    if fight.observer.wants_reasons:
        scope = Scope(fight, creature, creature.brain.enemy)
        fight.observer.passed_over(scope, phase, CONDITION_FALSE)
    return None


def enter_phase(fight: Fight, creature: Entity, phase: Phase) -> None:
    """Put a creature in a phase, and run the phase's steps."""
    if phase.starts is None:
        interrupt(fight, creature)
    creature.set_phase(phase)
    creature.brain.sequence = 0
    roll_stats(fight, creature)
    refresh(fight, creature)
    if phase.refills:
        fill_health(fight, creature)
    share_health(fight, creature)
    fight.awake_stale = True
    fight.observer.phase_began(fight, creature)
    run_named(phase, phase.effects, Scope(fight, creature, creature.brain.enemy))


def skip_to(fight: Fight, creature: Entity, last: Phase) -> None:
    """Enter each phase up to this one, with the HP at which it would have started."""
    health = creature.health
    while creature.alive and creature.phase.number < last.number:
        phase = creature.kind.phases[creature.phase.number + 1]
        if phase.threshold >= 0.0:
            health.hp = max(1, min(health.hp, whole(phase.threshold * float(health.maximum))))
        enter_phase(fight, creature, phase)
