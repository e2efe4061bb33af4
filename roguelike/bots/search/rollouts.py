"""A rollout: one command, and then the policy's, on a guess at the fight with new dice."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.bot import Bot
from roguelike.bots.runner import BotRunner
from roguelike.bots.search.paired_dice import PairedDice
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import Command


@final
class Rollout:
    """It plays on the fight that it is given."""

    def __init__(self, fight: Fight, bot: Bot, first: Command | None, horizon: i64) -> None:
        self.fight: Final = fight
        self._runner: Final = BotRunner(fight, bot)
        self._dice: Final = PairedDice(fight.dice)
        fight.dice = self._dice
        self.lowest_hp = fight.hero.health.maximum
        """The least that the hero has had after a command."""
        self._first = first
        self._last_turn: Final = fight.hero_turns + horizon

    @property
    def over(self) -> bool:
        """Whether it has been played to its end."""
        return self.fight.result != codes.ONGOING or self.fight.hero_turns >= self._last_turn

    def play(self, commands: i64 = NEVER) -> None:
        """Play on for up to this many commands."""
        while commands > 0 and not self.over:
            commands -= 1
            self._dice.start_turn()
            first = self._first
            if first is None:
                self._runner.step()
            else:
                self._first = None
                self._runner.obey(first)
            self.lowest_hp = min(self.lowest_hp, self.fight.hero.health.hp)
