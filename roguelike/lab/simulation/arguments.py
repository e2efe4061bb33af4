"""Checking the arguments that the functions of the Python API share."""

import json
import operator
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, SupportsIndex

from roguelike.content.catalog import Content
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.content.ranks import at_rank
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import DEFAULT_FIGHTS, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.bot_file import read_bot
from roguelike.lab.simulation.cost import default_fights
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, names_a_campaign, plan_runs, plan_trials
from roguelike.lab.stats.limits import FINEST_PRECISION, MAX_JOBS
from roguelike.lab.stats.metrics import Metric


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = MAX_SEED) -> int:
    """Check a whole number, which may be numpy's."""
    number = operator.index(value)
    if not least <= number <= most:
        raise UsageError(f"`{name}` must be from {least} to {most}, not {number}.")
    return number


def as_settings(values: Mapping[str, Any]) -> list[str]:
    """Write paths and their values as `--set` takes them."""
    return [f"{path}={_as_yaml(value)}" for path, value in values.items()]


def _as_yaml(value: Any) -> str:
    # `tolist` turns numpy's scalars and arrays, which notebooks are full of, into Python's own.
    return json.dumps(value, ensure_ascii=False, default=operator.methodcaller("tolist"))


def one_trial(
    content: Content,
    encounter: str,
    hero: str | None,
    bot: str | BotFunction | None,
    phase: str | None,
    rank: int,
    stage: int | None = None,
) -> Trial:
    """Give the trial of one hero in one encounter or campaign."""
    if "all" in (encounter, hero):
        raise UsageError("Name one encounter or campaign, and one hero. `content.ids` lists them.")
    content = at_rank(content, encounter, operator.index(rank))
    plan = plan_runs if names_a_campaign(content, encounter) else plan_trials
    stage = None if stage is None else operator.index(stage)
    return plan(content, encounter, hero, read_bot(bot), phase, stage)[0]


def one_encounter(
    content: Content,
    encounter: str,
    hero: str | None,
    phase: str | None,
    rank: int,
    stage: int | None,
) -> Trial:
    """Give the trial of a fight that the caller plays."""
    trial = one_trial(content, encounter, hero, DEFAULT_BOT, phase, rank, stage)
    if trial.is_campaign:
        raise UsageError(f"A `Fight` needs an encounter, and `{encounter}` is a campaign.")
    return trial


def size_of(
    fights: int | None,
    precision: float | None,
    trials: Sequence[Trial],
    figures: int = 1,
    usual: int = DEFAULT_FIGHTS,
    metric: Metric | None = None,
) -> Size:
    """Say how much to run, for so many figures of each trial."""
    if precision is None:
        if fights is None:
            return Size(default_fights(trials, usual, figures), metric=metric)
        return Size(whole("fights", fights, 1), metric=metric)
    if fights is not None:
        raise UsageError("Give `fights` or `precision`, not both.")
    if not FINEST_PRECISION <= precision <= 0.5:
        raise UsageError(f"`precision` must be from {FINEST_PRECISION} to 0.5, not {precision}.")
    return Size(precision=float(precision), metric=metric)


@contextmanager
def running(size: Size, seed: int, jobs: int | None, cluster: str | None) -> Iterator[RunSettings]:
    """Start the workers, and stop them afterwards. Ctrl-C is passed on, with no partial result."""
    seed = whole("seed", seed)
    jobs = None if jobs is None else whole("jobs", jobs, 1, MAX_JOBS)
    with Dispatcher(jobs, cluster) as dispatcher:
        yield RunSettings(dispatcher, seed, size)
    if dispatcher.interrupted:
        raise KeyboardInterrupt
