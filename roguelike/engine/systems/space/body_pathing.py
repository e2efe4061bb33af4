"""A large creature's choice of a step.

Each step is found by a search of its own, which takes in hazards and other creatures. On a large
map the search is cut short, and a cached distance map for the body's size leads it instead.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u16

from roguelike.engine.core import codes
from roguelike.engine.core.cells import USUAL_CELLS, sorted_by
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import NO_MAP, UNREACHABLE, steps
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
    if step == NOWHERE and len(creature.position.tail) > 0:
        return _search(fight, creature, goal, route, True)
    return step


def _route(fight: Fight, creature: Entity, goal: i64) -> vec[u16]:
    """Give the distance map to follow, or NO_MAP if the search finds the way by itself."""
    if fight.grid.width * fight.grid.height <= _MOST_PLACES:
        return NO_MAP
    route = _map_to_nearest_place(fight, creature, goal)
    if len(route) == 0:
        return NO_MAP
    left = steps(route, creature.position.cell)
    # On a detour it looks for a place nearer than it has been, or the map would lead it back.
    brain = creature.brain
    if brain.blocked == 0 or not brain.blocked <= left <= brain.blocked + _LONGEST_DETOUR:
        brain.blocked = left
    return route if left > _NEAR else NO_MAP


def _map_to_nearest_place(fight: Fight, creature: Entity, goal: i64) -> vec[u16]:
    """Give the distances to the place nearest to a goal that the creature could walk to."""
    places = fight.ground.places_for(creature.flags, creature.size)
    origin = creature.position.cell
    if not places.open[origin]:
        return NO_MAP
    cut_off: list[vec[u16]] = []
    for radius in (creature.size, creature.size + 4 * _NEAR):
        corners = places.only_open(fight.grid.square(goal, radius))
        ranks = vec[i64]([_rank(fight, creature, corner, goal) for corner in corners])
        for corner in sorted_by(corners, ranks):
            if all(steps(other, corner) == UNREACHABLE for other in cut_off):
                route = places.distances(corner)
                if steps(route, origin) != UNREACHABLE:
                    return route
                cut_off.append(route)
    return NO_MAP


def _search(fight: Fight, creature: Entity, goal: i64, route: vec[u16], over_self: bool) -> i64:
    grid = fight.grid
    origin = creature.position.cell
    footing = fight.ground.passability_for(creature.flags).open
    has_route = len(route) > 0
    occupant = fight.occupants[goal]
    enough: i64 = 0
    if has_route:
        enough = creature.brain.blocked - 1
    elif occupant is not None and occupant is not creature:
        # Someone else's cell is reached from beside it, which a corner does too.
        enough = nearness(grid, 0, grid.stride + 1)
    least = steps(route, origin) if has_route else _rank(fight, creature, origin, goal)
    best = NOWHERE
    # The first way found wins a tie, so the steps that point at the goal are tried first.
    ranks = vec[i64]([_rank(fight, creature, origin + offset, goal) for offset in grid.around])
    around = sorted_by(grid.around, ranks)
    if has_route:
        # The map's own step is usually free, which saves the search.
        for offset in around:
            gains = steps(route, origin + offset) <= enough
            if gains and _passable(fight, creature, footing, origin + offset, over_self):
                return origin + offset
    tried = grid.scratch()
    tried.add(origin)
    reached = vec[i64]([origin], capacity=USUAL_CELLS)
    firsts = vec[i64]([NOWHERE], capacity=USUAL_CELLS)
    index: i64 = 0
    while index < min(len(reached), _MOST_PLACES) and least > enough:
        for offset in around:
            corner: i64 = reached[index] + offset
            if not tried.add(corner) or fight.ground.solid(corner):
                continue
            if _passable(fight, creature, footing, corner, over_self):
                reached = append(reached, corner)
                firsts = append(firsts, firsts[index] if index else corner)
                rank = steps(route, corner) if has_route else _rank(fight, creature, corner, goal)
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
