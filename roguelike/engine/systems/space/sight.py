"""Who sees whom, and where a shot goes."""

from mypy_extensions import i64

from roguelike.engine.core.codes import INVISIBLE
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.geometry import Grid, includes
from roguelike.engine.model.bodies import acting_cell, acting_cells, cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.systems import stats


def sees_cell(fight: Fight, viewer: Entity, cell: i64) -> bool:
    """Tell whether a cell is in a creature's field of view."""
    eye = acting_cell(fight.grid, viewer, cell)
    return fight.ground.sight.view(eye)[cell] <= stats.sight(fight, viewer)


def sight_distance(ground: Ground, a: i64, b: i64) -> i64:
    """Give the sight radius at which creatures on two cells see each other, or UNSEEN."""
    sight = ground.sight
    radius: i64 = sight.view(a)[b]
    # An opaque cell shows as soon as its edge does, but a creature in it needs a two-way view.
    if radius == UNSEEN or (sight.open[a] and sight.open[b]):
        return radius
    return sight.view(b)[a]


def sees(fight: Fight, viewer: Entity, other: Entity) -> bool:
    """Tell whether one creature sees another."""
    if other.flags & INVISIBLE:
        return False
    return sight_gap(fight, viewer, other) <= stats.sight(fight, viewer)


def sight_gap(fight: Fight, viewer: Entity, other: Entity) -> i64:
    """Give the sight radius at which one creature sees any cell of another, or UNSEEN."""
    # The view is taken from the hero or the one who is seen, so that a crowd can share it.
    if not (viewer.large or other.large):
        return sight_distance(fight.ground, other.position.cell, viewer.position.cell)
    least: i64 = UNSEEN
    eyes = acting_cells(fight.grid, viewer)
    for cell in cells_of(fight.grid, other):
        for eye in eyes:
            if viewer is fight.hero:
                least = min(least, sight_distance(fight.ground, eye, cell))
            else:
                least = min(least, sight_distance(fight.ground, cell, eye))
    return least


def trace(fight: Fight, start: i64, offsets: list[int], length: i64, pierce: bool) -> list[int]:
    """List up to `length` cells along the offsets of a line, which repeat.

    It stops before a solid cell, and on one that blocks sight or, unless it pierces, is occupied.
    The body that it starts in does not stop it.
    """
    cells: list[int] = []
    base = start
    while offsets:
        for offset in offsets:
            cell = base + offset
            if len(cells) >= length or fight.ground.solid(cell):
                return cells
            cells.append(cell)
            if not fight.ground.sight.open[cell]:
                return cells
            occupant = fight.occupants[cell]
            if not pierce and occupant is not None and occupant is not fight.occupants[start]:
                return cells
        base += offsets[-1]
    return cells


def crosses(grid: Grid, start: i64, goal: i64, cells: list[int]) -> bool:
    """Tell whether one of some cells lies on the line between two others."""
    if not cells:
        return False
    return any(includes(cells, start + offset) for offset in grid.line(start, goal)[:-1])


def line_is_clear(fight: Fight, ground: Ground, start: i64, aim: i64, known_only: bool) -> bool:
    """Tell whether a shot would reach `aim`, on the true ground or as far as the hero knows."""
    for offset in fight.grid.line(start, aim):
        cell = start + offset
        if cell == aim:
            break
        if ground.solid(cell) or not ground.sight.open[cell]:
            return False
        occupant = fight.occupants[cell]
        if occupant is None or occupant is fight.occupants[start]:
            continue
        if occupant.sighting.visible or not known_only:
            return occupant is fight.occupants[aim]
    return True
