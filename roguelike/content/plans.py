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
    currency: ItemKind | None
    trophies: Label | None
    usable: Label
    score: Expr
    choices: int
    rewards: dict[str, Offer]
    services: list[SmithService]
    pars: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    """The loadouts at par, by encounter and hero, as they are first needed."""
