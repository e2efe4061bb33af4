"""The hero's pack in camp: changing gear, and using what has a lasting effect."""

from functools import partial

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.items import Item
from roguelike.engine.systems.turns.commands import (
    EQUIP,
    UNEQUIP,
    USE,
    Command,
    abilities_of,
    perform,
    refusal,
)
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import counter_items, grant
from roguelike.game.campaign.ways import stages_ahead


def is_open(camp: Camp) -> bool:
    """Tell whether this camp has a pack: it has if it deals in gear."""
    return bool(camp.plan.catches_up or camp.plan.smith or camp.stage.wares or camp.stop.counters)


def hand_over_counters(camp: Camp) -> None:
    """Give the hero each counter to the next boss that it lacks."""
    for counter in camp.stop.counters:
        if not counter_items(camp.fight, counter):
            grant(camp.fight, counter.item)


def uses(camp: Camp, item: Item) -> list[tuple[Ability, list[Command]]]:
    """List an item's abilities that can be used now, each with the ways of using it."""
    items = camp.fight.hero.inventory.items
    found = []
    for ability in abilities_of(camp.fight.hero, item):
        if ability.labels.has(camp.plan.usable):
            chosen = range(len(items)) if ability.aim == codes.AIM_ITEM else [-1]
            ways = (Command(USE, -1, items.index(item), ability, one) for one in chosen)
            with camp.skipping_faults():
                found.append((ability, [way for way in ways if not refusal(camp.fight, way)]))
    return [(ability, ways) for ability, ways in found if ways]


def unused(camp: Camp) -> list[Item]:
    """List the items that would be used up here for a lasting gain."""
    items = camp.fight.hero.inventory.items
    return [item for item in items if any(use.consumes for use, _ in uses(camp, item))]


def unworn(camp: Camp) -> list[Item]:
    """List the counters that the hero carries but has yet to equip."""
    found = []
    for counter in camp.stop.counters:
        alike = counter_items(camp.fight, counter)
        if counter.wear and not any(item.equipped for item in alike):
            found += [item for item in alike if not refusal(camp.fight, toggle(camp, item))][:1]
    return found


def toggle(camp: Camp, item: Item) -> Command:
    """Give the command that equips an item, or takes it off."""
    index = camp.fight.hero.inventory.items.index(item)
    return Command(UNEQUIP if item.equipped else EQUIP, item=index)


def carry_out(camp: Camp, command: Command) -> str | None:
    """Equip or take off an item, or use one in a way that `uses` lists."""
    fight = camp.fight
    if refused := refusal(fight, command):
        return refused
    return camp.act(
        fight.hero.inventory.items[command.item].kind.name, 0, partial(perform, fight, command)
    )


def useful(camp: Camp) -> list[Item]:
    """List the items that do something, or that the smith or a fight ahead asks for."""
    plan, hero = camp.plan, camp.fight.hero
    ahead = stages_ahead(plan, camp.progress)
    wanted = [service.lifted_by for service in plan.smith] + [stage.needs for stage in ahead]
    stops = (plan.route[boss] for stage in ahead for boss in stage.bosses)
    counters = [counter.like for stop in stops for counter in stop.counters]
    return [
        item
        for item in hero.inventory.items
        if item.kind.slot
        or item.kind.damage is not None
        or item in hero.inventory.working
        or abilities_of(hero, item)
        or item.kind in wanted
        or any(map(item.kind.labels.meets, counters))
    ]
