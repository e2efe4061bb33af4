"""The choices of a camp, each as some text and a list: a pick, a site, and what to give up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from roguelike.content.plans import Site
from roguelike.game.campaign import picks
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.choices import limits, sites
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry
from roguelike.wording import capitalized

Do = Callable[[Callable[[], str | None]], None]
"""Carries out an action of the camp, and tells the player if it is refused."""


class Step(NamedTuple):
    """One choice."""

    title: str
    intro: Sequence[Text]
    entries: list[Entry]
    is_open: bool
    """Whether there is still something to take."""


def pick_step(camp: Camp, group: str, do: Do) -> Step:
    """Give the choice among a group's offers."""
    bestiary, picked = Bestiary(camp.content, camp.rested()), camp.visit.picks.get(group)
    final, own = picks.is_final(camp, group), camp.plan.picks[group]
    kinds = {one.id: pool.name for pool in own.also for one in pool.items}
    entries = []
    for offer in picks.on_offer(camp)[group]:
        kind = f"{kinds[offer.id]}: " if offer.id in kinds else ""
        page: list[Text] = [[(kind, palette.INFO), bestiary.offer(offer)]]
        pick = partial(picks.pick, camp, group, None if offer.id == picked else offer)
        note = [("taken", palette.GOOD)] if offer.id == picked else []
        entries.append(Entry(offer.name, None if final else partial(do, pick), "", note, page.copy))
    title = " or ".join([own.name, *(pool.name.lower() for pool in own.also)])
    return Step(title, [], entries, picked is None)


def give_up_step(camp: Camp, do: Do) -> Step:
    """Give the choice of what to give up, for a hero who is over a limit."""
    items, entries = limits.excess(camp), []
    for item in items:
        lost = ", ".join(one.kind.name for one in limits.lost_with(camp, item))
        page: list[Text] = [
            [
                (f"{lost} goes with it. " if lost else "", palette.WARNING),
                Bestiary(camp.content, camp.fight, item).gist(item.kind),
            ]
        ]
        action = partial(do, partial(limits.give_up, camp, item))
        entries.append(Entry(capitalized(item.kind.name), action, detail=page.copy))
    intro: list[Text] = [[("You cannot hold all of these. Give one up.", palette.WARNING)]]
    return Step("Give up", intro, entries, bool(items))


def site_step(camp: Camp, do: Do) -> Step:
    """Give the choice of site, or what there is at the one that was chosen."""
    visit = camp.visit
    if not visit.site:
        entries = [_site_entry(camp, site, do) for site in sites.on_offer(camp)]
        return Step("Site", [], entries, bool(entries))
    place = sites.place(camp)
    deals = sites.deals(camp, place)
    text = Bestiary(camp.content, camp.fight).fill(place.description)
    intro: list[Text] = [text] if text else []
    intro += [[(" ".join(visit.told), palette.ACCENT)]] if visit.told else []
    is_open = any(sites.refusal(camp, deal) is None for deal in deals)
    return Step(place.name, intro, [_deal_entry(camp, deal, do) for deal in deals], is_open)


def _site_entry(camp: Camp, site: Site, do: Do) -> Entry:
    text = Bestiary(camp.content, camp.fight).fill(site.place.description)
    stock = [
        (deal.item or deal.offer).name + (f" {price}" if (price := sites.price(camp, deal)) else "")
        for deal in sites.deals(camp, site.place)
    ]
    page: list[Text] = [[text and f"{text} ", (", ".join(stock), palette.INFO)]]
    return Entry(site.place.name, partial(do, partial(sites.enter, camp, site)), detail=page.copy)


def _deal_entry(camp: Camp, deal: sites.Deal, do: Do) -> Entry:
    bestiary, visit = Bestiary(camp.content, camp.fight), camp.visit
    refused, price = sites.refusal(camp, deal), sites.price(camp, deal)
    taken = deal.id == visit.option or (deal.item is not None and deal.id in visit.bought)
    is_dear = price is not None and price > camp.money
    name, parts = deal.offer.name, [(bestiary.offer(deal.offer), palette.TEXT)]
    if deal.item is not None:
        # An event's option is named for what the hero does, and any other for its item.
        name, label = (name, deal.item.name) if visit.event else (deal.item.name, name)
        parts += [(f"{label}:", palette.INFO), (bestiary.offer(deal.item), palette.TEXT)]
    if refused and not (taken or is_dear) and (deal.is_ware or not visit.option):
        parts.append((refused, palette.WARNING))
    page: list[Text] = [[(f"{words} ", ink) for words, ink in parts if words]]
    note: Text = [("taken", palette.GOOD)] if taken else []
    if price and camp.plan.currency and not taken:
        note = [(f"{price} {camp.plan.currency.name}", palette.BAD if is_dear else palette.ACCENT)]
    action = None if refused else partial(do, partial(sites.take, camp, deal))
    return Entry(name, action, "", note, page.copy)
