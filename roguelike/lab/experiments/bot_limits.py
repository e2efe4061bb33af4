"""The part of `check --fights` that asks whether the bot, and not the boss, sets the win rate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from roguelike.lab.experiments.findings import Example, Finding
from roguelike.lab.results.rates import Rates
from roguelike.lab.results.second_opinion import (
    PLANNER,
    STOPPED,
    advice,
    does_better,
    second_opinions,
)
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import needs_tactics
from roguelike.lab.solver.mod_text import worth
from roguelike.lab.solver.solve import LEAST_BUDGET, solve_each
from roguelike.lab.stats.formatting import percent

_BUDGET_FACTOR = 30
_MOST_BUDGET = 6000
_FEW_FIGHTS = 50
"""A check with fewer fights than this is meant to be over at once."""
_LARGE_GAIN = 0.10


def planner_leads(run_settings: RunSettings, batches: Sequence[FightBatch]) -> Iterator[Finding]:
    """Warn of each encounter or campaign in which the planner wins what the tactician does not."""
    opinions = second_opinions(run_settings, batches)
    if run_settings.dispatcher.interrupted:
        raise KeyboardInterrupt
    warned = set()
    for batch, opinion in opinions.items():
        trial = batch.trial
        path = f"{trial.section}.{trial.encounter}"
        if not isinstance(opinion, FightBatch):
            example = Example(run_settings.batch(replace(trial, bot=PLANNER)), opinion.fight)
            yield Finding(path, f"{STOPPED} {opinion.reason}.", example)
        elif does_better(Rates(opinion), Rates(batch)) and path not in warned:
            warned.add(path)
            message = (
                f"As {trial.hero}, the planner wins {percent(opinion.win_rate)} of "
                f"{opinion.fights:,}, and the tactician {percent(batch.win_rate)}. "
                f"{advice(is_campaign=trial.is_campaign)}"
            )
            yield Finding(path, message, Example(opinion), fails=False)


def bot_limits(run_settings: RunSettings, batches: Sequence[FightBatch]) -> Iterator[Finding]:
    """Solve each encounter briefly, for its own hero that wins least, and warn of the result."""
    weakest: dict[str, FightBatch] = {}
    for batch in sorted(batches, key=lambda each: each.win_rate):
        if batch.trial.hero in batch.trial.content.heroes_for(batch.trial.encounter):
            weakest.setdefault(batch.trial.encounter, batch)
    for batch in weakest.values():
        trial = batch.trial
        hopeful = batch.win_rate <= 1.0 - _LARGE_GAIN
        if not (hopeful and batch.fights >= _FEW_FIGHTS and needs_tactics(trial)):
            continue
        budget = max(LEAST_BUDGET, min(_MOST_BUDGET, _BUDGET_FACTOR * batch.fights))
        (result,) = solve_each(run_settings, [trial], budget)
        if result.partial:
            raise KeyboardInterrupt
        messages = list(result.degenerate)
        before, after = result.baseline_win_rate.value, result.win_rate.value
        if after - before >= _LARGE_GAIN:
            ideas = " ".join(f"{worth(idea)}." for idea in result.ideas)
            limit = (
                f"The bot, not the boss, is the limit: as {trial.hero}, other tactics win"
                f" {percent(after)} in place of {percent(before)}. {ideas}"
            )
            messages.insert(0, limit)
        if messages:
            example = Example(batch, budget=budget)
            yield Finding(f"encounters.{trial.encounter}", " ".join(messages), example, fails=False)
