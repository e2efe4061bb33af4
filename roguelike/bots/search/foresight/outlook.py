"""What a survey has found, as a value for any position of the next few turns."""

import math
from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.fingerprint import mix
from roguelike.bots.search.foresight.features import Feature, is_prop, state_of
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, NOWHERE, TURN
from roguelike.engine.core.map_cache import UNREACHABLE, steps
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.space.marks import marks_against

FARTHEST: Final = 60
LEAD: Final = 3
"""The turns by which the hero should be early for a gain, as a mark comes before its blow."""
_SHARE: Final = 0.6
"""A gain that is only in prospect must count for less than one that has been made."""
_WHILE_EARLY: Final = 0.25
"""What a step counts for while there is time to spare."""
_TURNS_TO_KILL: Final = 6.0
"""How long a threat at full HP is taken to last once it has been reached."""


@final
class Errand:
    """In a state of the features, going to a cell leads to a gain. With no cell, waiting does."""

    def __init__(self, state: i64, cell: i64, rest: i64, gain: float, due: i64) -> None:
        self.state: Final = state
        self.cell: Final = cell
        self.rest: Final = rest
        """The turns of work that are left on arriving."""
        self.gain: Final = gain
        self.due: Final = due
        """The time at which the gain comes, or NEVER if it waits for the hero."""


@final
class Threat:
    """An enemy, and what each turn that it lives costs in things that the hero must keep."""

    def __init__(self, number: i64, per_turn: float) -> None:
        self.number: Final = number
        self.per_turn: Final = per_turn


@final
class Outlook:
    """It is empty until a survey fills it."""

    def __init__(self, fight: Fight, watchful: bool) -> None:
        self._time: Final = fight.time
        self._watchful: Final = watchful
        self._setting: Final = _setting(fight, watchful)
        self._last_due: Final = _last_due(fight)
        self.until = fight.time
        """The time from which it is out of date."""
        self.features: list[Feature] = []
        """Those that the errands change."""
        self.errands: Final[list[Errand]] = []
        """The best first, and each before the one that follows from it."""
        self.threats: list[Threat] = []
        """The worst first."""
        self._per_turn = 0.0

    def pace(self, gain: float, turns: i64) -> None:
        """Make each turn of the work worth its share of the best errand's gain."""
        self._per_turn = _SHARE * gain / float(turns + LEAD)

    def holds_for(self, fight: Fight) -> bool:
        """Tell whether it is recent, and the fight has gone as one of its errands expects."""
        if not self._time <= fight.time < self.until:
            return False
        long_mark = _last_due(fight) > max(self._last_due, fight.time + TURN)
        if _setting(fight, self._watchful) != self._setting or (long_mark and self._watchful):
            return False
        state = state_of(fight, self.features)
        for errand in self.errands:
            if errand.state == state and _in_time(fight, errand, steps_to(fight, errand.cell)):
                return True
        return not self.errands

    def first_stop(self, fight: Fight) -> i64:
        """Give the cell of the worst threat, or else of the best errand, or else NOWHERE."""
        enemy = fight.find(self.threats[0].number) if self.threats else None
        if enemy is not None:
            return enemy.position.cell
        return self.errands[0].cell if self.errands else NOWHERE

    def value(self, fight: Fight) -> float:
        """Value the best errand that is open in a position, and how far off the threats are."""
        total = 0.0
        if fight.result == codes.WON:
            # Otherwise the prospect of a gain would be a reason not to win.
            return _SHARE * max([0.0, *[errand.gain for errand in self.errands]])
        if self.errands:
            state = state_of(fight, self.features)
            for errand in self.errands:
                if errand.state == state:
                    total = max(total, self._of_errand(fight, errand))
        for threat in self.threats:
            total -= threat.per_turn * _turns_to_stop(fight, fight.find(threat.number))
        return total

    def _of_errand(self, fight: Fight, errand: Errand) -> float:
        away = steps_to(fight, errand.cell)
        if not _in_time(fight, errand, away):
            return 0.0
        work = away + errand.rest
        spare = i64(0) if errand.due == NEVER else (errand.due - fight.time) // TURN - LEAD
        early = max(0, min(work, spare))
        turns = float(work - early) + _WHILE_EARLY * float(early)
        return _SHARE * errand.gain - self._per_turn * turns


def _setting(fight: Fight, watchful: bool) -> i64:
    """Sum up the props, and if much may hang on it, the ground and the items."""
    total: i64 = 1
    for creature in fight.creatures:
        if is_prop(fight, creature):
            total = mix(total, creature.id)
    return mix(mix(total, len(fight.floor)), hash(fight.ground.cells)) if watchful else total


def _last_due(fight: Fight) -> i64:
    last = fight.time
    for mark in marks_against(fight, fight.hero):
        last = max(last, mark.due)
    return last


def _in_time(fight: Fight, errand: Errand, away: i64) -> bool:
    return fight.time + (away + errand.rest) * TURN <= errand.due


def _turns_to_stop(fight: Fight, enemy: Entity | None) -> float:
    if enemy is None:
        return 0.0
    health = float(enemy.health.hp) / float(enemy.health.maximum)
    # With a root, the hero goes for the nearer of two threats and does not stop between them.
    away = math.sqrt(float(1 + steps_to_reach(fight, enemy)))
    return _TURNS_TO_KILL * (0.5 + health) + 5.0 * away


def steps_to_reach(fight: Fight, creature: Entity) -> i64:
    """Count the hero's steps to a cell beside a creature."""
    return steps_to(fight, nearest_cell(fight.grid, creature, fight.hero.position.cell)) - 1


def steps_to(fight: Fight, cell: i64) -> i64:
    """Count the hero's steps to a cell, if there is one."""
    if cell == NOWHERE:
        return 0
    here = fight.hero.position.cell
    away = steps(fight.ground.passability_for(fight.hero.flags).distances(cell), here)
    return FARTHEST // 2 + fight.grid.distance(here, cell) if away == UNREACHABLE else away
