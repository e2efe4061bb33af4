"""Builds an encounter."""

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Formula, deterministic, optional
from roguelike.content.linking.arenas import build_arenas
from roguelike.content.linking.boss_check import BossCheck
from roguelike.content.linking.simple_kinds import build_variables
from roguelike.content.linking.traits import add_rules, build_rules
from roguelike.content.models import encounters
from roguelike.engine.core import codes
from roguelike.engine.model.encounter import Encounter

_COUNT_WORDS = ("count", "appeared", "not")


def build_encounter(
    model: encounters.Encounter, context: BuildContext, sound_arenas: set[str]
) -> Encounter | None:
    """Build an encounter, or report its faults and give None.

    `sound_arenas` describes those found sound so far, as many encounters may inherit one.
    """
    # Rules may open a way, so only a map without them can be judged.
    boss = BossCheck(model.boss, not model.rules and model.win is None, context)
    described = repr((model.arena, boss))
    known_sound = described in sound_arenas
    arenas = build_arenas(model.arena, context.at("arena"), boss, known_sound=known_sound)
    if arenas is None:
        return None
    sound_arenas.add(described)
    book = context.linker.book
    encounter = book.add(Encounter(book, context.path, arenas, context.label(model.boss)))
    encounter.name = model.name or encounter.name.title()
    encounter.description = model.description
    encounter.depth = model.depth
    encounter.sight = deterministic(model.sight, context.at("sight"))
    encounter.trait.volatile = (model.sight is not None and model.sight.volatile) << codes.SIGHT
    encounter.win = optional(model.win, context.at("win"))
    encounter.lose = optional(model.lose, context.at("lose"))
    encounter.ends_by_counts = all(_counts_only(end) for end in (model.win, model.lose) if end)
    encounter.variables = build_variables(model.vars, context)
    for name, declared in zip(model.vars, encounter.variables, strict=True):
        if name in model.shown:
            declared.show = declared.show or codes.SHOW_COUNT
    for name in model.shown:
        if name not in model.vars:
            context.at("shown").fault(f"`{name}` is not in `vars`.{did_you_mean(name, model.vars)}")
    encounter.leaves_exit = model.leave_exit
    encounter.summon_rewards = model.summon_rewards
    encounter.hero_turn_limit = model.hero_turn_limit
    encounter.world_turn_limit = model.world_turn_limit
    rules = build_rules(model, encounter, context)
    add_rules(encounter.trait, rules.values())
    for name, (triggers, _) in rules.items():
        heard = sum(1 << code for code in triggers if code < codes.ON_START) & ~(
            1 << codes.ON_CLOCK
        )
        encounter.hero_triggers |= heard
        if model.rules[name].who not in (None, "hero"):
            encounter.monster_triggers |= heard
    return encounter


def _counts_only(condition: Formula) -> bool:
    nodes = list(condition.tree.walk())
    counted = {id(node.operands[0]) for node in nodes if node.name == "count"}
    return all(
        node.number is not None or node.is_operator > node.rolls
        for node in nodes
        if node.name not in _COUNT_WORDS and id(node) not in counted
    )
