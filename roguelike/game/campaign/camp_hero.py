"""The hero between fights. It stands in an empty fight, so the engine's own rules apply to it."""

from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.plans import Counter
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import ItemKind, Outfit, Rule, Terrain
from roguelike.engine.model.encounter import Arena, Encounter, Matchup
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import lay_ground
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr, Scope
from roguelike.engine.model.rulebook import Rulebook, look_up
from roguelike.engine.new_fight import new_fight
from roguelike.engine.systems.inventory import capacity, new_item, receive
from roguelike.engine.systems.rules import run_named


def _empty_encounter(book: Rulebook, depth: int) -> Encounter:
    path = f"camp.depth_{depth}"
    if path not in book.by_path:
        if "camp.ground" not in book.by_path:
            book.add(Terrain("camp.ground"))
        floor = look_up(book, "camp.ground", Terrain)
        ground = lay_ground(book.terrains, [[floor]], floor)
        arena = Arena(ground, ground.grid.cell(0, 0))
        book.add(Encounter(book, path, [arena], book.label("no boss"))).depth = depth
    return look_up(book, path, Encounter)


def empty_fight(
    content: Content, encounter: str, hero: str, outfit: Outfit, loadout: dict[str, Any] | None
) -> Fight:
    """Put a hero in an empty fight as deep as an encounter, in a loadout or else an outfit."""
    empty = _empty_encounter(content.book, content.encounter(encounter).depth)
    fight = new_fight(Matchup(empty, content.hero(hero), outfit), 0, loadout=loadout)
    fight.timed = False
    return fight


def set_camp_words(fight: Fight, **words: float) -> None:
    """Set what formulas read as `camp.NAME`."""
    for name, value in words.items():
        fight.variables.set(fight.book.slot(f"camp.{name}"), value)


def run_steps(fight: Fight, rule: Rule) -> None:
    """Run a campaign's effects on the hero."""
    fight.effects = fight.depth = 0
    run_named(rule, rule.effects, Scope(fight, fight.hero, fight.hero))


def evaluate(fight: Fight, formula: Expr, item: Item | None = None, **words: float) -> float:
    """Work a campaign's formula out for the hero, and perhaps for one of its items."""
    set_camp_words(fight, **words)
    scope = Scope(fight, fight.hero, fight.hero)
    scope.item = item
    return formula.value(scope)


def evaluate_count(fight: Fight, formula: Expr, item: Item | None = None, **words: float) -> int:
    """Work a formula out as a whole number that is not negative."""
    return max(0, whole(evaluate(fight, formula, item, **words)))


def carried(fight: Fight, kind: ItemKind) -> int:
    """Count the hero's items of one kind."""
    return sum(item.count for item in fight.hero.inventory.items if item.kind is kind)


def grant(fight: Fight, kind: ItemKind, count: int = 1) -> Item:
    """Hand the hero new items."""
    item = new_item(fight, fight.hero, kind, count, 0)
    if count > 0:
        receive(fight, fight.hero, item)
    return item


def counter_items(fight: Fight, counter: Counter) -> list[Item]:
    """List the hero's items that serve as a counter."""
    return [item for item in fight.hero.inventory.items if item.kind.labels.meets(counter.like)]


def recharge_all(fight: Fight) -> None:
    """Recharge every item that recharges by itself."""
    for item in fight.hero.inventory.items:
        if item.kind.recharge is not None:
            item.charges = capacity(fight, fight.hero, item)
