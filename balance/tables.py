"""Markdown tables of results on stdout, and the targets that they miss."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from roguelike.lab.results.json_form import to_json
from roguelike.lab.results.summary import Summary
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial

Result = dict[str, Any]

CLASSES = ("warrior", "mage", "rogue", "huntress")
MOST_GAIN = 0.05
"""Neither `solve` nor a trick may gain this much on the shipped tactics."""


def results_of(run_settings: RunSettings, trials: Sequence[Trial]) -> list[Result]:
    """Play some trials, and summarize each."""
    batches = run_settings.fill([run_settings.batch(trial) for trial in trials])
    run_settings.require(not run_settings.dispatcher.interrupted)
    return [to_json(Summary(run_settings, batch)) for batch in batches]


def pooled(results: Sequence[Result], key: str = "win_rate") -> float:
    """Give the mean of one figure over some results."""
    return fmean(result[key] for result in results)


def row(*cells: str) -> None:
    """Print one row."""
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*cells: str) -> None:
    """Begin a table."""
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def report(misses: Sequence[str]) -> bool:
    """Print the missed targets, and tell whether there are none."""
    print("".join(f"\nMISSED: {miss}" for miss in misses))
    return not misses
