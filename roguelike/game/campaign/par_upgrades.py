"""Bringing a hero towards the par of the next fight, without undoing what the player chose.

An item remembers how many of its levels the camp granted. Those follow par; the rest are the
player's own, and stay on top of par through every camp and every trade-in.
"""

from typing import Any

from roguelike.content.plans import CatchUp, Counter
from roguelike.engine.core.limits import MAX_LEVEL
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr
from roguelike.engine.systems.inventory import (
    capacity,
    has_room,
    may_equip,
    recompute_inventory,
    worn_in,
)
from roguelike.engine.systems.rewards import gain_xp
from roguelike.game.campaign.campsite import (
    carried,
    evaluate,
    evaluate_count,
    grant,
    set_camp_words,
)

_GRANTED = "camp.granted"
_ISSUED = "camp.issued"
"""Set on what was equipped or upgraded at par, which the next par's gear replaces."""
_COUNTED = "camp.appraised"
OWN_ENCHANTMENT = "camp.own_enchantment"


def note_of(fight: Fight, item: Item, name: str) -> int:
    """Read one of the camp's notes on an item."""
    return int(item.variables.get(fight.book.slot(name)))


def set_note(fight: Fight, item: Item, name: str, value: int) -> None:
    """Write one of the camp's notes on an item."""
    item.variables.set(fight.book.slot(name), float(value))


def own_upgrades(fight: Fight, item: Item) -> int:
    """Count the levels of an item that the camp did not grant."""
    return max(0, item.level - note_of(fight, item, _GRANTED))


def count_found_levels(fight: Fight, item: Item, cap: int) -> None:
    """Count a new find's levels beyond the cap as granted, so that par is not added to them."""
    if not note_of(fight, item, _COUNTED):
        set_note(fight, item, _COUNTED, 1)
        set_note(fight, item, _GRANTED, max(note_of(fight, item, _GRANTED), item.level - cap))


def _role(item: Item) -> tuple[str, list[str]]:
    """Give what two items share if one can replace the other: the slot and the first tag."""
    return item.kind.slot, item.kind.labels.names()[1:2]


def granted(fight: Fight, rules: CatchUp, formula: Expr, par: int, item: Item | None = None) -> int:
    """Work out one of the camp's grants from its share of the figure at par."""
    return evaluate_count(fight, formula, item, par=par * evaluate(fight, rules.share, item))


def raise_level(fight: Fight, level: int) -> None:
    """Give the hero the experience that it takes to reach a level."""
    hero = fight.hero
    formula = hero.kind.next_level
    while formula is not None and hero.alive and hero.progress.level < min(level, MAX_LEVEL):
        gain_xp(fight, hero, max(1, evaluate_count(fight, formula) - hero.progress.xp))


def restock(fight: Fight, rules: CatchUp, par: dict[str, Any]) -> None:
    """Add to the stacks that the hero has at par."""
    for wanted in _par_items(fight, par, stacks=True):
        set_camp_words(fight, carried=carried(fight, wanted.kind))
        grant(fight, wanted.kind, granted(fight, rules, rules.supplies, wanted.count, wanted))


def issue_gear(fight: Fight, rules: CatchUp, par: dict[str, Any], trade_in: bool) -> None:
    """Give the hero each piece of the par gear, or raise the one that it has."""
    hero = fight.hero
    unmatched = hero.inventory.items.copy()
    pairs = [(wanted, _take(unmatched, wanted)) for wanted in _par_items(fight, par, stacks=False)]
    for wanted, held in pairs:
        item = held or grant(fight, wanted.kind)
        main = wanted.equipped or wanted.level > 0
        if main and trade_in and not note_of(fight, item, _ISSUED):
            _trade_in(fight, item, unmatched)
            set_note(fight, item, _ISSUED, 1)
        if held is None and wanted.equipped and not item.equipped and may_equip(fight, hero, item):
            if trade_in:
                _make_room(fight, item.kind.slot, unmatched)
            item.equipped = has_room(hero, item.kind.slot)
        if wanted.enchantment is not None and not note_of(fight, item, OWN_ENCHANTMENT):
            item.enchant(wanted.enchantment)
        level = granted(fight, rules, rules.upgrades, wanted.level, wanted)
        _lift(fight, item, level if main else 0)
        if item.kind.recharge is None:
            item.charges = wanted.charges if held is None else max(item.charges, wanted.charges)
    recompute_inventory(fight, hero)


def _par_items(fight: Fight, par: dict[str, Any], stacks: bool) -> list[Item]:
    items = (Item.read(data, fight.book) for data in par["items"])
    return [item for item in items if item.kind.stacks == stacks]


def _take(items: list[Item], wanted: Item) -> Item | None:
    found = next((item for item in items if item.kind is wanted.kind), None)
    if found is not None:
        items.remove(found)
    return found


def _trade_in(fight: Fight, new: Item, unmatched: list[Item]) -> None:
    """Hand in the piece that an earlier par issued for this role, and move over what was added."""
    for old in unmatched:
        if _role(old) == _role(new) and note_of(fight, old, _ISSUED):
            unmatched.remove(old)
            if old.equipped and old.kind.binds:
                return
            new.level += max(0, own_upgrades(fight, old) - own_upgrades(fight, new))
            new.equipped = new.equipped or (old.equipped and may_equip(fight, fight.hero, new))
            if note_of(fight, old, OWN_ENCHANTMENT):
                new.enchant(old.enchantment)
                set_note(fight, new, OWN_ENCHANTMENT, 1)
            old.count = 0
            recompute_inventory(fight, fight.hero)
            return


def _make_room(fight: Fight, slot: str, unmatched: list[Item]) -> None:
    """If a slot is full, take off what an earlier par put there and this one does without."""
    for old in sorted(worn_in(fight.hero, slot), key=lambda item: own_upgrades(fight, item)):
        outdated = old in unmatched and note_of(fight, old, _ISSUED) and not old.kind.binds
        if outdated and not has_room(fight.hero, slot):
            old.equipped = False


def _lift(fight: Fight, item: Item, level: int) -> None:
    """Raise the granted part of an item's level to this."""
    more = level - note_of(fight, item, _GRANTED)
    if more > 0:
        item.level = min(MAX_LEVEL, item.level + more)
        set_note(fight, item, _GRANTED, level)


def raise_found_gear(fight: Fight, item: Item) -> None:
    """Raise found gear as far as the issued gear that it could replace, so that it is a choice."""
    set_note(fight, item, _COUNTED, 1)
    if not note_of(fight, item, _ISSUED):
        for other in fight.hero.inventory.items:
            if _role(other) == _role(item) and note_of(fight, other, _ISSUED):
                _lift(fight, item, note_of(fight, other, _GRANTED))


def counter_items(fight: Fight, counter: Counter) -> list[Item]:
    """List the hero's items that serve as a counter."""
    return [item for item in fight.hero.inventory.items if item.kind.labels.meets(counter.like)]


def recharge_all(fight: Fight) -> None:
    """Recharge every item that recharges by itself."""
    for item in fight.hero.inventory.items:
        if item.kind.recharge is not None:
            item.charges = capacity(fight, fight.hero, item)
