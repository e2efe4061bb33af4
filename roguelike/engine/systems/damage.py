"""The one pipeline that all damage passes through, and what follows: phases and death."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import EffectSource, Phase
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Blow, Scope
from roguelike.engine.systems.phases import check_phases, enter_phase
from roguelike.engine.systems.resources import pool_of, set_hp
from roguelike.engine.systems.rewards import reward
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.rules import fire
from roguelike.engine.systems.space.perception import reveal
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
    if victim.phase.gate is not None or victim.kind.pool is not None:
        for member in pool_of(fight, victim):
            amount = _up_to_gate(fight, attacker, member, amount)
    lost = min(amount, victim.health.hp)
    blow.amount = float(lost)
    set_hp(fight, victim, victim.health.hp - amount)
    fight.observer.damaged(fight, attacker, victim, blow, amount)
    if victim.health.hp <= 0:
        handle_zero_hp(fight, attacker, victim, blow)
        # A rule may have cancelled the death, but the damage was done.
        blow.cancelled = False
    if lost > 0:
        blow.amount = float(lost)
        fire(fight, codes.ON_HURT, victim, attacker, blow)
        check_phases(fight, victim)
    return lost


def _up_to_gate(fight: Fight, attacker: Entity | None, victim: Entity, amount: i64) -> i64:
    gate = victim.phase.gate
    if gate is None:
        return amount
    above = victim.health.hp - max(1, whole(gate.value(Scope(fight, victim, attacker))))
    return min(amount, above) if above > 0 else amount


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
        set_hp(fight, creature, health.hp + amount)
        fight.observer.healed(fight, creature, amount, cause)


def handle_zero_hp(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Handle a creature that has no HP left: it is saved, starts a new life, or dies.

    What saves one of those that share the HP saves all.
    """
    set_hp(fight, victim, 0)
    pool = pool_of(fight, victim)
    if _enter_unskippable(fight, pool):
        return
    for member in pool:
        if member.alive:
            fire(fight, codes.ON_DYING, member, killer, blow)
        if member.alive and (blow.cancelled or member.health.hp > 0):
            set_hp(fight, member, max(1, member.health.hp))
            check_phases(fight, member)
            return
    for member in pool:
        life = _next_life(member)
        if life is not None and member.alive:
            set_hp(fight, member, max(1, member.health.hp))
            reward(fight, killer, member)
            enter_phase(fight, member, life)
    for member in pool:
        if member.alive and member.health.hp == 0:
            kill(fight, killer, member, blow)


def _enter_unskippable(fight: Fight, pool: list[Entity]) -> bool:
    """Enter the phases that a killing blow cannot skip, and tell whether there were any."""
    if all(member.phase.unskippable is None for member in pool):
        return False
    for member, last in [(each, each.phase.unskippable) for each in pool]:
        if last is not None:
            set_hp(fight, member, max(1, member.health.hp))
            while member.alive and member.phase.number < last.number:
                enter_phase(fight, member, member.kind.phases[member.phase.number + 1])
    return True


def _next_life(creature: Entity) -> Phase | None:
    phase = creature.phase.next
    while phase is not None and phase.starts is not None:
        phase = phase.next
    return phase


def kill(fight: Fight, killer: Entity | None, victim: Entity, blow: Blow) -> None:
    """Kill a creature and those that share its HP. No `dying` rule or further life prevents it."""
    pool = pool_of(fight, victim)
    for member in pool:
        remove_creature(fight, member)
        fight.observer.died(fight, killer, member, blow.cause)
        member.health.hp = 0
    for member in pool:
        fire(fight, codes.ON_DEATH, member, killer, blow)
        if member is not fight.hero:
            reward(fight, killer, member)
            if killer is not None and killer.alive:
                fire(fight, codes.ON_KILL, killer, member, blow)
