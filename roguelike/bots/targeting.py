"""Choosing whom to fight: the enemy whose priority most exceeds the steps to it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.bots.situation import Situation
from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import ZERO, Constant, Expr

# What counts against an enemy, in steps.
_LOST: Final = 15.0
_CUT_OFF: Final = 40
_INEFFECTIVE: Final = 40.0
"""For one that blows have failed to hurt: something else may have to fall first."""
_ELUSIVE: Final = 4.0
"""For one that is fleeing, or that has had time to leave the cell where it was seen."""
_PATIENCE: Final = 20
"""Idle turns after which `_ELUSIVE` is dropped. It could make the bot alternate targets."""
_WORST: Final = -1e18


@final
class TargetPriority:
    """How many steps a kind of enemy is worth. No label stands for all."""

    def __init__(self, label: Label | None, formula: Expr) -> None:
        self.label: Final = label
        self.formula: Final = formula


@final
class Targeting:
    """An order of targets. The first priority that fits an enemy counts."""

    def __init__(self, priorities: list[TargetPriority]) -> None:
        self.priorities: Final = priorities
        self._by_kind = vec[Expr | None]()

    def _priority(self, situation: Situation, kind: CreatureKind, seen: Entity | None) -> float:
        formula = self._by_kind[kind.index] if kind.index < len(self._by_kind) else None
        if formula is None:
            formula = self._look_up(kind)
        if isinstance(formula, Constant):
            return formula.number
        situation.scope.target = seen
        value = formula.value(situation.scope)
        situation.scope.target = situation.target
        return value

    def _look_up(self, kind: CreatureKind) -> Expr:
        formula: Expr = ZERO
        for priority in reversed(self.priorities):
            if priority.label is None or kind.labels.has(priority.label):
                formula = priority.formula
        while len(self._by_kind) <= kind.index:
            self._by_kind = append(self._by_kind, None)
        self._by_kind[kind.index] = formula
        return formula

    def spares(self, situation: Situation, enemy: Entity) -> bool:
        """Tell whether an enemy in view is to be left alone."""
        if enemy.flags & codes.INVULNERABLE:
            return True
        return self._priority(situation, enemy.kind, enemy) < 0.0

    def singles_out(self, kind: CreatureKind) -> bool:
        """Tell whether a priority is given to a kind of creature by its id."""
        return any(one.label is not None and one.label.name == kind.id for one in self.priorities)

    def priority(self, situation: Situation, kind: CreatureKind) -> float:
        """Give the steps that a kind of enemy is worth."""
        return self._priority(situation, kind, None)

    def aim(self, situation: Situation) -> None:
        """Set the situation's target and goal. Of equals, the one with the fewest HP is taken."""
        elusive = _ELUSIVE if situation.wary and situation.idle < _PATIENCE else 0.0
        ineffective_target: i64 = -1
        if situation.wary:
            ineffective_target = situation.view.history.ineffective_target()
        best = self._aim_in_view(situation, elusive, ineffective_target)
        self._aim_by_memory(situation, elusive, ineffective_target, best)
        situation.scope.target = situation.target

    def _aim_by_memory(
        self, situation: Situation, elusive: float, ineffective_target: i64, best: float
    ) -> None:
        hopeless: CreatureKind | None = None
        kind: CreatureKind | None = None
        priority = 0.0
        for absent in situation.view.unseen_enemies():
            if absent.kind is hopeless:
                continue
            if absent.kind is not kind:
                kind = absent.kind
                priority = self._priority(situation, kind, None)
            doubt = 0.0 if absent.kind.state == codes.PASSIVE else elusive
            # Even next to the hero and with no HP left, its kind would score no more than this.
            if priority < 0.0 or priority + 0.5 - doubt - 1.0 <= best:
                hopeless = absent.kind
                continue
            score = priority + 0.5 / float(1 + absent.hp) - doubt
            if score - 1.0 <= best or absent.phase.trait.flags & codes.INVULNERABLE:
                continue
            lost = absent.cell == NOWHERE
            score -= _LOST if lost else float(_steps_to(situation, absent.cell))
            score -= _INEFFECTIVE if absent.entity == ineffective_target else 0.0
            if score > best:
                best = score
                situation.target = None
                situation.goal = absent.cell

    def _aim_in_view(self, situation: Situation, elusive: float, ineffective_target: i64) -> float:
        best = _WORST
        for enemy in situation.view.enemies:
            priority = self._priority(situation, enemy.kind, enemy)
            score = priority + 0.5 / float(1 + enemy.health.hp)
            if priority < 0.0 or score - 1.0 <= best or enemy.flags & codes.INVULNERABLE:
                continue
            cell = situation.view.cell_of(enemy)
            away = _steps_to(situation, cell)
            score -= float(away)
            score -= elusive if away > 1 and enemy.brain.state == codes.FLEEING else 0.0
            score -= _INEFFECTIVE if enemy.id == ineffective_target else 0.0
            if score > best:
                best = score
                situation.target = enemy
                situation.goal = cell
        return best


def _steps_to(situation: Situation, cell: i64) -> i64:
    here = situation.here
    distance = situation.grid.distance(here, cell)
    if distance <= 1:
        return 1
    passability = situation.passability
    # A flier may be over a cell that no route enters, but routes still lead out of one.
    away = (
        steps(passability.distances(here), cell)
        if passability.open[cell]
        else steps(passability.distances(cell), here)
    )
    return _CUT_OFF + distance if away == UNREACHABLE else away
