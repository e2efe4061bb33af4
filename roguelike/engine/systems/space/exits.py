"""Whether the hero can walk out of marked cells in time, and seeing to it that it can."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.dice import draw
from roguelike.engine.core.geometry import blank_table, table_of
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems import stats
from roguelike.engine.systems.space.marks import marks_against, replace_mark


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
    if step == NEVER:
        return marks
    return [mark for mark in marks if (mark.due - start) // step == (due - start) // step]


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
    seen = blank_table(fight.grid.size)
    seen[start] = 1
    for mark in fight.delayed:
        if mark.hits_on_entry(mark.aim) and not mark.passes(hero.id, hero.faction):
            seen[mark.aim] = 1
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
    others = landing_at(fight, start, due)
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


def _reach_before(fight: Fight, start: i64, mark: Mark) -> list[int]:
    return within_steps(fight, start, steps_before(fight, fight.time, max(fight.time, mark.due)))


def can_escape(fight: Fight, start: i64, mark: Mark) -> bool:
    """Tell whether steps from a cell, the first of them now, lead out of all that lands then."""
    marks = [mark, *landing_at(fight, fight.time, mark.due)]
    for cell in _reach_before(fight, start, mark):  # noqa: SIM110
        if not is_marked(marks, cell):
            return True
    return False


def marks_on_hero(fight: Fight) -> list[Mark]:
    """List the marks that would hit the hero where it is."""
    here = fight.hero.position.cell
    return [mark for mark in marks_against(fight, fight.hero) if mark.covers(here)]


def open_exits(fight: Fight, accepted: list[Mark]) -> None:
    """Free a cell for each mark that leaves the hero no way out, unless it chose to stay in it."""
    here = fight.hero.position.cell
    for mark in marks_on_hero(fight):
        if mark not in accepted and not can_escape(fight, here, mark):
            together = landing_at(fight, fight.time, mark.due)
            cell = _least_marked(together, _reach_before(fight, here, mark))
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


def _least_marked(marks: list[Mark], reach: list[int]) -> i64:
    """Choose the cell to free. It is the hero's own, the first, only if there is no other."""
    best = reach[0]
    fewest = len(marks) + 1
    for cell in reach[1:]:
        count = len([mark for mark in marks if mark.covers(cell)])
        if count < fewest:
            best = cell
            fewest = count
    return best
