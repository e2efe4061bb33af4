"""Who sees whom, and where a shot goes."""

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import USUAL_CELLS
from roguelike.engine.core.codes import INVISIBLE
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.geometry import Grid
from roguelike.engine.model.bodies import acting_cell, cells_of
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
    return _sight_between_bodies(fight, viewer, other)


def _sight_between_bodies(fight: Fight, viewer: Entity, other: Entity) -> i64:
    if not other.large:
        return _sight_to_cell(fight, viewer, other.position.cell)
    least: i64 = UNSEEN
    for cell in cells_of(fight.grid, other):
        least = min(least, _sight_to_cell(fight, viewer, cell))
    return least


def _sight_to_cell(fight: Fight, viewer: Entity, cell: i64) -> i64:
    least: i64 = UNSEEN
    for row in range(viewer.size):
        for column in range(viewer.size):
            eye = viewer.position.cell + row * fight.grid.stride + column
            if viewer is fight.hero:
                least = min(least, sight_distance(fight.ground, eye, cell))
            else:
                least = min(least, sight_distance(fight.ground, cell, eye))
    return least


def trace(fight: Fight, start: i64, offsets: vec[i64], length: i64, pierce: bool) -> vec[i64]:
    """List up to `length` cells along the offsets of a line, which repeat.

    It stops before a solid cell, and on one that blocks sight or, unless it pierces, is occupied.
    The body that it starts in does not stop it.
    """
    cells = vec[i64](capacity=max(0, min(length, USUAL_CELLS)))
    return with_trace(cells, fight, start, offsets, length, pierce)


def with_trace(
    cells: vec[i64], fight: Fight, start: i64, offsets: vec[i64], length: i64, pierce: bool
) -> vec[i64]:
    """Add those to a list that is being made."""
    not_solid = fight.ground.flying.open
    clear = fight.ground.sight.open
    most = len(cells) + length
    base = start
    while len(offsets) > 0:
        for offset in offsets:
            cell = base + offset
            if len(cells) >= most or not not_solid[cell]:
                return cells
            cells = append(cells, cell)
            if not (clear[cell] and (pierce or _lets_through(fight, start, cell))):
                return cells
        base += offsets[-1]
    return cells


def _lets_through(fight: Fight, start: i64, cell: i64) -> bool:
    occupant = fight.occupants[cell]
    return occupant is None or occupant is fight.occupants[start]


def crosses(grid: Grid, start: i64, goal: i64, cells: vec[i64]) -> bool:
    """Tell whether one of some cells lies on the line between two others."""
    if len(cells) == 0:
        return False
    return any(start + offset in cells for offset in grid.line(start, goal)[:-1])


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
