"""How far a run has come: the part of it that is saved."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from roguelike.game.storage.history import FightRecord


class Change(BaseModel):
    """How many more of one item the hero has."""

    name: str
    count: int = 0
    level: int = 0


class UndoStep(BaseModel):
    """Something that was done in camp, and how things stood before it."""

    name: str
    loadout: dict[str, Any]
    picks: dict[str, str]
    bought: dict[str, int]
    site: str = ""
    option: str = ""
    told: list[str] = []


class Visit(BaseModel):
    """What a stage offered, and what the player did in its camp."""

    omens: dict[str, str]
    """The stops on offer, each with its omen or an empty string."""
    stop: str = ""
    """The one that was chosen."""
    elite: str = ""
    """The one that is an elite, if any is."""
    feats: dict[str, str] = {}
    """By stop."""
    feat_done: bool = False
    stock: dict[str, list[str]] = {}
    """The items drawn for each offer of the sites and the event, by the offer's path."""
    site: str = ""
    """Where the hero went."""
    event: str = ""
    option: str = ""
    """The id of the deal that was taken, of the site's or the event's options."""
    told: list[str] = []
    """What their steps said."""
    settled: bool = False
    """Whether something hidden has been shown, so that nothing before it can be taken back."""
    offers: dict[str, list[str]] | None = None
    """By group. They and the enchantments are drawn when camp is first made."""
    enchantments: list[str] = []
    picks: dict[str, str] = {}
    """By group, in the order that they were taken."""
    bought: dict[str, int] = {}
    before: dict[str, Any] | None = None
    """The hero's loadout as it arrived. Until it has, the run's loadout lacks the picks."""
    gear_changes: list[str] = []
    """What catch-up did to gear that the hero had, in words."""
    par_level: int = 0
    granted_strength: int = 0
    actions: int = 0
    """The number of actions here. Each has its own seed, so a resumed game rolls the same."""
    undo: list[UndoStep] = []
    rolls: dict[str, int] = {}
    """The number that each action first had, so that one done again after undo rolls the same."""


class RunProgress(BaseModel):
    """A run."""

    campaign: str
    hero: str
    seed: int
    rank: int = 0
    kit: int = 1
    loadout: dict[str, Any] = {}
    fights: list[FightRecord] = []
    won: list[str] = []
    """The ids of the stops."""
    spoils: list[Change] = []
    visits: dict[str, Visit] = {}
    """By id, each stage that has been open."""
    sites: dict[str, list[str]] = {}
    """By stage, those on offer. They are all drawn as the run starts."""
    stage: str = ""
    """Where the hero is camped or fighting. Empty while the way is being chosen."""
    result: str = ""
    left_out: list[str] = []
    """The omens and stages' mutators that clash with the content, and so are never on."""
    edited: bool = False
    """Whether a fight was changed on the debug page, so that a win opens no rank."""

    def times_offered(self) -> Counter[str]:
        """Count how often each item has been on offer."""
        visits = self.visits.values()
        lists = (
            ids for one in visits for ids in (*(one.offers or {}).values(), *one.stock.values())
        )
        return Counter(name for ids in lists for name in ids)

    def fought(self) -> dict[str, Visit]:
        """Give the visits whose fights are over."""
        return {name: one for name, one in self.visits.items() if one.stop and name != self.stage}
