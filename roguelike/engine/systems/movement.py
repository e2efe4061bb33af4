"""Moving: the one relocation that steps, teleports and pushes share."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import REACTIVE
from roguelike.engine.systems.inventory import pick_up
from roguelike.engine.systems.rules import fire_at, run_place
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


def interrupt(fight: Fight, creature: Entity) -> None:
    """Make a creature lose the move that it is winding up."""
    windup = creature.brain.windup
    if windup is not None:
        creature.brain.windup = None
        fight.awake_stale = True
        fight.observer.interrupted(fight, creature, windup)


def relocate(fight: Fight, creature: Entity, cell: i64, manner: str) -> None:
    """Move a creature, and let the ground react. Whoever is on the cell takes the one left."""
    origin = creature.position.cell
    other = fight.occupants[cell]
    fight.occupants[origin] = other
    fight.occupants[cell] = creature
    creature.position.cell = cell
    if other is not None:
        other.position.cell = origin
    interrupt(fight, creature)
    fight.observer.moved(fight, creature, origin, manner)
    if other is not None:
        interrupt(fight, other)
        fight.observer.moved(fight, other, cell, manner)
        arrive(fight, other)
    elif fight.ground.features[origin] & REACTIVE:
        run_place(fight.ground.at(origin), codes.ON_EXIT, fight, creature, origin)
    arrive(fight, creature)


def swap(fight: Fight, creature: Entity, other: Entity) -> None:
    """Step onto a neighbour's cell, and give it the one left."""
    origin = creature.position.cell
    relocate(fight, creature, other.position.cell, "step")
    if creature.alive:
        fire_at(fight, codes.ON_STEP, creature, origin)


def arrive(fight: Fight, creature: Entity) -> None:
    """Run the `enter` rules of a creature's cell, and let the hero pick up what lies there."""
    cell = creature.position.cell
    if creature.alive and fight.ground.features[cell] & REACTIVE:
        run_place(fight.ground.at(cell), codes.ON_ENTER, fight, creature, cell)
    if creature is fight.hero and creature.alive:
        pick_up(fight, creature)


def teleport(fight: Fight, creature: Entity, cell: i64) -> None:
    """Move a creature without crossing the ground between."""
    origin = creature.position.cell
    relocate(fight, creature, cell, "teleport")
    if creature.alive:
        fire_at(fight, codes.ON_TELEPORT, creature, origin)


def walk(fight: Fight, creature: Entity, cell: i64) -> float:
    """Step to a neighbouring cell, if there is one, and give the turns that it took."""
    pace = 0.0 if cell == NOWHERE or creature.flags & codes.ROOTED else speed(fight, creature)
    if pace <= 0.0:
        return 1.0
    origin = creature.position.cell
    if creature.flags & codes.DIZZY:
        cell = origin + fight.grid.around[fight.dice.flat(0, 7)]
        if not can_stand(fight, creature.flags, cell):
            return 1.0 / pace
    if not creature.flags & codes.STIFF:
        creature.position.facing = cell - origin
    relocate(fight, creature, cell, "step")
    if creature.alive:
        fire_at(fight, codes.ON_STEP, creature, origin)
    return 1.0 / pace


def nearby(fight: Fight, origin: i64, count: i64, flags: i64) -> list[int]:
    """List up to `count` free cells, spreading out from `origin` without crossing walls."""
    found: list[int] = []
    reached = [origin]
    seen = {origin}
    index = 0
    while index < len(reached) and len(found) < count:
        cell = reached[index]
        index += 1
        if can_stand(fight, flags, cell):
            found.append(cell)
        for offset in fight.grid.around:
            if not fight.ground.solid(cell + offset) and cell + offset not in seen:
                seen.add(cell + offset)
                reached.append(cell + offset)
    return found
