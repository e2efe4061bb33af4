"""The odds of an attack, found by running the code that rolls it on copies of the fight."""

from __future__ import annotations

from typing import Final, final

from roguelike.engine import combat
from roguelike.engine.benches import UNTOUCHED, MoveBench, StrikeBench
from roguelike.engine.chances import Spread, spread_of
from roguelike.engine.components import Entity, Item
from roguelike.engine.definitions import Move
from roguelike.engine.effects.control import Chain, Each, EachCell, OneOf, Repeat, Step
from roguelike.engine.effects.harm import Attack, Damage
from roguelike.engine.effects.items import Throw
from roguelike.engine.fight import Fight
from roguelike.engine.nodes import Effect, Scope

_ROLL_BUDGET: Final = 4000
"""Passes through a formula, which need no copy of the fight."""
_RULE_BUDGET: Final = 600
"""Passes through rules, each of which may need one."""
_MOVE_BUDGET: Final = 200
"""Passes through a whole move, each of which needs one."""
_MOST_AMOUNTS: Final = 120
"""Amounts of damage to put through rules one by one."""


@final
class Odds:
    """What one attack may do."""

    def __init__(self, hit: float, damage: Spread, exact: bool) -> None:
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


def _of_strike(bench: StrikeBench) -> Odds:
    hits = spread_of(bench.connects, _RULE_BUDGET)
    return Odds(hits.mean, _damage_of_hit(bench) if bench.ways_to_connect else Spread(), hits.exact)


def _damage_of_hit(bench: StrikeBench) -> Spread:
    bench.go_on_from_hit()
    rolls = spread_of(bench.damage_roll, _ROLL_BUDGET)
    amounts = _past_armor(rolls, spread_of(bench.armor_roll, _ROLL_BUDGET))
    bench.amount = amounts.high
    # A landing that rolls or runs a rule is too dear to try for every amount of a wide range.
    if not spread_of(bench.landing, 1).exact or bench.disturbed:
        amounts = amounts.thinned(_MOST_AMOUNTS)
    budget = max(2, _RULE_BUDGET // len(amounts.chances))
    damage = Spread()
    damage.exact = amounts.exact and (bench.changed is None or bench.ways_to_connect == 1)
    for amount, chance in amounts.chances.items():
        bench.amount = amount
        damage.merge(spread_of(bench.landing, budget, amount), chance)
    return damage


def _past_armor(rolls: Spread, stops: Spread) -> Spread:
    amounts = Spread()
    amounts.exact = rolls.exact and stops.exact
    for damage, chance in rolls.chances.items():
        for stopped, share in stops.chances.items():
            amounts.add(combat.past_armor(damage, stopped), chance * share)
    return amounts


def of_melee(fight: Fight, attacker: Entity, defender: Entity) -> Odds | None:
    """Give the odds of a creature's ordinary attack, if it has one."""
    weapon = attacker.inventory.weapon
    if weapon is None and attacker.form.damage is None:
        return None
    return _of_strike(StrikeBench(fight, attacker, defender, attacker.kind.melee, weapon))


def of_move(
    fight: Fight, attacker: Entity, defender: Entity, move: Move, item: Item | None = None
) -> Odds | None:
    """Give the odds of a move or ability that catches the defender, if it does harm at once."""
    if not _harms(move.effects):
        return None
    bench = MoveBench(fight, attacker, defender, move, item)
    scope = Scope(fight, attacker, defender)
    scope.item = item
    for effect in move.effects:
        # A plain attack is worked out stage by stage, which stays exact for wide ranges.
        staged = _plain_attack(effect, scope, bench)
        if staged is not None:
            return _of_strike(staged)
    outcomes = spread_of(bench.whole_move, _MOVE_BUDGET)
    hit = 1.0 - outcomes.chances.pop(UNTOUCHED, 0.0)
    if not outcomes.chances:
        return None
    damage = Spread()
    damage.merge(outcomes, 1.0 / hit)
    return Odds(hit, damage, outcomes.exact or hit == 1.0)


def _plain_attack(effect: Effect, scope: Scope, bench: MoveBench) -> StrikeBench | None:
    """Set up the attack that an effect is sure to make, if it is no more than that."""
    if isinstance(effect, Step) and len(effect.effects) == 1:
        if effect.condition is not None or effect.chance is not None or effect.area is not None:
            return None
        value = 0.0 if effect.value is None else bench.fixed_value(effect.value)
        staged = _plain_attack(effect.effects[0], scope, bench)
        if value is None or staged is None:
            return None
        staged.value = value
        return staged
    if isinstance(effect, Throw) and scope.item is not None and scope.item.kind.damage is not None:
        effect = effect.attack
    if not isinstance(effect, Attack) or scope.target is None:
        return None
    return StrikeBench(scope.fight, scope.owner, scope.target, effect.strike, effect.weapon(scope))


def _harms(effects: list[Effect]) -> bool:
    for effect in effects:
        if isinstance(effect, (Attack, Damage, Throw)) or _harms(_nested(effect)):
            return True
    return False


def _nested(effect: Effect) -> list[Effect]:
    if isinstance(effect, Step):
        return effect.effects + effect.otherwise
    return effect.effects if isinstance(effect, (Each, EachCell, Repeat, OneOf, Chain)) else []


def damage_roll(fight: Fight, attacker: Entity, weapon: Item | None) -> Spread:
    """Give a creature's damage with a weapon that it carries, before any armor."""
    bench = StrikeBench(fight, attacker, attacker, attacker.kind.melee, weapon)
    return spread_of(bench.damage_roll, _ROLL_BUDGET)
