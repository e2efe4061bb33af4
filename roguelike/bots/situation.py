"""What a bot works out once a turn, and its tactics share."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.bots.costs import HAZARD_COST, MARK_COST, Costs
from roguelike.bots.mark_index import END, MarkIndex
from roguelike.engine.core import codes
from roguelike.engine.core.cells import NO_TABLE
from roguelike.engine.core.limits import NEVER, NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.systems.turns.commands import MOVE, Command

# What a cell costs to cross, in steps of detour.
ALLY_COST: Final[i64] = 1
ENEMY_COST: Final[i64] = 5
AVOIDED_COST: Final[i64] = 48
PASSIVE_COST: Final[i64] = 48
IMPASSABLE: Final[i64] = 1000

_RECKLESS_AFTER: Final = 60
"""Idle turns after which the bot walks through gas, since avoiding it may be why it is stuck."""


class Place:
    """A kind of cell that a bot can go to or keep out of."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        """Tell whether a cell is of this kind."""
        raise NotImplementedError

    def among(self, situation: Situation) -> vec[i64] | None:
        """List some cells that include all of this kind, if that is quicker than trying each."""
        return None


@final
@mypyc_attr(free_list_len=1)
class Situation:
    """The hero's position, its target, and what each cell would cost it."""

    def __init__(
        self, view: View, wary: bool, avoided: Place | None, crossed: Place | None
    ) -> None:
        hero = view.hero
        self.view: Final = view
        self.hero: Final = hero
        self.grid: Final = view.grid
        self.here: Final = hero.position.cell
        self.ground: Final = view.ground
        self.passability: Final = self.ground.passability_for(hero.flags)
        self.idle: Final = view.history.idle()
        self.marks: Final = view.marks()
        self.wary: Final = wary
        """Whether it avoids gas and marked cells. Every bot avoids hazards."""
        self.weighs = wary
        """Whether a danger costs what it would do. If not, each has the highest usual cost."""
        self.avoided: Final = avoided
        self.crossed: Final = crossed
        """Where it takes no notice of hazards."""
        self.scope: Final = view.scope(None)
        self.target: Entity | None = None
        """The enemy to fight, if it is in view."""
        self.goal = NOWHERE
        """Where that enemy is, or was last seen."""
        self.holding = False
        """Whether an earlier move has told the hero to stay on its cell."""
        self.keeps_gear = False
        """Whether an earlier move has told the hero what to have equipped."""
        self._costs: Costs | None = None
        self._index: MarkIndex | None = None
        self._obstacles = NO_TABLE
        self._knows_obstacles = False

    def can_step(self) -> bool:
        """Tell whether the hero is able and allowed to leave its cell."""
        return not (self.holding or self.hero.flags & codes.ROOTED != 0)

    def struck_at(self, cell: i64) -> i64:
        """Give the time at which the first mark lands on a cell, or NEVER."""
        due = NEVER
        if self.marks:
            index = self._marks_by_cell()
            entry = index.first(cell)
            while entry != END:
                due = min(due, index.mark(entry).due)
                entry = index.after(entry)
        return due

    def mark_cost(self, cell: i64) -> i64:
        """Give the cost of being on a cell when its marks land."""
        cost: i64 = 0
        if self.marks:
            index = self._marks_by_cell()
            entry = index.first(cell)
            while entry != END:
                cost += self._weigh().of_mark(index.mark(entry)) if self.weighs else MARK_COST
                entry = index.after(entry)
        return min(cost, MARK_COST)

    def _marks_by_cell(self) -> MarkIndex:
        if self._index is None:
            self._index = MarkIndex(self.marks)
        return self._index

    def danger_cost(self, cell: i64) -> i64:
        """Give the cost of the dangers on a cell, whoever is on it."""
        cost: i64 = 0
        if self.ground.features[cell] & HAZARDOUS and self._minds_hazard(cell):
            cost += self._weigh().of_hazard(self.ground.at(cell)) if self.weighs else HAZARD_COST
        if self.avoided is not None and self.avoided.holds(self, cell):
            cost += AVOIDED_COST
        if self.wary:
            gas = self.view.harmful_gas(cell)
            if gas is not None and not self.weighs:
                cost += HAZARD_COST
            elif gas is not None and self.idle < _RECKLESS_AFTER:
                cost += self._weigh().of_gas(gas)
            cost += self.mark_cost(cell)
        return cost

    def _minds_hazard(self, cell: i64) -> bool:
        crossed = self.crossed is not None and self.crossed.holds(self, cell)
        return not (crossed or self.hero.flags & codes.FLYING != 0)

    def _weigh(self) -> Costs:
        if self._costs is None:
            self._costs = Costs(self.view)
        return self._costs

    def path_cost(self, cell: i64, fighting: bool) -> i64:
        """Give the extra cost of an open cell. Unless `fighting`, an enemy blocks the way."""
        occupant = self.view.creature_at(cell)
        if occupant is None or occupant is self.hero:
            if not self._knows_obstacles:
                self._knows_obstacles = True
                self._obstacles = self.view.remembered_obstacles()
            if cell < len(self._obstacles) and self._obstacles[cell]:
                return (PASSIVE_COST if fighting else IMPASSABLE) + self.danger_cost(cell)
            return self.danger_cost(cell)
        movable = not (occupant.large or occupant.flags & codes.ANCHORED != 0)
        if occupant.faction is self.hero.faction and movable:
            return ALLY_COST + self.danger_cost(cell)
        if not fighting or occupant.flags & codes.INVULNERABLE or not self.view.hostile(occupant):
            return IMPASSABLE
        asleep = occupant.brain.state == codes.PASSIVE
        return (PASSIVE_COST if asleep else ENEMY_COST) + self.danger_cost(cell)

    def vacant(self, cell: i64) -> bool:
        """Tell whether the hero could stand on a cell, as far as it knows."""
        return self.passability.open[cell] != 0 and self.view.creature_at(cell) is None

    def distance_rank(self, cell: i64) -> i64:
        """Rank cells that are otherwise equal: the nearer to the target, the lower."""
        return self.grid.squared(cell, self.here if self.goal == NOWHERE else self.goal)

    def beside(self, cell: i64) -> bool:
        """Tell whether a cell is next to the hero."""
        return self.grid.distance(self.here, cell) == 1


def move_to(cell: i64) -> Command | None:
    """Give the command to step to or strike a cell, unless that is NOWHERE."""
    return None if cell == NOWHERE else Command(MOVE, cell)
