"""Fills in items, enchantments, statuses, gases and terrain."""

from roguelike.content.effects.conditions import STACKINGS
from roguelike.content.formulas.formula import optional, steady
from roguelike.content.linking.traits import add_rules, build_rules, describe, fill_trait
from roguelike.content.models import things
from roguelike.content.models.kinds import Variables
from roguelike.content.site import Site
from roguelike.engine import codes
from roguelike.engine.definitions import BuffKind, Enchantment, Gas, Initial, ItemKind, Terrain


def build_variables(variables: Variables, site: Site) -> list[Initial]:
    """Build the first values of variables."""
    return [
        Initial(site.linker.book.slot(name), formula.build(site.at("vars", name)))
        for name, formula in variables.items()
    ]


def fill_item(item: ItemKind, model: things.Item, site: Site) -> None:
    """Fill in an item."""
    site = describe(item, model, site)
    fill_trait(item, model, site)
    item.variables = build_variables(model.vars, site)
    item.slot = model.slot or ""
    item.stacks = model.stacks
    item.binds = model.binds
    item.price = model.price
    item.equip_if = steady(model.equip_if, site.at("equip_if"))
    item.equip_time = model.equip_time.build(site.at("equip_time"))
    item.strength = steady(model.strength, site.at("strength"))
    item.charges = steady(model.charges, site.at("charges"))
    item.recharge = steady(model.recharge, site.at("recharge"))
    in_attack = site.having("blow")
    item.damage = optional(model.damage, in_attack.at("damage").but(bell=True))
    item.accuracy = steady(model.accuracy, in_attack.at("accuracy"))
    item.attack_delay = steady(model.attack_delay, in_attack.at("attack_delay"))
    item.trait.volatile |= model.accuracy.volatile << codes.ACCURACY
    item.trait.volatile |= model.attack_delay.volatile << codes.ATTACK_DELAY
    # Any of its modifiers may read `item.burden`.
    item.trait.volatile |= -model.strength.volatile
    if model.enchantment is not None:
        item.enchantment = site.linker.enchantment(model.enchantment)


def fill_enchantment(enchantment: Enchantment, model: things.Enchantment, site: Site) -> None:
    """Fill in an enchantment."""
    fill_trait(enchantment, model, describe(enchantment, model, site))
    enchantment.weight = model.weight


def fill_buff(buff: BuffKind, model: things.Buff, site: Site) -> None:
    """Fill in a status."""
    fill_trait(buff, model, describe(buff, model, site))
    buff.turns = optional(model.turns, site.at("turns"))
    buff.stacking = STACKINGS[model.stacking]
    buff.harmful = model.harmful
    buff.hidden = model.hidden
    buff.lasting = model.lasting


def fill_gas(gas: Gas, model: things.Gas, site: Site) -> None:
    """Fill in a gas."""
    add_rules(gas.trait, build_rules(model, gas, describe(gas, model, site)).values())
    gas.spread = things.SPREADS[model.spread]
    gas.catches = model.catches
    gas.harmful = model.harmful


def describe_terrain(terrain: Terrain, model: things.Terrain) -> None:
    """Fill in what of a terrain refers to nothing else."""
    terrain.background = model.background or ""
    terrain.solid = model.solid
    terrain.opaque = model.opaque
    terrain.airtight = model.airtight
    terrain.pit = model.pit
    terrain.hazard = model.hazard
    terrain.height = model.height


def fill_terrain(terrain: Terrain, model: things.Terrain, site: Site) -> None:
    """Fill in the rest of a terrain."""
    terrain.glyph = model.symbol or "."
    site = describe(terrain, model, site)
    add_rules(terrain.trait, build_rules(model, terrain, site).values())
    if terrain.trait.triggers & 1 << codes.ON_CLOCK:
        site.linker.book.terrain_ticks = True
    terrain.burns_to, terrain.disguise, terrain.revealed = (
        None if name is None else site.linker.terrain(name)
        for name in (model.burns_to, model.disguise, model.revealed)
    )
