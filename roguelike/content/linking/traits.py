"""Builds rules, moves and abilities, and the traits that hold them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from librt.vecs import vec

from roguelike.content.arguments.areas import Area
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.base import Steps, build_steps
from roguelike.content.effects.variables import build_costs
from roguelike.content.formula_syntax import Node
from roguelike.content.formulas.formula import Formula, deterministic, optional
from roguelike.content.formulas.templates import build_quietly, build_template
from roguelike.content.formulas.to_text import NamedId, chain, clause, has_plain_words, spoken
from roguelike.content.keywords import FLAGS, SITUATIONS, STATS, TRIGGERS
from roguelike.content.models import kinds, rules
from roguelike.engine.core import codes
from roguelike.engine.model.components import Resistances
from roguelike.engine.model.definitions import (
    Ability,
    Advice,
    CreatureKind,
    Intent,
    Kind,
    Move,
    Rule,
    Trait,
)
from roguelike.engine.model.nodes import ZERO, Effect
from roguelike.engine.model.templates import Template
from roguelike.engine.script.effects.control import Quiet
from roguelike.engine.script.formulas.situation import InArea

_R = TypeVar("_R", bound=Rule)
HOLDERS = {
    "creatures": "creature",
    "heroes": "creature",
    "buffs": "status",
    "items": "item",
    "enchantments": "item",
    "gases": "gas",
    "terrain": "terrain",
    "encounters": "encounter",
}
"""The sections whose definitions hold rules, and what the triggers call each."""
_PLACES = ("gas", "terrain", "encounter")

BuiltRule = tuple[list[int], Rule]
"""A rule, and the triggers that it runs on."""


def describe(kind: Kind, model: kinds.Tagged, context: BuildContext) -> BuildContext:
    """Give a definition its name, look and labels, and give the context for what is in it."""
    kind.name = model.name or kind.name
    kind.description = model.description
    kind.glyph = model.glyph or kind.glyph
    kind.color = model.color or kind.color
    source_tags = (kind.id, *model.tags)
    kind.labels = context.labels(source_tags)
    return context.replace(source_tags=source_tags).having(HOLDERS[str(context.keys[0])])


def _start(
    blank: type[_R], model: rules.Action, holder: Kind, context: BuildContext
) -> tuple[_R, BuildContext]:
    built = context.linker.book.add(blank(context.path, holder))
    built.name = model.name or built.name
    if model.once or model.cooldown is not None:
        built.timer = context.linker.book.slot(context.path)
    context = context.replace(source=built)
    built.cooldown = None if model.once else optional(model.cooldown, context.at("cooldown"))
    test = deterministic if blank is Ability else optional
    built.condition = test(model.condition, context.at("if"))
    built.quiet = model.quiet
    marked = isinstance(model, rules.Move) and model.windup is not None
    built.area = None if model.area is None else model.area.build(context.at("area"), marked=marked)
    if built.area and built.condition and _counts_caught(model):
        if blank is Ability and _is_random(model.area):
            context.at("area").fault(
                "This area cannot be random, because `if` counts those caught in it, and the screen"
                " evaluates that on every redraw. Give the random area to a step."
            )
        built.condition = InArea(built.area, built.condition)
    return built, context


def _steps(steps: Steps, action: rules.Action, context: BuildContext) -> vec[Effect]:
    effects = build_steps(steps, context)
    return vec[Effect]([Quiet(effects)]) if action.quiet and effects else effects


def _counts_caught(model: rules.Action) -> bool:
    nodes = [] if model.condition is None else model.condition.tree.walk()
    return any(node.name == "caught" for node in nodes)


def _is_random(part: object) -> bool:
    """Tell whether an area, or a part of one, rolls dice."""
    if isinstance(part, Area):
        return bool(part.chance or part.pick) or any(map(_is_random, vars(part).values()))
    if isinstance(part, list):
        return any(map(_is_random, part))
    return isinstance(part, Formula) and part.rolls


def build_rule(model: rules.Rule, holder: Kind, context: BuildContext) -> BuiltRule:
    """Build a rule."""
    kind = HOLDERS[str(context.keys[0])]
    _check_triggers(model, kind, context)
    if any(TRIGGERS[when].has_blow for when in model.when):
        context = context.having("blow")
    context = context.replace(triggers=frozenset(model.when))
    if "land" in model.when:
        context = context.having("item")
    rule, context = _start(
        Rule, model, holder, context.replace(around_spot=_is_on_spot(model, kind))
    )
    if kind == "item":
        # A player knows the item, and not the ids of its rules.
        rule.name = model.name or holder.name
    own_doing = kind == "status" and not {"turn", "start", "end"}.isdisjoint(model.when)
    rule.has_attacker = not (own_doing or kind in _PLACES)
    rule.every = model.every or 1
    rule.chance = optional(model.chance, context.at("chance"))
    if kind == "encounter":
        rule.listens_to = context.label(model.who or "hero")
    rule.effects = _steps(model.do, model, context.at("do"))
    by_action = model.every is None and (kind == "creature" or model.who is not None)
    triggers = [TRIGGERS[when].code for when in dict.fromkeys(model.when)]
    clock = codes.ON_TURN if by_action else codes.ON_CLOCK
    return [clock if code == codes.ON_TURN else code for code in triggers], rule


def _is_on_spot(model: rules.Rule, kind: str) -> bool:
    return kind == "terrain" or "land" in model.when


def _check_triggers(model: rules.Rule, kind: str, context: BuildContext) -> None:
    for when in model.when:
        if kind not in TRIGGERS[when].holders:
            known = ", ".join(name for name, one in TRIGGERS.items() if kind in one.holders)
            context.at("when").fault(f"`{when}` never happens to this {kind}. It has: {known}.")
    if model.every is not None and (model.when != ["turn"] or model.who is not None):
        context.at("every").fault("`every` goes with `when: turn` alone, and no `who`.")
    if model.who is not None and (kind != "encounter" or {"start", "end"} & set(model.when)):
        context.at("who").fault(
            "Only an encounter's rule about creatures has a `who`. Effects have their own."
        )


def build_move(model: rules.Move, holder: Kind, context: BuildContext) -> Move:
    """Build a move."""
    move, context = _start(Move, model, holder, context)
    move.states = 0
    for situation in model.situations:
        move.states |= SITUATIONS[situation].code
    move.priority = model.priority
    move.chance = optional(model.chance, context.at("chance"))
    move.weight = optional(model.weight, context.at("weight"))
    move.time = optional(model.time, context.at("time"))
    move.windup = optional(model.windup, context.at("windup"))
    move.abort = optional(model.abort_if, context.at("abort_if"))
    move.warning = _steps(model.warn, model, context.at("warn"))
    move.effects = _steps(model.do, model, context.at("do"))
    move.costs = build_costs(model.cost, context)
    move.follows = model.follows
    move.fixed = model.fixed
    if move.windup is not None and move.time is None and _announces(holder):
        move.time = ZERO
    move.exits = None if model.area is None else optional(model.area.leave_exit, context)
    for name in ("warn", "abort_if", "follows", "fixed"):
        if model.windup is None and getattr(model, name):
            context.at(name).fault("This needs a `windup`.")
    if model.follows and model.fixed:
        context.at("fixed").fault("A mark either `follows` its owner or is `fixed`.")
    return move


def _announces(holder: Kind) -> bool:
    return isinstance(holder, CreatureKind) and holder.announces


def build_lines(lines: list[rules.Line], context: BuildContext) -> list[Intent]:
    """Build lines of text, each with its condition."""
    return [
        Intent(deterministic(line.condition, context.at(at)), build_template(line.text, context))
        for at, line in enumerate(lines)
    ]


def _build_refusals(model: rules.Ability, context: BuildContext) -> list[Intent]:
    """Build what an ability says when it is refused: its own lines, or one for each condition."""
    lines = build_lines(model.refusals, context.at("refusals"))
    if model.refusal:
        return [*lines, Intent(None, build_template(model.refusal, context))]
    for whole in filter(None, (model.offered, model.condition)):
        for part in chain(whole.tree, "and"):
            is_plain = has_plain_words(part, (), tags=True)
            if failed := is_plain and build_quietly(Formula("", Node("not", (part,))), context):
                text = f"That works only if {clause(_bare(part, context), 'you')}."
                lines.append(Intent(failed, Template([text], [])))
    return lines


def _bare(node: Node, context: BuildContext) -> Node:
    """Give a formula whose names are said without the prefix of their namespace."""
    name = NamedId(node.name, spoken(context.linker.names.bare(node.name)))
    return replace(node, name=name, operands=tuple(_bare(one, context) for one in node.operands))


def build_ability(model: rules.Ability, holder: Kind, context: BuildContext) -> Ability:
    """Build an ability."""
    aimed = model.aimed_on_map
    ability, context = _start(Ability, model, holder, context.replace(around_spot=aimed))
    ability.labels = context.labels([ability.id, *model.tags])
    ability.aim = rules.AIMS[model.aim]
    ability.by_direction = model.aim == "direction"
    ability.reach = deterministic(model.range, context.at("range"))
    ability.accepts = deterministic(model.accepts, context.at("accepts").having("item"))
    ability.offered = deterministic(model.offered, context.at("offered"))
    ability.charges = deterministic(model.charges, context.at("charges"))
    ability.costs = build_costs(model.cost, context)
    ability.consumes = model.consumes
    ability.confirm = model.confirm
    ability.refusals = _build_refusals(model, context)
    ability.time = optional(model.time, context.at("time"))
    ability.effects = _steps(model.do, model, context.at("do"))
    ability.advice = [
        Advice(
            context.label(occasion),
            formula.build(context.at("advice", occasion).replace(hero_knowledge_only=True)),
        )
        for occasion, formula in model.advice.items()
    ]
    return ability


def build_rules(model: kinds.Reactive, holder: Kind, context: BuildContext) -> dict[str, BuiltRule]:
    """Build the rules of a definition."""
    return {
        name: build_rule(rule, holder, context.at("rules", name))
        for name, rule in model.rules.items()
    }


def build_abilities(model: kinds.Traits, holder: Kind, context: BuildContext) -> dict[str, Ability]:
    """Build the abilities of a definition."""
    return {
        name: build_ability(ability, holder, context.at("abilities", name))
        for name, ability in model.abilities.items()
    }


def add_rules(trait: Trait, built: Iterable[BuiltRule]) -> None:
    """Put rules in a trait."""
    for triggers, rule in built:
        for trigger in triggers:
            trait.add_rule(trigger, rule)


def add_modifiers(
    trait: Trait, modify: Mapping[str, kinds.Modifier], context: BuildContext
) -> None:
    """Put modifiers in a trait. Only that of damage may roll, since the others are shown."""
    for name, modifier in modify.items():
        formula = modifier.formula
        inner = context.at("modify", name)
        if name not in STATS:
            trait.add_number_modifier(context.label(name), deterministic(formula, inner))
            continue
        stat = STATS[name].code
        trait.volatile |= formula.volatile << stat
        if 1 << stat & codes.WEAPON_STATS:
            inner = inner.having("blow")
        trait.add_modifier(
            stat, formula.build(inner) if stat == codes.DAMAGE else deterministic(formula, inner)
        )


def add_resistances(trait: Trait, model: kinds.Traits, context: BuildContext) -> None:
    """Give a trait its flags, immunities and resistances."""
    trait.flags = sum({FLAGS[name].code for name in model.flags})
    trait.resistances = Resistances(context.labels(model.immune), context.labels(model.resistant))


def fill_trait(kind: Kind, model: kinds.Traits, context: BuildContext) -> None:
    """Fill in what a status, item or enchantment adds to its holder."""
    trait = kind.trait
    add_rules(trait, build_rules(model, kind, context).values())
    add_modifiers(trait, model.modify, context)
    add_resistances(trait, model, context)
    if model.immune or model.resistant:
        trait.flags |= codes.HAS_RESISTANCES
    trait.abilities = list(build_abilities(model, kind, context).values())
