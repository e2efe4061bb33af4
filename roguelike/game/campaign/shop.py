"""The camp's shop."""

from roguelike.content.plans import Offer
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import run_steps


def prices(camp: Camp) -> dict[Offer, int]:
    """Give what is for sale, and what each ware costs now."""
    found = ((ware, _price(camp, ware)) for ware in camp.stage.wares.values())
    return {ware: price for ware, price in found if price is not None}


def _price(camp: Camp, ware: Offer) -> int | None:
    bought = camp.visit.bought.get(ware.id, 0)
    return camp.count(ware.price, bought=bought) if camp.allows(ware, bought=bought) else None


def buy(camp: Camp, ware: Offer) -> str | None:
    """Buy a ware."""

    def deliver() -> None:
        camp.visit.bought[ware.id] = camp.visit.bought.get(ware.id, 0) + 1
        run_steps(camp.fight, ware.rule)

    return camp.act(ware.name, prices(camp).get(ware), deliver)
