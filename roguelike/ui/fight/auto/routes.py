"""Ways across the arena and the dangers on them, in the screen's coordinates."""

import numpy as np

from roguelike.bots.assist import path_to
from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point
from roguelike.engine.systems.turns.commands import MOVE, Command
from roguelike.game.frames.picture import Picture
from roguelike.game.session.session import Session


def dangers(picture: Picture, flying: bool) -> dict[Point, str]:
    """Name the known danger on each cell that has one."""
    found: dict[Point, str] = {}
    for index, look in enumerate(picture.terrain):
        if "hazard" in look.flags and not flying:
            rows, columns = np.nonzero(np.array(picture.ground) == index)
            found |= dict.fromkeys(zip(columns.tolist(), rows.tolist(), strict=True), look.name)
    for layer in picture.gases:
        if "harmful" in layer.look.flags:
            found |= dict.fromkeys(layer.cells, layer.look.name)
    for mark in picture.marks:
        found |= dict.fromkeys(mark.cells, mark.name)
    return found


def route(session: Session, goal: Point) -> list[Point]:
    """Give the safest known way to a cell, without the hero's own. It is empty if there is none."""
    grid = session.view.grid
    return [grid.point(cell) for cell in path_to(session.view, grid.cell(*goal))]


def is_flying(session: Session) -> bool:
    """Tell whether the hero is above traps and pits."""
    return bool(session.view.hero.flags & codes.FLYING)


def step_to(session: Session, cell: Point) -> Command:
    """Give the command to step onto, or attack, a neighbouring cell."""
    return Command(MOVE, session.view.grid.cell(*cell))
