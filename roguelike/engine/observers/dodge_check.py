"""Whether the hero could have walked out of marked cells in time."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems import stats


def steps_before(fight: Fight, mark: Mark) -> i64:
    """Count the steps that the hero can take before a mark lands, starting with one now."""
    hero = fight.hero
    pace = stats.speed(fight, hero)
    if hero.flags & codes.ROOTED or pace <= 0.0:
        return 0
    return 1 + max(0, mark.due - fight.time) // stats.duration(fight, hero, 1.0 / pace)


def _landing_with(fight: Fight, mark: Mark) -> list[Mark]:
    """List the marks that land so close in time to this one that no step fits between."""
    pace = stats.speed(fight, fight.hero)
    step = stats.duration(fight, fight.hero, 1.0 / pace) if pace > 0.0 else NEVER
    windups = [creature.brain.windup for creature in fight.creatures]
    marks = fight.delayed + [windup for windup in windups if windup is not None]
    return [mark] + [other for other in marks if abs(other.due - mark.due) < step]


def can_escape(fight: Fight, start: i64, mark: Mark, steps: i64) -> bool:
    """Tell whether so many steps lead to safe ground, outside all the marks that land then."""
    hero = fight.hero
    footing = fight.ground.passability_for(hero.flags).open
    marks = _landing_with(fight, mark)
    if not any(other.covers(start) for other in marks):
        return True
    reached = bytearray(fight.grid.size)
    reached[start] = 1
    frontier = [start]
    while frontier and steps > 0:
        further: list[int] = []
        for cell in frontier:
            for offset in fight.grid.around:
                step: i64 = cell + offset
                if reached[step] or not footing[step] or fight.ground.features[step] & HAZARDOUS:
                    continue
                if fight.occupants[step] is None or step == hero.position.cell:
                    if not any(other.covers(step) for other in marks):
                        return True
                    reached[step] = 1
                    further.append(step)
        frontier = further
        steps -= 1
    return False
