"""Builds rules, moves and abilities, and the traits that hold them."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from roguelike.content.effects.base import build_steps
from roguelike.content.formulas.formula import optional, steady
from roguelike.content.models import kinds, rules
from roguelike.content.site import Site
from roguelike.content.words import FLAGS, SITUATIONS, STATS, TRIGGERS
from roguelike.engine import codes
from roguelike.engine.components import Resistances
from roguelike.engine.definitions import Ability, Advice, Kind, Move, Rule, Trait
from roguelike.engine.formulas.situation import InArea

_R = TypeVar("_R", bound=Rule)
_HOLDERS = {
    "creatures": "creature",
    "heroes": "creature",
    "buffs": "status",
    "items": "item",
    "enchantments": "item",
    "gases": "gas",
    "terrain": "terrain",
    "encounters": "encounter",
}
_PLACES = ("gas", "terrain", "encounter")

BuiltRule = tuple[list[int], Rule]
"""A rule, and the triggers that it runs on."""


def describe(kind: Kind, model: kinds.Tagged, site: Site) -> Site:
    """Give a definition its name, look and labels, and give the site for what is in it."""
    kind.name = model.name or kind.name
    kind.description = model.description
    kind.glyph = model.glyph or kind.glyph
    kind.color = model.color or kind.color
    source = (kind.id, *model.tags)
    kind.labels = site.labels(source)
    return site.but(source=source).having(_HOLDERS[str(site.keys[0])])


def _start(blank: type[_R], model: rules.Action, holder: Kind, site: Site) -> tuple[_R, Site]:
    built = site.linker.book.add(blank(site.path, holder))
    built.name = model.name or built.name
    if model.once or model.cooldown is not None:
        built.timer = site.linker.book.slot(site.path)
    site = site.but(blamed=built)
    built.cooldown = None if model.once else optional(model.cooldown, site.at("cooldown"))
    test = steady if blank is Ability else optional
    built.condition = test(model.condition, site.at("if"))
    built.area = None if model.area is None else model.area.build(site.at("area"))
    if built.area and built.condition and blank is not Ability and _counts_caught(model):
        built.condition = InArea(built.area, built.condition)
    return built, site


def _counts_caught(model: rules.Action) -> bool:
    nodes = [] if model.condition is None else model.condition.tree.walk()
    return any(node.name == "caught" for node in nodes)


def build_rule(model: rules.Rule, holder: Kind, site: Site) -> BuiltRule:
    """Build a rule."""
    kind = _HOLDERS[str(site.keys[0])]
    _check_triggers(model, kind, site)
    if any(TRIGGERS[when].has_blow for when in model.when):
        site = site.having("blow")
    if "land" in model.when:
        site = site.having("item")
    rule, site = _start(Rule, model, holder, site.but(on_spot=_is_on_spot(model, kind)))
    own_doing = kind == "status" and not {"turn", "start", "end"}.isdisjoint(model.when)
    rule.personal = not (own_doing or kind in _PLACES)
    rule.every = model.every or 1
    rule.chance = optional(model.chance, site.at("chance"))
    if kind == "encounter":
        rule.listens_to = site.label(model.who or "hero")
    rule.effects = build_steps(model.do, site.at("do"))
    by_action = model.every is None and (kind == "creature" or model.who is not None)
    triggers = [TRIGGERS[when].code for when in dict.fromkeys(model.when)]
    clock = codes.ON_TURN if by_action else codes.ON_CLOCK
    return [clock if code == codes.ON_TURN else code for code in triggers], rule


def _is_on_spot(model: rules.Rule, kind: str) -> bool:
    return kind == "terrain" or "land" in model.when


def _check_triggers(model: rules.Rule, kind: str, site: Site) -> None:
    for when in model.when:
        if kind not in TRIGGERS[when].holders:
            known = ", ".join(name for name, one in TRIGGERS.items() if kind in one.holders)
            site.at("when").fault(f"`{when}` never happens to this {kind}. It has: {known}.")
    if model.every is not None and (model.when != ["turn"] or model.who is not None):
        site.at("every").fault("`every` goes with `when: turn` alone, and no `who`.")
    if model.who is not None and (kind != "encounter" or {"start", "end"} & set(model.when)):
        site.at("who").fault(
            "Only an encounter's rule about creatures has a `who`. Effects have their own."
        )


def build_move(model: rules.Move, holder: Kind, site: Site) -> Move:
    """Build a move."""
    move, site = _start(Move, model, holder, site)
    move.states = 0
    for situation in model.situations:
        move.states |= SITUATIONS[situation].code
    move.priority = model.priority
    move.chance = optional(model.chance, site.at("chance"))
    move.weight = optional(model.weight, site.at("weight"))
    move.time = optional(model.time, site.at("time"))
    move.windup = optional(model.windup, site.at("windup"))
    move.abort = optional(model.abort_if, site.at("abort_if"))
    move.warning = build_steps(model.warn, site.at("warn"))
    move.effects = build_steps(model.do, site.at("do"))
    if model.windup is None and (model.warn or model.abort_if):
        site.at("warn" if model.warn else "abort_if").fault("This needs a `windup`.")
    return move


def build_ability(model: rules.Ability, holder: Kind, site: Site) -> Ability:
    """Build an ability."""
    aimed = model.aim in ("cell", "creature")
    ability, site = _start(Ability, model, holder, site.but(on_spot=aimed))
    ability.description = model.description
    ability.labels = site.labels([ability.id, *model.tags])
    ability.aim = rules.AIMS[model.aim]
    ability.reach = steady(model.range, site.at("range"))
    ability.accepts = steady(model.accepts, site.at("accepts").having("item"))
    ability.offered = steady(model.offered, site.at("offered"))
    ability.charges = steady(model.charges, site.at("charges"))
    ability.consumes = model.consumes
    ability.confirm = model.confirm
    ability.refusal = model.refusal
    ability.time = optional(model.time, site.at("time"))
    ability.effects = build_steps(model.do, site.at("do"))
    ability.advice = [
        Advice(site.label(occasion), formula.build(site.at("advice", occasion).but(fair=True)))
        for occasion, formula in model.advice.items()
    ]
    return ability


def build_rules(model: kinds.Reactive, holder: Kind, site: Site) -> dict[str, BuiltRule]:
    """Build the rules of a definition."""
    return {
        name: build_rule(rule, holder, site.at("rules", name)) for name, rule in model.rules.items()
    }


def build_abilities(model: kinds.Traits, holder: Kind, site: Site) -> dict[str, Ability]:
    """Build the abilities of a definition."""
    return {
        name: build_ability(ability, holder, site.at("abilities", name))
        for name, ability in model.abilities.items()
    }


def add_rules(trait: Trait, built: Iterable[BuiltRule]) -> None:
    """Put rules in a trait."""
    for triggers, rule in built:
        for trigger in triggers:
            trait.add_rule(trigger, rule)


def add_modifiers(trait: Trait, modify: Mapping[str, kinds.Modifier], site: Site) -> None:
    """Put modifiers in a trait. Only that of damage may roll, since the others are shown."""
    for name, modifier in modify.items():
        formula = modifier.formula
        stat = STATS[name].code
        inner = site.at("modify", name)
        trait.volatile |= formula.volatile << stat
        if 1 << stat & codes.WEAPON_STATS:
            inner = inner.having("blow")
        trait.add_modifier(
            stat, formula.build(inner) if stat == codes.DAMAGE else steady(formula, inner)
        )


def add_wards(trait: Trait, model: kinds.Traits, site: Site) -> None:
    """Give a trait its flags, immunities and resistances."""
    trait.flags = sum({FLAGS[name].code for name in model.flags})
    trait.resistances = Resistances(site.labels(model.immune), site.labels(model.resistant))


def fill_trait(kind: Kind, model: kinds.Traits, site: Site) -> None:
    """Fill in what a status, item or enchantment adds to its holder."""
    trait = kind.trait
    add_rules(trait, build_rules(model, kind, site).values())
    add_modifiers(trait, model.modify, site)
    add_wards(trait, model, site)
    if model.immune or model.resistant:
        trait.flags |= codes.WARDED
    trait.abilities = list(build_abilities(model, kind, site).values())
