"""Whether the hero could have walked out of marked cells in time."""

from roguelike.engine import codes, stats
from roguelike.engine.components import Pending
from roguelike.engine.fight import Fight


def steps_before(fight: Fight, mark: Pending) -> int:
    """Count the steps that the hero can take before a mark lands, starting with one now."""
    hero = fight.hero
    pace = stats.speed(fight, hero)
    if hero.flags & codes.ROOTED or pace <= 0.0:
        return 0
    return 1 + max(0, mark.due - fight.time) // stats.duration(fight, hero, 1.0 / pace)


def can_escape(fight: Fight, start: int, mark: Pending, steps: int) -> bool:
    """Tell whether so many steps lead from a cell to safe ground outside the mark."""
    hero = fight.hero
    footing = fight.ground.chart_for(hero.flags).open
    marked = set(mark.cells)
    reached = {start}
    frontier = [start]
    while frontier and steps >= 0:
        further: list[int] = []
        for cell in frontier:
            if cell not in marked:
                return True
            for offset in fight.grid.around:
                step = cell + offset
                occupant = fight.occupants[step]
                free = footing[step] != 0 and (occupant is None or occupant is hero)
                if free and step not in reached and not fight.ground.at(step).hazard:
                    reached.add(step)
                    further.append(step)
        frontier = further
        steps -= 1
    return False
