"""Choosing whom to fight: the enemy whose worth most exceeds the steps to it."""

from typing import Final, final

from roguelike.bots.situation import Situation
from roguelike.engine import codes
from roguelike.engine.atlas import UNREACHABLE, steps
from roguelike.engine.components import Entity
from roguelike.engine.definitions import CreatureKind
from roguelike.engine.labels import Label
from roguelike.engine.limits import NOWHERE
from roguelike.engine.nodes import Expr

# What counts against an enemy, in steps.
_LOST: Final = 15
_CUT_OFF: Final = 40
_IMPERVIOUS: Final = 40
"""For one that blows have failed to hurt: something else may have to fall first."""
_ELUSIVE: Final = 4
"""For one that is fleeing, or that has had time to leave the cell where it was seen."""
_PATIENCE: Final = 20
"""Idle turns after which `_ELUSIVE` is dropped, lest it swing the bot between two enemies."""
_WORST: Final = -1e18


@final
class Worth:
    """How many steps a kind of enemy is worth. No label stands for all."""

    def __init__(self, label: Label | None, formula: Expr) -> None:
        self.label = label
        self.formula = formula


@final
class Targeting:
    """An order of targets. The first worth that fits an enemy counts."""

    def __init__(self, worths: list[Worth]) -> None:
        self.worths = worths

    def _worth(self, situation: Situation, kind: CreatureKind, seen: Entity | None) -> float:
        for worth in self.worths:
            if worth.label is None or kind.labels.has(worth.label):
                situation.scope.target = seen
                value = worth.formula.value(situation.scope)
                situation.scope.target = situation.target
                return value
        return 0.0

    def spares(self, situation: Situation, enemy: Entity) -> bool:
        """Tell whether an enemy in view is to be left alone."""
        if enemy.flags & codes.INVULNERABLE:
            return True
        return self._worth(situation, enemy.kind, enemy) < 0.0

    def aim(self, situation: Situation) -> None:
        """Set the situation's target and goal. Of equals, the one with the fewest HP is taken."""
        best = _WORST
        elusive = _ELUSIVE if situation.wary and situation.idle < _PATIENCE else 0
        impervious = situation.view.impressions.impervious() if situation.wary else -1
        for enemy in situation.view.enemies:
            worth = self._worth(situation, enemy.kind, enemy)
            if worth < 0.0 or enemy.flags & codes.INVULNERABLE:
                continue
            if (
                _score(worth, situation.grid.distance(situation.here, enemy.position.cell), 0)
                < best
            ):
                continue
            away = _steps_to(situation, enemy.position.cell)
            if away > 1 and enemy.brain.state == codes.FLEEING:
                away += elusive
            if enemy.id == impervious:
                away += _IMPERVIOUS
            score = _score(worth, away, enemy.health.hp)
            if score > best:
                best = score
                situation.target = enemy
                situation.goal = enemy.position.cell
        for absent in situation.view.missing():
            worth = self._worth(situation, absent.kind, None)
            if worth < 0.0 or worth <= best or absent.form.trait.flags & codes.INVULNERABLE:
                continue
            away = _LOST if absent.cell == NOWHERE else _steps_to(situation, absent.cell)
            if absent.kind.state != codes.PASSIVE:
                away += elusive
            if absent.entity == impervious:
                away += _IMPERVIOUS
            score = _score(worth, away, absent.hp)
            if score > best:
                best = score
                situation.target = None
                situation.goal = absent.cell
        situation.scope.target = situation.target


def _score(worth: float, away: int, hp: int) -> float:
    return worth - float(away) + 0.5 / float(1 + hp)


def _steps_to(situation: Situation, cell: int) -> int:
    here = situation.here
    distance = situation.grid.distance(here, cell)
    if distance <= 1:
        return 1
    chart = situation.chart
    # A flier may be over a cell that no route enters, but routes still lead out of one.
    away = steps(chart.routes(here), cell) if chart.open[cell] else steps(chart.routes(cell), here)
    return _CUT_OFF + distance if away == UNREACHABLE else away
