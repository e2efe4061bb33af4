"""Bots and encounters' tactics: how they are written, and the policies that they become."""

from roguelike.content.bots.linking import check_bot, check_tactics, make_bot
from roguelike.content.bots.models import DEFAULT_BOT, BotModel, TacticsModel
from roguelike.content.bots.occasions import OCCASIONS

__all__ = [
    "DEFAULT_BOT",
    "OCCASIONS",
    "BotModel",
    "TacticsModel",
    "check_bot",
    "check_tactics",
    "make_bot",
]
