"""A bot that second-guesses a policy by rollouts, when much is at stake."""

from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.policy import Policy
from roguelike.bots.rollouts import Appraisal, Effort
from roguelike.engine.commands import Command
from roguelike.engine.nodes import Expr
from roguelike.engine.view import View

_FIRST_HEAT: Final = 4


@final
class Expert(Bot):
    """Its budget is counted in rollouts and its seeds follow from the view, so it repeats."""

    def __init__(self, policy: Policy, critical: Expr, budget: int, horizon: int) -> None:
        self.policy: Final = policy
        self.critical: Final = critical
        self.budget: Final = budget
        self._effort: Final = Effort(_FIRST_HEAT, budget, horizon)

    def choose(self, view: View) -> Command:
        if not self.critical.holds(self.policy.assess(view).scope):
            return self.policy.choose(view)
        appraisal = Appraisal(view, self.policy, view.time, True, self._effort)
        while appraisal.rollouts < self.budget and not appraisal.unrivalled:
            appraisal.refine()
        return appraisal.best
