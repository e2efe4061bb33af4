"""Effects that damage, heal, kill or remove creatures."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import EffectSource, Strike
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import NO_EFFECTS, Blow, Effect, Expr, Scope, Selector, in_turn
from roguelike.engine.script.effects.base import OnCreatures, run_on
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.damage import deal, heal, kill
from roguelike.engine.systems.roster import remove_creature


def _attacker(scope: Scope, cause: EffectSource, victim: Entity) -> Entity | None:
    return scope.owner if cause.has_attacker and victim is not scope.owner else None


class _Sweeping(OnCreatures):
    """Damage that reports its area, so that the screen can show it."""

    def __init__(self, who: Selector, cause: EffectSource) -> None:
        super().__init__(who)
        self.cause: Final = cause

    def harms(self) -> bool:
        return True

    def run(self, scope: Scope) -> None:
        if scope.has_area() and self.who.party(scope) < 0:
            scope.fight.observer.swept(scope.fight, scope.owner, scope.area, self.cause)
        super().run(scope)


class Harm(_Sweeping):
    """Damage that makes no hit roll. A subclass says how much."""

    def __init__(self, who: Selector, cause: EffectSource, labels: Labels, armored: bool) -> None:
        super().__init__(who, cause)
        self.labels: Final = labels
        self.armored: Final = armored

    def amount(self, scope: Scope, creature: Entity) -> float:
        """Give the damage to one creature, before armor."""
        raise NotImplementedError

    def act(self, scope: Scope, creature: Entity) -> None:
        fight = scope.fight
        amount = whole(self.amount(scope, creature))
        if amount <= 0:
            return
        if self.armored:
            stopped = fight.dice.armor(stats.armor(fight, creature), creature is fight.hero)
            amount = max(0, amount - stopped)
        blow = Blow(float(amount), self.labels, self.cause, scope.item)
        deal(fight, _attacker(scope, self.cause, creature), creature, blow)


@final
class Damage(Harm):
    """Damage that a formula gives."""

    def __init__(
        self, who: Selector, cause: EffectSource, formula: Expr, labels: Labels, armored: bool
    ) -> None:
        super().__init__(who, cause, labels, armored)
        self.formula: Final = formula

    def amount(self, scope: Scope, creature: Entity) -> float:
        return self.formula.value(scope)


@final
class Attack(_Sweeping):
    """An attack with its hit, damage and armor rolls."""

    def __init__(self, who: Selector, strike: Strike) -> None:
        super().__init__(who, strike.cause)
        self.strike: Final = strike
        self.on_hit = NO_EFFECTS
        self.on_miss = NO_EFFECTS

    def children(self) -> vec[Effect]:
        return in_turn(self.on_hit, self.on_miss)

    def act(self, scope: Scope, creature: Entity) -> None:
        self.make(scope, creature, self.weapon(scope))

    def weapon(self, scope: Scope) -> Item | None:
        """Give what it attacks with: the rule's item, or else the wielded one for usual damage."""
        item = scope.item
        if item is not None and item.kind.damage is not None:
            return item
        return scope.owner.inventory.weapon if self.strike.damage is None else None

    def make(self, scope: Scope, defender: Entity, weapon: Item | None) -> bool:
        """Attack one creature, and tell whether it was hit."""
        attack = combat.prepare(scope.fight, scope.owner, defender, self.strike, weapon)
        scope.spend(combat.attack_delay(attack, weapon))
        attack.area = scope.area
        attack.value = scope.value
        hit = combat.attack(attack, defender, self.strike, weapon)
        blow = scope.blow
        scope.blow = attack.blow
        run_on(self.on_hit if hit else self.on_miss, scope, defender)
        scope.blow = blow
        return hit


@final
class Heal(OnCreatures):
    """Restores HP."""

    def __init__(self, who: Selector, cause: EffectSource, amount: Expr) -> None:
        super().__init__(who)
        self.cause: Final = cause
        self.amount: Final = amount

    def reach(self, scope: Scope) -> vec[i64]:
        return NO_CELLS

    def act(self, scope: Scope, creature: Entity) -> None:
        heal(scope.fight, creature, whole(self.amount.value(scope)), self.cause)


@final
class Kill(OnCreatures):
    """Kills outright, despite immunities, further lives and `dying` rules."""

    def __init__(self, who: Selector, cause: EffectSource) -> None:
        super().__init__(who)
        self.cause: Final = cause

    def act(self, scope: Scope, creature: Entity) -> None:
        blow = Blow(float(creature.health.hp), self.cause.holder.labels, self.cause, scope.item)
        kill(scope.fight, _attacker(scope, self.cause, creature), creature, blow)


@final
class Leave(OnCreatures):
    """Takes a creature out of the fight alive, with no drops or XP. The hero cannot leave."""

    def act(self, scope: Scope, creature: Entity) -> None:
        if creature is not scope.fight.hero:
            scope.fight.observer.left(scope.fight, creature)
            remove_creature(scope.fight, creature)


@final
class Cancel(Effect):
    """Stops the attack, damage, status or death that the rule is about."""

    def run(self, scope: Scope) -> None:
        if scope.blow is not None:
            scope.blow.cancelled = True
