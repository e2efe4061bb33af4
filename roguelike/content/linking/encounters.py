"""Builds an encounter."""

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.errors import did_you_mean
from roguelike.content.formulas.formula import Formula, deterministic, optional
from roguelike.content.linking.arenas import build_arenas, map_context, reachable
from roguelike.content.linking.things import build_variables
from roguelike.content.linking.traits import add_rules, build_rules
from roguelike.content.models import encounters
from roguelike.engine.core import codes
from roguelike.engine.model.encounter import Arena, Encounter

_COUNT_WORDS = ("count", "appeared", "not")


def build_encounter(model: encounters.Encounter, context: BuildContext) -> Encounter | None:
    """Build an encounter, or report its faults and give None."""
    arenas = build_arenas(model.arena, context.at("arena"))
    if not arenas:
        return None
    book = context.linker.book
    encounter = book.add(Encounter(book, context.path, arenas, context.label(model.boss)))
    encounter.name = model.name or encounter.name.title()
    encounter.description = model.description
    encounter.depth = model.depth
    encounter.sight = deterministic(model.sight, context.at("sight"))
    encounter.trait.volatile = (model.sight is not None and model.sight.volatile) << codes.SIGHT
    encounter.win = optional(model.win, context.at("win"))
    encounter.win_by_counts = model.win is None or _counts_only(model.win)
    encounter.variables = build_variables(model.vars, context)
    for name, declared in zip(model.vars, encounter.variables, strict=True):
        declared.show = declared.show or codes.SHOW_COUNT * (name in model.shown)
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
    for layout, arena in enumerate(arenas):
        _check_boss(arena, model, context, map_context(model.arena, layout, context.at("arena")))
    return encounter


def _counts_only(win: Formula) -> bool:
    nodes = list(win.tree.walk())
    counted = {id(node.operands[0]) for node in nodes if node.name == "count"}
    return all(
        node.number is not None or node.is_operator > node.rolls
        for node in nodes
        if node.name not in _COUNT_WORDS and id(node) not in counted
    )


def _check_boss(
    arena: Arena, model: encounters.Encounter, context: BuildContext, drawn_at: BuildContext
) -> None:
    names = context.linker.names
    cells = [
        placement.cell
        for placement in arena.placements
        if any(model.boss in names.labels_of("creatures", kind.id) for kind in placement.creatures)
    ]
    if not cells and model.boss not in names.summoned:
        context.at("boss").fault(f"`{model.boss}` is not on the map, and nothing summons it.")
    # Rules may open a way, so only a map without them can be judged.
    if cells and not model.rules and model.win is None:
        walled_in = set(cells) - reachable(arena)
        if walled_in and not _changes_places(arena, context):
            grid = arena.ground.grid
            place = f"column {grid.x(min(walled_in)) + 1} of row {grid.y(min(walled_in)) + 1}"
            drawn_at.fault(f"The hero cannot reach the boss, in {place}.")


def _changes_places(arena: Arena, context: BuildContext) -> bool:
    kinds = {kind.id for placement in arena.placements for kind in placement.creatures}
    names = context.linker.names
    return any(
        names.uses("creatures", kind, word)
        for kind in kinds
        for word in ("terrain", "teleport", "arena")
    )
