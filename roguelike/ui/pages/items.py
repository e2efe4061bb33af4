"""Items in words: their names, and pages that compare them with what is equipped."""

from collections.abc import Iterator
from typing import Any

from roguelike.content.catalog import Content
from roguelike.engine.core.limits import whole
from roguelike.engine.knowledge import odds
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems import combat, stats
from roguelike.engine.systems.inventory import capacity, may_equip, recompute_inventory
from roguelike.engine.systems.turns.commands import equip
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Span, Text, pad, range_text
from roguelike.wording import capitalized

_LESS_IS_BETTER = ("Turns an attack",)
HeroStats = dict[str, tuple[float, str]]
"""For each measure of a hero, a number to compare and the words to show."""


def item_name(item: Item, counted: bool = True) -> str:
    """Name a stack, with its enchantment, upgrades and count."""
    enchantment = item.enchantment
    words = [item.kind.name]
    if item.level:
        words.append(f"{item.level:+}")
    if enchantment is not None and enchantment is not item.kind.enchantment:
        words.append(f"({enchantment.name})")
    if counted and item.count > 1:
        words.append(f"x{item.count}")
    return " ".join(words)


def item_label(item: Item) -> list[Span]:
    """Give an item's glyph and name."""
    return [
        (f"{item.kind.glyph} ", palette.legible(item.kind.color)),
        (capitalized(item_name(item)), None),
    ]


def charges(fight: Fight, item: Item) -> str:
    """Write an item's charges as `2/3`, or as a percentage if they are many."""
    most = whole(capacity(fight, fight.hero, item))
    if most >= 100:
        return f"{whole(100 * item.charges / float(most))}%"
    return f"{whole(item.charges)}/{most}" if most else ""


def item_page(content: Content, fight: Fight, item: Item) -> list[Text]:
    """Describe an item, which the hero need not be carrying: in brief, and then its rules."""
    kinds = [item.kind] if item.enchantment is None else [item.kind, item.enchantment]
    bestiary = Bestiary(content, fight, item)
    rules = [sentence for kind in kinds for sentence in bestiary.details(kind)]
    brief = item_brief(content, fight, item)
    if brief and rules:
        brief += ["", [("In detail", palette.DIM)]]
    return [*brief, *rules] or ["There is nothing more to know about it."]


def item_brief(content: Content, fight: Fight, item: Item) -> list[Text]:
    """Give an item's description, and what it would change."""
    bestiary = Bestiary(content, fight, item)
    page = bestiary.description(item.kind)
    enchantment = item.enchantment
    if enchantment is not None:
        name = (f"{capitalized(enchantment.name)}: ", palette.INFO)
        page.append([name, bestiary.fill(enchantment.description)])
    return [*page, *_numbers(fight, item)]


def hero_stats(fight: Fight) -> HeroStats:
    """Measure the hero as it is equipped."""
    fight = copy_fight(fight)
    hero = fight.hero
    weapon, strike = hero.inventory.weapon, hero.kind.melee
    damage = odds.damage_roll(fight, hero, weapon)
    numbers: dict[str, Any] = {
        "Accuracy": combat.accuracy(
            combat.prepare(fight, hero, None, strike, weapon), strike, weapon
        ),
        "Turns an attack": combat.attack_delay(
            combat.prepare(fight, hero, None, strike, weapon), weapon
        ),
        "Evasion": whole(stats.evasion(fight, hero)),
        "Speed": stats.speed(fight, hero),
        "Strength": stats.strength(fight, hero),
        "Sight": stats.sight(fight, hero),
    }
    armor = stats.armor(fight, hero)
    return {
        "Damage": (round(damage.mean, 2), range_text(damage.low, damage.high)),
        "Armor": (float(armor), range_text(0, armor)),
        **{name: (round(number, 2), f"{round(number, 2):g}") for name, number in numbers.items()},
    }


def _numbers(fight: Fight, item: Item) -> Iterator[Text]:
    if not fight.hero.alive:
        return
    trial, held = _holding(fight, item)
    hero = trial.hero
    needed = whole(stats.item_number(trial, hero, held, held.kind.strength))
    if needed > stats.strength(trial, hero):
        yield [
            (
                f"It needs strength {needed}; you have {stats.strength(trial, hero)}.",
                palette.WARNING,
            )
        ]
    if charges(trial, held):
        yield f"Charges: {charges(trial, held)}."
    if held.kind.binds:
        yield [("Once equipped, it never comes off.", palette.WARNING)]
    if held.kind.damage is not None and not held.kind.slot:
        damage = odds.damage_roll(trial, hero, held)
        yield f"Damage {range_text(damage.low, damage.high)}."
    if held.equipped or may_equip(trial, hero, held):
        yield from _comparison(trial, held)


def _holding(fight: Fight, item: Item) -> tuple[Fight, Item]:
    """Give a copy of the fight in which the hero carries the item, and the item there."""
    trial = copy_fight(fight)
    inventory = trial.hero.inventory
    if item in fight.hero.inventory.items:
        return trial, inventory.items[fight.hero.inventory.items.index(item)]
    held = item.copy()
    held.equipped = False
    inventory.items = [*inventory.items, held]
    recompute_inventory(trial, trial.hero)
    return trial, held


def _comparison(trial: Fight, held: Item) -> Iterator[Text]:
    """Say what equipping the item would change, or if it is equipped, what it has changed."""
    was_equipped = held.equipped
    held.equipped = False
    recompute_inventory(trial, trial.hero)
    before = hero_stats(trial)
    worn = [other for other in trial.hero.inventory.items if other.equipped]
    equip(trial, held, True)
    after = hero_stats(trial)
    replaced = [f" in place of {item_name(other)}" for other in worn if not other.equipped]
    changed = [name for name in before if before[name] != after[name]]
    if changed:
        heading = "What it does for you" if was_equipped else f"If equipped{''.join(replaced)}"
        yield [(f"{heading}:", palette.DIM)]
    for name in changed:
        better = (after[name][0] > before[name][0]) != (name in _LESS_IS_BETTER)
        verdict = ("better", palette.GOOD) if better else ("worse", palette.BAD)
        yield [f"  {pad(name, 16)}{pad(f'{before[name][1]} → {after[name][1]}', 18)}", verdict]
