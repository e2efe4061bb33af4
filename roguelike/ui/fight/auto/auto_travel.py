"""Series of commands given for the player: travelling and resting."""

from roguelike.engine.core.geometry import Point, distance
from roguelike.engine.systems.turns.commands import WAITING, Command
from roguelike.game.frames.picture import Figure, Picture
from roguelike.game.session.session import Session
from roguelike.ui.fight.auto import caution
from roguelike.ui.fight.auto.routes import route, step_to

_LONGEST_REST = 200
_LONGEST_WITHOUT_GAIN = 20
_LONGEST_TRAVEL = 600
_NEAR = 2


def _threats(picture: Picture) -> list[Figure]:
    return [
        figure
        for figure in picture.figures
        if figure.visible and figure.hostile and figure.state not in ("passive", "sleeping")
    ]


class AutoAction:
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
    """Give the reason to stop, if something has changed for the worse."""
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


class Travel(AutoAction):
    """Walking to a cell."""

    def __init__(self, session: Session, goal: Point) -> None:
        super().__init__(session)
        self.goal = goal

    def _choose(self, picture: Picture) -> Command | str:
        if picture.hero.cell == self.goal or self.steps >= _LONGEST_TRAVEL:
            return ""
        way = route(self.session, self.goal)
        if not way:
            return f"You know of no way to that {picture.terrain_at(self.goal).name}."
        for figure in picture.figures:
            if figure.visible and way[0] in figure.cells and not figure.ally:
                return f"You stop: {figure.name} is in the way."
        for figure in _threats(picture):
            if self.steps and distance(figure.cell, picture.hero.cell) <= _NEAR:
                return f"You stop: {figure.name} is near."
        step = step_to(self.session, way[0])
        return caution.against(self.session, step) or step


class Rest(AutoAction):
    """Waiting for wounds to heal and harmful statuses to run out."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._last_gain = 0

    def _choose(self, picture: Picture) -> Command | str:
        hero = picture.hero
        for figure in _threats(picture):
            return f"You cannot rest with {figure.name} in view."
        if reason := caution.against_resting(self.session):
            return reason
        ailing = any(status.harmful and status.turns for status in hero.statuses)
        if hero.hp >= hero.max_hp and not ailing:
            return "You are rested."
        if ailing or hero.hp > self._before.hero.hp:
            self._last_gain = self.steps
        for status in hero.statuses:
            if status.id not in {earlier.id for earlier in self._before.hero.statuses}:
                return f"You stop: {status.name}."
        if self.steps - self._last_gain >= _LONGEST_WITHOUT_GAIN:
            return "You stop: resting does not heal you."
        return WAITING if self.steps < _LONGEST_REST else f"You have rested {self.steps} turns."
