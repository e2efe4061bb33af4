"""What a creature's form, statuses and gear add up to."""

from roguelike.engine.codes import CLIMBING, ON_CLOCK, STRENGTH, WARDED
from roguelike.engine.components import Entity
from roguelike.engine.definitions import Trait
from roguelike.engine.fight import Fight
from roguelike.engine.labels import Labels


def refresh(fight: Fight, creature: Entity) -> None:
    """Work out again which triggers, stats and flags concern a creature."""
    trait = creature.form.trait
    inventory = creature.inventory
    triggers = inventory.triggers
    volatile = trait.volatile | inventory.volatile
    stats = trait.stats | inventory.stats
    flags = trait.flags | inventory.flags
    for buff in creature.buffs.active:
        triggers |= buff.kind.trait.triggers & ~(1 << ON_CLOCK)
        stats |= buff.kind.trait.stats
        volatile |= buff.kind.trait.volatile
        flags |= buff.kind.trait.flags
    if creature is fight.hero:
        triggers |= fight.encounter.hero_triggers
        volatile |= fight.encounter.trait.volatile
        flags |= CLIMBING
    else:
        triggers |= fight.encounter.monster_triggers
    creature.triggers = triggers | trait.triggers
    creature.lent_triggers = triggers
    creature.stats = stats
    creature.flags = flags
    # Any other stat may be worked out from strength.
    creature.memo.volatile = -1 if volatile & (1 << STRENGTH) else volatile
    creature.memo.forget()


def _added_traits(creature: Entity) -> list[Trait]:
    traits = [buff.kind.trait for buff in creature.buffs.active]
    for item in creature.inventory.working:
        traits.append(item.kind.trait)
        if item.enchantment is not None:
            traits.append(item.enchantment.trait)
    return traits


def immune(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature is immune to something with any of these labels."""
    if creature.resistances.immune.meets(labels):
        return True
    if creature.flags & WARDED:
        for trait in _added_traits(creature):
            if trait.resistances.immune.meets(labels):
                return True
    return False


def resistant(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature resists something with any of these labels."""
    if creature.resistances.resistant.meets(labels):
        return True
    if creature.flags & WARDED:
        for trait in _added_traits(creature):
            if trait.resistances.resistant.meets(labels):
                return True
    return False
