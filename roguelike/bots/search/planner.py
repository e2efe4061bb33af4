"""The bot that searches. Greedy, the novice, the planner and the expert are strengths of it."""

from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.policy import Policy
from roguelike.bots.search.by_rollouts import RolloutDecision
from roguelike.bots.search.by_tree import TreeDecision
from roguelike.bots.search.decision import Decision, finish, seed_of
from roguelike.bots.search.overlooking import without_some_marks
from roguelike.bots.search.recollection import Recollection
from roguelike.bots.search.strength import Strength
from roguelike.bots.search.tells import likeliest
from roguelike.engine.knowledge.disguise import passes
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import ONE, Expr
from roguelike.engine.systems.stats import evasion
from roguelike.engine.systems.turns.commands import Command


@final
class Planner(Bot):
    """Its seeds follow from the view, so the same fight always gets the same commands."""

    def __init__(self, policy: Policy, condition: Expr, strength: Strength) -> None:
        self.policy: Final = policy
        self.condition: Final = condition
        self.strength: Final = strength
        self._recollection: Recollection | None = None

    def choose(self, view: View) -> Command:
        if not self.condition.holds(self.policy.for_hero(view).assess(view).scope):
            return self.policy.choose(view)
        return self.decide(view).best.command

    def begin(self, view: View) -> Decision:
        """Give a decision whose `steps` are still to be done, on a view that will not change."""
        if self._recollection is None or not self._recollection.is_for(view):
            self._recollection = Recollection(view.hero)
        view = without_some_marks(self._as_it_appears(view), self.strength.overlooked_marks)
        root = view.guess_fight(seed_of(view))
        if blows_can_miss(root):
            return RolloutDecision(view, root, self.policy, self.strength)
        return TreeDecision(view, root, self.policy, self.strength, self._recollection)

    def _as_it_appears(self, view: View) -> View:
        """Do without knowing which is the double, unless tactics name it, and so know its tell."""
        targeting = self.policy.for_hero(view).targeting
        for creature in view.known_creatures():
            if passes(creature) and not targeting.singles_out(creature.kind):
                return likeliest(view)
        return view

    def decide(self, view: View) -> Decision:
        """Give a finished decision."""
        decision = self.begin(view)
        finish(decision.steps())
        return decision


def blows_can_miss(fight: Fight) -> bool:
    """Tell whether the search plays rollouts in a fight, and does not grow a tree."""
    return any(evasion(fight, creature) > 0.0 for creature in fight.creatures)


def without_search(bot: Bot) -> Bot:
    """Give a bot that plays by the same moves, and does not search."""
    return bot.policy if isinstance(bot, Planner) else bot


def planner_from(bot: Bot) -> Planner:
    """Give the search at the planner's strength, starting from the moves of a bot in YAML."""
    policy = without_search(bot)
    assert isinstance(policy, Policy)
    return Planner(policy, ONE, Strength())
