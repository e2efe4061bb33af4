"""Looking back on a fight, in slices of work so that the screen never freezes."""

import time
from bisect import insort
from itertools import pairwise

from roguelike.bots.win_chance import WinChance
from roguelike.engine.core.codes import WON
from roguelike.engine.knowledge.view import View
from roguelike.game.session.session import Session

_SLICE_TURNS = 5
_SAMPLES = 48
_ROUGH_ROLLOUTS = 30
_FINE_ROLLOUTS = 120
_TELLING_DROP = 0.05


class Review:
    """The chance of winning at each step of a fight that is over.

    It starts with steps spread over the fight, then closes in on the one where most was lost.
    """

    def __init__(self, session: Session) -> None:
        self._history = session.undo_history
        content, encounter = session.content, session.setup.encounter
        self._bot = content.make_bot(content.quick_bot("encounters", encounter), encounter)
        self.won = session.fight.result == WON
        self.last = len(self._history.commands)
        self._steps = sorted({self.last * share // _SAMPLES for share in range(_SAMPLES)})
        self._evaluations: dict[int, WinChance] = {}
        self.done = self.last == 0

    @property
    def progress(self) -> float:
        """The share of the planned rollouts that have been played."""
        return sum(map(self._rollouts, self._steps)) / (_FINE_ROLLOUTS * len(self._steps))

    def chances(self) -> dict[int, float]:
        """Give the chances known so far by step, in order, with the result as the last."""
        known = {
            step: self._evaluations[step].chance for step in self._steps if self._rollouts(step)
        }
        return known | {self.last: float(self.won)}

    def turning_point(self) -> int | None:
        """Give the step after which most was lost for good, or a win's lowest point."""
        chances = self.chances()
        if self.won:
            lowest = min(chances, key=chances.__getitem__)
            return lowest if chances[lowest] <= 1 - _TELLING_DROP else None
        turning, steepest, best_later = None, _TELLING_DROP, 0.0
        for step, chance in reversed(chances.items()):
            if chance - best_later >= steepest:
                turning, steepest = step, chance - best_later
            best_later = max(best_later, chance)
        return turning

    def include(self, step: int) -> None:
        """Have this step worked out too."""
        if step < self.last and step not in self._steps:
            insort(self._steps, step)
            self.done = False

    def work(self, seconds: float) -> None:
        """Think for about this long."""
        deadline = time.monotonic() + seconds
        while not self.done:
            self._take_slice()
            if time.monotonic() >= deadline:
                return

    def _rollouts(self, step: int) -> int:
        return self._evaluations[step].rollouts if step in self._evaluations else 0

    def _take_slice(self) -> None:
        step = min(self._steps, key=self._rollouts)
        played = self._rollouts(step)
        if played >= _ROUGH_ROLLOUTS and self._close_in():
            return
        if played >= _FINE_ROLLOUTS:
            self.done = True
        elif step in self._evaluations:
            self._evaluations[step].refine(_SLICE_TURNS)
        elif self._history.approach(step):
            view = View(self._history.state_at(step))
            self._evaluations[step] = WinChance(view, self._bot)

    def _close_in(self) -> bool:
        """Add a step halfway through the gap after the turning point, if there is a gap."""
        turning = self.turning_point()
        for step, following in pairwise([*self._steps, self.last]):
            if step == turning and following > step + 1:
                self.include((step + following) // 2)
                return True
        return False
