"""What a hero keeps of a fight that it has won."""

from typing import Any

from roguelike.content.plans import PickGroup, Stop
from roguelike.engine.core.limits import whole
from roguelike.engine.model.definitions import ItemKind
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr
from roguelike.engine.systems.inventory import receive, recompute_inventory, worn_in
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import carried, counter_items, grant, set_camp_words
from roguelike.game.campaign.inventory_diff import InventorySnapshot
from roguelike.game.campaign.ways import Way


def prizes(way: Way, camp: Fight) -> list[ItemKind]:
    """List what a win would give the hero. It gets no second of an item that does not stack."""
    kinds = (*way.stage.prizes, *way.stop.prizes)
    return [kind for kind in kinds if kind.stacks or not carried(camp, kind)]


def _after_a_win(camp: Camp, formula: Expr, elite: bool) -> float:
    hero = camp.hero_in(camp.progress.loadout)
    set_camp_words(hero, elite=elite, wins=len(camp.progress.won) + 1)
    return camp.value(formula, fight=hero)


def pay(camp: Camp, elite: bool) -> int:
    """Give the money that a win would bring, over an elite or over another boss."""
    return max(0, whole(_after_a_win(camp, camp.plan.pays, elite)))


def elite_picks(camp: Camp) -> list[PickGroup]:
    """List the groups of picks that only a win over an elite would bring."""
    return [
        group
        for group in camp.plan.picks.values()
        if group.condition is not None
        and _after_a_win(camp, group.condition, True)
        and not _after_a_win(camp, group.condition, False)
    ]


def collect(camp: Camp, way: Way, fight: Fight, passing_hp: int, money: int) -> None:
    """Give the hero what it keeps, and its prizes. `passing_hp` was for that fight alone."""
    before = InventorySnapshot(camp.fight)
    with camp.skipping_faults():
        if camp.plan.catches_up:
            _keep_all(camp, way.stop, fight, passing_hp)
        else:
            _keep_what_was_brought(camp, fight, passing_hp)
        if camp.plan.currency is not None:
            grant(camp.fight, camp.plan.currency, money)
    for prize in prizes(way, camp.fight):
        with camp.skipping_faults():
            grant(camp.fight, prize)
    camp.progress.spoils = InventorySnapshot(camp.fight).since(before)
    camp.progress.loadout = camp.loadout_of(camp.fight)


def _keep_all(camp: Camp, stop: Stop, fight: Fight, passing_hp: int) -> None:
    """Keep the hero as the fight left it, with all that lies on the floor."""
    earlier = camp.fight
    camp.restore(camp.loadout_of(fight) | _health(camp, fight, passing_hp))
    hero = camp.fight.hero
    _put_counters_away(camp.fight, earlier, stop)
    for found in sorted(fight.floor, key=lambda one: -one.level):
        # A fight under an omen has definitions of its own.
        item = Item.read(found.write(fight.book), camp.fight.book)
        held = [one.level for one in hero.inventory.items if one.kind is item.kind]
        if item.kind.stacks or not item.kind.slot or item.level > max(held, default=-1):
            receive(camp.fight, hero, item)


def _health(camp: Camp, fight: Fight, passing_hp: int) -> dict[str, int]:
    most = max(1, fight.hero.health.maximum - passing_hp)
    left = {"hp": max(1, min(most, fight.hero.health.hp))} if camp.plan.keeps_hp else {}
    return {"max_hp": most} | left


def _keep_what_was_brought(camp: Camp, fight: Fight, passing_hp: int) -> None:
    """Keep what is left of the items that the hero brought, and all the money."""
    left = [item.copy() for item in (*fight.hero.inventory.items, *fight.floor)]
    items = []
    for old in camp.progress.loadout["items"]:
        count = 0
        state: dict[str, Any] = {}
        for item in left:
            if item.kind.id == old["item"] and (taken := min(item.count, old["count"] - count)):
                state = state or item.write(fight.book)
                item.count -= taken
                count += taken
        if count:
            items.append(old | {"count": count, "charges": state["charges"], "vars": state["vars"]})
    health = _health(camp, fight, passing_hp) if camp.plan.keeps_hp else {}
    camp.restore(camp.progress.loadout | health | {"items": items})
    if (money := camp.plan.currency) is not None:
        grant(camp.fight, money, sum(item.count for item in left if item.kind.id == money.id))


def _put_counters_away(camp: Fight, earlier: Fight, stop: Stop) -> None:
    """Equip again what the hero took off for an item that was needed in one fight only."""
    hero = camp.hero
    for tool in (
        item for one in stop.counters if not one.wear for item in counter_items(camp, one)
    ):
        worn = [item.kind for item in worn_in(earlier.hero, tool.kind.slot)]
        aside = [item for item in hero.inventory.items if item.kind in worn and not item.equipped]
        if aside and tool.equipped and not tool.kind.binds:
            tool.equipped = False
            max(aside, key=lambda item: item.level).equipped = True
    recompute_inventory(camp, hero)
