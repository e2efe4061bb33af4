"""What a tactic is."""

from typing import final

from roguelike.bots.kit import Means
from roguelike.bots.situation import Situation
from roguelike.engine.commands import WAITING, Command


class Tactic:
    """One way of spending a turn."""

    def take_stock(self, kit: list[Means]) -> bool:
        """Look over the hero's new kit, and tell whether the tactic is of any use with it."""
        return True

    def command(self, situation: Situation) -> Command | None:
        """Give the command, or None to leave the turn to the next move."""
        raise NotImplementedError


@final
class Wait(Tactic):
    """Let a turn pass."""

    def command(self, situation: Situation) -> Command | None:
        return WAITING
