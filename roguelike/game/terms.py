"""The terms of a fight: all that it takes to start it again exactly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from roguelike.engine.definitions import Form
from roguelike.engine.loadout import look_up
from roguelike.engine.opening import new_fight
from roguelike.engine.sink import SILENT, Sink

if TYPE_CHECKING:
    from roguelike.content.catalog import Content
    from roguelike.engine.fight import Fight


class Terms(NamedTuple):
    """Who fights where, with what, and on which seed."""

    encounter: str
    hero: str
    seed: int
    loadout: dict[str, Any] | None = None
    """What the hero brings, from `loadout.pack`, if not the encounter's par."""
    phase: str = ""
    """The dotted path of a phase to skip ahead to."""
    timed: bool = False
    """Whether the turn limits of a simulation apply."""

    def open(self, content: Content, sink: Sink = SILENT) -> Fight:
        """Start the fight."""
        matchup = content.matchup(self.encounter, self.hero)
        phase = look_up(content.book, self.phase, Form) if self.phase else None
        fight = new_fight(matchup, self.seed, sink, self.loadout, phase)
        fight.timed = self.timed
        return fight
