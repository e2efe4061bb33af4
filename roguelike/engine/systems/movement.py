"""Moving: the one relocation that steps, teleports and pushes share."""

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.cells import NO_CELLS, USUAL_CELLS
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import cells_of, square_at
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import REACTIVE
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.inventory import pick_up
from roguelike.engine.systems.projectiles import run_into
from roguelike.engine.systems.roster import fill_cells
from roguelike.engine.systems.rules import (
    fire_at,
    run_ground,
    run_place,
    run_terrains,
    run_trigger,
)
from roguelike.engine.systems.space.exits import is_marked, spare_moved_hero
from roguelike.engine.systems.space.marks import mark_on, marks_against, move_windup
from roguelike.engine.systems.stats import speed


def vacant(fight: Fight, cell: i64) -> bool:
    """Tell whether a creature could be put on a cell, though it might fall."""
    return fight.occupants[cell] is None and not fight.ground.solid(cell)


def can_stand(fight: Fight, flags: i64, cell: i64) -> bool:
    """Tell whether a creature with these flags could stand on a cell now."""
    return fight.occupants[cell] is None and fight.ground.passability_for(flags).open[cell] != 0


def immobile(fight: Fight, creature: Entity) -> bool:
    """Tell whether a creature cannot step at all."""
    return creature.flags & codes.ROOTED != 0 or speed(fight, creature) <= 0.0


def fits(fight: Fight, footing: bytes, corner: i64, size: i64, mover: Entity | None) -> bool:
    """Tell whether a square is on open, empty cells, or on cells that its mover already fills."""
    for row in range(size):
        for column in range(size):
            cell = corner + row * fight.grid.stride + column
            occupant = fight.occupants[cell]
            if not (footing[cell] != 0 if occupant is None else occupant is mover):
                return False
    return True


def has_room(fight: Fight, creature: Entity, corner: i64) -> bool:
    """Tell whether a creature could stand somewhere else now."""
    footing = fight.ground.passability_for(creature.flags).open
    return fits(fight, footing, corner, creature.size, creature)


def corner_over(fight: Fight, flags: i64, cell: i64, size: i64, mover: Entity | None) -> i64:
    """Find where a square can stand so that it covers a cell, most nearly centred, or NOWHERE.

    Of two such places, a mover takes the nearer.
    """
    grid = fight.grid
    footing = fight.ground.passability_for(flags).open
    best = NOWHERE
    least: i64 = 0
    for down in range(size):
        for across in range(size):
            corner = grid.shifted(cell, -across, -down)
            if corner == NOWHERE:
                continue
            rank = (abs(2 * across + 1 - size) + abs(2 * down + 1 - size)) << 20
            if mover is not None:
                rank += grid.squared(corner, mover.position.cell)
            if (best == NOWHERE or rank < least) and fits(fight, footing, corner, size, mover):
                best = corner
                least = rank
    return best


def relocate(fight: Fight, creature: Entity, cell: i64, manner: str) -> None:
    """Move a creature, and let the ground react. Whoever is on the cell takes the one left."""
    if creature.large:
        _relocate_body(fight, creature, cell, manner)
        return
    origin = creature.position.cell
    other = fight.occupants[cell]
    fight.occupants[origin] = other
    fight.occupants[cell] = creature
    creature.position.cell = cell
    if other is not None:
        other.position.cell = origin
    _report(fight, creature, origin, manner)
    if other is not None:
        _report(fight, other, cell, manner)
        arrive(fight, other)
    elif fight.ground.features[origin] & REACTIVE:
        run_place(fight.ground.at(origin), codes.ON_EXIT, fight, creature, origin)
    arrive(fight, creature)


def _report(fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
    windup = creature.brain.windup
    if windup is not None:
        move_windup(fight, creature, windup, origin)
    fight.observer.moved(fight, creature, origin, manner)
    if creature is fight.hero and fight.encounter.leaves_exit:
        spare_moved_hero(fight, origin)


def _relocate_body(fight: Fight, creature: Entity, corner: i64, manner: str) -> None:
    before = cells_of(fight.grid, creature)
    fill_cells(fight, creature, None)
    _put(fight, creature, corner, manner)
    _report(fight, creature, before[0], manner)
    _settle(fight, creature, before, corner)


def relocate_all(fight: Fight, creatures: list[Entity], corners: vec[i64], manner: str) -> None:
    """Move creatures at once to places that are then free, and only then let the ground react."""
    before = vec[vec[i64]]([cells_of(fight.grid, creature) for creature in creatures])
    for creature in creatures:
        fill_cells(fight, creature, None)
    # The heads come first, so that no tail is laid where another creature lands.
    for index, creature in enumerate(creatures):
        for cell in square_at(fight.grid, corners[index], creature.size):
            fight.occupants[cell] = creature
    for index, creature in enumerate(creatures):
        _put(fight, creature, corners[index], manner)
    for index, creature in enumerate(creatures):
        _report(fight, creature, before[index][0], manner)
    for index, creature in enumerate(creatures):
        _settle(fight, creature, before[index], corners[index])


def _put(fight: Fight, creature: Entity, corner: i64, manner: str) -> None:
    """Put a lifted creature down. Segments follow the head, or coil up under one that teleports."""
    position = creature.position
    origin = position.cell
    if creature.kind.segments > 0:
        passed = [origin + offset for offset in fight.grid.line(origin, corner)[:-1]]
        trail = [*passed[::-1], origin, *position.tail][: creature.kind.segments]
        crossed = manner != "teleport" and all(
            cell == corner or vacant(fight, cell) for cell in trail
        )
        position.tail = vec[i64](trail) if crossed else NO_CELLS
    position.cell = corner
    fill_cells(fight, creature, creature)


def _settle(fight: Fight, creature: Entity, before: vec[i64], corner: i64) -> None:
    """Run the rules of the cells that a creature has left, and of those that it has come onto."""
    left = vec[i64]([cell for cell in before if fight.occupants[cell] is None])
    if creature.large:
        run_terrains(fight, creature, codes.ON_EXIT, left)
    elif len(left) > 0 and creature.alive:
        run_place(fight.ground.at(left[0]), codes.ON_EXIT, fight, creature, left[0])
    if creature.position.cell != corner:
        return
    if creature.large:
        entered = fight.grid.without(cells_of(fight.grid, creature), before)
        run_terrains(fight, creature, codes.ON_ENTER, entered)
        if fight.delayed:
            run_into(fight, creature)
    else:
        arrive(fight, creature)


def _go(fight: Fight, creature: Entity, cell: i64, manner: str, trigger: i64) -> None:
    """Step or teleport, and run the creature's rules for that."""
    origin = creature.position.cell
    left = mark_on(fight, creature) if creature.triggers & (1 << codes.ON_DODGE) else None
    if left is not None and is_marked(marks_against(fight, creature), cell):
        # A projectile there may hit at once, and so leave no mark.
        left = None
    relocate(fight, creature, cell, manner)
    if creature.alive:
        fire_at(fight, trigger, creature, origin)
    if left is not None and creature.alive and mark_on(fight, creature) is None:
        scope = Scope(fight, creature, fight.find(left.owner))
        scope.cell = origin
        run_trigger(codes.ON_DODGE, scope)


def swap(fight: Fight, creature: Entity, other: Entity) -> None:
    """Step onto a neighbour's cell, and give it the one left."""
    _go(fight, creature, other.position.cell, "step", codes.ON_STEP)


def arrive(fight: Fight, creature: Entity) -> None:
    """Run the `enter` rules of a creature's cell, and meet the projectiles and items there."""
    if creature.alive and (
        creature.large or fight.ground.features[creature.position.cell] & REACTIVE
    ):
        run_ground(fight, creature, codes.ON_ENTER)
    if fight.delayed:
        run_into(fight, creature)
    if creature is fight.hero and creature.alive:
        pick_up(fight, creature)


def teleport(fight: Fight, creature: Entity, cell: i64) -> None:
    """Move a creature without crossing the ground between."""
    _go(fight, creature, cell, "teleport", codes.ON_TELEPORT)


def walk(fight: Fight, creature: Entity, cell: i64) -> float:
    """Step to a neighbouring cell, if there is one, and give the turns that it took."""
    pace = 0.0 if cell == NOWHERE or creature.flags & codes.ROOTED else speed(fight, creature)
    if pace <= 0.0:
        return 1.0
    origin = creature.position.cell
    if creature.flags & codes.DIZZY:
        cell = origin + fight.grid.around[fight.dice.flat(0, 7)]
        if not has_room(fight, creature, cell):
            return 1.0 / pace
    if not creature.flags & codes.STIFF:
        creature.position.facing = cell - origin
    _go(fight, creature, cell, "step", codes.ON_STEP)
    return 1.0 / pace


def nearby(fight: Fight, origin: i64, count: i64, flags: i64) -> vec[i64]:
    """List up to `count` free cells, spreading out from `origin` without crossing walls."""
    found = vec[i64](capacity=USUAL_CELLS)
    reached = vec[i64]([origin], capacity=USUAL_CELLS)
    not_solid = fight.ground.flying.open
    seen = fight.grid.scratch()
    seen.add(origin)
    index: i64 = 0
    while index < len(reached) and len(found) < count:
        cell = reached[index]
        index += 1
        if can_stand(fight, flags, cell):
            found = append(found, cell)
        for offset in fight.grid.around:
            if not_solid[cell + offset] and seen.add(cell + offset):
                reached = append(reached, cell + offset)
    return found
