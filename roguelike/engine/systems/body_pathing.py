"""A large creature's choice of a step.

The cached distance maps are for one cell, so each step is found by a search of its own, which
also takes in hazards and other creatures.
"""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import blank_table
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import nearest_in_square, nearness
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS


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
    return nearness(fight.grid, nearest_in_square(fight.grid, corner, creature.size, goal), goal)


def body_step_toward(fight: Fight, creature: Entity, goal: i64) -> i64:
    """Choose the step to a goal, or else to the nearest place to it. NOWHERE if it is there.

    A creature with segments crosses its own tail only if nothing else gets it nearer.
    """
    step = _search(fight, creature, goal, creature.size > 1)
    if step == NOWHERE and creature.position.tail:
        return _search(fight, creature, goal, True)
    return step


def _search(fight: Fight, creature: Entity, goal: i64, over_self: bool) -> i64:
    grid = fight.grid
    origin = creature.position.cell
    footing = fight.ground.passability_for(creature.flags).open
    occupant = fight.occupants[goal]
    # Someone else's cell is reached from beside it, which a corner does too.
    enough: i64 = (
        0 if occupant is None or occupant is creature else nearness(grid, 0, grid.stride + 1)
    )
    least = _rank(fight, creature, origin, goal)
    best = NOWHERE
    # The first way found wins a tie, so the steps that point at the goal are tried first.
    around = sorted(grid.around, key=lambda offset: _rank(fight, creature, origin + offset, goal))
    tried = blank_table(grid.size)
    tried[origin] = 1
    reached = [origin]
    firsts = [NOWHERE]
    index = 0
    while index < len(reached) and least > enough:
        for offset in around:
            corner: i64 = reached[index] + offset
            if tried[corner]:
                continue
            tried[corner] = 1
            if _passable(fight, creature, footing, corner, over_self):
                reached.append(corner)
                firsts.append(firsts[index] if index else corner)
                rank = _rank(fight, creature, corner, goal)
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
