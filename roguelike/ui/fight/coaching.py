"""The coach's advice in the fight screen. It thinks between keys, so the screen never freezes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roguelike.engine.core.geometry import Point
from roguelike.engine.systems import commands
from roguelike.engine.systems.commands import Command
from roguelike.game.frames.picture import Frame
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.compass import bearing
from roguelike.ui.fight.display.panel import Extras
from roguelike.ui.fight.play import Play
from roguelike.ui.fight.reasons import why
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit import palette

if TYPE_CHECKING:
    from roguelike.game.session.coach import Coach

_SLICE_SECONDS = 0.02
_FEWEST_ROLLOUTS = 8


class Coaching:
    """Follows the fight, starting again whenever the position changes."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._coach: Coach | None = None
        self._frame: Frame | None = None
        self._reason: tuple[Command, str] | None = None

    def _current(self) -> Coach | None:
        return self._coach if self._frame is self._play.session.frame else None

    @property
    def thinking(self) -> bool:
        """Whether there is work to do."""
        coach = self._current()
        return not self._play.session.over and (coach is None or not coach.done)

    @property
    def best(self) -> Command | None:
        """The command advised so far."""
        coach = self._current()
        ready = coach is not None and (coach.done or coach.rollouts >= _FEWEST_ROLLOUTS)
        return coach.best if coach is not None and ready else None

    def think(self) -> None:
        """Do a slice of work."""
        # Imported late: the bots are no part of starting the game.
        from roguelike.game.session.coach import Coach

        coach = self._current()
        if coach is None:
            coach, self._reason = Coach(self._play.session), None
        self._coach, self._frame = coach, self._play.session.frame
        coach.work(_SLICE_SECONDS)

    def decorate(self, extras: Extras) -> None:
        """Show the advice."""
        coach, best = self._current(), self.best
        if coach is None or best is None:
            extras.notice = [[("Coach: ", palette.INFO), "thinking…"]]
            return
        play = self._play
        if self._reason is None or self._reason[0] is not best:
            self._reason = best, why(play, best)
        advice = f"{coach.chance:.0%} to win. Best: {describe(play, best)}."
        others = "; ".join(
            f"{describe(play, command)} {chance:.0%}" for command, chance in coach.runners_up
        )
        busy = "" if coach.done else " Thinking…"
        extras.notice = [
            [("Coach: ", palette.INFO), (advice, palette.BRIGHT), f" {self._reason[1]}"],
            [
                ("Next best: " * bool(others), palette.INFO),
                others + "." * bool(others),
                (busy if others else busy.strip(), palette.DIM),
            ],
        ]
        extras.covers_log = True
        cell = _point(self._play, best)
        if cell is not None:
            extras.overlays.append(Overlay(cell, "", palette.GOOD_BAR))


def _point(play: Play, command: Command) -> Point | None:
    grid = play.known.grid
    return grid.point(command.cell) if grid.holds(command.cell) else None


def describe(play: Play, command: Command) -> str:
    """Put a command in words."""
    cell = _point(play, command)
    items = play.known.hero.inventory.items
    item = items[command.item] if command.item >= 0 else None
    other = None if cell is None else play.view.creature_at(command.cell)
    way = "" if cell is None else bearing(play.picture.hero.cell or cell, cell)
    if command.action == commands.MOVE:
        hostile = other is not None and play.known.hostile(play.known.hero, other)
        return f"attack {other.phase.title} ({way})" if other and hostile else f"step {way}"
    if command.ability is not None:
        title = Use(command.ability, item).title
        aim = f" at {other.phase.title}" if other and way else f" to the {way}" if way else ""
        onto = f" on {item_name(items[command.chosen])}" if command.chosen >= 0 else ""
        return f"{title[:1].lower()}{title[1:]}{aim}{onto}"
    action = commands.ACTION_NAMES[command.action]
    return action if item is None else f"{action} {item_name(item)}"
