"""Bringing a hero towards the par of the next fight, without undoing what the player chose.

An item remembers how many of its levels the camp granted. Those follow par; the rest are the
player's own, and stay on top of par through every camp and every trade-in.
"""

from typing import Any

from roguelike.content.plans import CatchUp
from roguelike.engine.core.limits import MAX_LEVEL
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr
from roguelike.engine.storage.loadout import write_loadout
from roguelike.engine.systems.inventory import (
    has_room,
    may_equip,
    recompute_inventory,
    worn_in,
)
from roguelike.engine.systems.rewards import gain_xp
from roguelike.game.campaign import pack, smith
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import (
    carried,
    empty_fight,
    evaluate,
    evaluate_count,
    grant,
    set_camp_words,
)
from roguelike.game.campaign.item_notes import (
    COUNTED,
    GRANTED,
    ISSUED,
    OWN_ENCHANTMENT,
    note_of,
    own_upgrades,
    set_note,
)


def catch_up(camp: Camp) -> None:
    """Raise the hero's level, gear and supplies, and fill its purse."""
    fight, visit, rules = camp.fight, camp.visit, camp.stage.catch_up
    par, earlier = _par(camp), camp.progress.fought().values()
    _raise_level(fight, _granted(fight, rules, rules.level, par["level"]))
    visit.granted_strength = evaluate_count(fight, rules.strength, par=par["strength"])
    had = max((one.granted_strength for one in earlier), default=0)
    fight.hero.experience.strength += max(0, visit.granted_strength - had)
    for item in smith.upgradable(camp):
        _count_found_levels(fight, item, smith.cap(camp, item))
    visit.par_level = par["level"]
    # A side fight may have a lower par than one already won, and must not take gear back.
    _issue_gear(fight, rules, par, trade_in=all(one.par_level <= par["level"] for one in earlier))
    _restock(fight, rules, par)
    pack.hand_over_counters(camp)
    for item in smith.upgradable(camp):
        _raise_found_gear(fight, item)
    if camp.plan.currency is not None:
        grant(fight, camp.plan.currency, evaluate_count(fight, rules.purse))


def _par(camp: Camp) -> dict[str, Any]:
    who = (camp.stop.encounter, camp.progress.hero)
    if who not in camp.plan.pars:
        outfit = camp.content.matchup(*who).outfit
        camp.plan.pars[who] = write_loadout(empty_fight(camp.content, *who, outfit, None))
    return camp.plan.pars[who]


def _count_found_levels(fight: Fight, item: Item, cap: int) -> None:
    """Count a new find's levels beyond the cap as granted, so that par is not added to them."""
    if not note_of(fight, item, COUNTED):
        set_note(fight, item, COUNTED, 1)
        set_note(fight, item, GRANTED, max(note_of(fight, item, GRANTED), item.level - cap))


def _role(item: Item) -> tuple[str, list[str]]:
    """Give what two items share if one can replace the other: the slot and the first tag."""
    return item.kind.slot, item.kind.labels.names()[1:2]


def _granted(
    fight: Fight, rules: CatchUp, formula: Expr, par: int, item: Item | None = None
) -> int:
    """Work out one of the camp's grants from its share of the figure at par."""
    return evaluate_count(fight, formula, item, par=par * evaluate(fight, rules.share, item))


def _raise_level(fight: Fight, level: int) -> None:
    """Give the hero the experience that it takes to reach a level."""
    hero = fight.hero
    formula = hero.kind.next_level
    while formula is not None and hero.alive and hero.experience.level < min(level, MAX_LEVEL):
        gain_xp(fight, hero, max(1, evaluate_count(fight, formula) - hero.experience.xp))


def _restock(fight: Fight, rules: CatchUp, par: dict[str, Any]) -> None:
    """Add to the stacks that the hero has at par."""
    for wanted in _par_items(fight, par, stacks=True):
        set_camp_words(fight, carried=carried(fight, wanted.kind))
        grant(fight, wanted.kind, _granted(fight, rules, rules.supplies, wanted.count, wanted))


def _issue_gear(fight: Fight, rules: CatchUp, par: dict[str, Any], trade_in: bool) -> None:
    """Give the hero each piece of the par gear, or raise the one that it has."""
    hero = fight.hero
    unmatched = hero.inventory.items.copy()
    pairs = [(wanted, _take(unmatched, wanted)) for wanted in _par_items(fight, par, stacks=False)]
    for wanted, held in pairs:
        item = held or grant(fight, wanted.kind)
        main = wanted.equipped or wanted.level > 0
        if main and trade_in and not note_of(fight, item, ISSUED):
            _trade_in(fight, item, unmatched)
            set_note(fight, item, ISSUED, 1)
        if held is None and wanted.equipped and not item.equipped and may_equip(fight, hero, item):
            if trade_in:
                _make_room(fight, item.kind.slot, unmatched)
            item.equipped = has_room(hero, item.kind.slot)
        if wanted.enchantment is not None and not note_of(fight, item, OWN_ENCHANTMENT):
            item.enchant(wanted.enchantment)
        level = _granted(fight, rules, rules.upgrades, wanted.level, wanted)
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
        if _role(old) == _role(new) and note_of(fight, old, ISSUED):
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
        outdated = old in unmatched and note_of(fight, old, ISSUED) and not old.kind.binds
        if outdated and not has_room(fight.hero, slot):
            old.equipped = False


def _lift(fight: Fight, item: Item, level: int) -> None:
    """Raise the granted part of an item's level to this."""
    more = level - note_of(fight, item, GRANTED)
    if more > 0:
        item.level = min(MAX_LEVEL, item.level + more)
        set_note(fight, item, GRANTED, level)


def _raise_found_gear(fight: Fight, item: Item) -> None:
    """Raise found gear as far as the issued gear that it could replace, so that it is a choice."""
    set_note(fight, item, COUNTED, 1)
    if not note_of(fight, item, ISSUED):
        for other in fight.hero.inventory.items:
            if _role(other) == _role(item) and note_of(fight, other, ISSUED):
                _lift(fight, item, note_of(fight, other, GRANTED))
