"""The commands that `compare` prints, which show a fight before and after a change."""

from collections.abc import Iterable, Sequence
from typing import Any

from roguelike.lab.simulation.trials import Trial


def add_watch_commands(
    result: dict[str, Any], trials: Sequence[Trial], variants: Iterable[Sequence[Trial]]
) -> None:
    """Give each flipped fight the commands that show it."""
    for changed, entry in zip(variants, result["variants"], strict=True):
        for before, after, matchup in zip(trials, changed, entry["matchups"], strict=True):
            for flip in matchup["flipped"].values():
                flip["watch"] = None
                if flip["first"] is not None:
                    flip["watch"] = {
                        side: _watch(trial, result["seed"], flip["first"], f"{side}.replay")
                        for side, trial in (("baseline", before), ("changed", after))
                    }


def _watch(trial: Trial, seed: int, fight: int, file: str) -> str:
    write = trial.command("sim", seed, "--only", str(fight), "--replay", file)
    return f"{write} && bossrush replay {file}"
