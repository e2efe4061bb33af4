"""A bot that goes down a list of moves and makes the first that it can."""

from typing import final

from roguelike.bots.bot import Bot
from roguelike.bots.situation import Place, Situation
from roguelike.bots.tactics.tactic import Tactic
from roguelike.bots.targeting import Targeting
from roguelike.engine.commands import WAITING, Command
from roguelike.engine.nodes import Expr
from roguelike.engine.view import View


@final
class PolicyMove:
    """Tactics, of which the first that gives a command is taken, and when to try them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.priority = 0
        self.condition: Expr | None = None
        self.tactics: list[Tactic] = []

    def attempt(self, situation: Situation) -> Command | None:
        """Give the move's command, whatever its condition says."""
        for tactic in self.tactics:
            command = tactic.command(situation)
            if command is not None:
                return command
        return None


@final
class Policy(Bot):
    """A priority list."""

    def __init__(
        self, moves: list[PolicyMove], targeting: Targeting, wary: bool, shunned: Place | None
    ) -> None:
        self.moves = moves
        self.targeting = targeting
        self.wary = wary
        self.shunned = shunned

    def assess(self, view: View) -> Situation:
        """Take in a view and pick a target."""
        situation = Situation(view, self.wary, self.shunned)
        self.targeting.aim(situation)
        return situation

    def choose(self, view: View) -> Command:
        situation = self.assess(view)
        for move in self.moves:
            if move.condition is None or move.condition.holds(situation.scope):
                command = move.attempt(situation)
                if command is not None:
                    return command
        return WAITING

    def reason(self, view: View) -> str:
        """Name the move that `choose` would make, or give "" if none fits."""
        situation = self.assess(view)
        for move in self.moves:
            fits = move.condition is None or move.condition.holds(situation.scope)
            if fits and move.attempt(situation) is not None:
                return move.name
        return ""
