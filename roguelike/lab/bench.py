"""The bench on which a command's experiments run: its seed, size, workers and output files."""

from dataclasses import dataclass, field
from typing import Any

from roguelike.lab.batches import Batch, Runner, Size
from roguelike.lab.exports import Exports
from roguelike.lab.fights import Fights, Row
from roguelike.lab.trials import Trial
from roguelike.lab.work import Chunk


class FightBatch(Batch):
    """A batch of one trial's fights."""

    def __init__(self, fights: Fights, exports: Exports, keep_rows: bool, first: int) -> None:
        super().__init__(fights, first, self._hear)
        self.trial = fights.trial
        self.seed = fights.seed
        self.rows: list[Row] = []
        self.curves: list[list[tuple[int, int]]] = []
        self._exports = exports
        self._keep_rows = keep_rows
        self._columns = {**fights.names(), "seed": fights.seed}

    def _hear(self, chunk: Chunk) -> None:
        self._exports.write(chunk, self._columns)
        self.curves += chunk.curves
        if self._keep_rows:
            self.rows += chunk.rows


@dataclass
class Bench:
    """What all the batches of one command share."""

    runner: Runner
    seed: int = 0
    size: Size = field(default_factory=Size)
    exports: Exports = field(default_factory=Exports)
    why: bool = False

    def batch(
        self,
        trial: Trial,
        variant: str = "",
        *,
        keep_rows: bool = False,
        curves: bool = False,
        first: int = 0,
    ) -> FightBatch:
        """Make a batch that has no fights yet."""
        rows = keep_rows or self.exports.rows is not None
        trace = self.exports.trace is not None
        fights = Fights(trial, self.seed, rows, curves, trace, self.why, variant)
        return FightBatch(fights, self.exports, keep_rows, first)

    def require(self, done: int) -> None:
        """Pass Ctrl-C on if it came before there was anything to report."""
        if not done:
            raise KeyboardInterrupt

    def heading(self, trial: Trial) -> dict[str, Any]:
        """Give the keys with which a result about one trial starts."""
        return {
            "encounter": trial.encounter,
            "hero": trial.hero,
            "bot": trial.bot_name,
            "phase": trial.phase,
            "seed": self.seed,
        }

    def footing(self) -> dict[str, Any]:
        """Give the keys with which a result ends."""
        return {"partial": self.runner.interrupted, "run": self.runner.describe()}
