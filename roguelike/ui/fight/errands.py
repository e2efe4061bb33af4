"""Commands given on the player's behalf: travelling, resting, going for the nearest enemy."""

import numpy as np
import tcod.path

from roguelike.engine import codes
from roguelike.engine.commands import MOVE, WAITING, Command
from roguelike.engine.limits import NOWHERE
from roguelike.engine.movement import immobile
from roguelike.game.picture import Figure, Picture, Point
from roguelike.game.session import Session
from roguelike.ui.fight.arena import terrain_at
from roguelike.ui.fight.sidebar import distance

_LONGEST_REST = 200
_LONGEST_JOURNEY = 600
_NEAR = 2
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


def _threats(picture: Picture) -> list[Figure]:
    return [
        figure
        for figure in picture.figures
        if figure.visible and figure.hostile and figure.state not in ("passive", "sleeping")
    ]


def quarries(session: Session, latest: int) -> list[Figure]:
    """List the enemies to go for, the best first: those in reach, awake, in view, and near."""
    picture = session.frame.picture
    untouchable = {foe.id for foe in session.view.enemies if foe.flags & codes.INVULNERABLE}

    def rank(figure: Figure) -> tuple[bool | int, ...]:
        steps = distance(figure.cell, picture.hero.cell)
        idle = figure.state in ("passive", "") and not figure.boss and figure.entity != latest
        return (
            figure.entity in untouchable,
            idle,
            not figure.visible,
            steps,
            figure.entity != latest,
            figure.hp,
        )

    return sorted(
        (figure for figure in picture.figures if figure.hostile and figure.cell), key=rank
    )


def pursue(session: Session, latest: int) -> Command | str:
    """Attack the nearest enemy, or step towards it; else make for an item, or search."""
    hero = session.frame.picture.hero
    enemies = quarries(session, latest)
    if immobile(session.fight, session.fight.hero):
        beside = (each.cell for each in enemies if distance(each.cell, hero.cell) == 1)
        cell = next(beside, None)
        return WAITING if cell is None else step_to(session, cell)
    for figure in enemies[:8]:
        assert figure.cell is not None
        way = (
            [figure.cell] if distance(figure.cell, hero.cell) == 1 else route(session, figure.cell)
        )
        if way:
            return step_to(session, way[0])
    loot = [cell for patch in session.frame.picture.items for cell in patch.cells]
    search = [] if session.view.enemies else _unscouted(session)[:8] + _first_steps(session)
    for goal in loot[:8] + search:
        way = route(session, goal)
        if way:
            return step_to(session, way[0])
    return "You see no way to reach an enemy."


def _unscouted(session: Session) -> list[Point]:
    fight = session.fight
    grid, here = fight.grid, fight.hero.position.cell
    lookouts = zip(fight.memory.scouted, fight.encounter.arena.lookouts, strict=True)
    ranked = sorted((seen, grid.distance(here, cell), cell) for seen, cell in lookouts)
    return [(grid.x(cell), grid.y(cell)) for _, _, cell in ranked if cell not in (here, NOWHERE)]


def _first_steps(session: Session) -> list[Point]:
    """List the cells round a hero who is still at the start: a boss may be waiting for a step."""
    fight = session.fight
    grid, here = fight.grid, fight.hero.position.cell
    if fight.boss_appeared or here != fight.encounter.arena.start:
        return []
    around = (here + offset for offset in grid.around)
    return [(grid.x(cell), grid.y(cell)) for cell in around if grid.holds(cell)]


class Errand:
    """Gives a command at a time, until it is done or something needs the player."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.steps = 0
        self._before = session.frame.picture

    def next(self) -> Command | str:
        """Give the next command, or else the reason for stopping, which may be empty."""
        picture = self.session.frame.picture
        outcome = _alarm(self._before, picture) or self._choose(picture)
        self._before = picture
        self.steps += 1
        return outcome

    def _choose(self, picture: Picture) -> Command | str:
        raise NotImplementedError


def _alarm(before: Picture, now: Picture) -> str:
    """Say what has changed for the worse."""
    known = {figure.entity for figure in _threats(before)}
    statuses = {status.id for status in before.hero.statuses}
    if now.hero.hp < before.hero.hp:
        return "You stop: you are hurt."
    for status in now.hero.statuses:
        if status.harmful and status.id not in statuses:
            return f"You stop: {status.name}."
    for figure in _threats(now):
        if figure.entity not in known:
            return f"You stop: {figure.name} is in view."
    if {mark.cells for mark in now.marks if mark.cells} - {mark.cells for mark in before.marks}:
        return "You stop: an attack is coming."
    return ""


class Journey(Errand):
    """Walking to a cell."""

    def __init__(self, session: Session, goal: Point) -> None:
        super().__init__(session)
        self.goal = goal

    def _choose(self, picture: Picture) -> Command | str:
        if picture.hero.cell == self.goal or self.steps >= _LONGEST_JOURNEY:
            return ""
        way = route(self.session, self.goal)
        if not way:
            return f"You know of no way to that {terrain_at(picture, self.goal).name}."
        peril = perils(picture, is_flying(self.session)).get(way[0])
        if peril is not None:
            return f"You stop short of {peril}."
        for figure in picture.figures:
            if figure.visible and figure.cell == way[0] and not figure.ally:
                return f"You stop: {figure.name} is in the way."
        for figure in _threats(picture):
            if self.steps and distance(figure.cell, picture.hero.cell) <= _NEAR:
                return f"You stop: {figure.name} is near."
        return step_to(self.session, way[0])


class Rest(Errand):
    """Waiting for wounds to heal and harmful statuses to run out."""

    def _choose(self, picture: Picture) -> Command | str:
        hero = picture.hero
        for figure in _threats(picture):
            return f"You cannot rest with {figure.name} in view."
        peril = perils(picture, True).get(hero.cell or (-1, -1))
        if peril is not None:
            return f"You cannot rest here: {peril}."
        ailing = any(status.harmful and status.turns for status in hero.statuses)
        if hero.hp >= hero.max_hp and not ailing:
            return "You are rested."
        return WAITING if self.steps < _LONGEST_REST else f"You have rested {self.steps} turns."
