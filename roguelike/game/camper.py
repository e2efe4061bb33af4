"""A bot for all that lies between fights. It follows the `appeal` that the campaign states."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.plans import Stop
from roguelike.engine.dice import Dice
from roguelike.engine.inventory import has_room
from roguelike.game.camp import Camp
from roguelike.game.campsite import figure
from roguelike.game.catching_up import own_upgrades
from roguelike.game.run import Run

_MOST_DEEDS = 100
"""A ware that is free and always appeals must not keep a bot in camp for ever."""
_Purchase = tuple[float, int, Callable[[], object]]


def choose_way(run: Run) -> Stop | None:
    """Give the first way that must be taken or appeals, or None to retire."""
    ways = run.ways()
    for stop in ways:
        if not stop.optional or figure(run.resting(), stop.appeal) > 0:
            return stop
    return None if run.may_retire else ways[0]


def make_camp(camp: Camp, dice: Dice) -> None:
    """Pick a reward, dress, use what has a lasting effect, and spend. The dice break ties."""
    rewards = camp.rewards()
    if rewards:
        camp.pick(max(rewards, key=lambda one: (figure(camp.fight, one.appeal), dice.unit())))
    for item in camp.unworn():
        camp.command(camp.toggle(item))
    _fill_slots(camp)
    for _ in range(_MOST_DEEDS):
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
        appeal = figure(fight, ware.appeal, bought=camp.bought(ware))
        yield appeal, camp.price(ware), partial(camp.buy, ware)
    for item in fight.hero.inventory.items:
        craft = camp.craft_for(item)
        if craft is None or (
            item.kind.slot and not item.equipped and not item.kind.trait.abilities
        ):
            continue
        price = camp.upgrade_price(item)
        if price is not None:
            appeal = figure(fight, craft.appeal, item, bought=own_upgrades(fight, item))
            yield appeal, price, partial(camp.upgrade, item)
        choices = camp.enchantments(item)
        if choices and item.enchantment is None and item.equipped:
            enchant = partial(camp.enchant, item, choices[dice.flat(0, len(choices) - 1)])
            yield figure(fight, craft.enchant_appeal, item), camp.enchant_price(item), enchant
