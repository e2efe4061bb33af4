"""Whether the hero could have walked out of marked cells in time."""

from mypy_extensions import i64

from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.marks import is_marked, landing_at, steps_before, within_steps


def can_escape(fight: Fight, start: i64, mark: Mark) -> bool:
    """Tell whether steps from a cell, the first of them now, lead out of all that lands then."""
    marks = [mark, *landing_at(fight, mark.due)]
    steps = steps_before(fight, fight.time, max(fight.time, mark.due))
    for cell in within_steps(fight, start, steps):  # noqa: SIM110
        if not is_marked(marks, cell):
            return True
    return False
