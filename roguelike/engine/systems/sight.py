"""Who sees whom, and where a shot goes."""

from mypy_extensions import i64

from roguelike.engine.core.codes import INVISIBLE
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.systems import stats


def sees_cell(fight: Fight, viewer: Entity, cell: i64) -> bool:
    """Tell whether a cell is in a creature's field of view."""
    return fight.ground.sight.view(viewer.position.cell)[cell] <= stats.sight(fight, viewer)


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
    # The view is taken from the one who is seen, so that a crowd can share it.
    radius = sight_distance(fight.ground, other.position.cell, viewer.position.cell)
    return radius <= stats.sight(fight, viewer)


def trace(fight: Fight, start: i64, aim: i64, length: i64, pierce: bool) -> list[int]:
    """List the cells of a line through `aim`, for up to `length` cells.

    It stops before a solid cell, and on one that blocks sight or, unless it pierces, is occupied.
    """
    cells: list[int] = []
    offsets = fight.grid.line(start, aim)
    base = start
    while offsets:
        for offset in offsets:
            cell = base + offset
            if len(cells) >= length or fight.ground.solid(cell):
                return cells
            cells.append(cell)
            if not fight.ground.sight.open[cell]:
                return cells
            if not pierce and fight.occupants[cell] is not None:
                return cells
        base += offsets[-1]
    return cells


def line_is_clear(fight: Fight, ground: Ground, start: i64, aim: i64, known_only: bool) -> bool:
    """Tell whether a shot would reach `aim`, on the true ground or as far as the hero knows."""
    for offset in fight.grid.line(start, aim):
        cell = start + offset
        if cell == aim:
            break
        if ground.solid(cell) or not ground.sight.open[cell]:
            return False
        occupant = fight.occupants[cell]
        if occupant is not None and (occupant.sighting.visible or not known_only):
            return False
    return True
