"""Finding the enemy, closing in and striking."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u16

from roguelike.bots.costs import HAZARD_COST
from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.situation import Situation, move_to
from roguelike.bots.tactics.base import Tactic
from roguelike.bots.targeting import Targeting
from roguelike.engine.core.limits import NEVER, NOWHERE
from roguelike.engine.core.map_cache import NO_MAP, UNREACHABLE, steps
from roguelike.engine.model.entity import Entity
from roguelike.engine.systems.turns.commands import WAITING, Command

_HESITATION: Final = 6
"""Idle turns for which the hero would rather wait than cross a hazard."""
_THOROUGH_AFTER: Final = 120
"""Idle turns after which every other period of a search goes to any cell at all."""
_PERIOD: Final = 40
_STRIDE: Final = 7919
"""A prime, which scatters those cells over the map."""


@final
class Attack(Tactic):
    """Strike the target, or any enemy that is not spared, if it is next to the hero."""

    def __init__(self, targeting: Targeting, anyone: bool) -> None:
        self.targeting: Final = targeting
        self.anyone: Final = anyone

    def command(self, situation: Situation) -> Command | None:
        if situation.target is not None and situation.beside(situation.goal):
            return move_to(situation.goal)
        if not (self.anyone or situation.holding):
            return None
        weakest: Entity | None = None
        for enemy in situation.view.enemies:
            weaker = weakest is None or enemy.health.hp < weakest.health.hp
            near = weaker and situation.beside(situation.view.cell_of(enemy))
            if near and not self.targeting.spares(situation, enemy):
                weakest = enemy
        return None if weakest is None else move_to(situation.view.cell_of(weakest))


@final
class Approach(Tactic):
    """Walk to the target, or to where it was last seen."""

    def __init__(self, paths: Pathfinder) -> None:
        self.paths: Final = paths

    def command(self, situation: Situation) -> Command | None:
        if situation.goal == NOWHERE or not situation.can_step():
            return None
        if situation.target is not None and situation.beside(situation.goal):
            return None
        return _advance(situation, self.paths.toward(situation, situation.goal))


@final
class Search(Tactic):
    """Walk to the waypoint that has gone unseen the longest, preferring near ones."""

    def __init__(self, paths: Pathfinder) -> None:
        self.paths: Final = paths

    def command(self, situation: Situation) -> Command | None:
        return _advance(situation, self.next_cell(situation)) if situation.can_step() else None

    def next_cell(self, situation: Situation) -> i64:
        """Give the neighbouring cell that takes the search on, or NOWHERE."""
        distances = situation.passability.distances(situation.here)
        thorough = situation.idle >= _THOROUGH_AFTER and situation.idle // _PERIOD % 2 == 1
        goal = _any_cell(situation, distances) if thorough else NOWHERE
        if goal == NOWHERE:
            goal = _longest_unseen_waypoint(situation, distances)
        cell = NOWHERE if goal == NOWHERE else self.paths.toward(situation, goal)
        if cell == NOWHERE or (cell == goal and not situation.vacant(cell)):
            cell = _any_step(situation)
        return cell


def _advance(situation: Situation, cell: i64) -> Command | None:
    """Take a step, unless a moment's wait may save walking into harm."""
    if cell == NOWHERE:
        return None
    if situation.view.creature_at(cell) is None:
        if not situation.passability.open[cell]:
            return None
        marked = situation.wary and situation.mark_cost(cell) > 1
        if marked and situation.struck_at(situation.here) == NEVER:
            return WAITING
        calm = situation.idle < _HESITATION and situation.view.history.wound == 0
        if (
            calm
            and situation.danger_cost(cell) - situation.danger_cost(situation.here) >= HAZARD_COST
        ):
            return WAITING
    return move_to(cell)


def _worth_a_visit(situation: Situation, distances: vec[u16], cell: i64) -> bool:
    away = steps(distances, cell)
    avoided = situation.avoided is not None and situation.avoided.holds(situation, cell)
    return 1 < away < UNREACHABLE and not avoided


def _longest_unseen_waypoint(situation: Situation, distances: vec[u16]) -> i64:
    view = situation.view
    scouted = view.scouted
    arena = view.arena
    # A boss that is not out yet is most likely waiting for the hero to leave the start.
    outward = NO_MAP if view.boss_appeared else situation.passability.distances(arena.start)
    best = NOWHERE
    best_score: i64 = 0
    for index in range(len(arena.waypoints)):
        cell = arena.waypoints[index]
        if len(outward) == 0:
            score = scouted[index] + steps(distances, cell)
        else:
            score = scouted[index] * UNREACHABLE - steps(outward, cell)
        if (best == NOWHERE or score < best_score) and _worth_a_visit(situation, distances, cell):
            best = cell
            best_score = score
    return best


def _any_cell(situation: Situation, distances: vec[u16]) -> i64:
    """Pick a cell for this period. A few cells cannot be seen from any waypoint."""
    cells = situation.view.arena.cells
    start = situation.idle // _PERIOD * _STRIDE
    for index in range(start, start + len(cells)):
        cell = cells[index % len(cells)]
        if steps(distances, cell) != UNREACHABLE:
            return cell if _worth_a_visit(situation, distances, cell) else NOWHERE
    return NOWHERE


def _any_step(situation: Situation) -> i64:
    """Pace about a room too small to search: a step is often what starts a fight."""
    around = situation.grid.around
    turn = situation.view.hero_turns
    start = turn * turn // 3
    for index in range(start, start + len(around)):
        cell = situation.here + around[index % len(around)]
        if situation.vacant(cell) and situation.danger_cost(cell) == 0:
            return cell
    return NOWHERE
