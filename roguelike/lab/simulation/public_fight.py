"""The Python API's `Fight`: one fight, a command at a time."""

import copy
from functools import partial
from typing import Any, Self

from roguelike.content.catalog import Content
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.knowledge import view
from roguelike.engine.model import fight
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.engine.systems.turns.commands import perform
from roguelike.errors import UsageError
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.simulation.arguments import one_encounter, whole
from roguelike.lab.simulation.public_command import Command, to_engine
from roguelike.lab.simulation.public_view import View
from roguelike.lab.simulation.trials import resolve_trial
from roguelike.runtime import interpreter_settings

_Event = dict[str, Any]
_Where = tuple[str, int, int]
"""For errors: who fights, the seed and the fight's number."""


class Fight:
    """One fight, a command at a time. It is fight `number` of a batch with the same seed."""

    view: View
    """What the hero knows. It follows the fight."""
    events: list[_Event]
    """All that has happened, seen by the hero or not, with the keys of a trace."""

    @interpreter_settings()
    def __init__(
        self,
        content: Content,
        encounter: str,
        hero: str | None = None,
        *,
        seed: int = 0,
        number: int = 0,
        phase: str | None = None,
        rank: int = 0,
        stage: int | None = None,
    ) -> None:
        trial = one_encounter(content, encounter, hero, phase, rank, stage)
        seed, number = whole("seed", seed), whole("number", number)
        where = (f"{trial.encounter}, {trial.hero}", seed, number)
        resolved, recorder = resolve_trial(trial), Recorder()
        try:
            state = resolved.open(seed, number, recorder)
        except RuleError as error:
            raise FightError(str(error), *where) from None
        events = [trace_line(event) for event in recorder.drain()]
        self._adopt(state, View(view.View(state), trial.packed_content, resolved.find_bot), where)
        self.events = events

    def _adopt(self, state: fight.Fight, like: View, where: _Where) -> None:
        """Take a state over. `like` is any view with the same content and bots."""
        self._fight = state
        self._where = where
        self._recorder = state.observer = Recorder()
        self.view = View(view.View(state), like._packed_content, like._find_bot)
        self.events = []

    @classmethod
    @interpreter_settings()
    def from_view(cls, view: View, seed: int = 0) -> Self:
        """Give the fight as the hero imagines it: new dice, and a guess at all that is hidden."""
        inner, seed = view._view, whole("seed", seed)
        where = (f"{inner.encounter.id}, {inner.hero.kind.id}, from a view", seed, 0)
        imagined = cls.__new__(cls)
        try:
            imagined._adopt(inner.guess_fight(seed), view, where)
        except RuleError as error:
            raise FightError(str(error), *where) from None
        return imagined

    def copy(self) -> Self:
        """Give a fight that plays on by itself, with the same dice."""
        clone = type(self).__new__(type(self))
        vars(clone).update(vars(self))
        clone._adopt(copy_fight(self._fight), self.view, self._where)
        clone.events = self.events.copy()
        return clone

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        clone = self.copy()
        clone.events = copy.deepcopy(self.events, memo)
        return clone

    def __getstate__(self) -> dict[str, Any]:
        """Give plain data, as a save holds it. The engine's compiled classes cannot be pickled."""
        return {
            "content": self.view._packed_content,
            "state": write_fight(self._fight),
            "where": self._where,
            "events": self.events,
        }

    @interpreter_settings()
    def __setstate__(self, data: dict[str, Any]) -> None:
        packed = data["content"]
        state = read_fight(packed.content.book, data["state"])
        find_bot = partial(packed.bot, encounter=state.encounter.id)
        self._adopt(state, View(view.View(state), packed, find_bot), data["where"])
        self.events = data["events"]

    @property
    def result(self) -> str | None:
        """`win`, `loss` or `timeout`, or None while the fight goes on."""
        result = self._fight.result
        return None if result == codes.ONGOING else codes.RESULT_NAMES[result]

    @interpreter_settings()
    def step(self, command: Command) -> list[_Event]:
        """Carry out a command, run the world to the hero's next turn, and give the new events."""
        try:
            refusal = perform(self._fight, to_engine(self.view._view, command))
        except RuleError as error:
            raise FightError(str(error), *self._where) from None
        if refusal is not None:
            raise UsageError(refusal)
        events = [trace_line(event) for event in self._recorder.drain()]
        self.events += events
        return events
