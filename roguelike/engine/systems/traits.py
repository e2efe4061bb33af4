"""What a creature's phase, statuses and gear add up to."""

from roguelike.engine.core.codes import CLIMBING, FLYING, HAS_RESISTANCES, ON_CLOCK, STRENGTH
from roguelike.engine.core.labels import Labels
from roguelike.engine.model.definitions import Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight


def refresh(fight: Fight, creature: Entity) -> None:
    """Work out again which triggers, stats and flags concern a creature."""
    trait = creature.phase.trait
    inventory = creature.inventory
    triggers = inventory.triggers
    volatile = trait.volatile | inventory.volatile
    stats = trait.stats | inventory.stats
    flags = trait.flags | inventory.flags
    for status in creature.buffs.active:
        triggers |= status.kind.trait.triggers & ~(1 << ON_CLOCK)
        stats |= status.kind.trait.stats
        volatile |= status.kind.trait.volatile
        flags |= status.kind.trait.flags
    if creature is fight.hero:
        triggers |= fight.encounter.hero_triggers
        volatile |= fight.encounter.trait.volatile
        flags |= CLIMBING
    else:
        triggers |= fight.encounter.monster_triggers
    creature.triggers = triggers | trait.triggers
    creature.lent_triggers = triggers
    creature.stats = stats
    if creature.flags & FLYING and not flags & FLYING:
        fight.landing.append(creature)
    creature.flags = flags
    # Any other stat may be worked out from strength.
    creature.stat_cache.volatile = -1 if volatile & (1 << STRENGTH) else volatile
    creature.stat_cache.forget()


def _added_traits(creature: Entity) -> list[Trait]:
    traits = [status.kind.trait for status in creature.buffs.active]
    for item in creature.inventory.working:
        traits.append(item.kind.trait)
        if item.enchantment is not None:
            traits.append(item.enchantment.trait)
    return traits


def immune(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature is immune to something with any of these labels."""
    if creature.resistances.immune.meets(labels):
        return True
    if creature.flags & HAS_RESISTANCES:
        for trait in _added_traits(creature):
            if trait.resistances.immune.meets(labels):
                return True
    return False


def resistant(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature resists something with any of these labels."""
    if creature.resistances.resistant.meets(labels):
        return True
    if creature.flags & HAS_RESISTANCES:
        for trait in _added_traits(creature):
            if trait.resistances.resistant.meets(labels):
                return True
    return False
