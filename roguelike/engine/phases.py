"""Phases: a creature takes its forms in order, each once."""

from roguelike.engine.components import Entity
from roguelike.engine.definitions import Form
from roguelike.engine.fight import Fight
from roguelike.engine.limits import whole
from roguelike.engine.movement import interrupt
from roguelike.engine.nodes import Scope
from roguelike.engine.rules import run_named
from roguelike.engine.traits import refresh


def roll_stats(fight: Fight, creature: Entity) -> None:
    """Roll the ranges in a creature's stats that it has not rolled yet."""
    rolls = creature.form.rolls
    while len(creature.rolled) < len(rolls):
        rolled = rolls[len(creature.rolled)].value(Scope(fight, creature, None))
        creature.rolled = [*creature.rolled, rolled]
    creature.memo.forget()


def fill_health(fight: Fight, creature: Entity) -> None:
    """Give a creature the HP of its form."""
    creature.health.maximum = max(1, whole(creature.form.hp.value(Scope(fight, creature, None))))
    creature.health.hp = creature.health.maximum


def check_phases(fight: Fight, creature: Entity) -> None:
    """Enter every phase whose time has come."""
    form = creature.form.next
    while form is not None and creature.alive:
        starts = form.starts
        if starts is None or not starts.holds(Scope(fight, creature, creature.brain.enemy)):
            return
        enter_phase(fight, creature, form)
        form = creature.form.next


def enter_phase(fight: Fight, creature: Entity, form: Form) -> None:
    """Change a creature's form and run what the phase does."""
    if form.starts is None:
        interrupt(fight, creature)
    creature.take_form(form)
    creature.brain.sequence = 0
    roll_stats(fight, creature)
    refresh(fight, creature)
    if form.refills:
        fill_health(fight, creature)
    fight.awake_stale = True
    fight.sink.phase_began(fight, creature)
    run_named(form, form.effects, Scope(fight, creature, creature.brain.enemy))


def skip_to(fight: Fight, creature: Entity, phase: Form) -> None:
    """Enter each phase up to this one, with the HP at which it would have started."""
    health = creature.health
    while creature.alive and creature.form.number < phase.number:
        form = creature.kind.forms[creature.form.number + 1]
        if form.threshold >= 0.0:
            health.hp = max(1, min(health.hp, whole(form.threshold * float(health.maximum))))
        enter_phase(fight, creature, form)
