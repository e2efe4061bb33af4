"""A hero's build: its abilities and its items, under headings."""

from typing import NamedTuple

from roguelike.content.plans import Plan
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.definitions import Ability
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.systems.inventory import capacity
from roguelike.engine.systems.turns.commands import abilities_of, ability_scope
from roguelike.wording import capitalized


class Part(NamedTuple):
    """An ability or an item."""

    name: str
    subject: Ability | Item


_ABILITIES = "Abilities"
Build = list[tuple[str, list[Part]]]


def build_of(plan: Plan, camp: Fight) -> Build:
    """Sort what the hero has. With catch-up, supplies and gear are left out."""
    inventory = camp.hero.inventory
    items = [item for item in inventory.items if item.kind is not plan.currency]
    if plan.catches_up:
        items = [item for item in inventory.working if not item.kind.slot]
    own = [Part(capitalized(one.name), one) for one in _offered_abilities(camp)]
    groups: dict[str, list[Part]] = {}
    for heading, ids in item_groups(plan).items():
        groups[heading] = [_part(camp, item) for item in items if item.kind.id in ids]
        items = [item for item in items if item.kind.id not in ids]
    own += groups.pop(_ABILITIES, [])
    build = [(_ABILITIES, own), ("Carried", [_part(camp, item) for item in items]), *groups.items()]
    return [(heading, parts) for heading, parts in build if parts]


def item_groups(plan: Plan) -> dict[str, list[str]]:
    """Sort the ids of the items that a run offers or awards, each under the first that does."""
    headings: dict[str, str] = {}
    for pool in plan.pools:
        heading = _ABILITIES if pool.are_abilities else pool.name
        headings |= {one.id: heading for one in pool.items if one.id not in headings}
    headings |= {kind.id: "Prizes" for kind in plan.prizes if kind.id not in headings}
    groups: dict[str, list[str]] = {}
    for name, heading in headings.items():
        groups.setdefault(heading, []).append(name)
    return groups


def _offered_abilities(camp: Fight) -> list[Ability]:
    scope = ability_scope(camp, None, NOWHERE)
    abilities = abilities_of(camp.hero, None)
    return [one for one in abilities if one.offered is None or one.offered.holds(scope)]


def _part(camp: Fight, item: Item) -> Part:
    name = capitalized(item.kind.name) + (f" x{item.count}" if item.count > 1 else "")
    if most := whole(capacity(camp, camp.hero, item)):
        name += f" {whole(item.charges)}/{most}"
    return Part(name, item)


def names_in(build: Build) -> list[tuple[str, list[str]]]:
    """Give a build as names alone."""
    return [(heading, [part.name for part in parts]) for heading, parts in build]
