"""The bot that chooses the route and plays the camp, by the `appeal` that the campaign states."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.plans import Offer, Place
from roguelike.engine.core.dice import Dice
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.systems.inventory import has_room
from roguelike.game.campaign import pack, picks, shop, smith
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.choices import limits, sites
from roguelike.game.campaign.item_notes import own_upgrades
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way

_MOST_ACTIONS = 100
"""A ware that is free and always appeals must not keep a bot in camp for ever."""
_Purchase = tuple[float, int, Callable[[], object]]


def choose_way(run: Run, dice: Dice) -> Way | None:
    """Choose a boss of the first stage that must be fought or appeals. None ends the run."""
    if run.progress.result:
        return None
    camp, hero, ways = run.camp, run.camp.rested(), run.ways()
    stages = (way.stage for way in ways)
    stage = next((one for one in stages if not one.optional or camp.value(one.appeal) > 0), None)
    if stage is None and run.may_retire:
        return None
    ways = [way for way in ways if way.stage is (stage or ways[0].stage)]
    if not run.plan.draws_bosses:
        return ways[0]
    if elites := [way for way in ways if run.is_elite(way)]:
        others = [way for way in ways if way not in elites]
        ways = elites if camp.value(run.plan.elite_appeal, fight=hero) > 0 else others
    return max(ways, key=lambda way: (camp.value(way.stop.appeal, fight=hero), dice.unit()))


def make_camp(camp: Camp, dice: Dice) -> None:
    """Pick, go to a site, equip, use what has a lasting effect, and spend. The dice break ties."""
    for group, offers in picks.on_offer(camp).items():
        hero = camp.rested()
        offers.sort(key=lambda one: (_gain(camp, one, hero), dice.unit()), reverse=True)
        for offer in offers:
            if picks.pick(camp, group, offer) is None:
                break
    _keep_limits(camp, dice)
    _go_to_a_site(camp, dice)
    if not camp.is_skipped and pack.is_open(camp):
        _see_to_gear(camp, dice)
    _keep_limits(camp, dice)


def _gain(camp: Camp, offer: Offer, hero: Fight) -> float:
    """Give an offer's appeal, less that of any item which the hero would give up for it."""
    appeal = camp.value(offer.appeal, fight=hero)
    rivals = limits.rivals(camp, camp.content.item(offer.id)) if offer.id in camp.plan.items else []
    return appeal - min((_appeal_of(camp, item) for item in rivals), default=0.0)


def _appeal_of(camp: Camp, item: Item) -> float:
    offer = camp.plan.items.get(item.kind.id)
    return 1.0 if offer is None else camp.value(offer.appeal)


def _keep_limits(camp: Camp, dice: Dice) -> None:
    while items := limits.excess(camp):
        ranks = [
            (_appeal_of(camp, one), len(limits.lost_with(camp, one)), dice.unit()) for one in items
        ]
        limits.give_up(camp, items[ranks.index(min(ranks))])


def _go_to_a_site(camp: Camp, dice: Dice) -> None:
    appeals = [
        (camp.value(site.appeal), dice.unit(), site)
        for site in sites.on_offer(camp)
        if site.has_event or site.place.rule.effects or _wanted(camp, site.place, dice)
    ]
    best = max(appeals, key=lambda one: one[:2], default=None)
    if best is None or best[0] <= 0 or sites.enter(camp, best[2]) is not None:
        return
    for _ in range(_MOST_ACTIONS):
        deals = _wanted(camp, sites.place(camp), dice)
        if not any(sites.take(camp, deal) is None for deal in deals):
            return
        _keep_limits(camp, dice)


def _wanted(camp: Camp, place: Place, dice: Dice) -> list[sites.Deal]:
    """List the deals that can be had and appeal, the best first. An event's options all do."""
    ranked = []
    for deal in sites.deals(camp, place):
        if sites.refusal(camp, deal) is None:
            appeal = camp.value(deal.offer.appeal, bought=camp.visit.bought.get(deal.id, 0))
            appeal *= 1.0 if deal.item is None else _gain(camp, deal.item, camp.fight)
            if appeal > 0 or (camp.visit.event and not deal.is_ware):
                ranked.append((appeal, dice.unit(), deal))
    return [one[2] for one in sorted(ranked, key=lambda one: one[:2], reverse=True)]


def _see_to_gear(camp: Camp, dice: Dice) -> None:
    for item in pack.unworn(camp):
        pack.carry_out(camp, pack.toggle(camp, item))
    _fill_slots(camp)
    for _ in range(_MOST_ACTIONS):
        if not (_use_something(camp, dice) or _buy_something(camp, dice)):
            return


def _fill_slots(camp: Camp) -> None:
    hero = camp.fight.hero
    for item in hero.inventory.items:
        if item.kind.slot and not item.equipped and has_room(hero, item.kind.slot):
            pack.carry_out(camp, pack.toggle(camp, item))


def _use_something(camp: Camp, dice: Dice) -> bool:
    items = camp.fight.hero.inventory.items
    for item in pack.unused(camp):
        uses = [
            way
            for ability, ways in pack.uses(camp, item)
            for way in ways
            if ability.consumes and (way.chosen < 0 or items[way.chosen].equipped)
        ]
        if uses:
            return pack.carry_out(camp, uses[dice.flat(0, len(uses) - 1)]) is None
    return False


def _buy_something(camp: Camp, dice: Dice) -> bool:
    money = camp.money
    wanted = [one for one in _purchases(camp, dice) if one[0] > 0 and one[1] <= money]
    if wanted:
        max(wanted, key=lambda one: (one[0], dice.unit()))[2]()
    return bool(wanted)


def _purchases(camp: Camp, dice: Dice) -> Iterator[_Purchase]:
    for ware, price in shop.prices(camp).items():
        appeal = camp.value(ware.appeal, bought=camp.visit.bought.get(ware.id, 0))
        yield appeal, price, partial(shop.buy, camp, ware)
    for item, service in smith.upgradable(camp).items():
        if item.kind.slot and not item.equipped and not item.kind.trait.abilities:
            continue
        if (cost := smith.upgrade_price(camp, item)) is not None:
            appeal = camp.value(service.appeal, item, bought=own_upgrades(camp.fight, item))
            yield appeal, cost, partial(smith.upgrade, camp, item)
        choices = list(smith.enchantments(camp, item).items())
        if choices and item.enchantment is None and item.equipped:
            enchantment, price = choices[dice.flat(0, len(choices) - 1)]
            appeal = camp.value(service.enchant_appeal, item)
            yield appeal, price, partial(smith.enchant, camp, item, enchantment)
