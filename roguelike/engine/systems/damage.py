"""The one pipeline that all damage passes through, and what follows: phases and death."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import EffectSource, Phase
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Blow, Scope
from roguelike.engine.systems.perception import reveal
from roguelike.engine.systems.phases import check_phases, enter_phase
from roguelike.engine.systems.resources import share_health, sharing_with
from roguelike.engine.systems.rewards import reward
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.rules import fire
from roguelike.engine.systems.stats import immune, resistant


def deal(fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> i64:
    """Apply damage that is past any armor, and give the HP that the victim lost."""
    if not victim.alive:
        return 0
    _disturb(fight, attacker, victim)
    if victim.flags & codes.INVULNERABLE or immune(victim, blow.labels):
        blow.cancelled = True
    else:
        if attacker is not None:
            fire(fight, codes.ON_DEALING_DAMAGE, attacker, victim, blow)
        fire(fight, codes.ON_TAKING_DAMAGE, victim, attacker, blow)
    if not victim.alive:
        return 0
    if blow.cancelled:
        fight.observer.blocked(fight, attacker, victim, blow)
        return 0
    amount = max(0, whole(blow.amount))
    if resistant(victim, blow.labels):
        amount = fight.dice.flat(0, amount)
    gate = victim.phase.gate
    if gate is not None:
        above = victim.health.hp - max(1, whole(gate.value(Scope(fight, victim, attacker))))
        amount = min(amount, above) if above > 0 else amount
    lost = min(amount, victim.health.hp)
    blow.amount = float(lost)
    victim.health.hp -= amount
    fight.observer.damaged(fight, attacker, victim, blow, amount)
    if victim.health.hp <= 0:
        handle_zero_hp(fight, attacker, victim, blow)
        # A rule may have cancelled the death, but the damage was done.
        blow.cancelled = False
    if victim.kind.pool is not None:
        _share_loss(fight, attacker, victim, blow)
    if lost > 0:
        blow.amount = float(lost)
        fire(fight, codes.ON_HURT, victim, attacker, blow)
        check_phases(fight, victim)
    return lost


def _share_loss(fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
    """Pass a loss on to those that share the HP. When these run out, all die."""
    share_health(fight, victim)
    for other in sharing_with(fight, victim):
        if victim.alive:
            check_phases(fight, other)
        elif other.alive:
            kill(fight, attacker, other, blow)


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


def heal(fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
    """Restore HP, up to the maximum."""
    health = creature.health
    amount = min(amount, health.maximum - health.hp)
    if amount > 0 and creature.alive:
        health.hp += amount
        share_health(fight, creature)
        fight.observer.healed(fight, creature, amount, cause)


def handle_zero_hp(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Handle a creature that has no HP left: it is saved, starts a new life, or dies."""
    victim.health.hp = 0
    unskippable = _unskippable_phase(victim)
    if unskippable is not None:
        victim.health.hp = 1
        while victim.alive and victim.phase.number < unskippable.number:
            enter_phase(fight, victim, victim.kind.phases[victim.phase.number + 1])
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
        kill(fight, killer, victim, blow)
    else:
        victim.health.hp = 1
        reward(fight, killer, victim)
        enter_phase(fight, victim, life)


def _unskippable_phase(creature: Entity) -> Phase | None:
    phase = creature.phase.next
    while phase is not None and phase.starts is not None:
        if phase.unskippable:
            return phase
        phase = phase.next
    return None


def _next_life(creature: Entity) -> Phase | None:
    phase = creature.phase.next
    while phase is not None and phase.starts is not None:
        phase = phase.next
    return phase


def kill(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Kill a creature. No `dying` rule or further life can prevent it."""
    victim.health.hp = 0
    remove_creature(fight, victim)
    fight.observer.died(fight, killer, victim, blow.cause)
    fire(fight, codes.ON_DEATH, victim, killer, blow)
    if victim is not fight.hero:
        reward(fight, killer, victim)
        if killer is not None and killer.alive:
            fire(fight, codes.ON_KILL, killer, victim, blow)
