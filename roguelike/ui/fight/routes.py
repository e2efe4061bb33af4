"""The safest known way across the arena."""

import numpy as np
import tcod.path

from roguelike.engine import codes
from roguelike.engine.commands import MOVE, Command
from roguelike.game.picture import Picture, Point
from roguelike.game.session import Session

_DETOUR = 30
"""The steps worth taking to go round a creature or a dangerous cell."""


def perils(picture: Picture, flying: bool) -> dict[Point, str]:
    """Name the known danger on each cell that has one."""
    found: dict[Point, str] = {}
    for index, look in enumerate(picture.terrain):
        if "hazard" in look.flags and not flying:
            rows, columns = np.nonzero(np.array(picture.ground) == index)
            found |= dict.fromkeys(zip(columns.tolist(), rows.tolist(), strict=True), look.name)
    for patch in picture.gases:
        if "harmful" in patch.look.flags:
            found |= dict.fromkeys(patch.cells, patch.look.name)
    for mark in picture.marks:
        found |= dict.fromkeys(mark.cells, mark.name)
    return found


def is_flying(session: Session) -> bool:
    """Tell whether the hero is above traps and pits."""
    return bool(session.fight.hero.flags & codes.FLYING)


def route(session: Session, goal: Point) -> list[Point]:
    """Give the safest known way to a cell, without the hero's own. It is empty if there is none."""
    picture = session.frame.picture
    barred = {"solid"} if is_flying(session) else {"solid", "pit"}
    prices = np.array([not barred & set(look.flags) for look in picture.terrain], np.int32)
    cost = prices[np.array(picture.ground)]
    # Those out of sight count too, or the way would change with each step that hides one.
    occupied = [figure.cell for figure in picture.figures if figure.cell]
    for x, y in [*perils(picture, is_flying(session)), *occupied]:
        cost[y, x] *= _DETOUR
    if any(figure.cell == goal for figure in picture.figures):
        cost[goal[::-1]] = 1
    # A diagonal costs a little more, so that of equally short ways the straightest wins.
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=100, diagonal=101))
    finder.add_root((picture.hero.cell or goal)[::-1])
    return [(x, y) for y, x in finder.path_to(goal[::-1])[1:].tolist()]


def step_to(session: Session, cell: Point) -> Command:
    """Give the command to step onto, or attack, a neighbouring cell."""
    return Command(MOVE, session.fight.grid.cell(*cell))
