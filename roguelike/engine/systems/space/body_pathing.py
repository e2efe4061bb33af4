"""A large creature's choice of a step.

Each step is found by a search of its own, which takes in hazards and other creatures. On a large
map the search is cut short, and a cached distance map for the body's size leads it instead.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.bodies import nearness
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS

_MOST_PLACES: Final = 1024
"""The places that one search tries. On a map with no more cells, it tries them all."""
_NEAR: Final = 6
"""The steps from the goal within which the search needs no map."""
_LONGEST_DETOUR: Final = 32


def _passable(fight: Fight, creature: Entity, footing: bytes, corner: i64, over_self: bool) -> bool:
    avoided = 0 if creature.flags & codes.FLYING else HAZARDOUS
    for row in range(creature.size):
        for column in range(creature.size):
            cell = corner + row * fight.grid.stride + column
            occupant = fight.occupants[cell]
            if occupant is None:
                if not footing[cell] or fight.ground.features[cell] & avoided:
                    return False
            elif not (over_self and occupant is creature):
                return False
    return True


def _rank(fight: Fight, creature: Entity, corner: i64, goal: i64) -> i64:
    return nearness(fight.grid, fight.grid.nearest_in_square(corner, creature.size, goal), goal)


def body_step_toward(fight: Fight, creature: Entity, goal: i64) -> i64:
    """Choose the step to a goal, or else to the nearest place to it. NOWHERE if it is there.

    A creature with segments crosses its own tail only if nothing else gets it nearer.
    """
    route = _route(fight, creature, goal)
    step = _search(fight, creature, goal, route, creature.size > 1)
    if step == NOWHERE and creature.position.tail:
        return _search(fight, creature, goal, route, True)
    return step


def _route(fight: Fight, creature: Entity, goal: i64) -> bytes | None:
    """Give the distance map to follow, or None if the search finds the way by itself."""
    if fight.grid.width * fight.grid.height <= _MOST_PLACES:
        return None
    route = _map_to_nearest_place(fight, creature, goal)
    if route is None:
        return None
    left = steps(route, creature.position.cell)
    # On a detour it looks for a place nearer than it has been, or the map would lead it back.
    brain = creature.brain
    if brain.blocked == 0 or not brain.blocked <= left <= brain.blocked + _LONGEST_DETOUR:
        brain.blocked = left
    return route if left > _NEAR else None


def _map_to_nearest_place(fight: Fight, creature: Entity, goal: i64) -> bytes | None:
    """Give the distances to the place nearest to a goal that the creature could walk to."""
    places = fight.ground.places_for(creature.flags, creature.size)
    origin = creature.position.cell
    if not places.open[origin]:
        return None
    cut_off: list[bytes] = []
    for radius in (creature.size, creature.size + 4 * _NEAR):
        corners = [corner for corner in fight.grid.square(goal, radius) if places.open[corner]]
        for corner in sorted(corners, key=lambda each: _rank(fight, creature, each, goal)):
            if all(steps(other, corner) == UNREACHABLE for other in cut_off):
                route = places.distances(corner)
                if steps(route, origin) != UNREACHABLE:
                    return route
                cut_off.append(route)
    return None


def _search(fight: Fight, creature: Entity, goal: i64, route: bytes | None, over_self: bool) -> i64:
    grid = fight.grid
    origin = creature.position.cell
    footing = fight.ground.passability_for(creature.flags).open
    occupant = fight.occupants[goal]
    enough: i64 = 0
    if route is not None:
        enough = creature.brain.blocked - 1
    elif occupant is not None and occupant is not creature:
        # Someone else's cell is reached from beside it, which a corner does too.
        enough = nearness(grid, 0, grid.stride + 1)
    least = _rank(fight, creature, origin, goal) if route is None else steps(route, origin)
    best = NOWHERE
    # The first way found wins a tie, so the steps that point at the goal are tried first.
    around = sorted(grid.around, key=lambda offset: _rank(fight, creature, origin + offset, goal))
    if route is not None:
        # The map's own step is usually free, which saves making a table as large as the map.
        for offset in around:
            gains = steps(route, origin + offset) <= enough
            if gains and _passable(fight, creature, footing, origin + offset, over_self):
                return origin + offset
    untried = vec[u8](fight.ground.flying.open)
    untried[origin] = 0
    reached = [origin]
    firsts = [NOWHERE]
    index = 0
    while index < min(len(reached), _MOST_PLACES) and least > enough:
        for offset in around:
            corner: i64 = reached[index] + offset
            if not untried[corner]:
                continue
            untried[corner] = 0
            if _passable(fight, creature, footing, corner, over_self):
                reached.append(corner)
                firsts.append(firsts[index] if index else corner)
                rank = (
                    _rank(fight, creature, corner, goal) if route is None else steps(route, corner)
                )
                if rank < least:
                    least = rank
                    best = firsts[-1]
        index += 1
    return best


def body_step_away(fight: Fight, creature: Entity, threat: i64) -> i64:
    """Choose the step that leads furthest from a threat, or NOWHERE when cornered."""
    origin = creature.position.cell
    footing = fight.ground.passability_for(creature.flags).open
    most = _rank(fight, creature, origin, threat)
    best = NOWHERE
    for offset in fight.grid.around:
        rank = _rank(fight, creature, origin + offset, threat)
        if rank > most and _passable(fight, creature, footing, origin + offset, True):
            most = rank
            best = origin + offset
    return best
