"""The public Python API, which `roguelike/__init__.py` exports. See docs/api.md."""

import copy
import json
import operator
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, SupportsIndex

from roguelike.content import catalog
from roguelike.content.catalog import Content
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.core import codes
from roguelike.engine.core.dice import MAX_SEED
from roguelike.engine.core.limits import RuleError
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.commands import Command, perform
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import DEFAULT_FIGHTS, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.results.runs import summarize_runs
from roguelike.lab.results.summary import summarize
from roguelike.lab.simulation.public_view import BotFunction, View
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import (
    Trial,
    names_a_campaign,
    plan_runs,
    plan_trials,
    resolve_trial,
)
from roguelike.lab.stats.limits import FINEST_PRECISION, MAX_JOBS
from roguelike.runtime import tuned

StrPath = str | os.PathLike[str]


@tuned()
def load(
    mods: StrPath | Iterable[StrPath] = (),
    settings: Mapping[str, Any] | None = None,
    mutators: str | Iterable[str] = (),
) -> Content:
    """Load the shipped content, the user's mods and these mods, then settings and mutators."""
    paths = [Path(mods)] if isinstance(mods, str | os.PathLike) else [Path(mod) for mod in mods]
    changes = [f"{path}={_as_yaml(value)}" for path, value in (settings or {}).items()]
    return catalog.load(paths, changes, [mutators] if isinstance(mutators, str) else [*mutators])


def _as_yaml(value: Any) -> str:
    # `tolist` turns numpy's scalars and arrays, which notebooks are full of, into Python's own.
    return json.dumps(value, ensure_ascii=False, default=operator.methodcaller("tolist"))


def _whole(name: str, value: SupportsIndex, least: int, most: int) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise UsageError(f"`{name}` must be from {least} to {most}, not {number}.")
    return number


def _one_trial(
    content: Content, encounter: str, hero: str | None, bot: str | BotFunction, phase: str | None
) -> Trial:
    if "all" in (encounter, hero):
        raise UsageError("Name one encounter or campaign, and one hero. `content.ids` lists them.")
    plan = plan_runs if names_a_campaign(content, encounter) else plan_trials
    return plan(content, encounter, hero, bot, phase)[0]


class Fight:
    """One fight, a command at a time. It is fight `number` of a batch with the same seed."""

    @tuned()
    def __init__(
        self,
        content: Content,
        encounter: str,
        hero: str | None = None,
        *,
        seed: int = 0,
        number: int = 0,
        phase: str | None = None,
    ) -> None:
        trial = _one_trial(content, encounter, hero, DEFAULT_BOT, phase)
        if trial.is_campaign:
            raise UsageError(f"A `Fight` needs an encounter, and `{encounter}` is a campaign.")
        seed, number = _whole("seed", seed, 0, MAX_SEED), _whole("number", number, 0, MAX_SEED)
        self._where = (f"{trial.encounter}, {trial.hero}", seed, number)
        self._recorder = Recorder()
        self._resolved = resolved = resolve_trial(trial)
        try:
            self._fight = resolved.open(seed, number, self._recorder)
        except RuleError as error:
            raise FightError(str(error), *self._where) from None
        self.view: View = resolved.view(self._fight)
        """What the hero knows. It follows the fight."""
        self.events: list[dict[str, Any]] = []
        """All that has happened, seen by the hero or not, with the keys of a trace."""
        self._take_events()

    def __copy__(self) -> Self:
        """Give a fight that plays on by itself, with the same dice."""
        clone = object.__new__(type(self))
        clone.__dict__.update(self.__dict__)
        clone._recorder = Recorder()
        clone._fight = copy_fight(self._fight, clone._recorder)
        clone.view = self._resolved.view(clone._fight)
        clone.events = copy.deepcopy(self.events)
        return clone

    def __deepcopy__(self, _memo: object) -> Self:
        return copy.copy(self)

    @property
    def result(self) -> str | None:
        """`win`, `loss` or `timeout`, or None while the fight goes on."""
        result = self._fight.result
        return None if result == codes.ONGOING else codes.RESULT_NAMES[result]

    @tuned()
    def step(self, command: Command) -> list[dict[str, Any]]:
        """Carry out a command, run the world to the hero's next turn, and give the new events."""
        try:
            refusal = perform(self._fight, command)
        except RuleError as error:
            raise FightError(str(error), *self._where) from None
        if refusal is not None:
            raise UsageError(refusal)
        return self._take_events()

    def _take_events(self) -> list[dict[str, Any]]:
        events = [trace_line(event) for event in self._recorder.drain()]
        self.events += events
        return events


@dataclass(frozen=True)
class Result:
    """What a batch of fights came to."""

    fights: int
    wins: int
    losses: int
    timeouts: int
    win_rate: float
    win_rate_interval: tuple[float, float]
    statistics: dict[str, Any] = field(repr=False, compare=False)
    """All that `sim --json` prints."""
    rows: list[dict[str, Any]] = field(repr=False)
    """One for each fight, if they were asked for."""


@tuned()
def simulate(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    bot: str | BotFunction = DEFAULT_BOT,
    fights: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    phase: str | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    rows: bool = False,
) -> Result:
    """Run a batch, as `sim` does. `bot` is an id, or a function from a `View` to a `Command`.

    `encounter` may be a campaign, whose whole runs are then counted as the fights.
    """
    size = _size(fights, precision)
    seed = _whole("seed", seed, 0, MAX_SEED)
    trial = _one_trial(content, encounter, hero, bot, phase)
    with Dispatcher(
        None if jobs is None else _whole("jobs", jobs, 1, MAX_JOBS), cluster
    ) as dispatcher:
        run_settings = RunSettings(dispatcher, seed, size)
        batch = run_settings.batch(trial, keep_rows=rows or trial.is_staged)
        dispatcher.fill([batch], size)
    if dispatcher.interrupted:
        raise KeyboardInterrupt
    statistics = (summarize_runs if trial.is_campaign else summarize)(run_settings, batch)
    return Result(
        batch.fights,
        batch.wins,
        statistics["losses"],
        statistics["timeouts"],
        batch.win_rate,
        batch.interval,
        statistics,
        [row._asdict() for row in batch.rows if rows],
    )


def _size(fights: int | None, precision: float | None) -> Size:
    if precision is None:
        return Size(DEFAULT_FIGHTS if fights is None else _whole("fights", fights, 1, MAX_SEED))
    if fights is not None:
        raise UsageError("Give `fights` or `precision`, not both.")
    if not FINEST_PRECISION <= precision <= 0.5:
        raise UsageError(f"`precision` must be from {FINEST_PRECISION} to 0.5, not {precision}.")
    return Size(precision=float(precision))
