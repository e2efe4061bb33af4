"""What the camp notes on an item, to tell what it granted from what the player bought."""

from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item

GRANTED = "camp.granted"
ISSUED = "camp.issued"
"""Set on what was equipped or upgraded at par, which the next par's gear replaces."""
COUNTED = "camp.appraised"
OWN_ENCHANTMENT = "camp.own_enchantment"


def note_of(fight: Fight, item: Item, name: str) -> int:
    """Read one of the camp's notes on an item."""
    return int(item.variables.get(fight.book.slot(name)))


def set_note(fight: Fight, item: Item, name: str, value: int) -> None:
    """Write one of the camp's notes on an item."""
    item.variables.set(fight.book.slot(name), float(value))


def own_upgrades(fight: Fight, item: Item) -> int:
    """Count the levels of an item that the camp did not grant."""
    return max(0, item.level - note_of(fight, item, GRANTED))
