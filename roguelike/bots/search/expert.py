"""A bot that checks a policy's command by rollouts when the hero is in danger."""

from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.policy import Policy
from roguelike.bots.search.rollouts import Effort, Evaluation
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.nodes import Expr
from roguelike.engine.systems.commands import Command

_FIRST_ROUND: Final = 4


@final
class Expert(Bot):
    """Its budget is counted in rollouts and its seeds follow from the view, so it repeats."""

    def __init__(self, policy: Policy, critical: Expr, budget: int, horizon: int) -> None:
        self.policy: Final = policy
        self.critical: Final = critical
        self.budget: Final = budget
        self._effort: Final = Effort(_FIRST_ROUND, budget, horizon)

    def choose(self, view: View) -> Command:
        if not self.critical.holds(self.policy.for_hero(view).assess(view).scope):
            return self.policy.choose(view)
        evaluation = Evaluation(view, self.policy, view.time, True, self._effort)
        while evaluation.rollouts < self.budget and not evaluation.unrivalled:
            evaluation.refine()
        return evaluation.best
