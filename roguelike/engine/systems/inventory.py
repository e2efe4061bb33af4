"""Items: making, carrying, wearing, dropping and recharging them."""

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.definitions import Enchantment, ItemKind, Loot, Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import NO_ITEMS, Item
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.resources import start_variables
from roguelike.engine.systems.rules import run_item
from roguelike.engine.systems.stats import adjusted, item_number, refresh


def new_item(fight: Fight, holder: Entity, kind: ItemKind, count: i64, level: i64) -> Item:
    """Make an item, fully charged."""
    item = Item(kind, count, level)
    if kind.variables:
        scope = Scope(fight, holder, None)
        scope.item = item
        start_variables(kind, item.variables, scope)
    item.charges = capacity(fight, holder, item)
    return item


def capacity(fight: Fight, holder: Entity, item: Item) -> float:
    """Give the most charges that an item holds."""
    formula = item.kind.charges
    return 0.0 if formula is None else float(whole(item_number(fight, holder, item, formula)))


def pick_enchantment(fight: Fight, choices: list[Enchantment]) -> Enchantment:
    """Choose among enchantments by their weights."""
    if len(choices) == 1:
        return choices[0]
    return choices[fight.dice.weighted(vec[float]([choice.weight for choice in choices]))]


def roll_loot(loot: Loot, scope: Scope, luck: float) -> Item | None:
    """Roll for an item."""
    fight = scope.fight
    if loot.condition is not None and not loot.condition.holds(scope):
        return None
    if loot.chance is not None and not fight.dice.chance(loot.chance.value(scope) * luck):
        return None
    count = whole(loot.count.value(scope))
    if count <= 0:
        return None
    kind = loot.kinds[fight.dice.flat(0, len(loot.kinds) - 1)]
    item = new_item(fight, scope.owner, kind, count, max(0, whole(loot.level.value(scope))))
    if loot.enchantments:
        item.enchant(pick_enchantment(fight, loot.enchantments))
    if loot.charges is not None:
        item.charges = max(0.0, min(item.charges, loot.charges.value(scope)))
    return item


def recompute_inventory(fight: Fight, holder: Entity) -> None:
    """Recompute the weapon, triggers, stats and flags that a creature's items give it."""
    inventory = holder.inventory
    if inventory.items:
        inventory.items = [item for item in inventory.items if item.count > 0]
    inventory.working = NO_ITEMS
    inventory.weapon = None
    inventory.triggers = 0
    inventory.stats = 0
    inventory.volatile = 0
    inventory.flags = 0
    inventory.recharges = False
    for item in inventory.items:
        kind = item.kind
        if kind.recharge is not None:
            inventory.recharges = True
        if item.equipped and kind.damage is not None and inventory.weapon is None:
            inventory.weapon = item
        if item.equipped or not kind.slot:
            works = _add_trait(holder, item, kind.trait)
            if item.enchantment is not None:
                works |= _add_trait(holder, item, item.enchantment.trait)
            if works:
                inventory.working = _inserted_by_id(inventory.working, item)
    refresh(fight, holder)


def _inserted_by_id(items: list[Item], item: Item) -> list[Item]:
    """Keep gear in the order of its ids, so that the order of picking it up changes nothing."""
    if items is NO_ITEMS:
        return [item]
    place = len(items)
    while place > 0 and item.kind.id < items[place - 1].kind.id:
        place -= 1
    items.insert(place, item)
    return items


def _add_trait(holder: Entity, item: Item, trait: Trait) -> bool:
    # The triggers from ON_START up are about the item itself, not its holder.
    triggers = trait.triggers & ((1 << codes.ON_START) - 1)
    stats = trait.stats
    if item.kind.damage is not None:
        triggers &= ~codes.WEAPON_TRIGGERS
        stats &= ~codes.WEAPON_STATS
    holder.inventory.triggers |= triggers
    holder.inventory.stats |= stats
    holder.inventory.volatile |= trait.volatile & (
        i64(-1) if item is holder.inventory.weapon else stats
    )
    holder.inventory.flags |= trait.flags
    return triggers | stats | trait.flags != 0


def add_to_pack(holder: Entity, item: Item) -> None:
    """Add an item to a pack, onto its stack if there is one. `recompute_inventory` must follow."""
    item.cell = NOWHERE
    item.seen = False
    if item.kind.stacks:
        for held in holder.inventory.items:
            alike = held.kind is item.kind and held.enchantment is item.enchantment
            if alike and held.level == item.level and held.count > 0:
                held.count += item.count
                return
    holder.inventory.items = [*holder.inventory.items, item]


def receive(fight: Fight, holder: Entity, item: Item) -> None:
    """Hand an item over. Its `pickup` rules may use it up on the spot."""
    fight.observer.handled(fight, holder, item, "pickup")
    run_item(item, codes.ON_PICKUP, Scope(fight, holder, holder))
    if item.count > 0:
        add_to_pack(holder, item)
        recompute_inventory(fight, holder)


def pick_up(fight: Fight, holder: Entity) -> None:
    """Take everything on the creature's cell."""
    cell = holder.position.cell
    for item in fight.floor:
        if item.cell == cell:
            fight.floor = [other for other in fight.floor if other is not item]
            item.cell = NOWHERE
            receive(fight, holder, item)


def put_on_floor(fight: Fight, item: Item, cell: i64) -> None:
    """Put an item on the floor."""
    item.cell = cell
    item.equipped = False
    item.seen = False
    fight.floor = [*fight.floor, item]


def split_off(fight: Fight, holder: Entity, item: Item, count: i64) -> Item:
    """Take some of a stack out of a pack."""
    taken = item.copy()
    taken.count = min(count, item.count)
    taken.equipped = False
    item.count -= taken.count
    if item.count == 0:
        recompute_inventory(fight, holder)
    return taken


def consume(fight: Fight, holder: Entity, item: Item, count: i64) -> None:
    """Use up some of a stack."""
    count = min(count, item.count)
    if count > 0:
        item.count -= count
        fight.observer.consumed(fight, item, count)
        if item.count == 0:
            recompute_inventory(fight, holder)


def worn_in(holder: Entity, slot: str) -> list[Item]:
    """List what a creature has equipped in a slot."""
    return [item for item in holder.inventory.items if item.equipped and item.kind.slot == slot]


def has_room(holder: Entity, slot: str) -> bool:
    """Tell whether a creature can equip one more item in a slot."""
    return len(worn_in(holder, slot)) < holder.kind.slots.get(slot, 1)


def displaced(holder: Entity, item: Item) -> Item | None:
    """Give what would come off to make room for an item, if anything can."""
    for worn in worn_in(holder, item.kind.slot):
        if not worn.kind.binds:
            return worn
    return None


def put_on(fight: Fight, holder: Entity, item: Item) -> None:
    """Equip an item, in place of another if need be."""
    replaced = None if has_room(holder, item.kind.slot) else displaced(holder, item)
    if replaced is not None:
        replaced.equipped = False
    item.equipped = True
    recompute_inventory(fight, holder)


def may_equip(fight: Fight, holder: Entity, item: Item) -> bool:
    """Tell whether the item is one that this creature can wear or wield."""
    condition = item.kind.equip_if
    if not item.kind.slot:
        return False
    return condition is None or item_number(fight, holder, item, condition) != 0.0


def recharge(fight: Fight, holder: Entity) -> None:
    """Give each item one turn's worth of charge."""
    for item in holder.inventory.items:
        formula = item.kind.recharge
        if formula is not None:
            most = capacity(fight, holder, item)
            if item.charges < most:
                turns = item_number(fight, holder, item, formula)
                if turns > 0.0:
                    rate = max(0.0, adjusted(fight, holder, codes.RECHARGE, 1.0))
                    item.charges = min(most, item.charges + rate / turns)
