"""What a tactic is."""

from typing import final

from roguelike.bots.abilities import UsableAbility
from roguelike.bots.situation import Situation
from roguelike.engine.systems.turns.commands import WAITING, Command


class Tactic:
    """One way of spending a turn."""

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        """Take in the hero's changed abilities, and tell whether the tactic can use any."""
        return True

    def command(self, situation: Situation) -> Command | None:
        """Give the command, or None to leave the turn to the next move."""
        raise NotImplementedError


@final
class Wait(Tactic):
    """Let a turn pass."""

    def command(self, situation: Situation) -> Command | None:
        return WAITING
