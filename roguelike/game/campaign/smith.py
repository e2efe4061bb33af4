"""The camp's smith, who upgrades and enchants."""

from roguelike.content.plans import SmithService
from roguelike.engine.model.definitions import Enchantment
from roguelike.engine.model.items import Item
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import carried
from roguelike.game.campaign.item_notes import OWN_ENCHANTMENT, own_upgrades, set_note
from roguelike.game.campaign.ways import draw

_ENCHANTMENTS_OFFERED = 2


def draw_enchantments(camp: Camp) -> list[str]:
    """Draw the enchantments that this camp offers."""
    drawn: list[Enchantment] = []
    for service in camp.plan.smith:
        weights = [one.weight for one in service.enchantments]
        drawn += draw(camp.fight.dice, service.enchantments, weights, _ENCHANTMENTS_OFFERED)
    return [one.id for one in drawn]


def upgradable(camp: Camp) -> dict[Item, SmithService]:
    """Give the items that the smith works on, and what can be done for each."""
    found = ((item, _service_for(camp, item)) for item in camp.fight.hero.inventory.items)
    return {item: service for item, service in found if service is not None}


def _service_for(camp: Camp, item: Item) -> SmithService | None:
    for service in camp.plan.smith:
        if item.kind.labels.has(service.label) and not item.kind.stacks:
            return (
                service
                if service.condition is None or camp.value(service.condition, item)
                else None
            )
    return None


def cap(camp: Camp, item: Item) -> int:
    """Give the most upgrades of the player's own that an item can take."""
    service = _service_for(camp, item)
    if service is None:
        return 0
    lifted = service.lifted_by is not None and carried(camp.fight, service.lifted_by)
    return camp.count(service.lifted_cap if lifted else service.cap, item) or 0


def upgrade_price(camp: Camp, item: Item) -> int | None:
    """Give what an item's next upgrade costs, or None if it can take no more."""
    service, own = _service_for(camp, item), own_upgrades(camp.fight, item)
    return (
        None if service is None or own >= cap(camp, item) else camp.count(service.price, item, own)
    )


def upgrade(camp: Camp, item: Item) -> str | None:
    """Add a level to an item."""

    def forge() -> None:
        item.level += 1

    price = upgrade_price(camp, item)
    if price is None:
        return "It can take no more upgrades."
    return camp.act(f"{item.kind.name} {item.level + 1:+}", price, forge)


def enchantments(camp: Camp, item: Item) -> dict[Enchantment, int]:
    """Give the enchantments that an item can get here, with their prices."""
    service = _service_for(camp, item)
    if service is None or item.kind.enchantment is not None:
        return {}
    price = camp.count(service.enchant_price, item)
    offered = (one for one in service.enchantments if one.id in camp.visit.enchantments)
    return {one: price for one in offered if one is not item.enchantment and price is not None}


def enchant(camp: Camp, item: Item, enchantment: Enchantment) -> str | None:
    """Give an item an enchantment, in place of any that it has."""

    def inscribe() -> None:
        item.enchant(enchantment)
        set_note(camp.fight, item, OWN_ENCHANTMENT, 1)

    return camp.act(enchantment.name, enchantments(camp, item).get(enchantment), inscribe)
