"""Words for what a creature is, has and can do."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import Expr, Scope
from roguelike.engine.script.formulas.subjects import (
    AboutCreature,
    AboutLabel,
    ByLabel,
    Derived,
    OfCreature,
    truth,
)
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.rules import timed_actions, turns_until_ready
from roguelike.engine.systems.stats import immune, resistant
from roguelike.engine.systems.statuses import turns_left

HP: Final = 0
MAX_HP: Final = 1
HEALTH: Final = 2
LEVEL: Final = 3
PHASE: Final = 4
ALIVE: Final = 5
WINDING_UP: Final = 6
SUMMONED: Final = 7
UNAWARE: Final = 8
SEEN: Final = 9


@final
class Fact(OfCreature):
    """Something read straight from a creature's components."""

    def __init__(self, who: i64, fact: i64) -> None:
        super().__init__(who)
        self.fact: Final = fact

    def of(self, creature: Entity, scope: Scope) -> float:
        fact = self.fact
        if fact == HEALTH:
            return float(creature.health.hp) / float(creature.health.maximum)
        if fact == LEVEL:
            return float(creature.experience.level)
        if fact == HP:
            return float(creature.health.hp)
        if fact == MAX_HP:
            return float(creature.health.maximum)
        if fact == PHASE:
            return float(creature.phase.number)
        if fact == WINDING_UP:
            return truth(creature.brain.windup is not None)
        if fact == SUMMONED:
            return truth(creature.summoner >= 0)
        if fact == UNAWARE:
            return truth(combat.surprised(scope.fight, creature))
        if fact == SEEN:
            return truth(creature.sighting.visible or creature is scope.fight.hero)
        return truth(creature.alive)


@final
class Variable(OfCreature):
    """One of a creature's variables."""

    def __init__(self, who: i64, slot: i64) -> None:
        super().__init__(who)
        self.slot: Final = slot

    def of(self, creature: Entity, scope: Scope) -> float:
        return creature.variables.get(self.slot)


@final
class Flagged(AboutCreature):
    """Whether a creature has a flag."""

    def __init__(self, who: i64, flag: i64) -> None:
        super().__init__(who)
        self.flag: Final = flag

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return creature.flags & self.flag != 0


@final
class InState(AboutCreature):
    """Whether a creature is hunting, fleeing and so on."""

    def __init__(self, who: i64, state: i64) -> None:
        super().__init__(who)
        self.state: Final = state

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return creature.brain.state == self.state


@final
class Modified(Derived):
    """A named number after its modifiers."""

    def __init__(self, who: i64, path: str, name: Label, start: Expr) -> None:
        super().__init__(who, path)
        self.name: Final = name
        self.start: Final = start

    def of(self, creature: Entity, scope: Scope) -> float:
        return stats.named_number(scope.fight, creature, self.name, self.start.value(scope))


@final
class Stat(Derived):
    """A stat after its modifiers. That of `damage` is a fresh roll of the ordinary attack."""

    def __init__(self, who: i64, path: str, stat: i64) -> None:
        super().__init__(who, path)
        self.stat: Final = stat

    def of(self, creature: Entity, scope: Scope) -> float:
        fight = scope.fight
        if self.stat == codes.STRENGTH:
            return float(stats.strength(fight, creature))
        if self.stat == codes.ARMOR:
            return float(stats.armor(fight, creature))
        if self.stat == codes.EVASION:
            return stats.evasion(fight, creature)
        if self.stat == codes.SPEED:
            return stats.speed(fight, creature)
        if self.stat == codes.SIGHT:
            return float(stats.sight(fight, creature))
        if self.stat == codes.POTENCY:
            return stats.adjusted(fight, creature, codes.POTENCY, 0.0)
        strike = creature.kind.melee
        weapon = creature.inventory.weapon
        blow = scope.blow
        if blow is not None and blow.item is not None and creature is scope.owner:
            weapon = blow.item
        attack = combat.prepare(fight, creature, scope.target, strike, weapon)
        if self.stat == codes.ACCURACY:
            return float(combat.accuracy(attack, strike, weapon))
        return float(combat.roll_damage(attack, strike, weapon))


@final
class Is(AboutLabel):
    """Whether a creature has an id or tag."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return creature.kind.labels.has(self.label)


@final
class Has(AboutLabel):
    """Whether a creature has a status."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return creature.buffs.find(self.label) is not None


@final
class Immune(AboutLabel):
    """Whether a creature is immune to something."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return immune(creature, self.label.alone())


@final
class Resists(AboutLabel):
    """Whether a creature resists something."""

    def true_of(self, creature: Entity, scope: Scope) -> bool:
        return resistant(creature, self.label.alone())


@final
class TurnsLeft(ByLabel):
    """The turns that a status has left."""

    def of(self, creature: Entity, scope: Scope) -> float:
        status = creature.buffs.find(self.label)
        return 0.0 if status is None else float(turns_left(scope.fight, status))


@final
class Power(ByLabel):
    """The power of a status."""

    def of(self, creature: Entity, scope: Scope) -> float:
        status = creature.buffs.find(self.label)
        return 0.0 if status is None else status.power


@final
class Carries(ByLabel):
    """How many of an item a creature has."""

    def of(self, creature: Entity, scope: Scope) -> float:
        return float(creature.inventory.count(self.label))


@final
class Wields(ByLabel):
    """How many of an item a creature has equipped."""

    def of(self, creature: Entity, scope: Scope) -> float:
        worn = 0
        for item in creature.inventory.items:
            if item.equipped and item.kind.labels.has(self.label):
                worn += 1
        return float(worn)


@final
class Charges(ByLabel):
    """The charges in an item that a creature carries."""

    def of(self, creature: Entity, scope: Scope) -> float:
        item = creature.inventory.find(self.label)
        return 0.0 if item is None else item.charges


@final
class Cooldown(OfCreature):
    """The whole turns until a creature's rule, move or ability of some name is ready."""

    def __init__(self, who: i64, name: str) -> None:
        super().__init__(who)
        self.name: Final = name

    def of(self, creature: Entity, scope: Scope) -> float:
        for rule in timed_actions(creature):
            if rule.id == self.name:
                return float(turns_until_ready(scope.fight, creature, rule))
        return 0.0
