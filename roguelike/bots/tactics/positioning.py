"""Choosing where to stand."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.navigation.places import ToStand, Unmarked
from roguelike.bots.situation import Place, Situation, move_to
from roguelike.bots.tactics.base import Tactic
from roguelike.engine.core import codes
from roguelike.engine.core.limits import FAR, NEVER, NOWHERE, TURN
from roguelike.engine.model.bodies import gap_to
from roguelike.engine.systems.turns.commands import Command

_UNMARKED: Final = Unmarked()
_TIME_TO_SPARE: Final = 2 * TURN
"""With this much time in hand, even a slow attack can be made before leaving."""
_LONGEST_DODGE: Final = 12


@final
class Dodge(Tactic):
    """Leave marked cells as late as is safe, if there is time and staying would cost more.

    A place to stand is reached as late as is safe too, and then held.
    """

    def __init__(self, paths: Pathfinder) -> None:
        self.paths: Final = paths

    def command(self, situation: Situation) -> Command | None:
        command = self._take_place(situation)
        if command is not None or not situation.marks:
            return command
        due = situation.struck_at(situation.here)
        view = situation.view
        pace = view.step_ticks() if due != NEVER and situation.can_step() else i64(0)
        if pace == 0 or situation.mark_cost(situation.here) <= 1:
            return None
        # At equal times the hero acts first, so a step begun as the mark is due still counts.
        time = max(0, due - view.time)
        cell = self.paths.into(situation, _UNMARKED, min(_LONGEST_DODGE, time // pace + 1))
        spare = time - (self.paths.length - 1) * pace
        if situation.target is not None and situation.beside(situation.goal):
            return None if spare >= _TIME_TO_SPARE else move_to(cell)
        return move_to(cell)

    def _take_place(self, situation: Situation) -> Command | None:
        view = situation.view
        due = NEVER
        for mark in view.places_to_stand():
            due = min(due, mark.due)
        pace = view.step_ticks() if due != NEVER and situation.can_step() else i64(0)
        if pace == 0:
            return None
        place = ToStand(due)
        time = max(0, due - view.time)
        if place.holds(situation, situation.here):
            situation.holding = time < _TIME_TO_SPARE
            return None
        cell = self.paths.into(situation, place, min(_LONGEST_DODGE, time // pace + 1))
        if cell == NOWHERE or situation.struck_at(cell) <= view.time:
            return None
        return None if time - (self.paths.length - 1) * pace >= _TIME_TO_SPARE else move_to(cell)


@final
class GoTo(Tactic):
    """Walk to the nearest cell of a place."""

    def __init__(self, paths: Pathfinder, place: Place, within: i64) -> None:
        self.paths: Final = paths
        self.place: Final = place
        self.within: Final = within

    def command(self, situation: Situation) -> Command | None:
        if self.place.holds(situation, situation.here):
            return None
        return self.walk(situation)

    def walk(self, situation: Situation) -> Command | None:
        """Take the next step, unless it is from a safe cell onto a marked one."""
        if not situation.can_step():
            return None
        cell = self.paths.into(situation, self.place, self.within)
        if cell == NOWHERE or situation.struck_at(cell) < situation.struck_at(situation.here):
            return None
        return move_to(cell)


@final
class Hold(Tactic):
    """Walk to a place and, once there, keep later moves from leaving it."""

    def __init__(self, way: GoTo, patience: i64) -> None:
        self.way: Final = way
        self.patience: Final = patience

    def command(self, situation: Situation) -> Command | None:
        if situation.idle >= self.patience:
            return None
        if self.way.place.holds(situation, situation.here):
            situation.holding = True
            return None
        return self.way.walk(situation)


@final
class KeepAway(Tactic):
    """Step back from enemies that are nearer than some distance."""

    def __init__(self, distance: i64, patience: i64) -> None:
        self.distance: Final = distance
        self.patience: Final = patience

    def command(self, situation: Situation) -> Command | None:
        gap = clearance(situation, situation.here)
        if gap >= self.distance or situation.idle >= self.patience or not situation.can_step():
            return None
        best = NOWHERE
        best_score = 0
        for offset in situation.grid.around:
            cell = situation.here + offset
            if situation.vacant(cell) and situation.danger_cost(cell) == 0:
                gain = clearance(situation, cell) - gap
                score = 16 * gain + _open_neighbours(situation, cell)
                if gain > 0 and score > best_score:
                    best = cell
                    best_score = score
        return move_to(best)


def clearance(situation: Situation, cell: i64) -> i64:
    """Give the distance from a cell to the nearest enemy in view that is not passive."""
    nearest = FAR
    for enemy in situation.view.enemies:
        if enemy.brain.state != codes.PASSIVE:
            nearest = min(nearest, gap_to(situation.grid, enemy, cell))
    return nearest


def _open_neighbours(situation: Situation, cell: i64) -> i64:
    room = 0
    for offset in situation.grid.around:
        room += situation.passability.open[cell + offset]
    return room
