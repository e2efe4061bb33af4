"""Choosing whom to fight: the enemy whose worth most exceeds the steps to it."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.situation import Situation
from roguelike.engine import codes
from roguelike.engine.atlas import UNREACHABLE, steps
from roguelike.engine.components import Entity
from roguelike.engine.definitions import CreatureKind
from roguelike.engine.labels import Label
from roguelike.engine.limits import NOWHERE
from roguelike.engine.nodes import ZERO, Constant, Expr

# What counts against an enemy, in steps.
_LOST: Final = 15.0
_CUT_OFF: Final = 40
_IMPERVIOUS: Final = 40.0
"""For one that blows have failed to hurt: something else may have to fall first."""
_ELUSIVE: Final = 4.0
"""For one that is fleeing, or that has had time to leave the cell where it was seen."""
_PATIENCE: Final = 20
"""Idle turns after which `_ELUSIVE` is dropped, lest it swing the bot between two enemies."""
_WORST: Final = -1e18


@final
class Worth:
    """How many steps a kind of enemy is worth. No label stands for all."""

    def __init__(self, label: Label | None, formula: Expr) -> None:
        self.label: Final = label
        self.formula: Final = formula


@final
class Targeting:
    """An order of targets. The first worth that fits an enemy counts."""

    def __init__(self, worths: list[Worth]) -> None:
        self.worths: Final = worths
        self._by_kind: Final[list[Expr | None]] = []

    def _worth(self, situation: Situation, kind: CreatureKind, seen: Entity | None) -> float:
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
        for worth in reversed(self.worths):
            if worth.label is None or kind.labels.has(worth.label):
                formula = worth.formula
        while len(self._by_kind) <= kind.index:
            self._by_kind.append(None)
        self._by_kind[kind.index] = formula
        return formula

    def spares(self, situation: Situation, enemy: Entity) -> bool:
        """Tell whether an enemy in view is to be left alone."""
        if enemy.flags & codes.INVULNERABLE:
            return True
        return self._worth(situation, enemy.kind, enemy) < 0.0

    def aim(self, situation: Situation) -> None:
        """Set the situation's target and goal. Of equals, the one with the fewest HP is taken."""
        elusive = _ELUSIVE if situation.wary and situation.idle < _PATIENCE else 0.0
        impervious = situation.view.impressions.impervious() if situation.wary else -1
        best = self._aim_in_view(situation, elusive, impervious)
        self._aim_by_memory(situation, elusive, impervious, best)
        situation.scope.target = situation.target

    def _aim_by_memory(
        self, situation: Situation, elusive: float, impervious: i64, best: float
    ) -> None:
        hopeless: CreatureKind | None = None
        kind: CreatureKind | None = None
        worth = 0.0
        for absent in situation.view.suspects():
            if absent.kind is hopeless or not situation.view.misses(absent):
                continue
            if absent.kind is not kind:
                kind = absent.kind
                worth = self._worth(situation, kind, None)
            doubt = 0.0 if absent.kind.state == codes.PASSIVE else elusive
            # Even next to the hero and with no HP left, its kind would score no more than this.
            if worth < 0.0 or worth + 0.5 - doubt - 1.0 <= best:
                hopeless = absent.kind
                continue
            sighting = absent.sighting
            score = worth + 0.5 / float(1 + sighting.hp) - doubt
            if score - 1.0 <= best or absent.form.trait.flags & codes.INVULNERABLE:
                continue
            lost = sighting.cell == NOWHERE
            score -= _LOST if lost else float(_steps_to(situation, sighting.cell))
            score -= _IMPERVIOUS if absent.id == impervious else 0.0
            if score > best:
                best = score
                situation.target = None
                situation.goal = sighting.cell

    def _aim_in_view(self, situation: Situation, elusive: float, impervious: i64) -> float:
        best = _WORST
        for enemy in situation.view.enemies:
            worth = self._worth(situation, enemy.kind, enemy)
            score = worth + 0.5 / float(1 + enemy.health.hp)
            if worth < 0.0 or score - 1.0 <= best or enemy.flags & codes.INVULNERABLE:
                continue
            away = _steps_to(situation, enemy.position.cell)
            score -= float(away)
            score -= elusive if away > 1 and enemy.brain.state == codes.FLEEING else 0.0
            score -= _IMPERVIOUS if enemy.id == impervious else 0.0
            if score > best:
                best = score
                situation.target = enemy
                situation.goal = enemy.position.cell
        return best


def _steps_to(situation: Situation, cell: i64) -> i64:
    here = situation.here
    distance = situation.grid.distance(here, cell)
    if distance <= 1:
        return 1
    chart = situation.chart
    # A flier may be over a cell that no route enters, but routes still lead out of one.
    away = steps(chart.routes(here), cell) if chart.open[cell] else steps(chart.routes(cell), here)
    return _CUT_OFF + distance if away == UNREACHABLE else away
