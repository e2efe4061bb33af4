"""Attacks: the hit, damage and armor rolls, for heroes and monsters alike."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import Strike
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Blow, Expr, Scope
from roguelike.engine.systems import stats
from roguelike.engine.systems.damage import deal
from roguelike.engine.systems.rules import fire, run_trigger
from roguelike.engine.systems.space.perception import notice_attack


def hit_chance(accuracy: float, evasion: float) -> float:
    """Give the chance that a roll up to `accuracy` is at least a roll up to `evasion`."""
    if evasion <= 0.0:
        return 1.0
    if accuracy >= evasion:
        return 1.0 - evasion / (2.0 * accuracy)
    return max(0.0, accuracy) / (2.0 * evasion)


def surprised(fight: Fight, defender: Entity) -> bool:
    """Tell whether a creature would not see an attack coming."""
    watchful = defender.brain.aware or defender.flags & codes.VIGILANT != 0
    return not (watchful or defender is fight.hero)


def prepare(
    fight: Fight, attacker: Entity, defender: Entity | None, strike: Strike, weapon: Item | None
) -> Scope:
    """Make the scope in which an attack's numbers are worked out."""
    blow = Blow(0.0, strike.labels, strike.cause, weapon)
    blow.surprise = defender is not None and surprised(fight, defender)
    scope = Scope(fight, attacker, defender)
    scope.blow = blow
    return scope


def _attack_stat(stat: i64, own: Expr, scope: Scope, weapon: Item | None) -> float:
    """Work out accuracy or attack delay. The ordinary attack's are cached."""
    owner = scope.owner
    blow = scope.blow
    ordinary = blow is not None and blow.cause is owner.kind.melee.cause
    ordinary = ordinary and weapon is owner.inventory.weapon
    if ordinary and owner.stat_cache.known & (1 << stat):
        return owner.stat_cache.values[stat]
    value = own.value(scope)
    if weapon is not None:
        scope.item = weapon
        factor = weapon.kind.accuracy if stat == codes.ACCURACY else weapon.kind.attack_delay
        value *= factor.value(scope)
    value = stats.modified(stat, value, scope)
    return owner.stat_cache.keep(stat, value) if ordinary else value


def accuracy(scope: Scope, strike: Strike, weapon: Item | None) -> i64:
    """Give the accuracy of an attack."""
    own = scope.owner.accuracy.attack if strike.accuracy is None else strike.accuracy
    return whole(_attack_stat(codes.ACCURACY, own, scope, weapon))


def chance_to_hit(scope: Scope, defender: Entity, strike: Strike, weapon: Item | None) -> float:
    """Give the chance that an attack lands. The roll and the odds on screen both use it."""
    if strike.sure or surprised(scope.fight, defender):
        return 1.0
    aim = accuracy(scope, strike, weapon) * (2 if strike.magic else 1)
    evasion = stats.modified(codes.TARGET_EVASION, stats.evasion(scope.fight, defender), scope)
    return hit_chance(float(aim), float(whole(evasion)))


def roll_damage(scope: Scope, strike: Strike, weapon: Item | None) -> i64:
    """Roll an attack's damage, before armor."""
    formula = strike.damage
    if formula is None:
        formula = scope.owner.phase.damage if weapon is None else weapon.kind.damage
    if formula is None:
        return 0
    if weapon is not None:
        scope.item = weapon
    return whole(stats.modified(codes.DAMAGE, formula.value(scope), scope))


def armor_against(scope: Scope, defender: Entity, strike: Strike) -> i64:
    """Give the most that armor takes off this attack."""
    if not strike.armored:
        return 0
    rating = float(stats.armor(scope.fight, defender))
    return max(0, whole(stats.modified(codes.TARGET_ARMOR, rating, scope)))


def attack_delay(scope: Scope, weapon: Item | None) -> float:
    """Give the turns that an attack takes."""
    return max(0.0, _attack_stat(codes.ATTACK_DELAY, scope.owner.pace.attack_delay, scope, weapon))


def roll_armor(scope: Scope, defender: Entity, strike: Strike) -> i64:
    """Roll what armor takes off this attack."""
    return scope.fight.dice.armor(
        armor_against(scope, defender, strike), defender is scope.fight.hero
    )


def past_armor(damage: i64, stopped: i64) -> i64:
    """Give what is left of a damage roll after an armor roll."""
    return max(0, damage - stopped)


def attack(scope: Scope, defender: Entity, strike: Strike, weapon: Item | None) -> bool:
    """Make the attack that `prepare` gave the scope for, and tell whether it hit."""
    if not connects(scope, defender, strike, weapon):
        return False
    damage = roll_damage(scope, strike, weapon)
    land(scope, defender, past_armor(damage, roll_armor(scope, defender, strike)))
    return True


def connects(scope: Scope, defender: Entity, strike: Strike, weapon: Item | None) -> bool:
    """Let rules block an attack, then roll to hit."""
    fight = scope.fight
    attacker = scope.owner
    blow = scope.blow
    assert blow is not None
    notice_attack(fight, attacker, defender)
    chance = chance_to_hit(scope, defender, strike, weapon)
    fire(fight, codes.ON_ATTACKED, defender, attacker, blow)
    blocked = blow.cancelled
    blow.cancelled = False
    _fire_for_weapon(scope, codes.ON_ATTACK, blow)
    if not defender.alive:
        return False
    if blocked or blow.cancelled:
        fight.observer.blocked(fight, attacker, defender, blow)
        return False
    hit = fight.dice.hits(chance, defender is fight.hero)
    fight.observer.attacked(fight, attacker, defender, blow, hit)
    if not hit:
        _fire_for_weapon(scope, codes.ON_MISS, blow)
    return hit


def land(scope: Scope, defender: Entity, amount: i64) -> None:
    """Let both sides react to a hit that is past armor, then deal its damage."""
    blow = scope.blow
    assert blow is not None
    blow.amount = float(amount)
    _fire_for_weapon(scope, codes.ON_HIT, blow)
    if defender.alive:
        fire(scope.fight, codes.ON_STRUCK, defender, scope.owner, blow)
    blow.amount = float(deal(scope.fight, scope.owner, defender, blow))
    blow.cancelled = False
    _fire_for_weapon(scope, codes.ON_AFTER_HIT, blow)


def _fire_for_weapon(scope: Scope, trigger: i64, blow: Blow) -> None:
    triggers = scope.owner.triggers
    weapon = blow.item
    if weapon is not None:
        triggers |= weapon.triggers()
    if triggers & (1 << trigger):
        scope.item = None
        scope.status = None
        run_trigger(trigger, scope)


def melee(fight: Fight, attacker: Entity, defender: Entity) -> float:
    """Make a creature's ordinary attack, and give the turns that it took."""
    strike = attacker.kind.melee
    weapon = attacker.inventory.weapon
    scope = prepare(fight, attacker, defender, strike, weapon)
    delay = attack_delay(scope, weapon)
    attack(scope, defender, strike, weapon)
    return delay
