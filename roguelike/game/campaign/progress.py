"""How far a run has come: the part of it that is saved."""

from typing import Any

from pydantic import BaseModel

from roguelike.game.storage.history import FightRecord


class Change(BaseModel):
    """How the hero's stock of one item changed."""

    name: str
    count: int = 0
    level: int = 0
    was_level: int | None = None
    """Set if the hero had the item already and only its level changed."""


class Visit(BaseModel):
    """One stay in camp."""

    was_level: int = 0
    issued: list[Change] = []
    gear_changes: list[str] = []
    """What the camp did to gear that the hero had, in words."""
    offers: list[str] = []
    reward: str = ""
    enchantments: list[str] = []
    bought: dict[str, int] = {}
    actions: int = 0
    """The number of actions here. Each has its own seed, so a resumed game rolls the same."""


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
    result: str = ""
