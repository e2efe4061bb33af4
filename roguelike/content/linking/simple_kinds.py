"""Fills in items, enchantments, statuses, gases and terrain."""

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.effects.statuses import STACKINGS
from roguelike.content.formulas.formula import deterministic, optional
from roguelike.content.formulas.to_text import spoken
from roguelike.content.linking.traits import add_rules, build_rules, describe, fill_trait
from roguelike.content.models import items as item_models
from roguelike.content.models import statuses as status_models
from roguelike.content.models import terrain as terrain_models
from roguelike.content.models.kinds import SHOWS, Variables
from roguelike.engine.core import codes
from roguelike.engine.model.definitions import (
    Declared,
    Enchantment,
    Gas,
    ItemKind,
    StatusKind,
    Terrain,
)


def build_variables(variables: Variables, context: BuildContext) -> list[Declared]:
    """Build the declarations of variables."""
    built = []
    for name, model in variables.items():
        inner = context.at("vars", name)
        declared = Declared(spoken(name), context.linker.book.slot(name), model.start.build(inner))
        declared.maximum = deterministic(model.max, inner.at("max"))
        declared.show = codes.SHOW_NOTHING if model.show is None else SHOWS[model.show]
        if model.show == "bar" and model.max is None:
            inner.at("show").fault("A bar needs a `max`.")
        built.append(declared)
    return built


def fill_item(item: ItemKind, model: item_models.Item, context: BuildContext) -> None:
    """Fill in an item."""
    context = describe(item, model, context)
    fill_trait(item, model, context)
    item.variables = build_variables(model.vars, context)
    item.slot = model.slot or ""
    item.stacks = model.stacks
    item.binds = model.binds
    item.equip_if = deterministic(model.equip_if, context.at("equip_if"))
    item.equip_time = model.equip_time.build(context.at("equip_time"))
    item.strength = deterministic(model.strength, context.at("strength"))
    item.charges = deterministic(model.charges, context.at("charges"))
    item.recharge = deterministic(model.recharge, context.at("recharge"))
    in_attack = context.having("blow")
    item.damage = optional(model.damage, in_attack.at("damage").replace(bell=True))
    item.accuracy = deterministic(model.accuracy, in_attack.at("accuracy"))
    item.attack_delay = deterministic(model.attack_delay, in_attack.at("attack_delay"))
    item.trait.volatile |= model.accuracy.volatile << codes.ACCURACY
    item.trait.volatile |= model.attack_delay.volatile << codes.ATTACK_DELAY
    # Any of its modifiers may read `item.burden`.
    item.trait.volatile |= -model.strength.volatile
    if model.enchantment is not None:
        item.enchantment = context.linker.enchantment(model.enchantment)


def fill_enchantment(
    enchantment: Enchantment, model: item_models.Enchantment, context: BuildContext
) -> None:
    """Fill in an enchantment."""
    fill_trait(enchantment, model, describe(enchantment, model, context))
    enchantment.weight = model.weight


def fill_status(status: StatusKind, model: status_models.Status, context: BuildContext) -> None:
    """Fill in a status."""
    fill_trait(status, model, describe(status, model, context))
    status.turns = optional(model.turns, context.at("turns"))
    status.stacking = STACKINGS[model.stacking]
    status.harmful = model.harmful
    status.hidden = model.hidden
    status.lasting = model.lasting


def fill_gas(gas: Gas, model: terrain_models.Gas, context: BuildContext) -> None:
    """Fill in a gas."""
    add_rules(gas.trait, build_rules(model, gas, describe(gas, model, context)).values())
    gas.spread = terrain_models.SPREADS[model.spread]
    gas.catches = model.catches
    gas.harmful = model.harmful


def describe_terrain(terrain: Terrain, model: terrain_models.Terrain) -> None:
    """Fill in what of a terrain refers to nothing else."""
    terrain.background = model.background or ""
    terrain.solid = model.solid
    terrain.opaque = model.opaque
    terrain.airtight = model.airtight
    terrain.pit = model.pit
    terrain.hazard = model.hazard
    terrain.height = model.height


def fill_terrain(terrain: Terrain, model: terrain_models.Terrain, context: BuildContext) -> None:
    """Fill in the rest of a terrain."""
    terrain.glyph = model.symbol or "."
    context = describe(terrain, model, context)
    add_rules(terrain.trait, build_rules(model, terrain, context).values())
    if terrain.trait.triggers & 1 << codes.ON_CLOCK:
        context.linker.book.terrain_ticks = True
    terrain.burns_to, terrain.disguise, terrain.revealed = (
        None if name is None else context.linker.terrain(name)
        for name in (model.burns_to, model.disguise, model.revealed)
    )
