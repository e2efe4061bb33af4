"""A bot's chance of winning from a position, by rollouts to the end of the fight."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.bot import Bot
from roguelike.bots.search.rollouts import Rollout
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import NEVER
from roguelike.engine.knowledge.view import View

_HORIZON: Final = 600
"""The hero turns after which a rollout counts as not won."""


@final
class WinChance:
    """An estimate that is refined step by step."""

    def __init__(self, view: View, bot: Bot) -> None:
        self.rollouts = 0
        self._wins = 0
        self._view: Final = view.frozen()
        self._bot: Final = bot
        self._rollout: Rollout | None = None

    @property
    def chance(self) -> float:
        """The share of the rollouts so far that were won."""
        return float(self._wins) / float(max(1, self.rollouts))

    def refine(self, commands: i64 = NEVER) -> None:
        """Play one rollout, or as much of it as fits in some commands."""
        rollout = self._rollout
        if rollout is None:
            guess = self._view.guess_fight(derive_seed(0, self.rollouts))
            rollout = Rollout(guess, self._bot, None, _HORIZON)
        rollout.play(commands)
        self._rollout = None if rollout.over else rollout
        if rollout.over:
            self.rollouts += 1
            self._wins += int(rollout.fight.result == codes.WON)
