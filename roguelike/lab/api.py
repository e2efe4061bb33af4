"""`load` and `simulate` of the Python API. See docs/api.md."""

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from roguelike.content import catalog
from roguelike.content.catalog import Content
from roguelike.lab.results.json_form import to_json
from roguelike.lab.results.runs import RunSummary
from roguelike.lab.results.second_opinion import second_opinions
from roguelike.lab.results.summary import Summary
from roguelike.lab.simulation.arguments import as_settings, one_trial, running, size_of
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.runtime import interpreter_settings

StrPath = str | os.PathLike[str]


@interpreter_settings()
def load(
    mods: StrPath | Iterable[StrPath] = (),
    settings: Mapping[str, Any] | None = None,
    mutators: str | Iterable[str] = (),
    *,
    installed_mods: bool = True,
) -> Content:
    """Load the shipped content, the installed mods and these mods, then settings and mutators."""
    paths = [Path(mods)] if isinstance(mods, str | os.PathLike) else [Path(mod) for mod in mods]
    changes = as_settings(settings or {})
    names = [mutators] if isinstance(mutators, str) else [*mutators]
    content = catalog.load(paths, changes, names, user_mods=installed_mods)
    for notice in content.notices:
        warnings.warn(notice, stacklevel=3)
    return content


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


@interpreter_settings()
def simulate(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    bot: str | BotFunction | None = None,
    fights: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    phase: str | None = None,
    rank: int = 0,
    stage: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    rows: bool = False,
) -> Result:
    """Run a batch, as `sim` does. `bot` is an id, or a function from a `View` to a `Command`.

    `encounter` may be a campaign, whose whole runs are then counted as the fights.
    """
    trial = one_trial(content, encounter, hero, bot, phase, rank, stage)
    size = size_of(fights, precision, [trial])
    with running(size, seed, jobs, cluster) as run_settings:
        batch = run_settings.batch(trial, keep_rows=rows or trial.is_staged)
        run_settings.dispatcher.fill([batch], size)
        opinions = second_opinions(run_settings, [batch] if bot is None else [])
    summary = (RunSummary if trial.is_campaign else Summary)(run_settings, batch)
    summary.add_opinion(opinions.get(batch))
    return Result(
        summary.fights,
        summary.wins,
        summary.losses,
        summary.timeouts,
        *summary.win_rate,
        to_json(summary),
        [row._asdict() for row in batch.rows if rows],
    )
