"""What the search carries from one turn of a fight to the next."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.foresight.outlook import Outlook
from roguelike.bots.search.goals import Goals
from roguelike.bots.search.valuation import hp_to_kill
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.turns.commands import Command

_SLOW_FIGHT: Final = 55.0
"""A pace is too slow if the whole fight would take more turns than this."""
_APPROACH: Final = 2
"""The first turns, in which no progress is expected."""
_JUDGED_FROM: Final = 8
_GRAVE_FROM: Final = 16
"""The turn from which a slow pace calls for more effort."""
_PAUSE: Final = 5
"""The turns from one long search to the next."""


@final
class Recollection:
    """A survey and a long search cost too much to make on every turn."""

    def __init__(self, hero: Entity) -> None:
        self._hero: Final = hero
        self.outlook: Outlook | None = None
        self._plan: list[Command] = []
        self._planned_on: i64 = 0
        self._next_long_search: i64 = 0
        self._work = 0.0
        """The most HP that those who must die are known to have had."""

    def is_for(self, view: View) -> bool:
        """Tell whether a view is of the same fight, which has not been taken back."""
        return view.hero is self._hero and view.hero_turns >= self._planned_on

    def plan_for(self, fight: Fight) -> list[Command]:
        """List what is left of the plan, with one command for each turn."""
        return self._plan[fight.hero_turns - self._planned_on :]

    def keep_plan(self, fight: Fight, plan: list[Command]) -> None:
        """Take in a plan that starts on this turn."""
        self._plan = plan
        self._planned_on = fight.hero_turns

    def long_search_effort(self, fight: Fight, goals: Goals) -> i64:
        """Give the effort of the long search that is due, or 0. Once begun, they go on."""
        turns = fight.hero_turns
        slow = self._is_slow(fight, goals) and turns >= _JUDGED_FROM
        begun = self._next_long_search > 0
        wanted = slow or begun or goals.can_be_lost or len(goals.counters) > 0
        if not wanted or turns < self._next_long_search:
            return 0
        self._next_long_search = turns + _PAUSE
        return 2 if slow and turns >= _GRAVE_FROM else 1

    def _is_slow(self, fight: Fight, goals: Goals) -> bool:
        left, lost = hp_to_kill(fight, goals)
        self._work = max(self._work, left + lost)
        turns = float(fight.hero_turns - _APPROACH)
        return (self._work - left) * _SLOW_FIGHT < self._work * turns
