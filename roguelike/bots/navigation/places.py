"""The kinds of cell that tactics can name. Each is judged by what the hero knows."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u16

from roguelike.bots.situation import Place, Situation
from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.codes import HELPLESS
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import NEVER, NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.bodies import acting_cell, nearest_cell

_LONGEST_AMBUSH: Final = 12
_AHEAD: Final = 0.5
"""The squared cosine of 45 degrees."""


@final
class ByName(Place):
    """The arena's region of a name, if it has one, or else the terrain with that id or tag."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label
        self._terrain = b""
        self._cells = NO_CELLS

    def holds(self, situation: Situation, cell: i64) -> bool:
        region = situation.view.arena.region(self.label)
        if region is not None:
            return region.mask[cell] != 0
        return situation.ground.at(cell).labels.has(self.label)

    def among(self, situation: Situation) -> vec[i64] | None:
        region = situation.view.arena.region(self.label)
        if region is not None:
            return region.cells
        ground = situation.ground
        if ground.cells is not self._terrain:
            self._terrain = ground.cells
            self._cells = NO_CELLS
            for terrain in ground.kinds:
                if terrain.labels.has(self.label):
                    self._cells = extend(self._cells, ground.cells_with(terrain))
        return self._cells


@final
class Outside(Place):
    """The cells that are not in another place."""

    def __init__(self, place: Place) -> None:
        self.place: Final = place

    def holds(self, situation: Situation, cell: i64) -> bool:
        return not self.place.holds(situation, cell)


@final
class AllOf(Place):
    """The cells that are in all of several places."""

    def __init__(self, places: list[Place]) -> None:
        self.places: Final = vec[Place](places)

    def holds(self, situation: Situation, cell: i64) -> bool:
        for place in self.places:  # noqa: SIM110
            if not place.holds(situation, cell):
                return False
        return True

    def among(self, situation: Situation) -> vec[i64] | None:
        fewest: vec[i64] | None = None
        for place in self.places:
            cells = place.among(situation)
            if cells is not None and (fewest is None or len(cells) < len(fewest)):
                fewest = cells
        return fewest


@final
class AnyOf(Place):
    """The cells that are in any of several places."""

    def __init__(self, places: list[Place]) -> None:
        self.places: Final = vec[Place](places)

    def holds(self, situation: Situation, cell: i64) -> bool:
        for place in self.places:  # noqa: SIM110
            if place.holds(situation, cell):
                return True
        return False


@final
class Near(Place):
    """Cells within some steps of a known creature. No label stands for the target."""

    def __init__(self, label: Label | None, within: i64) -> None:
        self.label: Final = label
        self.within: Final = within
        self._situation: Situation | None = None
        self._centres = NO_CELLS

    def holds(self, situation: Situation, cell: i64) -> bool:
        grid = situation.grid
        if self.label is None:
            target = situation.target
            if target is not None and target.large:
                return grid.distance(nearest_cell(grid, target, cell), cell) <= self.within
            return situation.goal != NOWHERE and grid.distance(situation.goal, cell) <= self.within
        if self._situation is not situation:
            self._situation = situation
            self._centres = situation.view.last_known_cells(self.label)
        for centre in self._centres:  # noqa: SIM110
            if grid.distance(centre, cell) <= self.within:
                return True
        return False


@final
class Loot(Place):
    """Cells on which an item was seen. No label stands for any item."""

    def __init__(self, label: Label | None) -> None:
        self.label: Final = label

    def holds(self, situation: Situation, cell: i64) -> bool:
        return cell in situation.view.loot(self.label)

    def among(self, situation: Situation) -> vec[i64] | None:
        return situation.view.loot(self.label)


@final
class Unmarked(Place):
    """Cells on which no wind-up or delayed effect will land."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        return situation.struck_at(cell) == NEVER


@final
class ToStand(Place):
    """The cells of those places to stand that are due at one time."""

    def __init__(self, due: i64) -> None:
        self.due: Final = due

    def holds(self, situation: Situation, cell: i64) -> bool:
        for mark in situation.view.places_to_stand():
            if mark.due == self.due and mark.covers(cell):
                return situation.struck_at(cell) > self.due
        return False


@final
class Safe(Place):
    """Cells with no mark, hazard or harmful gas, and outside what the tactics avoid."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        return situation.danger_cost(cell) == 0


@final
class Cover(Place):
    """Cells that have no line of sight to the target."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        goal = situation.goal
        return goal != NOWHERE and _hidden(situation, goal, cell)


@final
class Ambush(Place):
    """Cover that the target cannot see into until its last step."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        walker = situation.goal
        if walker == NOWHERE or not _hidden(situation, walker, cell):
            return False
        distances = situation.passability.distances(cell)
        if steps(distances, walker) > _LONGEST_AMBUSH:
            return False
        while steps(distances, walker) > 2:
            walker = _next_to(situation, walker, distances, cell)
            if not _hidden(situation, walker, cell):
                return False
        return True


@final
class FiringLine(Place):
    """Cells from which a shot would reach the target."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        goal = situation.goal
        if goal == NOWHERE or _hidden(situation, goal, cell):
            return False
        return situation.view.clear_shot(cell, goal)


@final
class Behind(Place):
    """Cells to the rear of the way that the target faces."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        if situation.target is None:
            return False
        there = acting_cell(situation.grid, situation.target, cell)
        return situation.grid.alignment(there, there + situation.target.position.facing, cell) < 0.0


@final
class FacedBy(Place):
    """Cells just in front of a kind of creature that is in view and able to act, at its height."""

    def __init__(self, label: Label) -> None:
        self.label: Final = label

    def holds(self, situation: Situation, cell: i64) -> bool:
        grid = situation.grid
        ground = situation.ground
        for creature in situation.view.creatures:
            there = acting_cell(grid, creature, cell)
            if (
                grid.distance(there, cell) == 1
                and creature.kind.labels.has(self.label)
                and not creature.flags & HELPLESS
                and ground.at(there).height == ground.at(cell).height
                and grid.alignment(there, there + creature.position.facing, cell) >= _AHEAD
            ):
                return True
        return False


@final
class Chokepoint(Place):
    """Cells that the target and its friends can reach only in single file."""

    def holds(self, situation: Situation, cell: i64) -> bool:
        if situation.goal == NOWHERE:
            return False
        distances = situation.passability.distances(situation.goal)
        own = steps(distances, cell)
        gate = NOWHERE
        for offset in situation.grid.around:
            if steps(distances, cell + offset) <= own:
                if gate != NOWHERE:
                    return False
                gate = cell + offset
        if gate == NOWHERE:
            return False
        clear = situation.passability.open
        stride = situation.grid.stride
        return not (clear[gate - 1] or clear[gate + 1]) or not (
            clear[gate - stride] or clear[gate + stride]
        )


@final
class Lure(Place):
    """Cells that the target would have to stand in another place to attack."""

    def __init__(self, place: Place) -> None:
        self.place: Final = place

    def holds(self, situation: Situation, cell: i64) -> bool:
        goal = situation.goal
        if goal == NOWHERE:
            return False
        distances = situation.passability.distances(goal)
        if steps(distances, cell) == UNREACHABLE:
            return False
        return self.place.holds(situation, _next_to(situation, cell, distances, goal))


def _hidden(situation: Situation, viewer: i64, cell: i64) -> bool:
    return situation.ground.sight.view(viewer)[cell] == UNSEEN


def _next_to(situation: Situation, origin: i64, distances: vec[u16], goal: i64) -> i64:
    """Give the neighbouring cell by which a monster would go to a goal, or come from it."""
    best = origin
    best_score = UNREACHABLE << 20
    for offset in situation.grid.around:
        cell = origin + offset
        score = (steps(distances, cell) << 20) + situation.grid.squared(cell, goal)
        if score < best_score:
            best = cell
            best_score = score
    return best
