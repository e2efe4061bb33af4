"""The bot that chooses the route and plays the camp, by the `appeal` that the campaign states."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.plans import Stop
from roguelike.engine.core.dice import Dice
from roguelike.engine.systems.inventory import has_room
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.campsite import evaluate
from roguelike.game.campaign.par_upgrades import own_upgrades
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.staged_run import StagedRun

_MOST_ACTIONS = 100
"""A ware that is free and always appeals must not keep a bot in camp for ever."""
_Purchase = tuple[float, int, Callable[[], object]]


def choose_stop(run: Run) -> Stop | None:
    """Give the first way that must be taken or appeals, or None to retire."""
    ways = run.ways()
    for stop in ways:
        if not stop.optional or evaluate(run.resting(), stop.appeal) > 0:
            return stop
    return None if run.may_retire else ways[0]


def choose_for_stage(run: StagedRun, dice: Dice) -> None:
    """Choose the boss, and then one offer of each group. The dice break ties."""
    camp = run.resting()
    run.go(max(run.ways(), key=lambda one: (evaluate(camp, one.appeal), dice.unit())))
    for group in run.visit.offers:
        camp = run.resting()
        offers = run.offers(group)
        offers.sort(key=lambda one: (evaluate(camp, one.appeal), dice.unit()), reverse=True)
        for offer in offers:
            if run.pick(group, offer) is None:
                break


def make_camp(camp: Camp, dice: Dice) -> None:
    """Pick a reward, equip, use what has a lasting effect, and spend. The dice break ties."""
    rewards = camp.rewards()
    if rewards:
        camp.pick(max(rewards, key=lambda one: (evaluate(camp.fight, one.appeal), dice.unit())))
    for item in camp.unworn():
        camp.command(camp.toggle(item))
    _fill_slots(camp)
    for _ in range(_MOST_ACTIONS):
        if not (_use_something(camp, dice) or _buy_something(camp, dice)):
            return


def _fill_slots(camp: Camp) -> None:
    hero = camp.fight.hero
    for item in hero.inventory.items:
        if item.kind.slot and not item.equipped and has_room(hero, item.kind.slot):
            camp.command(camp.toggle(item))


def _use_something(camp: Camp, dice: Dice) -> bool:
    items = camp.fight.hero.inventory.items
    for item in camp.unused():
        uses = [
            way
            for ability, ways in camp.uses(item)
            for way in ways
            if ability.consumes and (way.chosen < 0 or items[way.chosen].equipped)
        ]
        if uses:
            return camp.command(uses[dice.flat(0, len(uses) - 1)]) is None
    return False


def _buy_something(camp: Camp, dice: Dice) -> bool:
    money = camp.money
    wanted = [one for one in _purchases(camp, dice) if one[0] > 0 and one[1] <= money]
    if wanted:
        max(wanted, key=lambda one: (one[0], dice.unit()))[2]()
    return bool(wanted)


def _purchases(camp: Camp, dice: Dice) -> Iterator[_Purchase]:
    fight = camp.fight
    for ware in camp.wares():
        appeal = evaluate(fight, ware.appeal, bought=camp.bought(ware))
        yield appeal, camp.price(ware), partial(camp.buy, ware)
    for item in fight.hero.inventory.items:
        service = camp.service_for(item)
        if service is None or (
            item.kind.slot and not item.equipped and not item.kind.trait.abilities
        ):
            continue
        price = camp.upgrade_price(item)
        if price is not None:
            appeal = evaluate(fight, service.appeal, item, bought=own_upgrades(fight, item))
            yield appeal, price, partial(camp.upgrade, item)
        choices = camp.enchantments(item)
        if choices and item.enchantment is None and item.equipped:
            enchant = partial(camp.enchant, item, choices[dice.flat(0, len(choices) - 1)])
            yield evaluate(fight, service.enchant_appeal, item), camp.enchant_price(item), enchant
