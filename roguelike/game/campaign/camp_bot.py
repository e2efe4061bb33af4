"""The bot that chooses the route and plays the camp, by the `appeal` that the campaign states."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.engine.core.dice import Dice
from roguelike.engine.systems.inventory import has_room
from roguelike.game.campaign import pack, picks, shop, smith
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.item_notes import own_upgrades
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way

_MOST_ACTIONS = 100
"""A ware that is free and always appeals must not keep a bot in camp for ever."""
_Purchase = tuple[float, int, Callable[[], object]]


def choose_way(run: Run, dice: Dice) -> Way | None:
    """Choose a boss of the first stage that must be fought or appeals. None is to retire."""
    camp, hero, ways = run.camp, run.camp.rested(), run.ways()
    stages = (way.stage for way in ways)
    stage = next((one for one in stages if not one.optional or camp.value(one.appeal) > 0), None)
    if stage is None and run.may_retire:
        return None
    ways = [way for way in ways if way.stage is (stage or ways[0].stage)]
    if not run.plan.draws_bosses:
        return ways[0]
    return max(ways, key=lambda way: (camp.value(way.stop.appeal, fight=hero), dice.unit()))


def make_camp(camp: Camp, dice: Dice) -> None:
    """Pick, equip, use what has a lasting effect, and spend. The dice break ties."""
    for group, offers in picks.on_offer(camp).items():
        hero = camp.rested()
        offers.sort(key=lambda one: (camp.value(one.appeal, fight=hero), dice.unit()), reverse=True)
        for offer in offers:
            if picks.pick(camp, group, offer) is None:
                break
    if camp.is_skipped or not pack.is_open(camp):
        return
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
