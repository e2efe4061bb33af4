"""What a tactic is."""

from typing import final

from roguelike.bots.situation import Situation
from roguelike.engine.commands import WAITING, Command
from roguelike.engine.components import Entity


class Tactic:
    """One way of spending a turn."""

    def take_stock(self, hero: Entity) -> bool:
        """Look over a hero's new gear, and tell whether the tactic is of any use with it."""
        return True

    def command(self, situation: Situation) -> Command | None:
        """Give the command, or None to leave the turn to the next move."""
        raise NotImplementedError


@final
class Wait(Tactic):
    """Let a turn pass."""

    def command(self, situation: Situation) -> Command | None:
        return WAITING
