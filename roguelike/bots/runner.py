"""Letting a bot play. However it behaves, time goes on."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.bot import Bot, FunctionBot
from roguelike.engine.core.codes import ONGOING
from roguelike.engine.core.limits import MAX_FREE_COMMANDS, NEVER, RuleError
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import WAITING, Command, perform


@final
class BotRunner:
    """Gives a bot's commands to a fight."""

    def __init__(self, fight: Fight, bot: Bot) -> None:
        self.fight: Final = fight
        self.bot: Final = bot
        self.view: Final = View(fight)
        self._free_commands: i64 = 0

    def step(self) -> Command:
        """Carry out the bot's next command, and give the one that was carried out."""
        if self._free_commands <= MAX_FREE_COMMANDS:
            return self.obey(self.bot.choose(self.view))
        if isinstance(self.bot, FunctionBot):
            raise RuleError(f"the bot gave {MAX_FREE_COMMANDS:,} commands that took no time")
        self.obey(WAITING)
        self._free_commands = MAX_FREE_COMMANDS
        return WAITING

    def obey(self, command: Command) -> Command:
        """Carry a command out, or wait if it is refused. Give the one that was carried out."""
        fight = self.fight
        turn = fight.hero_turns
        refusal = perform(fight, command)
        if refusal is not None:
            if isinstance(self.bot, FunctionBot):
                raise RuleError(f"the bot's command on turn {turn} was refused: {refusal}")
            command = WAITING
            perform(fight, command)
        self._free_commands += 1
        if fight.hero_turns != turn:
            self._free_commands = 0
        return command


def play_out(fight: Fight, bot: Bot, last_turn: i64 = NEVER) -> None:
    """Let a bot play a fight to its end, or until the hero has had so many turns."""
    runner = BotRunner(fight, bot)
    while fight.result == ONGOING and fight.hero_turns < last_turn:
        runner.step()
