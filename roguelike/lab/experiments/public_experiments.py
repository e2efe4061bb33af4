"""`compare`, `sweep`, `tune` and `solve` in the Python API. Each gives its command's JSON."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.errors import did_you_mean
from roguelike.content.paths import split_par
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.jobs import PackedContent
from roguelike.lab.experiments import compare as comparing
from roguelike.lab.experiments import sweep as sweeping
from roguelike.lab.experiments import tune as tuning
from roguelike.lab.experiments.axes import Span, Vary, at_par, read_values, varied
from roguelike.lab.experiments.peers import PEERS, at_own_stage, peers_target
from roguelike.lab.experiments.reach import require_axes_reach, require_reach
from roguelike.lab.experiments.search import Target
from roguelike.lab.results.heading import CommandResult
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.arguments import as_settings, one_trial, running, size_of, whole
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.lab.simulation.trials import Trial, checked
from roguelike.lab.solver import solve as solving
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric, read_metric
from roguelike.runtime import interpreter_settings

_WORDS = ("content", "hero", "bot", "phase", "rank", "stage", "mutators")


@interpreter_settings()
def compare(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    variants: Mapping[str, Mapping[str, Any]],
    bot: str | BotFunction | None = None,
    fights: int | None = None,
    precision: float | None = None,
    metric: str | None = None,
    seed: int = 0,
    phase: str | None = None,
    rank: int = 0,
    stage: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> dict[str, Any]:
    """Play named variants on the baseline's seeds. A variant maps arguments or paths to values."""
    baseline = one_trial(content, encounter, hero, bot, phase, rank, stage)
    if not (isinstance(variants, Mapping) and variants):
        raise UsageError('`variants` maps names to changes, as in {"plain": {"bot": "basher"}}.')
    given = {
        "content": content,
        "hero": hero,
        "bot": baseline.bot,
        "phase": phase,
        "rank": rank,
        "stage": stage,
    }
    changed = {name: [_variant(baseline, given, name, each)] for name, each in variants.items()}
    played = [baseline, *chain(*changed.values())]
    size = size_of(fights, precision, played, metric=read_metric(metric))
    with running(size, seed, jobs, cluster) as run_settings:
        return _json(comparing.compare(run_settings, [baseline], changed))


def _json(result: CommandResult) -> dict[str, Any]:
    return dict(to_json(result))


def _variant(
    baseline: Trial, given: Mapping[str, Any], name: str, changes: Mapping[str, Any]
) -> Trial:
    keys = f"Its keys are {', '.join(_WORDS)} and paths."
    if not isinstance(changes, Mapping):
        raise UsageError(f"The variant `{name}` must be a mapping. {keys}")
    for key in changes:
        if key not in _WORDS and "." not in key:
            raise UsageError(f"The variant `{name}` has `{key}`.{did_you_mean(key, _WORDS)} {keys}")
    arguments = {key: changes.get(key, value) for key, value in given.items()}
    trial = one_trial(encounter=baseline.encounter, **arguments)
    if trial.placement == baseline.placement:
        trial = checked(replace(trial, builds=baseline.builds))
    if added := changes.get("mutators"):
        mutators = [*trial.content.mutators, *([added] if isinstance(added, str) else added)]
        packed_content = PackedContent(trial.content.with_mutators(mutators))
        trial = checked(replace(trial, packed_content=packed_content))
    plain, par = split_par(as_settings({key: changes[key] for key in changes if "." in key}))
    changed = at_par(varied(trial, plain) if plain else trial, par)
    require_reach(trial.content, [changed], [*plain, *par])
    return changed


@interpreter_settings()
def sweep(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    vary: Mapping[str, str | Iterable[Any]],
    bot: str | BotFunction | None = None,
    fights: int | None = None,
    precision: float | None = None,
    metric: str | None = None,
    seed: int = 0,
    phase: str | None = None,
    rank: int = 0,
    stage: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> dict[str, Any]:
    """Give the win rate over the values of one or two paths."""
    trial = one_trial(content, encounter, hero, bot, phase, rank, stage)
    axes = sweeping.swept_axes(_asked(vary, list), trial)
    size = size_of(
        fights, precision, [trial], math.prod(map(len, axes)), metric=read_metric(metric)
    )
    require_axes_reach([(trial, axes)])
    with running(size, seed, jobs, cluster) as run_settings:
        return _json(sweeping.sweep(run_settings, trial, axes))


@interpreter_settings()
def tune(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    vary: Mapping[str, str | tuple[float, float]],
    target: float | tuple[float, float] | str | None = None,
    bot: str | BotFunction | None = None,
    fights: int | None = None,
    precision: float | None = None,
    metric: str | None = None,
    seed: int = 0,
    phase: str | None = None,
    rank: int = 0,
    stage: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> dict[str, Any]:
    """Find the values, each within its range, that give a figure or one within a band."""
    trial = one_trial(content, encounter, hero, bot, phase, rank, stage)
    goal = None
    if isinstance(target, str) and target == PEERS:
        aim, trial = read_metric(metric) or HP_LOST, at_own_stage(trial)
    else:
        aim = read_metric(metric) or WIN_RATE
        goal = tuning.own_band(trial, aim) if target is None else _target(target, aim)
    size = size_of(fights, precision, [trial], usual=tuning.default_fights(goal), metric=aim)
    axes = tuning.tuned_axes(_asked(vary, _span), trial)
    require_axes_reach([(trial, axes)])
    with running(size, seed, jobs, cluster) as run_settings:
        goal = goal or peers_target(run_settings, [trial], aim)
        return _json(tuning.tune(run_settings, [trial], axes, goal))


def _target(target: float | tuple[float, float] | str, metric: Metric) -> Target:
    ends: list[Any] = [*target] if isinstance(target, Iterable) else [target, target]
    if isinstance(target, str) or len(ends) != 2 or not 0 <= ends[0] <= ends[1] <= metric.most:
        raise UsageError(
            f"`target` must be a rate from 0 to {metric.most:g}, (low, high) or `{PEERS}`, "
            f"not {target!r}."
        )
    return Target(float(ends[0]), float(ends[1]), metric)


def _asked(vary: Mapping[str, Any], read: Callable[[list[str]], Span | list[str]]) -> list[Vary]:
    is_usable = isinstance(vary, Mapping) and all(isinstance(v, Iterable) for v in vary.values())
    if not (is_usable and vary):
        raise UsageError('`vary` maps paths to values, as in {"creatures.ID.hp": (100, 400)}.')
    return [
        Vary(
            path.strip().casefold(),
            read_values(values) if isinstance(values, str) else read(list(map(str, values))),
        )
        for path, values in vary.items()
    ]


def _span(ends: list[str]) -> Span:
    if len(ends) != 2:
        raise UsageError(f"`tune` varies a path over (low, high), not ({', '.join(ends)}).")
    return Span(*ends)


@interpreter_settings()
def solve(
    content: Content,
    encounter: str,
    hero: str | None = None,
    *,
    bot: str | BotFunction | None = None,
    fights: int | None = None,
    seed: int = 0,
    rank: int = 0,
    stage: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> dict[str, Any]:
    """Search for the tactics that win an encounter, within a budget of fights."""
    limits = solving.LEAST_BUDGET, solving.MOST_BUDGET
    budget = None if fights is None else whole("fights", fights, *limits)
    trial = one_trial(content, encounter, hero, bot, None, rank, stage)
    if trial.is_campaign:
        raise UsageError(f"`solve` needs an encounter, and `{encounter}` is a campaign.")
    trial = solving.solvable(trial, bot_given=bot is not None)
    with running(Size(), seed, jobs, cluster) as run_settings:
        return _json(solving.solve_each(run_settings, [trial], budget)[0])
