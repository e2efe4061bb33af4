"""Which of its moves a bot makes, and at whom."""

from roguelike.bots.bot import Bot
from roguelike.bots.policy import Policy
from roguelike.bots.search.planner import Planner, without_search
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import Command
from roguelike.errors import UsageError
from roguelike.game.debug.state import name_of, place_of


def policy_of(bot: Bot) -> Policy:
    """Give the list of moves of a bot that content defines."""
    policy = without_search(bot)
    if not isinstance(policy, Policy):
        raise UsageError("A bot in Python has no moves to show. Give --bot the id of one in YAML.")
    return policy


def choice_text(bot: Bot, fight: Fight, command: Command) -> str:
    """Say how a bot came to the command that it is about to give."""
    view = View(fight)
    policy = policy_of(bot).for_hero(view)
    chosen, _ = policy.move_and_command(view)
    move = "" if chosen is None else chosen.name
    reason = f"move {move}" if move else "no move fits"
    if isinstance(bot, Planner) and not command.same_as(policy.choose(view)):
        reason = f"by search, in place of {move or 'waiting'}"
    situation = policy.assess(view)
    if situation.target is not None:
        return f"{reason}, target {name_of(fight, situation.target)}"
    unseen = situation.goal != NOWHERE
    return f"{reason}, " + (
        f"target last seen at {place_of(fight, situation.goal)}" if unseen else "no target"
    )
