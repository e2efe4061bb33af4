"""Copies of a fight in which one attack or move is made again and again, for `odds`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.dice import Dice, seeded
from roguelike.engine.model.definitions import EffectSource, Move, Rule, Strike
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Blow, Expr, Scope
from roguelike.engine.model.observer import Observer
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems import combat
from roguelike.engine.systems.turns.moves import carry_out

UNTOUCHED: Final = -1


class _Landed(Exception):  # noqa: N818
    """Ends a pass once the damage has landed, since later events cannot change the amount."""


@final
class Watcher(Observer):
    """As a fight's observer, is called before each pass of its odds. It may raise to stop them."""

    def __init__(self, check: Callable[[], None]) -> None:
        super().__init__()
        self.check: Final = check


class _Trial(Observer):
    """Adds up the damage to the defender. The fight is copied again only after a rule has run."""

    def __init__(
        self,
        fight: Fight,
        attacker: Entity,
        defender: Entity,
        item: Item | None,
        cause: EffectSource,
    ) -> None:
        super().__init__()
        self.watcher: Final = fight.observer if isinstance(fight.observer, Watcher) else None
        self.base = fight
        self.fight = fight
        self.attacker = attacker
        self.defender = defender
        self.item = item
        self.item_index = -1 if item is None else attacker.inventory.items.index(item)
        self.cause: Final = cause
        self.harm = UNTOUCHED
        self.disturbed = True
        self.several_blows = False
        """Whether a pass must go on after the first damage."""

    def begin_pass(self, dice: Dice) -> None:
        """Go back to the start, with these dice."""
        if self.watcher is not None:
            self.watcher.check()
        if self.disturbed:
            self.fight = copy_fight(self.base, self)
            self.attacker = self._clone_of(self.attacker)
            self.defender = self._clone_of(self.defender)
            if self.item_index >= 0:
                self.item = self.attacker.inventory.items[self.item_index]
        self.disturbed = self.several_blows
        self.harm = UNTOUCHED
        self.fight.dice = dice
        self.fight.effects = 0

    def _clone_of(self, creature: Entity) -> Entity:
        clone = self.fight.find(creature.id)
        assert clone is not None
        return clone

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        self.disturbed = True

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        if victim is self.defender:
            self.harm = max(0, self.harm)

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        if victim is self.defender:
            self.harm = max(0, self.harm) + amount
            if blow.cause is self.cause:
                victim.health.hp += amount
                if not self.several_blows:
                    raise _Landed


@final
class AttackTrial(_Trial):
    """An attack, in stages. Each method that takes dice is one stage, and can be run by itself."""

    def __init__(
        self, fight: Fight, attacker: Entity, defender: Entity, strike: Strike, weapon: Item | None
    ) -> None:
        super().__init__(fight, attacker, defender, weapon, strike.cause)
        self.strike: Final = strike
        self.amount: i64 = 0
        """What got past the armor, for `landing`."""
        self.value = 0.0
        """What the step that makes the attack has as its `value`."""
        self.ways_to_connect: i64 = 0
        self.changed: Fight | None = None
        """The first fight that rules changed on the way to a hit."""
        self._changed_index: i64 = -1

    def _prepare(self, dice: Dice) -> Scope:
        self.begin_pass(dice)
        scope = combat.prepare(self.fight, self.attacker, self.defender, self.strike, self.item)
        scope.value = self.value
        return scope

    def connects(self, dice: Dice) -> i64:
        """Give 1 if the attack is neither blocked nor dodged."""
        scope = self._prepare(dice)
        if not combat.connects(scope, self.defender, self.strike, self.item):
            return 0
        self.ways_to_connect += 1
        intact = self.attacker.alive and (self.item is None or self.item.count > 0)
        if self.changed is None and self.disturbed and intact:
            self.changed = self.fight
            if self.item is not None:
                self._changed_index = self.attacker.inventory.items.index(self.item)
        return 1

    def go_on_from_hit(self) -> None:
        """Start later passes from what rules did on the way to the hit."""
        if self.changed is not None:
            self.base = self.changed
            self.item_index = self._changed_index
            self.disturbed = True

    def damage_roll(self, dice: Dice) -> i64:
        """Roll the damage before armor."""
        scope = self._prepare(dice)
        return combat.roll_damage(scope, self.strike, self.item)

    def armor_roll(self, dice: Dice) -> i64:
        """Roll what the armor stops."""
        scope = self._prepare(dice)
        return combat.roll_armor(scope, self.defender, self.strike)

    def landing(self, dice: Dice) -> i64:
        """Land `amount`, and give the HP that it takes."""
        scope = self._prepare(dice)
        try:  # noqa: SIM105
            combat.land(scope, self.defender, self.amount)
        except _Landed:
            pass
        return max(0, self.harm)


@final
class MoveTrial(_Trial):
    """A whole move, for one that does more than a plain attack."""

    def __init__(
        self, fight: Fight, attacker: Entity, defender: Entity, move: Move, item: Item | None
    ) -> None:
        super().__init__(fight, attacker, defender, item, move)
        self.move: Final = move

    def _prepare(self, dice: Dice) -> Scope:
        self.begin_pass(dice)
        scope = Scope(self.fight, self.attacker, self.defender)
        scope.item = self.item
        scope.cell = self.defender.position.cell
        if self.move.area is not None:
            cells = self.move.area.cells(scope)
            scope.area = cells if scope.cell in cells else vec[i64]([scope.cell])
        return scope

    def fixed_value(self, formula: Expr) -> float | None:
        """Work out a formula of the move, unless that takes a roll."""
        dice = seeded(0)
        value = formula.value(self._prepare(dice))
        return value if dice.unit() == seeded(0).unit() else None

    def whole_move(self, dice: Dice) -> i64:
        """Make the move so that its area has the defender. Give the HP taken, or UNTOUCHED."""
        scope = self._prepare(dice)
        try:  # noqa: SIM105
            carry_out(self.move, scope)
        except _Landed:
            pass
        return self.harm
