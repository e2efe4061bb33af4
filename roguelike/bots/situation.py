"""What a bot works out once a turn, and its tactics share."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from roguelike.engine import codes
from roguelike.engine.commands import MOVE, Command
from roguelike.engine.components import Entity
from roguelike.engine.ground import HAZARDOUS
from roguelike.engine.limits import NEVER, NOWHERE
from roguelike.engine.view import View

# What a cell costs to cross, in steps of detour.
ALLY_TOLL: Final = 1
GAS_TOLL: Final = 3
ENEMY_TOLL: Final = 5
MARK_TOLL: Final = 10
HAZARD_TOLL: Final = 24
SHUNNED_TOLL: Final = 48
PASSIVE_TOLL: Final = 48
BARRED: Final = 1000

_RECKLESS_AFTER: Final = 60
"""Idle turns after which gas no longer deters: it may be what keeps the bot pacing."""


class Place:
    """A kind of cell that a bot can go to or keep out of."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        """Tell whether a cell is of this kind."""
        raise NotImplementedError

    def among(self, situation: Situation) -> list[int] | None:
        """List some cells that include all of this kind, if that is quicker than trying each."""
        return None


@final
@mypyc_attr(free_list_len=1)
class Situation:
    """The hero's position, its target, and what each cell would cost it."""

    def __init__(self, view: View, wary: bool, shunned: Place | None) -> None:
        hero = view.hero
        self.view: Final = view
        self.hero: Final = hero
        self.grid: Final = view.grid
        self.here: Final = hero.position.cell
        self.ground: Final = view.ground
        self.chart: Final = self.ground.chart_for(hero.flags)
        self.idle: Final = view.impressions.idle()
        self.marks: Final = view.marks()
        self.wary: Final = wary
        """Whether it minds gas and marked cells. Every bot minds hazards."""
        self.shunned: Final = shunned
        self.scope: Final = view.scope(None)
        self.target: Entity | None = None
        """The enemy to fight, if it is in view."""
        self.goal = NOWHERE
        """Where that enemy is, or was last seen."""
        self.holding = False
        """Whether an earlier move has told the hero to stay on its cell."""
        self._fixtures: bytearray | None = None

    def can_step(self) -> bool:
        """Tell whether the hero is able and allowed to leave its cell."""
        return not (self.holding or self.hero.flags & codes.ROOTED)

    def struck_at(self, cell: i64) -> i64:
        """Give the time at which the first wind-up or fuse lands on a cell, or NEVER."""
        due = NEVER
        for mark in self.marks:
            if mark.due < due and mark.covers(cell):
                due = mark.due
        return due

    def peril(self, cell: i64) -> i64:
        """Give the toll of a cell, whoever is on it."""
        toll: i64 = 0
        if self.ground.features[cell] & HAZARDOUS and not self.hero.flags & codes.FLYING:
            toll += HAZARD_TOLL
        if self.shunned is not None and self.shunned.holds(self, cell):
            toll += SHUNNED_TOLL
        if self.wary:
            if self.idle < _RECKLESS_AFTER and self.view.noxious(cell):
                toll += GAS_TOLL
            if self.marks and self.struck_at(cell) != NEVER:
                toll += MARK_TOLL
        return toll

    def toll(self, cell: i64, fighting: bool) -> i64:
        """Give the toll of an open cell. Unless `fighting`, an enemy bars the way."""
        occupant = self.view.creature_at(cell)
        if occupant is None or occupant is self.hero:
            if self._fixtures is None:
                self._fixtures = self.view.fixtures()
            if cell < len(self._fixtures) and self._fixtures[cell]:
                return (PASSIVE_TOLL if fighting else BARRED) + self.peril(cell)
            return self.peril(cell)
        if occupant.faction is self.hero.faction and not occupant.flags & codes.ANCHORED:
            return ALLY_TOLL + self.peril(cell)
        if not fighting or occupant.flags & codes.INVULNERABLE or not self.view.hostile(occupant):
            return BARRED
        asleep = occupant.brain.state == codes.PASSIVE
        return (PASSIVE_TOLL if asleep else ENEMY_TOLL) + self.peril(cell)

    def vacant(self, cell: i64) -> bool:
        """Tell whether the hero could stand on a cell, as far as it knows."""
        return self.chart.open[cell] != 0 and self.view.creature_at(cell) is None

    def remoteness(self, cell: i64) -> i64:
        """Rank cells that are otherwise equal: the nearer to the target, the lower."""
        return self.grid.squared(cell, self.here if self.goal == NOWHERE else self.goal)

    def beside(self, cell: i64) -> bool:
        """Tell whether a cell is next to the hero."""
        return self.grid.distance(self.here, cell) == 1


def move_to(cell: i64) -> Command | None:
    """Give the command to step to or strike a cell, unless that is NOWHERE."""
    return None if cell == NOWHERE else Command(MOVE, cell)
