"""Builds a bot for an encounter, from its own definition and that encounter's tactics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roguelike.bots.bot import Bot
from roguelike.bots.expert import Expert
from roguelike.bots.places import AnyOf
from roguelike.bots.policy import Policy, PolicyMove
from roguelike.bots.targeting import Targeting, Worth
from roguelike.content.bots.models import BotModel, BotMove, TacticsModel
from roguelike.content.bots.tactics import Faculties
from roguelike.content.faults import did_you_mean
from roguelike.content.site import Site

if TYPE_CHECKING:
    from roguelike.content.catalog import Content

Layer = tuple[TacticsModel, Site]
"""What a bot or an encounter says, and where."""


def make_bot(content: Content, bot: str, encounter: str) -> Bot:
    """Give a bot that is ready to play an encounter."""
    model: BotModel = content.model("bots", bot)
    site = content.site("bots", content.known("bots", bot)).but(fair=True)
    layers: list[Layer] = [(model, site)]
    fight = content.model("encounters", encounter)
    if model.heeds_tactics and fight.tactics is not None:
        keys = ("encounters", content.known("encounters", encounter), "tactics")
        layers.append((fight.tactics, content.site(*keys).but(fair=True)))
    built = _with_lookahead(_policy(layers, fight.boss, model.wary), model, site)
    content.finish()
    return built


def check_bot(model: BotModel, site: Site) -> None:
    """Report at a bot's site what only building it shows."""
    site = site.but(fair=True)
    _with_lookahead(_policy([(model, site)], "boss", model.wary), model, site)
    for name, move in model.moves.items():
        if move.do is None:
            site.at("moves", name).fault("`do` is missing.")


def check_tactics(model: TacticsModel, site: Site) -> None:
    """Report at the site of an encounter's tactics what only building them shows."""
    _policy([(model, site.but(fair=True))], "boss", True)
    bots = site.linker.resolved.sections["bots"].values()
    known = [name for bot in bots if isinstance(bot.get("moves"), dict) for name in bot["moves"]]
    for name, move in model.moves.items():
        if move.do is None and name not in known:
            message = f"`do` is missing, and no bot has a move `{name}` to change."
            site.at("moves", name).fault(message + did_you_mean(name, known))


def _with_lookahead(policy: Policy, model: BotModel, site: Site) -> Bot:
    if model.rollouts is None:
        return policy
    critical = model.rollouts.condition.build(site.at("rollouts", "if"))
    return Expert(policy, critical, model.rollouts.budget, model.rollouts.horizon)


def _policy(layers: list[Layer], boss: str, wary: bool) -> Policy:
    worths = [
        Worth(
            None if name == "all" else site.label(boss if name == "boss" else name),
            formula.build(site.at("targets", name)),
        )
        for layer, site in reversed(layers)
        for name, formula in layer.targets.items()
    ]
    faculties = Faculties(Targeting(worths))
    avoided = [layer.avoid.build(site.at("avoid")) for layer, site in layers if layer.avoid]
    shunned = AnyOf(avoided) if len(avoided) > 1 else next(iter(avoided), None)
    return Policy(_moves(layers, faculties), faculties.targeting, wary, shunned)


def _moves(layers: list[Layer], faculties: Faculties) -> list[PolicyMove]:
    moves: dict[str, PolicyMove] = {}
    for layer, site in layers:
        for name, model in layer.moves.items():
            move = moves.setdefault(name, PolicyMove(name))
            _fill(move, model, site.at("moves", name), faculties)
    return sorted(moves.values(), key=lambda move: -move.priority)


def _fill(move: PolicyMove, model: BotMove, site: Site, faculties: Faculties) -> None:
    """Give a move the keys that one layer writes."""
    if "priority" in model.model_fields_set:
        move.priority = model.priority
    if model.condition is not None:
        move.condition = model.condition.build(site.at("if"))
    if model.do is not None:
        move.tactics = [
            entry.deed.build(site.at("do", index, entry.word), faculties)
            for index, entry in enumerate(model.do)
        ]
