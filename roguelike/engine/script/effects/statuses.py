"""Effects on a creature's statuses, state and next action."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import NOWHERE, TURN, ticks
from roguelike.engine.model.definitions import EffectSource, Move, StatusKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import ZERO, Area, Expr, Scope, Selector
from roguelike.engine.script.effects.base import OnCreatures
from roguelike.engine.systems.rules import timed_actions
from roguelike.engine.systems.space.marks import interrupt
from roguelike.engine.systems.statuses import FOREVER, apply_status, remove_status
from roguelike.engine.systems.turns.ai import set_state


@final
class Apply(OnCreatures):
    """Gives a status. What it leaves out comes from the status's definition."""

    def __init__(self, who: Selector, cause: EffectSource, kind: StatusKind) -> None:
        super().__init__(who)
        self.cause: Final = cause
        self.kind: Final = kind
        self.turns: Expr | None = None
        self.power: Expr = ZERO
        self.stacking: i64 = -1

    def act(self, scope: Scope, creature: Entity) -> None:
        kind = self.kind
        formula = kind.turns if self.turns is None else self.turns
        turns = FOREVER if formula is None else formula.value(scope)
        power = self.power.value(scope)
        stacking = kind.stacking if self.stacking < 0 else self.stacking
        source = scope.owner if self.cause.has_attacker else None
        apply_status(scope.fight, creature, kind, turns, power, stacking, source, self.cause)


@final
class Cure(OnCreatures):
    """Ends the statuses that have any of some ids or tags, and perhaps all harmful ones."""

    def __init__(self, who: Selector, labels: Labels, harmful: bool) -> None:
        super().__init__(who)
        self.labels: Final = labels
        self.harmful: Final = harmful

    def act(self, scope: Scope, creature: Entity) -> None:
        for status in creature.buffs.active:
            if status.kind.labels.meets(self.labels) or (self.harmful and status.kind.harmful):
                remove_status(scope.fight, creature, status)


@final
class Become(OnCreatures):
    """Changes what a creature is doing. One that turns to fight knows where its enemy is."""

    def __init__(self, who: Selector, state: i64) -> None:
        super().__init__(who)
        self.state: Final = state

    def act(self, scope: Scope, creature: Entity) -> None:
        set_state(scope.fight, creature, self.state)
        enemy = creature.brain.enemy
        if enemy is not None and self.state & (codes.HUNTING | codes.FLEEING):
            creature.brain.goal = enemy.position.cell


@final
class Alert(OnCreatures):
    """Wakes a creature and calls it to a cell, against whichever enemy is there."""

    def __init__(self, who: Selector, place: Area) -> None:
        super().__init__(who)
        self.place: Final = place

    def run(self, scope: Scope) -> None:
        # The place is found first, while `target` still means the other party.
        before = scope.cell
        scope.cell = self.place.anchor(scope)
        if scope.cell != NOWHERE:
            super().run(scope)
        scope.cell = before

    def act(self, scope: Scope, creature: Entity) -> None:
        fight = scope.fight
        brain = creature.brain
        if creature is fight.hero or brain.state == codes.PASSIVE:
            return
        if brain.state == codes.SLEEPING:
            set_state(fight, creature, codes.WANDERING)
        brain.alarmed = True
        brain.goal = scope.cell
        intruder = fight.occupants[scope.cell]
        if intruder is not None and fight.hostile(creature, intruder):
            brain.enemy = intruder


@final
class Interrupt(OnCreatures):
    """Makes a creature lose the move that it is winding up."""

    def act(self, scope: Scope, creature: Entity) -> None:
        interrupt(scope.fight, creature)


@final
class Delay(OnCreatures):
    """Delays a creature's next action."""

    def __init__(self, who: Selector, turns: Expr) -> None:
        super().__init__(who)
        self.turns: Final = turns

    def act(self, scope: Scope, creature: Entity) -> None:
        turns = self.turns.value(scope)
        if turns > 0.0:
            brain = creature.brain
            brain.next_time = max(brain.next_time, scope.fight.time) + ticks(turns)


@final
class ChangeCooldowns(OnCreatures):
    """Takes turns off a creature's cooldowns, or adds them. `only` names some of its moves."""

    def __init__(self, who: Selector, turns: Expr, only: list[str], adds: bool) -> None:
        super().__init__(who)
        self.turns: Final = turns
        self.only: Final = only
        self.adds: Final = adds

    def act(self, scope: Scope, creature: Entity) -> None:
        turns = max(0.0, self.turns.value(scope))
        variables = creature.variables
        for rule in timed_actions(creature):
            named = not self.only or rule.id in self.only
            if named and isinstance(rule, Move) and rule.cooldown is not None:
                ready = variables.get(rule.timer)
                if self.adds:
                    now = float(scope.fight.time) / TURN
                    variables.set(rule.timer, max(ready, now) + turns)
                else:
                    variables.set(rule.timer, max(0.0, ready - turns))
