"""The odds of an attack, found by running the code that rolls it on copies of the fight."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec

from roguelike.engine.knowledge.attack_trials import UNTOUCHED, AttackTrial, MoveTrial
from roguelike.engine.knowledge.enumerate_rolls import Distribution, distribution_of
from roguelike.engine.model.definitions import Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Effect, Scope, with_children
from roguelike.engine.script.effects.control import Block
from roguelike.engine.script.effects.damage import Attack
from roguelike.engine.script.effects.items import Throw
from roguelike.engine.script.effects.launching import Launch
from roguelike.engine.systems import combat

_ROLL_BUDGET: Final = 4000
"""The most passes through a formula. They need no copy of the fight."""
_RULE_BUDGET: Final = 600
"""The most passes through rules. Each may need a copy of the fight."""
_MOVE_BUDGET: Final = 200
"""The most passes through a whole move. Each needs a copy of the fight."""
_MOST_AMOUNTS: Final = 120
"""The most amounts of damage that are put through rules one by one."""


@final
class Odds:
    """What one attack may do."""

    def __init__(self, hit: float, damage: Distribution, exact: bool) -> None:
        self.hit: Final = hit
        """The chance that it is neither dodged nor blocked."""
        self.exact: Final = exact
        """Whether that chance is exact. The damage says so for itself."""
        self.damage: Final = damage
        """Of a hit: after armor, resistances and the rules that alter it or add to it."""

    def fewest_hits(self, hp: int) -> int | None:
        """Count the best hits that take away this much, if any number does."""
        best = self.damage.high
        return None if best <= 0 or self.hit <= 0.0 else max(1, (hp + best - 1) // best)


def _of_strike(trial: AttackTrial) -> Odds:
    hits = distribution_of(trial.connects, _RULE_BUDGET)
    return Odds(
        hits.mean, _damage_of_hit(trial) if trial.ways_to_connect else Distribution(), hits.exact
    )


def _damage_of_hit(trial: AttackTrial) -> Distribution:
    trial.go_on_from_hit()
    rolls = distribution_of(trial.damage_roll, _ROLL_BUDGET)
    amounts = _past_armor(rolls, distribution_of(trial.armor_roll, _ROLL_BUDGET))
    trial.amount = amounts.high
    # A landing that rolls or runs a rule is too slow to try for every amount of a wide range.
    if not distribution_of(trial.landing, 1).exact or trial.disturbed:
        amounts = amounts.thinned(_MOST_AMOUNTS)
    budget = max(2, _RULE_BUDGET // len(amounts.chances))
    damage = Distribution()
    damage.exact = amounts.exact and (trial.changed is None or trial.ways_to_connect == 1)
    for amount, chance in amounts.chances.items():
        trial.amount = amount
        damage.merge(distribution_of(trial.landing, budget, amount), chance)
    return damage


def _past_armor(rolls: Distribution, stops: Distribution) -> Distribution:
    amounts = Distribution()
    amounts.exact = rolls.exact and stops.exact
    for damage, chance in rolls.chances.items():
        for stopped, share in stops.chances.items():
            amounts.add(combat.past_armor(damage, stopped), chance * share)
    return amounts


def of_melee(fight: Fight, attacker: Entity, defender: Entity) -> Odds | None:
    """Give the odds of a creature's ordinary attack, if it has one."""
    weapon = attacker.inventory.weapon
    if weapon is None and attacker.phase.damage is None:
        return None
    return _of_strike(AttackTrial(fight, attacker, defender, attacker.kind.melee, weapon))


def of_move(
    fight: Fight, attacker: Entity, defender: Entity, move: Move, item: Item | None = None
) -> Odds | None:
    """Give the odds of a move or ability that catches the defender, or of what it launches."""
    blows = _blows(move.effects)
    if blows == 0:
        for effect in with_children(move.effects):
            if isinstance(effect, Launch):
                return of_move(fight, attacker, defender, effect.kind)
        return None
    trial = MoveTrial(fight, attacker, defender, move, item)
    scope = Scope(fight, attacker, defender)
    scope.item = item
    trial.several_blows = blows > 1
    for effect in move.effects if blows == 1 else []:
        # A plain attack is worked out stage by stage, which stays exact for wide ranges.
        staged = _plain_attack(effect, scope, trial)
        if staged is not None:
            return _of_strike(staged)
    outcomes = distribution_of(trial.whole_move, _MOVE_BUDGET)
    hit = 1.0 - outcomes.chances.pop(UNTOUCHED, 0.0)
    if not outcomes.chances:
        return None
    damage = Distribution()
    damage.merge(outcomes, 1.0 / hit)
    return Odds(hit, damage, outcomes.exact or hit == 1.0)


def _plain_attack(effect: Effect, scope: Scope, trial: MoveTrial) -> AttackTrial | None:
    """Set up the attack that an effect is sure to make, if it is no more than that."""
    if isinstance(effect, Block) and len(effect.effects) == 1:
        if effect.condition is not None or effect.chance is not None or effect.area is not None:
            return None
        value = 0.0 if effect.value is None else trial.fixed_value(effect.value)
        staged = _plain_attack(effect.effects[0], scope, trial)
        if value is None or staged is None:
            return None
        staged.value = value
        return staged
    if isinstance(effect, Throw) and scope.item is not None and scope.item.kind.damage is not None:
        effect = effect.attack
    if not isinstance(effect, Attack) or scope.target is None:
        return None
    return AttackTrial(scope.fight, scope.owner, scope.target, effect.strike, effect.weapon(scope))


def _blows(effects: vec[Effect]) -> int:
    """Count the steps that do harm. One that may be repeated counts as two."""
    count = 0
    for effect in effects:
        if isinstance(effect, Block):
            count += max(_blows(effect.effects), _blows(effect.otherwise))
        else:
            count += int(effect.harms()) + 2 * _blows(effect.children())
    return count


def damage_roll(fight: Fight, attacker: Entity, weapon: Item | None) -> Distribution:
    """Give a creature's damage with a weapon that it carries, before any armor."""
    trial = AttackTrial(fight, attacker, attacker, attacker.kind.melee, weapon)
    return distribution_of(trial.damage_roll, _ROLL_BUDGET)
