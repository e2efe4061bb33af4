"""A quick estimate of the harm that effects would do to one creature, for the bots.

`odds` is exact, but copies the fight. This reads the same effects and works out the same formulas
on fixed dice, and changes nothing. It supposes that the victim is in every area.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import TURN, whole
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import Kind, Move, Rule, Strike, Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Blow, Effect, Scope, in_turn
from roguelike.engine.script.effects.base import Group, OnCreatures
from roguelike.engine.script.effects.control import Block, Chain, Each, Quiet
from roguelike.engine.script.effects.damage import Attack, Cancel, Harm, Kill
from roguelike.engine.script.effects.ground import Release, Reshape
from roguelike.engine.script.effects.items import Consume, Throw
from roguelike.engine.script.effects.launching import Launch
from roguelike.engine.script.effects.messages import Say
from roguelike.engine.script.effects.statuses import Apply, Cure
from roguelike.engine.script.effects.variables import AMOUNT, Assignment, SetOnFight
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.rules import obstacle

_LONGEST_STATUS: Final = 20.0
"""The most turns of a status that count."""


@final
class _FixedRolls(Dice):
    """Dice on which every range comes up at the same share of its span."""

    def __init__(self, share: float) -> None:
        super().__init__(0, 0, 0, 0)
        self.share: Final = share

    def unit(self) -> float:
        return self.share

    def chance(self, probability: float) -> bool:
        return probability > 0.5

    def flat(self, low: i64, high: i64) -> i64:
        return low + whole(self.share * float(max(0, high - low) + 1))

    def bell(self, low: i64, high: i64) -> i64:
        return self.flat(low, high)


_MIDDLE_ROLLS: Final = _FixedRolls(0.5)
_TOP_ROLLS: Final = _FixedRolls(0.999)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Estimate:
    """The harm to a victim. Each public method adds that of one action, and gives the estimate.

    With `worst`, every blow hits and rolls its highest, and armor rolls poorly. Damage over time
    is then left out, since it leaves time to react.
    """

    def __init__(self, fight: Fight, victim: Entity, worst: bool = False) -> None:
        self.damage = 0.0
        self.turns = 1.0
        """The time that the action takes."""
        self.incomplete = False
        """Whether the action also does something that is not counted, such as paralysing."""
        self._fight: Final = fight
        self._victim: Final = victim
        self._worst: Final = worst
        self._dice: Final = fight.dice
        self._in_status = False

    def rate(self) -> float:
        """Give the damage a turn."""
        return self.damage / max(self.turns, 0.05)

    def of_melee(self, attacker: Entity, weapon: Item | None) -> "Estimate":
        """Add a creature's ordinary attack with a weapon, which it need not be wielding."""
        self._fix_dice()
        self._strike(Scope(self._fight, attacker, self._victim), attacker.kind.melee, weapon, 1.0)
        return self._done()

    def of_move(self, attacker: Entity, move: Move, item: Item | None) -> "Estimate":
        """Add a move or an ability that is aimed at the victim, if its condition holds."""
        self._fix_dice()
        scope = self._scope(attacker)
        scope.item = item
        if move.condition is None or move.condition.holds(scope):
            self._add(move.effects, scope, 1.0)
            if move.time is not None:
                self.turns = move.time.value(scope)
        return self._done()

    def of_effects(self, owner: Entity, effects: vec[Effect], value: float) -> "Estimate":
        """Add the effects that will land on a marked cell."""
        self._fix_dice()
        scope = self._scope(owner)
        scope.value = value
        self._add(effects, scope, 1.0)
        return self._done()

    def of_place(self, place: Kind) -> "Estimate":
        """Add stepping onto a terrain or into a gas, and a turn there."""
        self._fix_dice()
        scope = self._scope(self._victim)
        self._add_rules(place.trait.rules[codes.ON_ENTER], scope, 1.0)
        self._add_rules(place.trait.rules[codes.ON_CLOCK], scope, 1.0)
        return self._done()

    def _fix_dice(self) -> None:
        self._fight.dice = _TOP_ROLLS if self._worst else _MIDDLE_ROLLS

    def _done(self) -> "Estimate":
        self._fight.dice = self._dice
        return self

    def _scope(self, owner: Entity) -> Scope:
        scope = Scope(self._fight, owner, self._victim)
        scope.cell = self._victim.position.cell
        return scope

    def _likelihood(self, chance: float) -> float:
        return 1.0 if self._worst and chance > 0.0 else max(0.0, min(1.0, chance))

    def _add_rules(self, rules: vec[Rule], scope: Scope, weight: float) -> None:
        for rule in rules:
            if rule.condition is None or rule.condition.holds(scope):
                chance = 1.0 if rule.chance is None else self._likelihood(rule.chance.value(scope))
                self._add(rule.effects, scope, weight * chance / float(rule.every))

    def _add(self, effects: vec[Effect], scope: Scope, weight: float) -> None:
        """Add effects that run `weight` times on average."""
        if weight <= 0.0:
            return
        for effect in effects:
            if isinstance(effect, OnCreatures):
                if scope.owner is self._victim or effect.who.party(scope) != codes.SELF:
                    self._add_harm(effect, scope, weight)
                else:
                    self.incomplete = True
            elif isinstance(effect, Block):
                self._add_block(effect, scope, weight)
            elif isinstance(effect, Throw) and scope.item is not None:
                self._add_throw(effect, scope.item, scope, weight)
            else:
                self._add_other(effect, scope, weight)

    def _add_children(self, effect: Effect, scope: Scope, weight: float) -> None:
        """Add what any effect runs. What it does itself is not counted, and may matter."""
        children = effect.children()
        if len(children) > 0:
            self._add(children, scope, weight * effect.runs(scope))
        if not isinstance(effect, (Group, Each, Assignment, Consume, Cure, Reshape, Say)):
            self.incomplete = True

    def _add_other(self, effect: Effect, scope: Scope, weight: float) -> None:
        if isinstance(effect, Launch) and scope.owner is self._fight.hero:
            # Any other's projectile is marked first, and is weighed as a mark.
            self._add(in_turn(effect.kind.effects, effect.kind.landing), scope, weight)
        elif isinstance(effect, Release):
            # From a creature, gas is a side effect. From a trap, it is the whole harm.
            self.incomplete = self.incomplete or (
                scope.owner is self._victim and not self._in_status
            )
        else:
            self._add_children(effect, scope, weight)

    def _add_block(self, block: Block, scope: Scope, weight: float) -> None:
        value = scope.value
        if block.value is not None:
            scope.value = block.value.value(scope)
        chance = 1.0 if block.condition is None or block.condition.holds(scope) else 0.0
        if block.chance is not None:
            chance *= self._likelihood(block.chance.value(scope))
        self._add(block.effects, scope, weight * chance)
        self._add(block.otherwise, scope, weight * (1.0 - chance))
        scope.value = value

    def _add_throw(self, throw: Throw, item: Item, scope: Scope, weight: float) -> None:
        if item.kind.damage is not None or throw.attack.strike.damage is not None:
            self._strike(scope, throw.attack.strike, item, weight)
        if item.kind.trait.triggers & (1 << codes.ON_LAND | 1 << codes.ON_HIT):
            self.incomplete = True

    def _add_harm(self, effect: OnCreatures, scope: Scope, weight: float) -> None:
        if isinstance(effect, Attack):
            hit = self._strike(scope, effect.strike, effect.weapon(scope), weight)
            self._add(effect.on_hit, scope, weight * hit)
            self._add(effect.on_miss, scope, weight * (1.0 - hit))
        elif isinstance(effect, Harm):
            armor = stats.armor(self._fight, self._victim) if effect.armored else i64(0)
            amount = self._past_armor(effect.amount(scope, self._victim), float(armor))
            blow = Blow(amount, effect.labels, effect.cause, scope.item)
            self.damage += weight * self._taken(scope.owner, blow)
        elif isinstance(effect, Apply):
            self._add_status(effect, scope, weight)
        elif isinstance(effect, Kill):
            self.damage += weight * float(self._victim.health.hp)
        else:
            if isinstance(effect, Chain):
                scope.value = effect.first.value(scope)
            self._add_children(effect, scope, weight)

    def _add_status(self, apply: Apply, scope: Scope, weight: float) -> None:
        """Count a status's ticks as they are halfway through it."""
        kind = apply.kind
        victim = self._victim
        if self._worst or self._in_status or stats.immune(victim, kind.labels):
            return
        rules = kind.trait.rules[codes.ON_CLOCK]
        self.incomplete = self.incomplete or len(rules) == 0 or kind.trait.flags != 0
        for status in victim.buffs.active:
            if status.kind is kind:
                weight /= 2.0
        formula = kind.turns if apply.turns is None else apply.turns
        turns = _LONGEST_STATUS if formula is None else min(_LONGEST_STATUS, formula.value(scope))
        ticking = Scope(self._fight, victim, victim)
        until = self._fight.time + whole(turns * float(TURN) / 2.0)
        ticking.status = Status(kind, until, apply.power.value(scope), -1)
        incomplete = self.incomplete
        self._in_status = True
        self._add_rules(rules, ticking, weight * turns)
        self._in_status = False
        self.incomplete = incomplete

    def _strike(self, scope: Scope, strike: Strike, weapon: Item | None, weight: float) -> float:
        """Add an attack, and give its chance to hit."""
        victim = self._victim
        attack = combat.prepare(self._fight, scope.owner, victim, strike, weapon)
        attack.value = scope.value
        blow = attack.blow
        assert blow is not None
        self.turns = combat.attack_delay(attack, weapon)
        hit = 1.0 if self._worst else combat.chance_to_hit(attack, victim, strike, weapon)
        _alter(self._fight, codes.ON_ATTACKED, victim, scope.owner, blow)
        damage = float(combat.roll_damage(attack, strike, weapon))
        blow.amount = self._past_armor(damage, float(combat.armor_against(attack, victim, strike)))
        _alter(self._fight, codes.ON_HIT, scope.owner, victim, blow)
        _alter(self._fight, codes.ON_STRUCK, victim, scope.owner, blow)
        self.damage += weight * hit * self._taken(scope.owner, blow)
        return hit

    def _past_armor(self, damage: float, armor: float) -> float:
        """Average over the armor roll, which is flat from 0 up."""
        if self._worst:
            return max(0.0, damage - armor / 4.0)
        if damage >= armor:
            return damage - armor / 2.0
        return max(0.0, damage) * (damage + 1.0) / (2.0 * (armor + 1.0))

    def _taken(self, attacker: Entity, blow: Blow) -> float:
        victim = self._victim
        if victim.flags & codes.INVULNERABLE or stats.immune(victim, blow.labels):
            return 0.0
        if attacker is not victim:
            _alter(self._fight, codes.ON_DEALING_DAMAGE, attacker, victim, blow)
        _alter(self._fight, codes.ON_TAKING_DAMAGE, victim, attacker, blow)
        if blow.cancelled:
            return 0.0
        halved = not self._worst and stats.resistant(victim, blow.labels)
        return max(0.0, blow.amount) / (2.0 if halved else 1.0)


def _alter(fight: Fight, trigger: i64, owner: Entity, target: Entity, blow: Blow) -> None:
    """Let a creature's own rules and statuses change or cancel a blow, and do nothing else."""
    if not owner.triggers & (1 << trigger):
        return
    scope = Scope(fight, owner, target)
    scope.blow = blow
    _alter_by_trait(owner.phase.trait, trigger, scope)
    for status in owner.buffs.active:
        scope.status = status
        _alter_by_trait(status.kind.trait, trigger, scope)


def _alter_by_trait(trait: Trait, trigger: i64, scope: Scope) -> None:
    if trait.triggers & (1 << trigger):
        for rule in trait.rules[trigger]:
            if obstacle(rule, scope) is None:
                _alter_by_effects(rule.effects, scope)


def _alter_by_effects(effects: vec[Effect], scope: Scope) -> None:
    for effect in effects:
        if isinstance(effect, Cancel) or (isinstance(effect, SetOnFight) and effect.slot == AMOUNT):
            effect.run(scope)
        elif isinstance(effect, Quiet):
            _alter_by_effects(effect.effects, scope)
        elif isinstance(effect, Block):
            if effect.value is not None:
                scope.value = effect.value.value(scope)
            holds = effect.condition is None or effect.condition.holds(scope)
            likely = effect.chance is None or effect.chance.value(scope) > 0.5
            _alter_by_effects(effect.effects if holds and likely else effect.otherwise, scope)
