"""The planner's advice, worked out in slices so that the screen never freezes."""

import time
from typing import NamedTuple

from roguelike.bots.search.planner import planner_from
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.events import Event, is_hero
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.systems.turns.commands import Command
from roguelike.game.session.session import Session

_RUNNERS_UP = 2


class Advice(NamedTuple):
    """The best line of commands, and how the next best first commands compare."""

    line: list[tuple[Fight, Command]]
    """Each command, with the guess at the fight in which it is given."""
    payoff: Event | None
    """The worst that befalls an enemy along the line, other than by the hero's hand."""
    runners_up: list[tuple[Command, float]]
    """Each with the HP by which it is worse, which are never below 0."""

    @property
    def best(self) -> Command:
        """The command to give now."""
        return self.line[0][1]


class Coach:
    """Thinks about where a session stands now."""

    def __init__(self, session: Session) -> None:
        # The content of a save may be older than the planner, so it is made from the tactician.
        planner = planner_from(session.content.make_bot(DEFAULT_BOT, session.setup.encounter))
        self._decision = planner.begin(session.view.frozen())
        self._steps = self._decision.steps(thorough=True)
        self.advice: Advice | None = None

    def work(self, seconds: float) -> None:
        """Think for about this long, or until there is advice."""
        deadline = time.monotonic() + seconds
        for _ in self._steps:
            if time.monotonic() >= deadline:
                return
        self.advice = self.advice or self._advice()

    def _advice(self) -> Advice:
        decision, recorder = self._decision, Recorder()
        fights = decision.replay(recorder)
        others = [(one.command, decision.shortfall(one)) for one in decision.runners_up]
        return Advice(
            list(zip(fights, decision.best.line, strict=False)),
            _payoff(recorder.events, fights[0]) if fights[1:] else None,
            sorted(others, key=lambda other: other[1])[:_RUNNERS_UP],
        )


def _payoff(events: list[Event], fight: Fight) -> Event | None:
    enemies = {enemy.id for enemy in fight.memory.enemies}
    harms = [
        event
        for event in events
        if event.event in ("damage", "death") and not (event.quiet or is_hero(event.source))
        if event.target is not None and event.target.entity in enemies and event.amount != 0
    ]
    return max(harms, key=lambda event: (event.event == "death", event.amount or 0), default=None)
