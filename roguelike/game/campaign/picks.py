"""The camp's free offers: the player takes one of each group, or none."""

from collections.abc import Mapping

from roguelike.content.plans import Offer
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.camp_hero import run_steps
from roguelike.game.campaign.ways import draw, draw_fresh


def draw_offers(camp: Camp) -> dict[str, list[str]]:
    """Draw what each group offers. No item comes twice, or to a hero who carries it."""
    taken = {item.kind.id for item in camp.fight.hero.inventory.items}
    offers = {}
    for group in camp.plan.picks.values():
        if group.condition is not None and not camp.value(group.condition):
            continue
        drawn = draw_items(camp, group.items, group.choices, taken)
        rewards = _allowed(camp, group.rewards)
        weights = [camp.value(one.weight) for one in rewards]
        drawn += [one.id for one in draw(camp.fight.dice, rewards, weights, group.choices)]
        for pool in group.also:
            drawn += draw_items(camp, pool.items, pool.choices, taken)
        drawn += [one.id for one in _allowed(camp, group.always)]
        if drawn:
            offers[group.id] = drawn
    return offers


def _allowed(camp: Camp, offers: list[Offer]) -> list[Offer]:
    return [one for one in offers if one.id not in camp.withheld and camp.allows(one)]


def draw_items(camp: Camp, items: list[Offer], count: int, taken: set[str]) -> list[str]:
    """Draw some items that are not taken, those offered least in this run first, and take them."""
    pool = _allowed(camp, [one for one in items if one.id not in taken])
    weights = {one.id: camp.value(one.weight) for one in pool}
    drawn = draw_fresh(camp.fight.dice, weights, camp.progress.times_offered(), count)
    taken.update(drawn)
    return drawn


def is_final(camp: Camp, group: str) -> bool:
    """Tell whether a group's pick was made before something hidden was shown."""
    visit = camp.visit
    return visit.settled and group in (visit.undo[0] if visit.undo else visit).picks


def on_offer(camp: Camp) -> dict[str, list[Offer]]:
    """List what each group offers at this camp."""
    offers = camp.visit.offers or {}
    return {group: [camp.plan.rewards[name] for name in names] for group, names in offers.items()}


def not_picked(camp: Camp) -> list[str]:
    """Name the groups on offer from which nothing has been taken."""
    return [camp.plan.picks[one].name for one in on_offer(camp) if one not in camp.visit.picks]


def pick(camp: Camp, group: str, offer: Offer | None) -> str | None:
    """Take an offer in place of the group's last, or take none."""
    visit = camp.visit
    if offer is not None and offer not in on_offer(camp).get(group, ()):
        return "That is not on offer."
    if is_final(camp, group):
        return "That pick can no longer be taken back."
    others = {name: one for name, one in visit.picks.items() if name != group}
    if offer is not None and others and not _go_together(camp, others | {group: offer.id}):
        return "That does not go with your other pick."
    last = visit.picks.get(group)
    if last is not None:
        since = list(visit.picks)[::-1].index(group) + 1
        if len(visit.undo) < since or group in visit.undo[-since].picks:
            return "Take back what you have done since that pick first."
        for _ in range(since):
            camp.undo()
        take_all(camp, others)
    refused = None if offer is None else _take(camp, group, offer.id)
    if refused and last is not None:
        _take(camp, group, last)
    return refused


def take_all(camp: Camp, picks: Mapping[str, str]) -> None:
    """Take again those of some picks that the hero lacks."""
    for group, name in picks.items():
        if group not in camp.visit.picks:
            _take(camp, group, name)


def _take(camp: Camp, group: str, name: str) -> str | None:
    offer = camp.plan.rewards[name]

    def take() -> None:
        camp.visit.picks[group] = name
        run_steps(camp.fight, offer.rule)

    return camp.act(offer.name, 0, take)


def _go_together(camp: Camp, picks: Mapping[str, str]) -> bool:
    """Tell whether each pick would still be offered to a hero who had all the others."""
    undo, rewards = camp.visit.undo, camp.plan.rewards
    for group, name in picks.items():
        fight = camp.hero_in(undo[0].loadout if undo else camp.progress.loadout)
        with camp.skipping_faults():
            for other in picks:
                if other != group:
                    run_steps(fight, rewards[picks[other]].rule)
        if not camp.allows(rewards[name], fight):
            return False
    return True
