"""The odds of an attack, found by running the code that rolls it on copies of the fight."""

from __future__ import annotations

from typing import Final, final

from roguelike.engine import combat
from roguelike.engine.chances import Spread, spread_of
from roguelike.engine.components import Entity, Item
from roguelike.engine.copying import copy_fight
from roguelike.engine.definitions import Cause, Move, Rule, Strike
from roguelike.engine.dice import Dice
from roguelike.engine.effects.control import Chain, Each, EachCell, OneOf, Repeat, Step
from roguelike.engine.effects.harm import Attack, Damage
from roguelike.engine.effects.items import Throw
from roguelike.engine.fight import Fight
from roguelike.engine.moves import carry_out
from roguelike.engine.nodes import Blow, Effect, Scope
from roguelike.engine.sink import Sink

_ROLL_BUDGET: Final = 4000
"""Passes through a formula, which need no copy of the fight."""
_RULE_BUDGET: Final = 600
"""Passes through rules, each of which may need one."""
_MOVE_BUDGET: Final = 200
"""Passes through a whole move, each of which needs one."""
_MOST_AMOUNTS: Final = 120
"""Amounts of damage to put through rules one by one."""
_UNTOUCHED: Final = -1


@final
class Odds:
    """What one attack may do."""

    def __init__(self, hit: float, damage: Spread, exact: bool) -> None:
        self.hit = hit
        """The chance that it is neither dodged nor blocked."""
        self.exact = exact
        """Whether that chance is exact. The damage says so for itself."""
        self.damage = damage
        """Of a hit: after armor, resistances and the rules that alter it or add to it."""

    def fewest_hits(self, hp: int) -> int | None:
        """Count the best hits that take away this much, if any number does."""
        best = self.damage.high
        return None if best <= 0 or self.hit <= 0.0 else max(1, (hp + best - 1) // best)


class _Landed(Exception):  # noqa: N818
    """Ends a pass when the blow has landed. What follows cannot change it."""


@final
class _Meter(Sink):
    """Adds up the harm to one creature, and notes whether any rule has run."""

    def __init__(self, victim: int, cause: Cause) -> None:
        super().__init__()
        self.victim = victim
        self.cause = cause
        self.total = 0
        self.touched = False
        self.disturbed = False

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        self.disturbed = True

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        self.touched = self.touched or victim.id == self.victim

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: int
    ) -> None:
        if victim.id == self.victim:
            self.total += amount
            self.touched = True
            if blow.cause is self.cause:
                victim.health.hp += amount
                raise _Landed


@final
class _Bench:
    """Two creatures in a copy of a fight, which is made anew when a rule has changed it."""

    def __init__(self, scope: Scope, defender: Entity, item: Item | None, cause: Cause) -> None:
        self._base = scope.fight
        self._attacker = scope.owner.id
        self._item = -1 if item is None else scope.owner.inventory.items.index(item)
        self._meter = _Meter(defender.id, cause)
        self._fight = copy_fight(self._base, self._meter)
        self.strike: Strike | None = None
        self.move: Move | None = None
        self.amount = 0
        self.connected: Scope | None = None
        self.ways_to_connect = 0

    def stage(self, dice: Dice) -> tuple[Scope, Entity, Item | None]:
        """Set up a pass: give the attacker's scope, the defender and the item."""
        meter = self._meter
        if meter.disturbed:
            self._fight = copy_fight(self._base, meter)
        meter.disturbed = False
        meter.total = 0
        meter.touched = False
        fight = self._fight
        fight.dice = dice
        fight.effects = 0
        attacker = fight.find(self._attacker)
        defender = fight.find(meter.victim)
        assert attacker is not None and defender is not None
        item = None if self._item < 0 else attacker.inventory.items[self._item]
        if self.strike is not None:
            return combat.prepare(fight, attacker, defender, self.strike, item), defender, item
        scope = Scope(fight, attacker, defender)
        scope.item = item
        scope.cell = defender.position.cell
        return scope, defender, item

    def connects(self, dice: Dice) -> int:
        """Roll to hit. Keep the first fight in which rules ran and the attack connected."""
        scope, defender, weapon = self.stage(dice)
        assert self.strike is not None
        if not combat.connects(scope, defender, self.strike, weapon):
            return 0
        self.ways_to_connect += 1
        if self.connected is None and self._meter.disturbed and scope.owner.alive:
            self.connected = scope
        return 1

    def go_on_from_hit(self) -> None:
        """Start later passes from what the rules did on the way to the hit."""
        scope = self.connected
        if scope is not None and self._item < len(scope.owner.inventory.items):
            self._base = scope.fight
            self._meter.disturbed = True

    def damage_roll(self, dice: Dice) -> int:
        """Roll the damage before armor."""
        scope, _, weapon = self.stage(dice)
        assert self.strike is not None
        return combat.roll_damage(scope, self.strike, weapon)

    def armor_roll(self, dice: Dice) -> int:
        """Roll what the armor stops."""
        scope, defender, _ = self.stage(dice)
        assert self.strike is not None
        return combat.roll_armor(scope, defender, self.strike)

    def landing(self, dice: Dice) -> int:
        """Land `amount`, and give the HP that it takes."""
        scope, defender, _ = self.stage(dice)
        try:  # noqa: SIM105
            combat.land(scope, defender, self.amount)
        except _Landed:
            pass
        return self._meter.total

    def rules_act_on(self, amount: int) -> bool:
        """Tell whether landing an amount can run a rule, or rolls, which makes it dear to try."""
        self.amount = amount
        return not spread_of(self.landing, 1).exact or self._meter.disturbed

    def whole_move(self, dice: Dice) -> int:
        """Make the move at the defender, and give the HP that it takes, or _UNTOUCHED."""
        scope, _, _ = self.stage(dice)
        move = self.move
        assert move is not None
        if move.area is not None:
            cells = move.area.cells(scope)
            scope.area = cells if scope.cell in cells else [scope.cell]
        try:  # noqa: SIM105
            carry_out(move, scope)
        except _Landed:
            pass
        return self._meter.total if self._meter.touched else _UNTOUCHED


def of_strike(
    fight: Fight, attacker: Entity, defender: Entity, strike: Strike, weapon: Item | None
) -> Odds:
    """Give the odds of one way of attacking, were it made now."""
    bench = _Bench(Scope(fight, attacker, defender), defender, weapon, strike.cause)
    bench.strike = strike
    hits = spread_of(bench.connects, _RULE_BUDGET)
    damage = Spread()
    if bench.ways_to_connect > 0:
        bench.go_on_from_hit()
        amounts = _past_armor(
            spread_of(bench.damage_roll, _ROLL_BUDGET), spread_of(bench.armor_roll, _ROLL_BUDGET)
        )
        if bench.rules_act_on(amounts.high):
            amounts = amounts.thinned(_MOST_AMOUNTS)
        budget = max(2, _RULE_BUDGET // len(amounts.chances))
        for amount, chance in amounts.chances.items():
            bench.amount = amount
            damage.merge(spread_of(bench.landing, budget, amount), chance)
        alike = bench.connected is None or bench.ways_to_connect == 1
        damage.exact = damage.exact and amounts.exact and alike
    return Odds(hits.mean, damage, hits.exact)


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
    return of_strike(fight, attacker, defender, attacker.kind.melee, weapon)


def of_move(
    fight: Fight, attacker: Entity, defender: Entity, move: Move, item: Item | None = None
) -> Odds | None:
    """Give the odds of a move or ability that catches the defender, if it does harm at once."""
    scope = Scope(fight, attacker, defender)
    scope.item = item
    for effect in move.effects:
        attack = effect.attack if isinstance(effect, Throw) else effect
        # A plain attack is worked out stage by stage, which stays exact for wide ranges.
        if isinstance(attack, Attack) and (attack is effect or _is_weapon(item)):
            return of_strike(fight, attacker, defender, attack.strike, attack.weapon(scope))
    if not _harms(move.effects):
        return None
    bench = _Bench(scope, defender, item, move)
    bench.move = move
    outcomes = spread_of(bench.whole_move, _MOVE_BUDGET)
    hit = 1.0 - outcomes.chances.pop(_UNTOUCHED, 0.0)
    if not outcomes.chances:
        return None
    damage = Spread()
    damage.merge(outcomes, 1.0 / hit)
    return Odds(hit, damage, outcomes.exact or hit == 1.0)


def _is_weapon(item: Item | None) -> bool:
    return item is not None and item.kind.damage is not None


def _harms(effects: list[Effect]) -> bool:
    for effect in effects:
        if isinstance(effect, (Attack, Damage, Throw)):
            return True
        if isinstance(effect, Step) and _harms(effect.otherwise):
            return True
        if isinstance(effect, (Step, Each, EachCell, Repeat, OneOf, Chain)) and _harms(
            effect.effects
        ):
            return True
    return False


def damage_roll(fight: Fight, attacker: Entity, weapon: Item | None) -> Spread:
    """Give a creature's damage with a weapon that it carries, before any armor."""
    strike = attacker.kind.melee
    bench = _Bench(Scope(fight, attacker, None), attacker, weapon, strike.cause)
    bench.strike = strike
    return spread_of(bench.damage_roll, _ROLL_BUDGET)
