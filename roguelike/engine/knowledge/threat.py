"""The most that a command can cost the hero, found by trying it with each fall of the dice.

Every combination of choices is tried. A hit or an amount is tried the other way by itself, and
is combined with later rolls only where that did more harm.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Final, final

from roguelike.engine.core.codes import PASSIVE
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge.chosen_rolls import AMOUNT, CHOICE, Scripted
from roguelike.engine.knowledge.doubles import each_as_original
from roguelike.engine.knowledge.outcome import Outcome, try_command, waits_to_land
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.systems.space.marks import all_marks
from roguelike.engine.systems.turns.commands import Command

MOST_TRIES: Final = 600
_FEW_WAYS: Final = 4
"""The further results of one roll, such as of a teleport, wait until the other rolls are tried."""
_DEATH: Final = 1 << 40


@final
class _Tried:
    """One try, kept so that its rolls can be varied."""

    def __init__(
        self, known: Fight, script: dict[int, int], rolled: list[tuple[int, int]], harm: int
    ) -> None:
        self.known: Final = known
        self.script: Final = script
        self.rolled: Final = rolled
        self.harm: Final = harm


@final
class Threat:
    """A search that can be paused. It first tries what may add to the worst so far.

    It starts from `guesses`, or else makes its own. `watch` is given the outcome of every try.
    """

    def __init__(
        self,
        view: View,
        command: Command,
        until_marks_land: bool = False,
        guesses: list[Fight] | None = None,
        watch: Callable[[Outcome], None] | None = None,
        most_tries: int = MOST_TRIES,
    ) -> None:
        fights = guesses or each_as_original(view.guess_fight(0))
        guess = fights[0]
        hero = view.hero
        marks = [mark for mark in view.marks() if mark.covers(hero.position.cell)]
        self._command: Final = command
        self._waits: Final = waits_to_land(guess, marks) if until_marks_land else 0
        self._tried: Final[list[_Tried]] = []
        self._queue: Final[list[tuple[bool, int, int, int, int, int]]] = []
        self._watch: Final = watch
        self._most_tries: Final = most_tries
        self._tries = 0
        self._has_gaps = _depends_on_unseen(view, guess, marks)
        self.cost = 0
        """The most damage to the hero so far."""
        self.can_kill = False
        self.killer = ""
        """What can kill the hero before it is due to act again, if anything can."""
        for known in fights:
            self._keep(self._try(known, {}), 0)

    @property
    def finished(self) -> bool:
        """Whether `search` has nothing more to do."""
        return not self._queue or self._tries >= self._most_tries or self.killer != ""

    @property
    def is_maximum(self) -> bool:
        """Whether `cost` is the most: all was tried, and nobody known is out of sight."""
        return not self._queue and not self._has_gaps

    def search(self, tries: int = MOST_TRIES) -> Threat:
        """Make some more tries."""
        for _ in range(tries):
            if not self.finished:
                _, _, _, roll, result, number = heappop(self._queue)
                self._vary(number, roll, result)
        return self

    def _vary(self, number: int, roll: int, result: int) -> None:
        parent = self._tried[number]
        kind, ways = parent.rolled[roll]
        script = parent.script.copy()
        script[roll] = result
        child = self._try(parent.known, script)
        if kind == CHOICE or child.harm > parent.harm:
            self._keep(child, roll + 1)
        # If the bottom of a range saves just what it is less by, or nothing, the top is its worst.
        saved = parent.harm - child.harm
        plain = kind == AMOUNT and result == 1 and (saved == 0 or saved >= ways - 1)
        if result + 1 < ways and not plain:
            self._enqueue(number, roll, result + 1)

    def _keep(self, tried: _Tried, first_free: int) -> None:
        self._tried.append(tried)
        for roll in range(first_free, len(tried.rolled)):
            self._enqueue(len(self._tried) - 1, roll, 1)

    def _enqueue(self, number: int, roll: int, result: int) -> None:
        tried = self._tried[number]
        late = result >= _FEW_WAYS or tried.rolled[roll][0] != CHOICE
        heappush(self._queue, (late, -tried.harm, len(tried.script), roll, result, number))

    def _try(self, known: Fight, script: dict[int, int]) -> _Tried:
        self._tries += 1
        dice = Scripted(script)
        try:
            outcome = try_command(known, self._command, dice, self._waits, True)
        except RuleError:
            # The turn that meets a fault names it.
            self._has_gaps = True
            return _Tried(known, script, [], 0)
        self.cost = max(self.cost, outcome.cost)
        self.can_kill = self.can_kill or outcome.killer != ""
        self._has_gaps = self._has_gaps or outcome.cut_short
        if outcome.killed_in_turn:
            self.killer = outcome.killer
        if self._watch is not None:
            self._watch(outcome)
        return _Tried(known, script, dice.rolled, _harm(outcome))


def _harm(outcome: Outcome) -> int:
    """Rank a try. Of those that kill later, the nearest to killing within the turn is the worst."""
    return _DEATH + outcome.cost_in_turn if outcome.killer else outcome.cost


def _depends_on_unseen(view: View, guess: Fight, marks: list[Mark]) -> bool:
    if any(sighting.kind.state != PASSIVE for sighting in view.unseen_enemies()):
        return True
    guessed = all_marks(guess)
    return any(mark not in guessed for mark in marks)
