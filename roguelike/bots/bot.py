"""What a bot is."""

from collections.abc import Callable
from typing import final

from roguelike.engine.commands import Command
from roguelike.engine.view import View


class Bot:
    """Plays the hero. It keeps nothing between turns, so a fight can be copied or resumed."""

    def choose(self, view: View) -> Command:
        """Give the hero's next command."""
        raise NotImplementedError


@final
class FunctionBot(Bot):
    """A bot written in Python, as a function from a view to a command."""

    def __init__(self, function: Callable[[View], Command]) -> None:
        self.function = function

    def choose(self, view: View) -> Command:
        return self.function(view)
