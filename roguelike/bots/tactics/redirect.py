"""Pushing an enemy, so that marked attacks land on the enemies."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.abilities import UsableAbility
from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.situation import Place, Situation, move_to
from roguelike.bots.tactics.base import Tactic
from roguelike.engine.core import codes
from roguelike.engine.core.geometry import is_one_of_eight
from roguelike.engine.core.limits import FAR, NEVER, whole
from roguelike.engine.model.bodies import cells_of, nearest_cell
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Constant, with_children
from roguelike.engine.script.effects.motion import Push
from roguelike.engine.systems.space.marks import follows_owner, is_fixed
from roguelike.engine.systems.turns.commands import Command, why_unready

# What it is worth that a mark lands on someone.
_BOSS: Final = 3
_ENEMY: Final = 1
_HERO: Final = -4

_LONGEST_WALK: Final = 4


def push_distance(ability: Ability) -> i64:
    """Give the cells by which an aimed ability pushes its target, or 0."""
    if ability.aim == codes.AIM_CELL or ability.aim == codes.AIM_CREATURE:
        for effect in with_children(ability.effects):
            if isinstance(effect, Push) and not effect.over:
                return whole(effect.distance.number) if isinstance(effect.distance, Constant) else 1
    return 0


def _worth(situation: Situation, stand: i64, pushed: Entity, shift: i64) -> i64:
    """Rate where the marks would land, with the hero on a cell and an enemy moved by an offset."""
    total: i64 = 0
    for mark in situation.marks:
        mark_shift: i64 = 0
        if mark is pushed.brain.windup and shift != 0 and not is_fixed(mark):
            if not follows_owner(mark):
                continue
            mark_shift = shift
        total += _HERO if mark.covers(stand - mark_shift) else 0
        for enemy in situation.view.enemies:
            moved = (shift if enemy is pushed else i64(0)) - mark_shift
            if _lands_on(situation, mark, enemy, moved):
                total += _BOSS if enemy.kind.labels.has(situation.view.encounter.boss) else _ENEMY
    return total


def _lands_on(situation: Situation, mark: Mark, enemy: Entity, moved: i64) -> bool:
    if mark is enemy.brain.windup or mark.spares(enemy.id, enemy.faction):
        return False
    if enemy.flags & codes.INVULNERABLE:
        return False
    return mark.covers_any(vec[i64]([cell + moved for cell in cells_of(situation.grid, enemy)]))


@final
class _PushingPlace(Place):
    """The cells from which one ability's push would make marks land on more enemies."""

    def __init__(self, usable: UsableAbility) -> None:
        self.usable: Final = usable
        self.distance: Final = push_distance(usable.ability)

    def holds(self, situation: Situation, cell: i64) -> bool:
        return self.best_victim(situation, cell) is not None

    def ready(self, situation: Situation) -> bool:
        """Tell whether the ability can be used, wherever it is aimed."""
        scope = situation.view.scope(None)
        scope.item = self.usable.item
        return why_unready(self.usable.ability, scope) is None

    def best_victim(self, situation: Situation, stand: i64) -> Entity | None:
        """Give the enemy that is best pushed from a cell, if any push gains."""
        formula = self.usable.ability.reach
        scope = situation.view.scope(None)
        scope.item = self.usable.item
        reach = FAR if formula is None else whole(formula.value(scope))
        best: Entity | None = None
        most: i64 = 0
        for enemy in situation.view.enemies:
            aim = nearest_cell(situation.grid, enemy, stand)
            if situation.grid.distance(stand, aim) > reach:
                continue
            dx, dy = situation.grid.between(stand, aim)
            if self.usable.ability.by_direction and not is_one_of_eight(dx, dy):
                continue
            shift = situation.view.pushed_by(enemy, stand, self.distance)
            if shift != 0 and situation.view.clear_shot(stand, aim):
                worth = _worth(situation, stand, enemy, shift)
                if worth > most and worth > _worth(situation, stand, enemy, 0):
                    best = enemy
                    most = worth
        return best


@final
class Redirect(Tactic):
    """Push an enemy into a mark, or its wind-up onto others. Walk to where that works in time."""

    def __init__(self, paths: Pathfinder) -> None:
        self.paths: Final = paths
        self._places: list[_PushingPlace] = []

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        self._places = [
            _PushingPlace(usable)
            for usable in abilities_at_hand
            if usable.advice is None and push_distance(usable.ability) != 0
        ]
        return len(self._places) > 0

    def command(self, situation: Situation) -> Command | None:
        if not situation.marks:
            return None
        ready = [place for place in self._places if place.ready(situation)]
        for place in ready:
            victim = place.best_victim(situation, situation.here)
            if victim is not None:
                aim = nearest_cell(situation.grid, victim, situation.here)
                command = place.usable.order(situation, aim)
                if command is not None:
                    return command
        steps = _steps_to_spare(situation)
        for place in ready:
            command = move_to(self.paths.into(situation, place, steps)) if steps > 0 else None
            if command is not None:
                return command
        return None


def _steps_to_spare(situation: Situation) -> i64:
    """Count the steps that the hero can take, and still push before the first mark lands."""
    pace = situation.view.step_ticks() if situation.can_step() else 0
    due = NEVER
    for mark in situation.marks:
        due = min(due, mark.due)
    return 0 if pace == 0 else min(_LONGEST_WALK, (due - situation.view.time) // pace)
