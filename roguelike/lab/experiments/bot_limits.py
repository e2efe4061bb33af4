"""The quick `solve` in `check --fights`: whether the bot, and not the boss, sets the win rate."""

from collections.abc import Iterator, Sequence

from roguelike.lab.experiments.findings import Example, Finding
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import takes_tactics
from roguelike.lab.solver.mod_text import worth
from roguelike.lab.solver.solve import LEAST_BUDGET, solve_each
from roguelike.lab.stats.formatting import percent

_BUDGET_FACTOR = 30
_MOST_BUDGET = 6000
_FEW_FIGHTS = 50
"""A check with fewer fights than this is meant to be over at once."""
_LARGE_GAIN = 0.10


def bot_limits(run_settings: RunSettings, batches: Sequence[FightBatch]) -> Iterator[Finding]:
    """Solve each encounter briefly, for its own hero that wins least, and warn of the result."""
    weakest: dict[str, FightBatch] = {}
    for batch in sorted(batches, key=lambda each: each.win_rate):
        if batch.trial.hero in batch.trial.content.heroes_for(batch.trial.encounter):
            weakest.setdefault(batch.trial.encounter, batch)
    for batch in weakest.values():
        trial = batch.trial
        hopeful = batch.win_rate <= 1.0 - _LARGE_GAIN
        if not (hopeful and batch.fights >= _FEW_FIGHTS and takes_tactics(trial)):
            continue
        budget = max(LEAST_BUDGET, min(_MOST_BUDGET, _BUDGET_FACTOR * batch.fights))
        (result,) = solve_each(run_settings, [trial], budget)
        if result["partial"]:
            raise KeyboardInterrupt
        messages = list(result["degenerate"])
        before, after = result["baseline_win_rate"], result["win_rate"]
        if after - before >= _LARGE_GAIN:
            ideas = " ".join(f"{worth(idea)}." for idea in result["ideas"])
            limit = (
                f"The bot, not the boss, is the limit: as {trial.hero}, other tactics win"
                f" {percent(after)} in place of {percent(before)}. {ideas}"
            )
            messages.insert(0, limit)
        if messages:
            example = Example(batch, budget=budget)
            yield Finding(f"encounters.{trial.encounter}", " ".join(messages), example, fails=False)
