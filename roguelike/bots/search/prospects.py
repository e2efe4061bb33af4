"""What a position promises beyond the turns that are searched: targets, marks and errands."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.foresight.landings import LEAST_TO_STAND, Landings
from roguelike.bots.search.foresight.outlook import FARTHEST, Outlook, steps_to_reach
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import TURN
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.space.marks import mark_on, marks_against

# In shares of the hero's full HP.
_STEP: Final = 0.003
_HERO_MARKED: Final = 0.01
_MARKED_AHEAD: Final = 0.003
_STEP_BARRED: Final = 0.002
"""For each safe step under `_ROOM`."""
_ROOM: Final = 6
# In shares of the blow.
_NO_WAY_OUT: Final = 0.6
_ONE_WAY_OUT: Final = 0.1
_TWO_WAYS_OUT: Final = 0.03


@final
class Prospects:
    """Terms that lead the search towards what it cannot yet reach."""

    def __init__(self, valuation: Valuation, outlook: Outlook, far_sighted: bool) -> None:
        self._valuation: Final = valuation
        self.outlook: Final = outlook
        self._far_sighted: Final = far_sighted
        """Whether it sees beyond this turn at all."""
        self._landings: Final = Landings(valuation)

    def promise(self, fight: Fight) -> float:
        """Value the gains that are on their way. As with a gain, the earlier is the better."""
        if fight.result == codes.ONGOING and self._far_sighted:
            return self.outlook.value(fight) + self._landings.value(fight)
        return self.outlook.value(fight) if fight.result == codes.WON else 0.0

    def stood(self, before: Fight, after: Fight) -> float:
        """Value having been on a place to stand as it landed."""
        total = 0.0
        for mark in before.delayed:
            landed = self._far_sighted and mark.cause.stand_here and mark.due < after.time
            if landed and mark.covers(after.hero.position.cell):
                total += LEAST_TO_STAND
        return total

    def of(self, fight: Fight) -> float:
        """Value where the hero stands."""
        if fight.result != codes.ONGOING:
            return 0.0
        nearest: i64 = FARTHEST
        for creature in fight.creatures:
            if self._is_target(fight, creature):
                nearest = min(nearest, steps_to_reach(fight, creature))
        total = 0.0 if nearest == FARTHEST else -_STEP * self._valuation.urgency * float(nearest)
        if not self._far_sighted:
            return total - (0.0 if mark_on(fight, fight.hero) is None else _HERO_MARKED)
        return total - self._risk(fight)

    def blows_due(self, fight: Fight) -> list[Mark]:
        """List the marks that would hurt the hero before its next turn."""
        due: list[Mark] = []
        for mark in marks_against(fight, fight.hero):
            if mark.due < fight.time + TURN and self._landings.on_hero(fight, mark) < 0.0:
                due.append(mark)
        return due

    def harm_on(self, fight: Fight, marks: list[Mark], cell: i64) -> float:
        """Give what some marks would take from a hero on a cell."""
        total = 0.0
        for mark in marks:
            if mark.covers(cell):
                total -= self._landings.on_hero(fight, mark)
        return total

    def _risk(self, fight: Fight) -> float:
        """Value having few safe steps, or none, and standing in a mark that lands later."""
        here = fight.hero.position.cell
        due = self.blows_due(fight)
        footing = fight.ground.passability_for(fight.hero.flags).open
        least = worst = self.harm_on(fight, due, here)
        safe: i64 = int(least == 0.0)
        can_step = not fight.hero.flags & codes.ROOTED
        for offset in fight.grid.around:
            cell = here + offset
            if can_step and footing[cell] and fight.occupants[cell] is None:
                harm = self.harm_on(fight, due, cell)
                least = min(least, harm)
                safe += int(harm == 0.0 and not fight.ground.features[cell] & HAZARDOUS)
        risk = _NO_WAY_OUT * least + _STEP_BARRED * float(max(0, _ROOM - safe))
        risk += worst * (_ONE_WAY_OUT if safe <= 1 else _TWO_WAYS_OUT if safe == 2 else 0.0)
        return risk + (0.0 if mark_on(fight, fight.hero) is None else _MARKED_AHEAD)

    def _is_target(self, fight: Fight, creature: Entity) -> bool:
        if creature is fight.hero or self._valuation.goals.is_shielded(creature.kind):
            return False
        return self._valuation.worth(fight, creature).hp > 0.0
