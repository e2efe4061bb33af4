"""Letting a bot play. However it behaves, time goes on."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.bot import Bot
from roguelike.engine.codes import ONGOING
from roguelike.engine.commands import WAITING, Command, perform
from roguelike.engine.fight import Fight
from roguelike.engine.view import View

MAX_FREE_COMMANDS: Final = 20
"""Commands in a row that take no time, after which the hero is made to wait."""


@final
class Runner:
    """Gives a bot's commands to a fight."""

    def __init__(self, fight: Fight, bot: Bot) -> None:
        self.fight: Final = fight
        self.bot: Final = bot
        self.view: Final = View(fight)
        self._free_commands: i64 = 0

    def step(self) -> Command:
        """Carry out the bot's next command, and give the one that was carried out."""
        restless = self._free_commands >= MAX_FREE_COMMANDS
        return self.obey(WAITING if restless else self.bot.choose(self.view))

    def obey(self, command: Command) -> Command:
        """Carry a command out, or wait if it is refused. Give the one that was carried out."""
        fight = self.fight
        turn = fight.hero_turns
        if perform(fight, command) is not None:
            command = WAITING
            perform(fight, command)
        self._free_commands = self._free_commands + 1 if fight.hero_turns == turn else 0
        return command


def play_out(fight: Fight, bot: Bot) -> None:
    """Let a bot play a fight to its end."""
    runner = Runner(fight, bot)
    while fight.result == ONGOING:
        runner.step()
