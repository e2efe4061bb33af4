"""What a hero takes from one fight to the next, as plain JSON data."""

from typing import Any

from roguelike.engine.components import Buff, Item, Variables
from roguelike.engine.definitions import BuffKind, Enchantment, ItemKind
from roguelike.engine.fight import Fight
from roguelike.engine.inventory import take_stock
from roguelike.engine.limits import NEVER
from roguelike.engine.rulebook import Rulebook, look_up
from roguelike.engine.statuses import begin


def write_variables(book: Rulebook, variables: Variables) -> dict[str, float]:
    """Name the variables that are set."""
    named = {book.slot_names[slot]: value for slot, value in enumerate(variables.values) if value}
    return dict(sorted(named.items()))


def read_variables(book: Rulebook, data: dict[str, Any]) -> Variables:
    """Undo `write_variables`."""
    variables = Variables([])
    for name, value in data.items():
        variables.set(book.slot(name), float(value))
    return variables


def write_item(book: Rulebook, item: Item) -> dict[str, Any]:
    """Describe a stack, wherever it is."""
    return {
        "item": item.kind.id,
        "count": item.count,
        "level": item.level,
        "enchantment": None if item.enchantment is None else item.enchantment.id,
        "equipped": item.equipped,
        "charges": item.charges,
        "vars": write_variables(book, item.variables),
    }


def read_item(book: Rulebook, data: dict[str, Any]) -> Item:
    """Undo `write_item`."""
    kind = look_up(book, f"items.{data['item']}", ItemKind)
    item = Item(kind, int(data["count"]), int(data["level"]))
    if data["enchantment"] is not None:
        item.enchantment = look_up(book, f"enchantments.{data['enchantment']}", Enchantment)
    item.equipped = bool(data["equipped"])
    item.charges = float(data["charges"])
    item.variables = read_variables(book, data["vars"])
    return item


def pack(fight: Fight) -> dict[str, Any]:
    """Describe the hero's level, gear and lasting statuses. Wounds and the rest stay behind."""
    hero = fight.hero
    return {
        "level": hero.progress.level,
        "xp": hero.progress.xp,
        "strength": hero.progress.strength,
        "max_hp": hero.health.maximum,
        "items": [write_item(fight.book, item) for item in hero.inventory.items],
        "statuses": {buff.kind.id: buff.power for buff in hero.buffs.active if buff.kind.lasting},
    }


def dress(fight: Fight, loadout: dict[str, Any]) -> None:
    """Give a hero that has just appeared what `pack` described."""
    hero = fight.hero
    hero.progress.xp = int(loadout["xp"])
    hero.progress.strength = int(loadout["strength"])
    hero.health.maximum = int(loadout["max_hp"])
    hero.health.hp = hero.health.maximum
    hero.inventory.items = [read_item(fight.book, data) for data in loadout["items"]]
    take_stock(fight, hero)
    for name, power in loadout["statuses"].items():
        kind = look_up(fight.book, f"buffs.{name}", BuffKind)
        begin(fight, hero, Buff(kind, NEVER, float(power), -1))
