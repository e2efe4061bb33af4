"""What a campaign becomes once it is built: its formulas as engine nodes, its items linked."""

from dataclasses import dataclass, field
from typing import Any

from roguelike.engine.core.labels import Label, Labels
from roguelike.engine.model.definitions import Enchantment, ItemKind, Rule
from roguelike.engine.model.nodes import Expr


@dataclass(frozen=True)
class Offer:
    """A reward or a ware. Its rule holds its condition and its effects."""

    id: str
    name: str
    rule: Rule
    weight: Expr
    price: Expr
    appeal: Expr
    special: bool = False
    """Whether it is sold at one camp only."""


@dataclass(frozen=True)
class SmithService:
    """What the smith does for the items with one tag."""

    label: Label
    condition: Expr | None
    price: Expr
    cap: Expr
    lifted_by: ItemKind | None
    lifted_cap: Expr
    appeal: Expr
    enchantments: list[Enchantment]
    enchant_price: Expr
    enchant_appeal: Expr


@dataclass(frozen=True)
class CatchUp:
    """What the camp grants on the way to an encounter's par."""

    share: Expr
    level: Expr
    strength: Expr
    upgrades: Expr
    supplies: Expr
    purse: Expr


@dataclass(frozen=True)
class Counter:
    """An item that the hero needs against a boss, and why."""

    name: str
    item: ItemKind
    like: Labels
    why: str
    wear: bool


@dataclass(frozen=True)
class Stop:
    """One fight on a route."""

    id: str
    number: int
    encounter: str
    optional: bool
    needs: ItemKind | None
    promise: str
    appeal: Expr
    catch_up: CatchUp
    wares: dict[str, Offer]
    prizes: list[ItemKind]
    advice: str
    counters: list[Counter]
    without: list[str]
    """The omens that it never gets."""


@dataclass(frozen=True)
class Stage:
    """One fight of a run, against a boss that the player chooses."""

    id: str
    bosses: list[str]
    offered: int
    omens: list[str]
    mutators: list[str]


@dataclass(frozen=True)
class PickGroup:
    """Offers of which the player takes one at each camp."""

    id: str
    name: str
    choices: int
    items: list[Offer]
    """Those that are drawn. Each has the id of the item that it gives."""
    always: list[Offer]


@dataclass(frozen=True)
class Medal:
    """An award for the way that a fight was won in practice."""

    id: str
    name: str
    description: str
    condition: Expr
    unused: Labels


@dataclass(frozen=True)
class Plan:
    """A whole campaign."""

    id: str
    name: str
    description: str
    practice: bool
    daily: bool
    heroes: list[str]
    route: dict[str, Stop]
    """In a staged campaign, a stop for each boss of any stage."""
    currency: ItemKind | None
    trophies: Label | None
    usable: Label
    score: Expr
    choices: int
    rewards: dict[str, Offer]
    services: list[SmithService]
    stages: list[Stage]
    ranks: list[str]
    picks: dict[str, PickGroup]
    rest: Rule
    medals: dict[str, Medal]
    pars: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    """The loadouts at par, by encounter and hero, as they are first needed."""
