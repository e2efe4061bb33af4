"""Writing one fight of a batch as a replay."""

from pathlib import Path

from roguelike.engine.dice import derive_seed
from roguelike.engine.sink import SILENT
from roguelike.game import replays
from roguelike.game.terms import Terms
from roguelike.lab.trials import Trial, stage


def write_replay(path: Path, trial: Trial, seed: int, number: int) -> None:
    """Play the fight with this number again, into a file that `bossrush replay` shows."""
    staged = stage(trial)
    phase = "" if staged.phase is None else staged.phase.path
    terms = Terms(trial.encounter, trial.hero, derive_seed(seed, number), None, phase, timed=True)
    commands = staged.commands(staged.open(seed, number, SILENT))
    replays.record(path, trial.content, terms, lambda _: next(commands))
