"""What a position promises beyond the turns that are searched: targets near, and marks."""

import math
from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.errands import dealt_by_visit, errand, place_to_wait, trigger
from roguelike.bots.search.threats import threats
from roguelike.bots.search.valuation import Valuation
from roguelike.bots.search.weights import discounted
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.space.marks import stands_in

_FARTHEST: Final = 60
# In shares of the hero's full HP.
_STEP: Final = 0.003
_ERRAND_STEP: Final = 0.04
_HERO_MARKED: Final = 0.01
_ENEMY_MARKED: Final = 0.015
_TURNS_TO_KILL: Final = 6.0
"""How long a threat at full HP is taken to last once it has been reached."""


@final
class Prospects:
    """Terms that lead the search towards what it cannot yet reach."""

    def __init__(self, fight: Fight, valuation: Valuation, far_sighted: bool) -> None:
        self._valuation: Final = valuation
        self._threats: Final = threats(fight, valuation)
        cell = errand(fight, valuation)
        self._trigger: Final = trigger(fight, valuation) if cell == NOWHERE else NOWHERE
        per_turn = 0.0
        if far_sighted and cell == NOWHERE and self._trigger == NOWHERE:
            cell, per_turn = place_to_wait(fight, valuation)
        self.errand: Final = cell
        self._errand_step: Final = valuation.urgency * max(_ERRAND_STEP, per_turn)

    def of(self, fight: Fight, visited: bool) -> float:
        """Value a position. `visited` tells whether the hero has been to the errand's cell."""
        if fight.result != codes.ONGOING:
            return 0.0
        total = 0.0
        for mark in fight.delayed:
            total += self._of_mark(fight, mark)
        nearest: i64 = _FARTHEST
        for creature in fight.creatures:
            if creature.brain.windup is not None:
                total += self._of_mark(fight, creature.brain.windup)
            if self._is_target(fight, creature):
                nearest = min(nearest, _steps_to_reach(fight, creature))
        for threat in self._threats:
            total -= threat.per_turn * _turns_to_stop(fight, fight.find(threat.number))
        if self.errand != NOWHERE and not visited:
            total -= self._errand_step * float(1 + _steps_to(fight, self.errand))
        if self.errand == NOWHERE and nearest < _FARTHEST:
            total -= _STEP * self._valuation.urgency * float(nearest)
        return total

    def stored(self, fight: Fight) -> float:
        """Value the harm that the hero could set off by walking to some ground."""
        if self._trigger == NOWHERE or fight.result != codes.ONGOING:
            return 0.0
        dealt = dealt_by_visit(fight, self._trigger, self._valuation)
        return discounted(max(0.0, dealt), _steps_to(fight, self._trigger))

    def _is_target(self, fight: Fight, creature: Entity) -> bool:
        if creature is fight.hero or creature.kind in self._valuation.goals.shielded:
            return False
        return self._valuation.worth(fight, creature).hp > 0.0

    def _of_mark(self, fight: Fight, mark: Mark) -> float:
        total = 0.0
        for creature in fight.creatures:
            spared = creature.brain.windup is mark or mark.spares(creature.id, creature.faction)
            if spared or not stands_in(fight, creature, mark):
                continue
            if creature is fight.hero:
                total -= _HERO_MARKED
            elif not creature.flags & codes.INVULNERABLE:
                total += (
                    _ENEMY_MARKED
                    if self._valuation.worth(fight, creature).hp > 0.0
                    else -_ENEMY_MARKED
                )
        return total


def _turns_to_stop(fight: Fight, enemy: Entity | None) -> float:
    if enemy is None:
        return 0.0
    health = float(enemy.health.hp) / float(enemy.health.maximum)
    # With a root, the hero goes for the nearer of two threats and does not stop between them.
    return _TURNS_TO_KILL * (0.5 + health) + 5.0 * math.sqrt(
        float(1 + _steps_to_reach(fight, enemy))
    )


def _steps_to_reach(fight: Fight, creature: Entity) -> i64:
    return _steps_to(fight, nearest_cell(fight.grid, creature, fight.hero.position.cell)) - 1


def _steps_to(fight: Fight, cell: i64) -> i64:
    here = fight.hero.position.cell
    away = steps(fight.ground.passability_for(fight.hero.flags).distances(cell), here)
    return _FARTHEST // 2 + fight.grid.distance(here, cell) if away == UNREACHABLE else away
