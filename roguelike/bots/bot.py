"""What a bot is."""

from collections.abc import Callable
from typing import Final, final

from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.turns.commands import Command


class Bot:
    """Plays the hero. It keeps nothing between turns, so a fight can be copied or resumed."""

    def choose(self, view: View) -> Command:
        """Give the hero's next command."""
        raise NotImplementedError


@final
class FunctionBot(Bot):
    """A bot that is a Python function. Its mistakes are errors, where others lose a turn."""

    def __init__(self, function: Callable[[View], Command]) -> None:
        self._function: Final = function

    def choose(self, view: View) -> Command:
        return self._function(view)
