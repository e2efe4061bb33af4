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
    """A boss that a stage can offer."""

    id: str
    encounter: str
    appeal: Expr
    prizes: list[ItemKind]
    advice: str
    counters: list[Counter]
    without: list[str]
    """The omens that it never gets."""
    ending: str


@dataclass(frozen=True, eq=False)
class Stage:
    """One fight of a run, and the camp before it."""

    id: str
    number: int
    """Its index among the campaign's stages."""
    bosses: list[str]
    """The ids of its stops."""
    optional: bool
    needs: ItemKind | None
    promise: str
    appeal: Expr
    catch_up: CatchUp
    wares: dict[str, Offer]
    prizes: list[ItemKind]
    offered: int = 1
    omens: list[str] = field(default_factory=list)
    mutators: list[str] = field(default_factory=list)
    elites: list[str] = field(default_factory=list)
    """The omens of its elite."""

    @property
    def all_omens(self) -> list[str]:
        """Those of any of its bosses, an elite's too."""
        return list(dict.fromkeys(self.omens + self.elites))


@dataclass(frozen=True)
class ItemPool:
    """Items of which some are drawn."""

    name: str
    choices: int
    items: list[Offer]
    """Each has the id of the item that it gives."""
    are_abilities: bool = False
    """Whether each of them has an ability."""


@dataclass(frozen=True)
class PickGroup:
    """Offers of which the player takes one at each camp."""

    id: str
    name: str
    choices: int
    """How many of `items` and `rewards` are drawn."""
    items: list[Offer]
    """Each has the id of the item that it gives."""
    rewards: list[Offer]
    always: list[Offer]
    also: list[ItemPool] = field(default_factory=list)
    condition: Expr | None = None


@dataclass(frozen=True)
class SiteOffer:
    """An option or a ware of a site or an event."""

    offer: Offer
    pool: ItemPool | None


@dataclass(frozen=True)
class Place:
    """A site or an event. Its rule holds its condition, and what happens as the hero comes."""

    id: str
    name: str
    description: str
    rule: Rule
    weight: Expr
    options: list[SiteOffer]
    wares: list[SiteOffer]


@dataclass(frozen=True)
class Site:
    """A place that the map offers."""

    place: Place
    has_event: bool
    appeal: Expr


@dataclass(frozen=True)
class Feat:
    """An optional goal for one fight."""

    id: str
    name: str
    description: str
    progress: str
    condition: Expr
    bosses: list[str]
    weight: Expr
    pays: Expr


@dataclass(frozen=True)
class Limit:
    """The most items with a tag that the hero can hold."""

    label: Label
    most: int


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
    practice: bool
    daily: bool
    heroes: list[str]
    stages: list[Stage]
    route: dict[str, Stop]
    """The stops of all its stages."""
    draws_bosses: bool
    """False if it was written as a `route`."""
    catches_up: bool
    """Whether the camps raise the hero towards par, and it keeps all that it wins in a fight."""
    picks: dict[str, PickGroup]
    rewards: dict[str, Offer]
    """The offers of all the groups, and the items that sites and events can offer."""
    smith: list[SmithService]
    rest: Rule
    currency: ItemKind | None
    usable: Label
    trophies: Label | None
    score: Expr
    ranks: list[str]
    medals: dict[str, Medal]
    keeps_hp: bool
    pays: Expr
    elite_appeal: Expr
    sites: dict[str, Site]
    sites_offered: int
    events: dict[str, Place]
    feats: dict[str, Feat]
    limits: list[Limit]
    items: dict[str, Offer]
    """The offers of the items that can be drawn."""
    pars: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    """The loadouts at par, by encounter and hero, as they are first needed."""

    @property
    def pools(self) -> list[ItemPool]:
        """All that its picks, sites and events draw items from."""
        places = [*(site.place for site in self.sites.values()), *self.events.values()]
        offers = (one for place in places for one in (*place.options, *place.wares))
        return [
            *(ItemPool(one.name, one.choices, one.items) for one in self.picks.values()),
            *(pool for group in self.picks.values() for pool in group.also),
            *(one.pool for one in offers if one.pool is not None),
        ]

    @property
    def prizes(self) -> list[ItemKind]:
        """All that its stages and their stops give for a win."""
        fights: list[Stage | Stop] = [*self.stages, *self.route.values()]
        return [kind for fight in fights for kind in fight.prizes]
