"""How far a run has come: the part of it that is saved."""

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
    reward: str
    bought: dict[str, int]


class Visit(BaseModel):
    """One stay in camp."""

    before: dict[str, Any]
    """The hero's loadout as it arrived, before the camp granted anything."""
    gear_changes: list[str] = []
    """What the camp did to gear that the hero had, in words."""
    offers: list[str] = []
    reward: str = ""
    enchantments: list[str] = []
    bought: dict[str, int] = {}
    actions: int = 0
    """The number of actions here. Each has its own seed, so a resumed game rolls the same."""
    undo: list[UndoStep] = []
    rolls: dict[str, int] = {}
    """The number that each action first had, so that one done again after undo rolls the same."""


class StageVisit(BaseModel):
    """What a stage offered, and what the player chose."""

    omens: dict[str, str]
    """The bosses on offer, each with its omen or an empty string."""
    offers: dict[str, list[str]]
    """By group."""
    boss: str = ""
    picks: dict[str, str] = {}
    """By group, in the order that they were taken."""


class Progress(BaseModel):
    """A run."""

    campaign: str
    hero: str
    seed: int
    loadout: dict[str, Any] | None = None
    fights: list[FightRecord] = []
    won: list[str] = []
    """The ids of the stops."""
    spoils: list[Change] = []
    stop: str = ""
    """Where the hero is camped or fighting. Empty while the way is being chosen."""
    visit: Visit | None = None
    par_level: int = 0
    granted_strength: int = 0
    rank: int = 0
    stages: list[StageVisit] = []
    """Those of a staged campaign so far. `loadout` lacks the picks of the last."""
    result: str = ""
    left_out: list[str] = []
    """The omens and stages' mutators that clash with the content, and so are never on."""
    edited: bool = False
    """Whether a fight was changed on the debug page, so that a win opens no rank."""
