"""The hero between fights. It stands in an empty fight, so the engine's own rules apply to it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from roguelike.content.catalog import Content
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import ItemKind, Outfit, Rule, Terrain
from roguelike.engine.model.encounter import Arena, Encounter, Matchup
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import lay_ground
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr, Scope
from roguelike.engine.model.rulebook import Rulebook, look_up
from roguelike.engine.new_fight import new_fight
from roguelike.engine.systems.inventory import new_item, receive
from roguelike.engine.systems.rules import run_named
from roguelike.game.campaign.progress import Progress

_T = TypeVar("_T")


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


def set_run_words(fight: Fight, progress: Progress) -> None:
    """Set the words that tell how far a run has come."""
    set_camp_words(fight, wins=len(progress.won), turns=sum(one.turns for one in progress.fights))


def run_steps(fight: Fight, rule: Rule) -> None:
    """Run a campaign's effects on the hero."""
    fight.effects = 0
    run_named(rule, rule.effects, Scope(fight, fight.hero, fight.hero))


def draw(dice: Dice, choices: Sequence[_T], weights: Sequence[float], count: int) -> list[_T]:
    """Draw up to so many different choices by their weights."""
    left = list(weights)
    drawn: list[_T] = []
    while len(drawn) < count and (index := dice.weighted(left)) >= 0:
        drawn.append(choices[index])
        left[index] = 0.0
    return drawn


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
