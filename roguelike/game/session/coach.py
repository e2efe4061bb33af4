"""The win chance by rollouts, worked out in slices so that the screen never freezes."""

import time

from roguelike.bots.search.rollouts import Evaluation
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.systems.commands import Command
from roguelike.game.session.session import Session

SLICE_TURNS = 5
_RUNNERS_UP = 2


class Coach:
    """The chance of winning from where a session stands now, and the best commands there."""

    def __init__(self, session: Session) -> None:
        bot = session.content.make_bot(DEFAULT_BOT, session.setup.encounter)
        self._evaluation = Evaluation(session.view, bot, runners_up=_RUNNERS_UP)

    @property
    def chance(self) -> float:
        """The share of the rollouts after the best command that were won."""
        return self._evaluation.win_chance

    @property
    def best(self) -> Command:
        """The best command so far."""
        return self._evaluation.best

    @property
    def runners_up(self) -> list[tuple[Command, float]]:
        """The next best commands with their chances. It is empty until all have been tried."""
        return [(one.command, one.win_chance) for one in self._evaluation.runners_up]

    @property
    def rollouts(self) -> int:
        """How many have been played."""
        return self._evaluation.rollouts

    @property
    def done(self) -> bool:
        """Whether more work would change little."""
        return self._evaluation.done

    def work(self, seconds: float) -> None:
        """Think for about this long."""
        deadline = time.monotonic() + seconds
        while not self.done:
            self._evaluation.refine(SLICE_TURNS)
            if time.monotonic() >= deadline:
                return
