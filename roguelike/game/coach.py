"""The win chance by rollouts, worked out in slices so that the screen never freezes."""

import time

from roguelike.bots.rollouts import Appraisal
from roguelike.content.bots.linking import make_bot
from roguelike.content.bots.models import DEFAULT_BOT
from roguelike.engine.commands import Command
from roguelike.game.session import Session

SLICE_TURNS = 5


class Coach:
    """The chance of winning from where a session stands now, and the best command there."""

    def __init__(self, session: Session) -> None:
        bot = make_bot(session.content, DEFAULT_BOT, session.terms.encounter)
        self._appraisal = Appraisal(session.view, bot)

    @property
    def chance(self) -> float:
        """The share of the rollouts after the best command that were won."""
        return self._appraisal.win_chance

    @property
    def best(self) -> Command:
        """The best command so far."""
        return self._appraisal.best

    @property
    def rollouts(self) -> int:
        """How many have been played."""
        return self._appraisal.rollouts

    @property
    def done(self) -> bool:
        """Whether more work would change little."""
        return self._appraisal.done

    def work(self, seconds: float) -> None:
        """Think for about this long."""
        deadline = time.monotonic() + seconds
        while not self.done:
            self._appraisal.refine(SLICE_TURNS)
            if time.monotonic() >= deadline:
                return
