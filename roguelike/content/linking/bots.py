"""Builds a bot for an encounter, from its own definition and that encounter's tactics."""

from __future__ import annotations

from librt.vecs import vec

from roguelike.bots.bot import Bot
from roguelike.bots.navigation.places import AnyOf
from roguelike.bots.policy import Policy, PolicyMove
from roguelike.bots.search.planner import Planner
from roguelike.bots.search.strength import Strength
from roguelike.bots.situation import Place
from roguelike.bots.tactics.base import Tactic
from roguelike.bots.targeting import Targeting, TargetPriority
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Formula
from roguelike.content.models.bots import BotModel, BotMove, EncounterTactics, TacticsModel
from roguelike.content.tactics.tactics import BotServices

Layer = tuple[TacticsModel, BuildContext]
"""What a bot or an encounter says, and where."""


def build_bot(
    model: BotModel,
    context: BuildContext,
    boss: str,
    tactics: EncounterTactics | None,
    tactics_context: BuildContext,
) -> Bot:
    """Build a bot for an encounter, given its boss and its tactics."""
    context = context.replace(hero_knowledge_only=True)
    layers: list[Layer] = [(model, context)]
    heroes: dict[str, Layer] = {}
    if model.heeds_tactics and tactics is not None:
        tactics_context = tactics_context.replace(hero_knowledge_only=True)
        layers.append((tactics, tactics_context))
        heroes = _hero_layers(tactics, tactics_context)
    policy = _policy(layers, boss, model.wary)
    for hero, layer in heroes.items():
        policy.by_hero[hero] = _policy([*layers, layer], boss, model.wary)
    return _with_lookahead(policy, model, context)


def _hero_layers(tactics: EncounterTactics, context: BuildContext) -> dict[str, Layer]:
    return {hero: (own, context.at("heroes", hero)) for hero, own in tactics.heroes.items()}


def check_bot(model: BotModel, context: BuildContext) -> None:
    """Report the faults of a bot that only building it shows."""
    context = context.replace(hero_knowledge_only=True)
    _with_lookahead(_policy([(model, context)], "boss", model.wary), model, context)
    for name, move in model.moves.items():
        if move.do is None:
            context.at("moves", name).fault("`do` is missing.")


def check_tactics(model: EncounterTactics, context: BuildContext) -> None:
    """Report the faults of an encounter's tactics that only building them shows."""
    context = context.replace(hero_knowledge_only=True)
    bots = context.linker.resolved.sections["bots"].values()
    known = [name for bot in bots if isinstance(bot.get("moves"), dict) for name in bot["moves"]]
    _check_layer((model, context), known)
    for layer in _hero_layers(model, context).values():
        _check_layer(layer, [*known, *model.moves])


def _check_layer(layer: Layer, known: list[str]) -> None:
    _policy([layer], "boss", True)
    model, context = layer
    for name, move in model.moves.items():
        if move.do is None and name not in known:
            message = f"`do` is missing, and no bot has a move `{name}` to change."
            context.at("moves", name).fault(message + did_you_mean(name, known))


def _with_lookahead(policy: Policy, model: BotModel, context: BuildContext) -> Bot:
    if model.rollouts is None:
        if "overlooks" in model.model_fields_set:
            context.at("overlooks").fault("Only a bot with `rollouts` can overlook things.")
        return policy
    strength = Strength()
    strength.depth = model.rollouts.depth
    strength.width = model.rollouts.width
    strength.samples = model.rollouts.samples
    strength.horizon = model.rollouts.horizon
    strength.budget = model.rollouts.budget
    strength.overlooked_marks = model.overlooks.marks.number or 0.0
    strength.overlooked_options = model.overlooks.options.number or 0.0
    return Planner(policy, model.rollouts.condition.build(context.at("rollouts", "if")), strength)


def _policy(layers: list[Layer], boss: str, wary: bool) -> Policy:
    priorities = [
        TargetPriority(
            None if name == "all" else context.label(boss if name == "boss" else name),
            formula.build(context.at("targets", name)),
        )
        for layer, context in reversed(layers)
        for name, formula in _reachable_order(layer, boss, context)
    ]
    services = BotServices(Targeting(priorities))
    avoided = [layer.avoid.build(context.at("avoid")) for layer, context in layers if layer.avoid]
    crossed = [layer.cross.build(context.at("cross")) for layer, context in layers if layer.cross]
    moves = _moves(layers, services)
    return Policy(moves, services.targeting, wary, _any_of(avoided), _any_of(crossed))


def _any_of(places: list[Place]) -> Place | None:
    return AnyOf(places) if len(places) > 1 else next(iter(places), None)


def _reachable_order(
    model: TacticsModel, boss: str, context: BuildContext
) -> list[tuple[str, Formula]]:
    """Order the targets as written, but put each before any that would take all its creatures.

    A patch can only add a key at the end, where it would never match.
    """
    names = context.linker.names
    labels = [names.labels_of("creatures", kind) | {"all"} for kind in names.of("creatures")]
    matched: dict[str, set[int]] = {}
    order: list[str] = []
    for name in model.targets:
        label = boss if name == "boss" else name
        own = matched[name] = {index for index, known in enumerate(labels) if label in known}
        wider = (index for index, other in enumerate(order) if own and own <= matched[other])
        order.insert(next(wider, len(order)), name)
    return [(name, model.targets[name]) for name in order]


def _moves(layers: list[Layer], services: BotServices) -> list[PolicyMove]:
    moves: dict[str, PolicyMove] = {}
    for layer, context in layers:
        for name, model in layer.moves.items():
            move = moves.setdefault(name, PolicyMove(name))
            move.from_encounter |= model.do is not None and not isinstance(layer, BotModel)
            _fill(move, model, context.at("moves", name), services)
    return sorted(moves.values(), key=lambda move: -move.priority)


def _fill(move: PolicyMove, model: BotMove, context: BuildContext, services: BotServices) -> None:
    """Give a move the keys that one layer writes."""
    if "priority" in model.model_fields_set:
        move.priority = model.priority
    if model.condition is not None:
        move.condition = model.condition.build(context.at("if"))
    if model.do is not None:
        move.tactics = vec[Tactic](
            entry.declaration.build(context.at("do", index, entry.word), services)
            for index, entry in enumerate(model.do)
        )
