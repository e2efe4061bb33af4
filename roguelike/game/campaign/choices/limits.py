"""Limits on how many items with a tag the hero holds. Over one, it must give an item up."""

from roguelike.engine.model.definitions import ItemKind
from roguelike.engine.model.items import Item
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.inventory import consume
from roguelike.game.campaign.camp import Camp


def rivals(camp: Camp, kind: ItemKind | None) -> list[Item]:
    """List the items of which one would have to go, if the hero took one more of a kind."""
    for limit in camp.plan.limits:
        held = [one for one in camp.fight.hero.inventory.items if one.kind.labels.has(limit.label)]
        if len(held) + (kind is not None and kind.labels.has(limit.label)) > limit.most:
            return held
    return []


def excess(camp: Camp) -> list[Item]:
    """List the items of which one must go before the fight."""
    return rivals(camp, None)


def lost_with(camp: Camp, item: Item) -> list[Item]:
    """List the items that go with one that is given up: those whose `offer` needs it."""
    items, without = camp.fight.hero.inventory.items, copy_fight(camp.fight)
    consume(without, without.hero, without.hero.inventory.items[items.index(item)], item.count)
    offers = ((one, camp.plan.items.get(one.kind.id)) for one in items if one is not item)
    return [
        one for one, offer in offers if offer and camp.allows(offer) > camp.allows(offer, without)
    ]


def give_up(camp: Camp, item: Item) -> str | None:
    """Give up one of the `excess`."""

    def drop() -> None:
        for one in (*lost_with(camp, item), item):
            consume(camp.fight, camp.fight.hero, one, one.count)

    if item not in excess(camp):
        return "You need not give that up."
    return camp.act(f"giving up {item.kind.name}", 0, drop)
