"""The sites between fights, their events, and the options and wares of both."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from roguelike.content.plans import Offer, Place, Site
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.definitions import Rule
from roguelike.engine.model.observer import SILENT
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight
from roguelike.game.campaign.camp import DEAL_DICE, EVENT_DICE, SITES_DICE, STOCK_DICE, Camp
from roguelike.game.campaign.camp_hero import carried, run_steps, set_camp_words
from roguelike.game.campaign.picks import draw_items
from roguelike.game.campaign.ways import draw, draw_fresh, has_rolled, stage_dice


class Deal(NamedTuple):
    """An option or a ware, with the item that was drawn for it, if it has `items`."""

    offer: Offer
    item: Offer | None
    is_ware: bool

    @property
    def id(self) -> str:
        """What saves and results call it."""
        return (self.item or self.offer).id


def draw_sites(camp: Camp) -> dict[str, list[str]]:
    """Draw the sites of every camp, in the order that the campaign lists them."""
    plan, drawn = camp.plan, {}
    hero = camp.hero_in(camp.progress.loadout)
    for stage in plan.stages[not plan.catches_up :] if plan.sites else ():
        set_camp_words(hero, wins=stage.number)
        weights = [camp.value(site.place.weight, fight=hero) for site in plan.sites.values()]
        dice = stage_dice(camp.progress, stage, SITES_DICE)
        chosen = draw(dice, list(plan.sites), weights, plan.sites_offered)
        drawn[stage.id] = [name for name in plan.sites if name in chosen]
    return drawn


def _drawn(camp: Camp) -> list[Site]:
    names = [] if camp.is_skipped else camp.progress.sites.get(camp.stage.id, [])
    return [camp.plan.sites[name] for name in names]


def on_offer(camp: Camp) -> list[Site]:
    """List the sites of this camp. One with an event is left out if no event can happen."""
    return [one for one in _drawn(camp) if not one.has_event or camp.visit.event or _events(camp)]


def draw_stock(camp: Camp) -> None:
    """Draw the items of this camp's sites, which the player sees before going to one."""
    camp.fight.dice = stage_dice(camp.progress, camp.stage, STOCK_DICE)
    _stock(camp, [site.place for site in _drawn(camp)])


def _stock(camp: Camp, places: list[Place]) -> None:
    visit = camp.visit
    taken = {item.kind.id for item in camp.fight.hero.inventory.items}
    taken.update(name for names in (visit.offers or {}).values() for name in names)
    for one in (offer for place in places for offer in (*place.options, *place.wares)):
        if one.pool is not None:
            drawn = draw_items(camp, one.pool.items, one.pool.choices, taken)
            visit.stock[one.offer.rule.path] = drawn


def _events(camp: Camp) -> dict[str, float]:
    """Give the weight of each event that can happen now."""
    weights = {
        name: camp.value(event.weight)
        for name, event in camp.plan.events.items()
        if event.rule.condition is None or camp.value(event.rule.condition)
    }
    return {name: weight for name, weight in weights.items() if weight > 0}


def place(camp: Camp) -> Place:
    """Give the site that the hero has gone to, or its event."""
    visit = camp.visit
    return camp.plan.events[visit.event] if visit.event else camp.plan.sites[visit.site].place


def enter(camp: Camp, site: Site) -> str | None:
    """Go to a site. If it has an event, that cannot be taken back."""
    visit = camp.visit

    def arrive() -> None:
        visit.site = site.place.id
        _tell(camp, site.place.rule)
        if site.has_event:
            met = Counter(one.event for one in camp.progress.visits.values())
            for name in draw_fresh(camp.fight.dice, weights, met, 1):
                _stock(camp, [camp.plan.events[name]])
                _tell(camp, camp.plan.events[name].rule)
                visit.event = name

    if visit.site:
        return "You have been to a site already."
    if site not in on_offer(camp):
        return "That is not on offer."
    weights = _events(camp)
    return _act(camp, site.place.name, 0, arrive, EVENT_DICE)


def deals(camp: Camp, where: Place) -> list[Deal]:
    """List a place's options and then its wares, with those that are refused now."""
    found = []
    for is_ware, offers in ((False, where.options), (True, where.wares)):
        for one in offers:
            drawn = camp.visit.stock.get(one.offer.rule.path, [])
            items = [None] if one.pool is None else [camp.plan.items[name] for name in drawn]
            found += [Deal(one.offer, item, is_ware) for item in items]
    return found


def price(camp: Camp, deal: Deal) -> int | None:
    """Give what a deal costs now, or None if its formula fails."""
    return camp.count(deal.offer.price, bought=camp.visit.bought.get(deal.id, 0))


def refusal(camp: Camp, deal: Deal) -> str | None:
    """Say why the hero could not take a deal, if it were at its place."""
    visit, item = camp.visit, deal.item
    if visit.option and not deal.is_ware:
        return "You have made your choice."
    if item is not None and (
        deal.id in visit.bought or carried(camp.fight, camp.content.item(item.id))
    ):
        return "You have had that."
    if not camp.allows(deal.offer, bought=visit.bought.get(deal.id, 0)):
        return "You cannot do that now."
    if item is not None and not camp.allows(item):
        return "That does not go with what you carry."
    if deal.is_ware and item is None and _is_wasted(camp, deal.offer):
        return "It would do nothing for you now."
    cost = price(camp, deal)
    if cost is None:
        return "That is not for sale."
    return "You cannot afford that." if cost > camp.money else None


def _is_wasted(camp: Camp, offer: Offer) -> bool:
    """Tell whether an offer is sure to leave the hero as it is."""
    trial = copy_fight(camp.fight)
    try:
        run_steps(trial, offer.rule)
    except RuleError:
        return False
    same = camp.loadout_of(trial) == camp.loadout_of(camp.fight)
    return same and not has_rolled(trial.dice, camp.fight.dice)


def take(camp: Camp, deal: Deal) -> str | None:
    """Take an option, or buy a ware. If it rolls dice, that cannot be taken back."""
    visit = camp.visit
    bought = visit.bought.get(deal.id, 0)

    def deliver() -> None:
        if deal.is_ware:
            visit.bought[deal.id] = bought + 1
        else:
            visit.option = deal.id
        _tell(camp, deal.offer.rule)
        if deal.item is not None:
            run_steps(camp.fight, deal.item.rule)

    if not visit.site or deal not in deals(camp, place(camp)):
        return "That is not on offer."
    if refused := refusal(camp, deal):
        return refused
    name = (deal.item or deal.offer).name
    return _act(camp, name, price(camp, deal), deliver, DEAL_DICE - sum(visit.bought.values()))


def has_option(camp: Camp) -> bool:
    """Tell whether the hero is at a site or an event, and can still take one of its options."""
    here = deals(camp, place(camp)) if camp.visit.site else []
    return any(not one.is_ware and refusal(camp, one) is None for one in here)


def what_was_done(camp: Camp) -> str:
    """Say where the hero went at this camp and what it took there, or give an empty string."""
    visit = camp.visit
    if not visit.site:
        return ""
    taken = (one for one in deals(camp, place(camp)) if one.id in (visit.option, *visit.bought))
    names = ", ".join((one.item or one.offer).name for one in taken)
    return place(camp).name + (f" ({names})" if names else "")


def _act(
    camp: Camp, name: str, cost: int | None, action: Callable[[], None], dice: int
) -> str | None:
    # These dice depend on nothing that could be done first, so an older save rolls the same.
    return camp.act(name, cost, action, stage_dice(camp.progress, camp.stage, dice))


def _tell(camp: Camp, rule: Rule) -> None:
    """Run steps on the hero, and keep what they say."""
    fight = camp.fight
    fight.observer = recorder = Recorder()
    try:
        run_steps(fight, rule)
    finally:
        fight.observer = SILENT
    camp.visit.told += [event.text for event in recorder.events if event.event == "say"]
