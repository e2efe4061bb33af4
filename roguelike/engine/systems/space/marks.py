"""Marked cells: which marks threaten whom, and losing, moving or narrowing one."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.definitions import Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.space.sight import crosses

NO_MARKS: Final[list[Mark]] = []


def all_marks(fight: Fight) -> list[Mark]:
    """List the wind-ups, then the delayed effects and projectiles."""
    windups = [one.brain.windup for one in fight.creatures if one.brain.windup is not None]
    return windups + fight.delayed


def marks_against(fight: Fight, creature: Entity) -> list[Mark]:
    """List the marks that would hit a creature on their cells. Do not change the list."""
    marks = NO_MARKS
    for mark in fight.delayed:
        if not mark.spares(creature.id, creature.faction):
            marks = _with_mark(marks, mark)
    for other in _may_wind_up(fight):
        windup = other.brain.windup
        if windup is not None and other is not creature:
            marks = _with_mark(marks, windup)
    return marks


def _with_mark(marks: list[Mark], mark: Mark) -> list[Mark]:
    if marks is NO_MARKS:
        return [mark]
    marks.append(mark)
    return marks


def _may_wind_up(fight: Fight) -> list[Entity]:
    """Leave out dormant creatures if they are known. Listing them anew is the scheduler's part."""
    return fight.creatures if fight.awake_stale else fight.awake


def mark_on(fight: Fight, creature: Entity) -> Mark | None:
    """Give the first of those that would hit it where it is."""
    for mark in fight.delayed:
        if stands_in(fight, creature, mark) and not mark.spares(creature.id, creature.faction):
            return mark
    for other in _may_wind_up(fight):
        windup = other.brain.windup
        if windup is not None and other is not creature and stands_in(fight, creature, windup):
            return windup
    return None


def stands_in(fight: Fight, creature: Entity, mark: Mark) -> bool:
    """Tell whether any cell of a creature is marked."""
    if creature.large:
        return mark.covers_any(cells_of(fight.grid, creature))
    return mark.covers(creature.position.cell)


def interrupt(fight: Fight, creature: Entity) -> None:
    """Make a creature lose the move that it is winding up."""
    windup = creature.brain.windup
    if windup is not None:
        creature.brain.windup = None
        fight.awake_stale = True
        fight.observer.interrupted(fight, creature, windup)


def follows_owner(windup: Mark) -> bool:
    """Tell whether a wind-up moves with its owner."""
    return isinstance(windup.cause, Move) and windup.cause.follows


def is_fixed(windup: Mark) -> bool:
    """Tell whether a wind-up stays where it is when its owner is moved."""
    return isinstance(windup.cause, Move) and windup.cause.fixed


def move_windup(fight: Fight, creature: Entity, windup: Mark, origin: i64) -> None:
    """Shift the wind-up of a creature that was moved. It is lost unless it follows or is fixed."""
    if is_fixed(windup):
        return
    if not follows_owner(windup):
        interrupt(fight, creature)
        return
    grid = fight.grid
    dx, dy = grid.between(origin, creature.position.cell)
    shifted = vec[i64]([grid.shifted(cell, dx, dy) for cell in windup.cells])
    if NOWHERE in shifted:
        shifted = vec[i64]([cell for cell in shifted if cell != NOWHERE])
    cells = fight.ground.flying.only_open(shifted)
    if len(cells) < len(shifted) and _is_shot(windup):
        walls = grid.without(shifted, cells)
        cells = _before_walls(fight, cells, creature.position.cell, creature.size, walls)
    aim = NOWHERE if windup.aim == NOWHERE else grid.shifted(windup.aim, dx, dy)
    moved = Mark(windup.cause, windup.owner, windup.due, cells, aim)
    creature.brain.windup = moved
    fight.observer.shifted(fight, creature, windup, moved)


def replace_mark(fight: Fight, old: Mark, new: Mark) -> None:
    """Put a mark in the place of one that covered more."""
    fight.delayed = [new if mark is old else mark for mark in fight.delayed]
    for creature in fight.creatures:
        if creature.brain.windup is old:
            creature.brain.windup = new
    fight.observer.narrowed(fight, old, new)


def stop_rays(fight: Fight, walls: vec[i64]) -> None:
    """Unmark the cells of lines, shots and cones that lie behind new walls."""
    for mark in fight.delayed:
        if _is_shot(mark):
            _stop_ray(fight, mark, mark.aim, 1, walls)
    for creature in fight.creatures:
        windup = creature.brain.windup
        if windup is not None and _is_shot(windup):
            _stop_ray(fight, windup, creature.position.cell, creature.size, walls)


def _is_shot(mark: Mark) -> bool:
    cause = mark.cause
    if isinstance(cause, Move):
        return cause.area is not None and cause.area.is_shot()
    return cause.shot


def _stop_ray(fight: Fight, mark: Mark, corner: i64, size: i64, walls: vec[i64]) -> None:
    if mark.covers_any(walls):
        replace_mark(fight, mark, mark.only(_before_walls(fight, mark.cells, corner, size, walls)))


def _before_walls(
    fight: Fight, cells: vec[i64], corner: i64, size: i64, walls: vec[i64]
) -> vec[i64]:
    """Keep those cells of rays from a square that are neither in some walls nor behind them."""
    grid = fight.grid
    kept = vec[i64](capacity=len(cells))
    for cell in fight.ground.flying.only_open(cells):
        if not crosses(grid, grid.nearest_in_square(corner, size, cell), cell, walls):
            kept = append(kept, cell)
    return kept
