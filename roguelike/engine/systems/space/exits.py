"""Whether the hero can walk out of marked cells in time, and seeing to it that it can."""

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.cells import USUAL_CELLS
from roguelike.engine.core.dice import draw
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems import stats
from roguelike.engine.systems.space.marks import NO_MARKS, mark_on, marks_against, replace_mark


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


def landing_at(fight: Fight, start: i64, due: i64) -> list[Mark]:
    """List the marks that land between the same two steps as a time, if the first is at `start`."""
    step = hero_step(fight)
    marks = marks_against(fight, fight.hero)
    if step == NEVER or all(mark.due == due for mark in marks):
        return marks
    return [mark for mark in marks if (mark.due - start) // step == (due - start) // step]


def is_marked(marks: list[Mark], cell: i64) -> bool:
    """Tell whether any of some marks covers a cell."""
    for mark in marks:  # noqa: SIM110
        if mark.covers(cell):
            return True
    return False


def within_steps(fight: Fight, start: i64, steps: i64) -> vec[i64]:
    """List the cells that the hero could walk to over safe ground, `start` first."""
    hero = fight.hero
    footing = fight.ground.passability_for(hero.flags).open
    features = fight.ground.features
    seen = fight.grid.scratch()
    seen.add(start)
    for mark in fight.delayed:
        if mark.hits_on_entry(mark.aim) and not mark.passes(hero.id, hero.faction):
            seen.add(mark.aim)
    reached = vec[i64]([start], capacity=USUAL_CELLS)
    first: i64 = 0
    while first < len(reached) and steps > 0:
        last = len(reached)
        for index in range(first, last):
            for offset in fight.grid.around:
                cell = reached[index] + offset
                if not (seen.add(cell) and footing[cell]) or features[cell] & HAZARDOUS:
                    continue
                if fight.occupants[cell] is None or cell == hero.position.cell:
                    reached = append(reached, cell)
        first = last
        steps -= 1
    return reached


def with_exits(fight: Fight, cells: vec[i64], due: i64, wanted: i64) -> vec[i64]:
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
    others = landing_at(fight, start, due)
    reach = within_steps(fight, here, steps)
    reach = vec[i64]([cell for cell in reach if not is_marked(others, cell)])
    covered = fight.grid.among(reach, cells)
    safe = len(reach) - len(covered)
    freed = draw(fight.dice, vec[i64]([cell for cell in covered if cell != here]), wanted - safe)
    if wanted > 0 and safe == 0 and len(freed) == 0:
        freed = vec[i64]([here])
    return fight.grid.without(cells, freed)


def _steps_for(fight: Fight, mark: Mark) -> i64:
    return steps_before(fight, fight.time, max(fight.time, mark.due))


def can_escape(fight: Fight, start: i64, mark: Mark) -> bool:
    """Tell whether steps from a cell, the first of them now, lead out of all that lands then."""
    marks = landing_at(fight, fight.time, mark.due)
    steps = _steps_for(fight, mark)
    # One step is mostly enough, and more of them take in many more cells.
    if steps > 1 and _any_unmarked(within_steps(fight, start, 1), mark, marks):
        return True
    return _any_unmarked(within_steps(fight, start, steps), mark, marks)


def _any_unmarked(cells: vec[i64], mark: Mark, others: list[Mark]) -> bool:
    return any(not (mark.covers(cell) or is_marked(others, cell)) for cell in cells)


def marks_on_hero(fight: Fight) -> list[Mark]:
    """List the marks that would hit the hero where it is."""
    if mark_on(fight, fight.hero) is None:
        return NO_MARKS
    here = fight.hero.position.cell
    return [mark for mark in marks_against(fight, fight.hero) if mark.covers(here)]


def open_exits(fight: Fight, accepted: list[Mark]) -> None:
    """Free a cell for each mark that leaves the hero no way out, unless it chose to stay in it."""
    here = fight.hero.position.cell
    for mark in marks_on_hero(fight):
        if mark not in accepted and not can_escape(fight, here, mark):
            together = landing_at(fight, fight.time, mark.due)
            cell = _least_marked(together, within_steps(fight, here, _steps_for(fight, mark)))
            for other in together:
                if other.covers(cell):
                    replace_mark(fight, other, other.without(cell))


def spare_moved_hero(fight: Fight, origin: i64) -> None:
    """Free the hero's cell of the marks that it was just put into, and has no turn to leave."""
    hero = fight.hero
    for mark in marks_on_hero(fight):
        due = fight.time if mark.hits_on_entry(hero.position.cell) else mark.due
        if due < hero.brain.next_time and not mark.covers(origin):
            replace_mark(fight, mark, mark.without(hero.position.cell))


def _least_marked(marks: list[Mark], reach: vec[i64]) -> i64:
    """Choose the cell to free. It is the hero's own, the first, only if there is no other."""
    best = reach[0]
    fewest = len(marks) + 1
    for cell in reach[1:]:
        count = len([mark for mark in marks if mark.covers(cell)])
        if count < fewest:
            best = cell
            fewest = count
    return best
