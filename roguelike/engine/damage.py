"""The one pipeline that all damage passes through, and what follows: phases and death."""

from mypy_extensions import i64

from roguelike.engine import codes
from roguelike.engine.components import Entity
from roguelike.engine.definitions import Cause, Form
from roguelike.engine.fight import Fight
from roguelike.engine.limits import whole
from roguelike.engine.nodes import Blow
from roguelike.engine.perception import reveal
from roguelike.engine.phases import check_phases, enter_phase
from roguelike.engine.rewards import reward
from roguelike.engine.roster import delist
from roguelike.engine.rules import fire
from roguelike.engine.traits import immune, resistant


def deal(fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
    """Apply damage that is past any armor."""
    if not victim.alive:
        return
    _disturb(fight, attacker, victim)
    if victim.flags & codes.INVULNERABLE or immune(victim, blow.labels):
        blow.cancelled = True
    else:
        if attacker is not None:
            fire(fight, codes.ON_DEALING_DAMAGE, attacker, victim, blow)
        fire(fight, codes.ON_TAKING_DAMAGE, victim, attacker, blow)
    if not victim.alive:
        return
    if blow.cancelled:
        fight.sink.blocked(fight, attacker, victim, blow)
        return
    amount = max(0, whole(blow.amount))
    if resistant(victim, blow.labels):
        amount = fight.dice.flat(0, amount)
    blow.amount = float(amount)
    victim.health.hp -= amount
    fight.sink.damaged(fight, attacker, victim, blow, amount)
    if victim.health.hp <= 0:
        fall(fight, attacker, victim, blow)
        # A rule may have cancelled the death, but the damage was done.
        blow.cancelled = False
    if amount > 0:
        fire(fight, codes.ON_HURT, victim, attacker, blow)
        check_phases(fight, victim)


def _disturb(fight: Fight, attacker: Entity | None, victim: Entity) -> None:
    if victim is fight.hero:
        if attacker is not None:
            reveal(attacker)
        return
    brain = victim.brain
    if brain.state == codes.SLEEPING:
        brain.state = codes.WANDERING
    brain.alarmed = True
    if attacker is not None and attacker.alive and fight.hostile(attacker, victim):
        brain.goal = attacker.position.cell


def heal(fight: Fight, creature: Entity, amount: i64, cause: Cause) -> None:
    """Restore HP, up to the maximum."""
    health = creature.health
    amount = min(amount, health.maximum - health.hp)
    if amount > 0 and creature.alive:
        health.hp += amount
        fight.sink.healed(fight, creature, amount, cause)


def fall(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Deal with a creature that has no HP left: it is saved, starts a new life, or dies."""
    victim.health.hp = 0
    unskippable = _unskippable_phase(victim)
    if unskippable is not None:
        victim.health.hp = 1
        while victim.alive and victim.form.number < unskippable.number:
            enter_phase(fight, victim, victim.kind.forms[victim.form.number + 1])
        return
    fire(fight, codes.ON_DYING, victim, killer, blow)
    if not victim.alive:
        return
    if blow.cancelled or victim.health.hp > 0:
        victim.health.hp = max(1, victim.health.hp)
        check_phases(fight, victim)
        return
    life = _next_life(victim)
    if life is None:
        perish(fight, killer, victim, blow)
    else:
        victim.health.hp = 1
        reward(fight, killer, victim)
        enter_phase(fight, victim, life)


def _unskippable_phase(creature: Entity) -> Form | None:
    form = creature.form.next
    while form is not None and form.starts is not None:
        if form.unskippable:
            return form
        form = form.next
    return None


def _next_life(creature: Entity) -> Form | None:
    form = creature.form.next
    while form is not None and form.starts is not None:
        form = form.next
    return form


def perish(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Kill a creature, past saving."""
    victim.health.hp = 0
    delist(fight, victim)
    fight.sink.died(fight, killer, victim, blow.cause)
    fire(fight, codes.ON_DEATH, victim, killer, blow)
    if victim is not fight.hero:
        reward(fight, killer, victim)
        if killer is not None and killer.alive:
            fire(fight, codes.ON_KILL, killer, victim, blow)
