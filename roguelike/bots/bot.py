"""What a bot is."""

from roguelike.engine.commands import Command
from roguelike.engine.view import View


class Bot:
    """Plays the hero. It keeps nothing between turns, so a fight can be copied or resumed."""

    def choose(self, view: View) -> Command:
        """Give the hero's next command."""
        raise NotImplementedError
