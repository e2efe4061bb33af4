"""A creature's choice of a step, towards a goal or away from a threat.

The cached distance maps know only the terrain that blocks. A creature follows one until hazards
or other creatures stop it. Then it takes a detour, on a map that is made for that one step.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u16

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.core.map_cache import UNREACHABLE, distance_map, steps
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.systems.space.body_pathing import body_step_away, body_step_toward

_PATIENCE: Final = 3
"""The steps without progress after which a creature stops waiting for others to move on."""


def _avoided(creature: Entity) -> i64:
    return 0 if creature.flags & codes.FLYING else HAZARDOUS


def step_toward(fight: Fight, creature: Entity, goal: i64, detours: bool = True) -> i64:
    """Choose the neighbouring cell that leads to a goal, or NOWHERE."""
    if creature.large:
        return body_step_toward(fight, creature, goal)
    origin = creature.position.cell
    if origin == goal:
        return NOWHERE
    brain = creature.brain
    passability = fight.ground.passability_for(creature.flags)
    distances = passability.distances(goal)
    left = steps(distances, origin)
    if brain.blocked < _PATIENCE or not detours:
        cell = _descend(fight, creature, goal, passability.open, distances)
        if (
            not detours
            or left == UNREACHABLE
            or (cell != NOWHERE and steps(distances, cell) < left)
        ):
            brain.blocked = 0
            return cell
        brain.blocked += 1 if _behind_others(fight, creature, distances) else _PATIENCE
        if brain.blocked < _PATIENCE:
            return cell
    # It keeps to the detour until it arrives, since the cached map would lead it back.
    clear = _clear_cells(fight, creature, passability.open)
    detour = distance_map(fight.grid, clear, goal, origin)
    cell = _descend(fight, creature, goal, passability.open, detour)
    if cell == NOWHERE or steps(detour, cell) <= 1:
        brain.blocked = 0
    return cell


def _descend(fight: Fight, creature: Entity, goal: i64, footing: bytes, distances: vec[u16]) -> i64:
    """Choose the free neighbour with the fewest steps left. It never loses ground."""
    origin = creature.position.cell
    grid = fight.grid
    features = fight.ground.features
    avoided = _avoided(creature)
    least = min(steps(distances, origin), UNREACHABLE - 1)
    # No step can beat the straight one if it gains ground, and it usually does.
    straight = grid.closest_neighbour(origin, goal)
    gains = steps(distances, straight) == least - 1 and not features[straight] & avoided
    if gains and footing[straight] and fight.occupants[straight] is None:
        return straight
    best = NOWHERE
    nearest: i64 = 0
    for offset in grid.around:
        cell = origin + offset
        left = steps(distances, cell)
        if left > least or not footing[cell] or features[cell] & avoided:
            continue
        squared = grid.squared(cell, goal)
        better = best == NOWHERE or left < least or squared < nearest
        if better and fight.occupants[cell] is None:
            best = cell
            least = left
            nearest = squared
    return best


def _behind_others(fight: Fight, creature: Entity, distances: vec[u16]) -> bool:
    """Tell whether a step that gains ground is taken by a creature that may move on."""
    origin = creature.position.cell
    for offset in fight.grid.around:
        other = fight.occupants[origin + offset]
        nearer = steps(distances, origin + offset) < steps(distances, origin)
        if nearer and other is not None and other.brain.state != codes.PASSIVE:
            return True
    return False


def _clear_cells(fight: Fight, creature: Entity, footing: bytes) -> vec[u8]:
    """Give the open cells without the hazards, and without those that others stand on."""
    clear = vec[u8](footing)
    if _avoided(creature):
        for cell in fight.ground.hazards():
            clear[cell] = 0
    for other in fight.creatures:
        clear[other.position.cell] = int(other is creature)
        if other.large:
            for cell in cells_of(fight.grid, other):
                clear[cell] = 0
    return clear


def step_away(fight: Fight, creature: Entity, threat: i64) -> i64:
    """Choose the neighbouring cell furthest from a threat, or NOWHERE when cornered."""
    if creature.large:
        return body_step_away(fight, creature, threat)
    origin = creature.position.cell
    grid = fight.grid
    features = fight.ground.features
    passability = fight.ground.passability_for(creature.flags)
    distances = passability.distances(threat)
    avoided = _avoided(creature)
    best = NOWHERE
    most = steps(distances, origin)
    furthest = grid.squared(origin, threat)
    for offset in grid.around:
        cell = origin + offset
        left = steps(distances, cell)
        if left < most or not passability.open[cell] or features[cell] & avoided:
            continue
        squared = grid.squared(cell, threat)
        if (left > most or squared > furthest) and fight.occupants[cell] is None:
            best = cell
            most = left
            furthest = squared
    return best
