"""The coach's advice in the fight screen. It thinks between keys, so the screen never freezes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.events import Event
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.frames.picture import Frame
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.compass import bearing
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.reasons import why
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text

if TYPE_CHECKING:
    from roguelike.game.session.coach import Advice, Coach

_SLICE_SECONDS = 0.02
_LATER_COMMANDS = 2


class Coaching:
    """Follows the fight, starting again whenever the position changes."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._coach: Coach | None = None
        self._frame: Frame | None = None
        self._notice: list[Text] = []

    def _current(self) -> Coach | None:
        return self._coach if self._frame is self._play.session.frame else None

    @property
    def thinking(self) -> bool:
        """Whether there is work to do."""
        return not self._play.session.over and self.best is None

    @property
    def best(self) -> Command | None:
        """The command advised, once there is one."""
        coach = self._current()
        return None if coach is None or coach.advice is None else coach.advice.best

    def think(self) -> None:
        """Do a slice of work."""
        # Imported late: the bots are no part of starting the game.
        from roguelike.game.session.coach import Coach

        coach = self._current() or Coach(self._play.session)
        self._coach, self._frame = coach, self._play.session.frame
        coach.work(_SLICE_SECONDS)
        if coach.advice is not None:
            self._notice = _notice(self._play, coach.advice)

    def decorate(self, extras: Extras) -> None:
        """Show the advice."""
        best = self.best
        if best is None:
            extras.notice = [[("Coach: ", palette.INFO), "thinking…"]]
            return
        extras.notice = self._notice
        extras.covers_log = True
        grid = self._play.known.grid
        if grid.holds(best.cell):
            extras.overlays.append(Overlay(grid.point(best.cell), "", palette.GOOD_BAR))


def _notice(play: Play, advice: Advice) -> list[Text]:
    now = advice.line[0][0]
    first = describe(now, advice.best)
    if advice.payoff is None:
        sentences = [f". {why(play, advice.best)}"]
    else:
        sentences = [f": {_payoff(advice.payoff)}."]
    later = [describe(*step) for step in advice.line[1 : 1 + _LATER_COMMANDS]]
    if later:
        sentences.append(f"Then {', and '.join(later)}.")
    notice: list[Text] = [[("Coach: ", palette.INFO), (first, palette.BRIGHT), " ".join(sentences)]]
    if advice.runners_up:
        others = [
            f"{describe(now, command)}, {_worse_by(hp, now.hero.health.hp)}"
            for command, hp in advice.runners_up
        ]
        notice.append([("Next best: ", palette.INFO), f"{'; '.join(others)}."])
    return notice


def _payoff(event: Event) -> str:
    name = "" if event.target is None else event.target.title
    harm = f"kills {name}" if event.event == "death" else f"hits {name} for {event.amount}"
    return f"the {event.text} then {harm}"


def _worse_by(hp: float, left: int) -> str:
    if round(hp) == 0:
        return "about as good"
    return "far worse" if hp >= left else f"{round(hp)} HP worse"


def describe(fight: Fight, command: Command) -> str:
    """Put a command in words, as it would be given in a guess at the fight."""
    grid, hero = fight.grid, fight.hero
    items = hero.inventory.items
    item = items[command.item] if command.item >= 0 else None
    other, way = None, ""
    if grid.holds(command.cell):
        way = bearing(grid.point(hero.position.cell), grid.point(command.cell))
        other = fight.occupants[command.cell]
        other = other if other is not None and other.sighting.visible else None
    if command.action == commands.MOVE:
        hostile = other is not None and fight.hostile(hero, other)
        return f"attack {other.phase.title} ({way})" if other and hostile else f"step {way}"
    if command.ability is not None:
        title = Use(command.ability, item).title
        aim = f" at {other.phase.title}" if other and way else f" to the {way}" if way else ""
        onto = f" on {item_name(items[command.chosen])}" if command.chosen >= 0 else ""
        return f"{title[:1].lower()}{title[1:]}{aim}{onto}"
    action = commands.ACTION_NAMES[command.action]
    return action if item is None else f"{action} {item_name(item)}"
