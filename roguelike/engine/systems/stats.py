"""What a creature's phase, statuses and gear add up to: its stats, flags and resistances."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label, Labels
from roguelike.engine.core.limits import MAX_SIGHT, ticks, whole
from roguelike.engine.model.components import Resistances
from roguelike.engine.model.definitions import Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Constant, Expr, Scope


def _through(trait: Trait, stat: i64, value: float, scope: Scope) -> float:
    formula = trait.modifiers[stat]
    if formula is None:
        return value
    scope.value = value
    return formula.value(scope)


def _through_item(item: Item, stat: i64, value: float, scope: Scope) -> float:
    if item.kind.trait.stats & (1 << stat):
        scope.item = item
        value = _through(item.kind.trait, stat, value, scope)
    enchantment = item.enchantment
    if enchantment is not None and enchantment.trait.stats & (1 << stat):
        scope.item = item
        value = _through(enchantment.trait, stat, value, scope)
    return value


def modified(stat: i64, value: float, scope: Scope) -> float:
    """Pass a value through the owner's gear, phase and statuses, in that order.

    The scope's item, status and value are overwritten.
    """
    owner = scope.owner
    bit = 1 << stat
    by_weapon = bit & codes.WEAPON_STATS != 0
    blow = scope.blow
    if by_weapon and blow is not None and blow.item is not None:
        value = _through_item(blow.item, stat, value, scope)
    if not owner.stats & bit:
        return value
    if owner.inventory.stats & bit:
        for item in owner.inventory.working:
            if not (by_weapon and item.kind.damage is not None):
                value = _through_item(item, stat, value, scope)
    value = _through(owner.phase.trait, stat, value, scope)
    for status in owner.buffs.active:
        if status.kind.trait.stats & bit:
            scope.status = status
            value = _through(status.kind.trait, stat, value, scope)
    return value


def _number_through(trait: Trait, name: Label, scope: Scope) -> None:
    for modifier in trait.numbers:
        if modifier.name is name:
            scope.value = modifier.formula.value(scope)


def named_number(fight: Fight, creature: Entity, name: Label, start: float) -> float:
    """Pass a named number through a creature's gear, phase and statuses, in that order."""
    if not creature.stats & codes.NAMED_NUMBERS:
        return start
    scope = Scope(fight, creature, creature.brain.enemy)
    scope.value = start
    for item in creature.inventory.working:
        scope.item = item
        _number_through(item.kind.trait, name, scope)
        if item.enchantment is not None:
            _number_through(item.enchantment.trait, name, scope)
    _number_through(creature.phase.trait, name, scope)
    for status in creature.buffs.active:
        scope.status = status
        _number_through(status.kind.trait, name, scope)
    return scope.value


def adjusted(fight: Fight, creature: Entity, stat: i64, value: float) -> float:
    """Pass a stat's plain starting number through a creature's modifiers."""
    if not creature.stats & (1 << stat):
        return value
    if creature.stat_cache.known & (1 << stat):
        return creature.stat_cache.values[stat]
    scope = Scope(fight, creature, creature.brain.enemy)
    return creature.stat_cache.keep(stat, modified(stat, value, scope))


def _current(fight: Fight, creature: Entity, stat: i64, base: Expr) -> float:
    """Work out a creature's own formula for a stat that is not an attack's, and modify it."""
    if isinstance(base, Constant) and not creature.stats & (1 << stat):
        return base.number
    if creature.stat_cache.known & (1 << stat):
        return creature.stat_cache.values[stat]
    scope = Scope(fight, creature, creature.brain.enemy)
    return creature.stat_cache.keep(stat, modified(stat, base.value(scope), scope))


def evasion(fight: Fight, creature: Entity) -> float:
    """Give a creature's evasion when it is not surprised."""
    return _current(fight, creature, codes.EVASION, creature.accuracy.evasion)


def armor(fight: Fight, creature: Entity) -> i64:
    """Give the most that a creature's armor takes off a hit."""
    return max(0, whole(_current(fight, creature, codes.ARMOR, creature.armor.rating)))


def speed(fight: Fight, creature: Entity) -> float:
    """Give a creature's steps a turn."""
    return _current(fight, creature, codes.SPEED, creature.pace.speed)


def sight(fight: Fight, creature: Entity) -> i64:
    """Give how far a creature sees. The encounter may put the hero in the dark."""
    if creature.stat_cache.sight >= 0:
        return creature.stat_cache.sight
    base = creature.phase.sight
    darkness = fight.encounter.sight
    if darkness is not None and creature is fight.hero:
        base = darkness
    radius = max(0, min(MAX_SIGHT, whole(_current(fight, creature, codes.SIGHT, base))))
    if not creature.stat_cache.volatile & (1 << codes.SIGHT):
        creature.stat_cache.sight = radius
    return radius


def strength(fight: Fight, creature: Entity) -> i64:
    """Give a creature's strength."""
    return whole(adjusted(fight, creature, codes.STRENGTH, float(creature.experience.strength)))


def item_number(fight: Fight, holder: Entity, item: Item, formula: Expr) -> float:
    """Work out one of an item's own formulas."""
    if isinstance(formula, Constant):
        return formula.number
    scope = Scope(fight, holder, None)
    scope.item = item
    return formula.value(scope)


def duration(fight: Fight, creature: Entity, turns: float) -> i64:
    """Give the ticks that an action takes this creature, slowed or hasted as it is."""
    if creature.stats & (1 << codes.ACTION_TIME):
        turns *= adjusted(fight, creature, codes.ACTION_TIME, 1.0)
    return ticks(turns)


def spend(fight: Fight, creature: Entity, turns: float) -> None:
    """Charge a creature for an action, on top of any delay that the action caused."""
    brain = creature.brain
    brain.next_time = max(brain.next_time, fight.time) + duration(fight, creature, turns)


def refresh(fight: Fight, creature: Entity) -> None:
    """Work out again which triggers, stats and flags concern a creature."""
    trait = creature.phase.trait
    inventory = creature.inventory
    triggers = inventory.triggers
    volatile = trait.volatile | inventory.volatile
    stats = trait.stats | inventory.stats
    flags = trait.flags | inventory.flags
    for status in creature.buffs.active:
        triggers |= status.kind.trait.triggers & ~(1 << codes.ON_CLOCK)
        stats |= status.kind.trait.stats
        volatile |= status.kind.trait.volatile
        flags |= status.kind.trait.flags
    if creature is fight.hero:
        triggers |= fight.encounter.hero_triggers
        volatile |= fight.encounter.trait.volatile
        flags |= codes.CLIMBING
    else:
        triggers |= fight.encounter.monster_triggers
    creature.triggers = triggers | trait.triggers
    creature.lent_triggers = triggers
    creature.stats = stats
    if creature.flags & codes.FLYING and not flags & codes.FLYING:
        fight.landing.append(creature)
    creature.flags = flags
    # Any other stat may be worked out from strength.
    if volatile & (1 << codes.STRENGTH):
        volatile = -1
    creature.stat_cache.volatile = volatile
    creature.stat_cache.forget()


def _protects(resistances: Resistances, labels: Labels, wholly: bool) -> bool:
    return (resistances.immune if wholly else resistances.resistant).meets(labels)


def _lent_protection(creature: Entity, labels: Labels, wholly: bool) -> bool:
    """Tell whether a status or an item gives an immunity, or else a resistance."""
    for status in creature.buffs.active:
        if _protects(status.kind.trait.resistances, labels, wholly):
            return True
    for item in creature.inventory.working:
        if _protects(item.kind.trait.resistances, labels, wholly):
            return True
        enchantment = item.enchantment
        if enchantment is not None and _protects(enchantment.trait.resistances, labels, wholly):
            return True
    return False


def immune(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature is immune to something with any of these labels."""
    if creature.resistances.immune.meets(labels):
        return True
    return creature.flags & codes.HAS_RESISTANCES != 0 and _lent_protection(creature, labels, True)


def resistant(creature: Entity, labels: Labels) -> bool:
    """Tell whether a creature resists something with any of these labels."""
    if creature.resistances.resistant.meets(labels):
        return True
    return creature.flags & codes.HAS_RESISTANCES != 0 and _lent_protection(creature, labels, False)
