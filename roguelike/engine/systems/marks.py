"""Marked cells: losing or moving a wind-up, stepping out of a mark, and leaving a way out."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.dice import draw
from roguelike.engine.core.geometry import table_of
from roguelike.engine.core.limits import NEVER, NOWHERE
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.definitions import Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems import stats


def marks_against(fight: Fight, creature: Entity) -> list[Mark]:
    """List the marks that would hit a creature on their cells."""
    marks = [mark for mark in fight.delayed if not mark.spares(creature.id, creature.faction)]
    for other in fight.creatures:
        if other.brain.windup is not None and other is not creature:
            marks.append(other.brain.windup)
    return marks


def mark_on(fight: Fight, creature: Entity) -> Mark | None:
    """Give a mark that would hit a creature where it is."""
    for mark in marks_against(fight, creature):
        if mark.covers(creature.position.cell):
            return mark
        if creature.large and mark.covers_any(cells_of(fight.grid, creature)):
            return mark
    return None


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


def move_windup(fight: Fight, creature: Entity, windup: Mark, origin: i64) -> None:
    """Shift the wind-up of a creature that has been moved, if it follows. If not, it is lost."""
    if not follows_owner(windup):
        interrupt(fight, creature)
        return
    grid = fight.grid
    dx, dy = grid.between(origin, creature.position.cell)
    shifted: list[int] = [grid.shifted(cell, dx, dy) for cell in windup.cells]
    cells = [cell for cell in shifted if cell != NOWHERE and not fight.ground.solid(cell)]
    aim = NOWHERE if windup.aim == NOWHERE else grid.shifted(windup.aim, dx, dy)
    moved = Mark(windup.cause, windup.owner, windup.due, cells, aim)
    creature.brain.windup = moved
    fight.observer.shifted(fight, creature, windup, moved)


def hero_step(fight: Fight) -> i64:
    """Give the ticks that a step takes the hero, or NEVER if it cannot step."""
    hero = fight.hero
    pace = stats.speed(fight, hero)
    return stats.duration(fight, hero, 1.0 / pace) if pace > 0.0 else NEVER


def steps_before(fight: Fight, start: i64, due: i64) -> i64:
    """Count the steps that the hero can begin from one time up to another."""
    step = hero_step(fight)
    if fight.hero.flags & codes.ROOTED or step == NEVER or due < start:
        return 0
    return 1 + (due - start) // step


def landing_at(fight: Fight, due: i64) -> list[Mark]:
    """List the marks that land so close to a time that no step of the hero's fits between."""
    step = hero_step(fight)
    return [mark for mark in marks_against(fight, fight.hero) if abs(mark.due - due) < step]


def is_marked(marks: list[Mark], cell: i64) -> bool:
    """Tell whether any of some marks covers a cell."""
    for mark in marks:  # noqa: SIM110
        if mark.covers(cell):
            return True
    return False


def within_steps(fight: Fight, start: i64, steps: i64) -> list[int]:
    """List the cells that the hero could walk to over safe ground, `start` first."""
    hero = fight.hero
    footing = fight.ground.passability_for(hero.flags).open
    seen = bytearray(fight.grid.size)
    seen[start] = 1
    reached = [start]
    first = 0
    while first < len(reached) and steps > 0:
        last = len(reached)
        for index in range(first, last):
            for offset in fight.grid.around:
                cell: i64 = reached[index] + offset
                if seen[cell] or not footing[cell] or fight.ground.features[cell] & HAZARDOUS:
                    continue
                if fight.occupants[cell] is None or cell == hero.position.cell:
                    seen[cell] = 1
                    reached.append(cell)
        first = last
        steps -= 1
    return reached


def with_exits(fight: Fight, cells: list[int], due: i64, wanted: i64) -> list[int]:
    """Take cells out of a new mark until the hero can reach so many safe ones in time.

    The hero's own cell is taken out only if it can reach no other.
    """
    hero = fight.hero
    here = hero.position.cell
    start = hero.brain.next_time
    if start <= fight.time and fight.hero_turns > 0:
        # The hero's action is under way, and has not been charged yet.
        start = fight.time + stats.duration(fight, hero, 1.0)
    steps = 0 if hero.flags & (codes.HELPLESS | codes.DIZZY) else steps_before(fight, start, due)
    others = landing_at(fight, due)
    marked = table_of([*cells, fight.grid.size])
    reach = [cell for cell in within_steps(fight, here, steps) if not is_marked(others, cell)]
    covered = [cell for cell in reach if marked[cell] and cell != here]
    safe = sum([1 for cell in reach if not marked[cell]])
    freed = draw(fight.dice, covered, wanted - safe)
    if wanted > 0 and safe == 0 and not freed:
        freed = [here]
    for cell in freed:
        marked[cell] = 0
    return [cell for cell in cells if marked[cell]]
