"""What all the batches of one command share: the seed, the size, the workers and the files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from roguelike.lab.execution.batches import Batch, Listener, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.jobs import Chunk, Curve
from roguelike.lab.simulation.exports import Exports
from roguelike.lab.simulation.fight_job import FightJob, Row
from roguelike.lab.simulation.trials import Trial
from roguelike.wording import seed_keys

_B = TypeVar("_B", bound=Batch)


class FightBatch(Batch):
    """A batch of one trial's fights."""

    def __init__(self, fights: FightJob, first: int, export: Listener, keep_rows: bool) -> None:
        super().__init__(fights, first, self._hear)
        self.trial = fights.trial
        self.seed = fights.seed
        self.rows: list[Row] = []
        self.curves: list[Curve] = []
        self._export = export
        self._keep_rows = keep_rows

    def _hear(self, chunk: Chunk) -> None:
        self._export(chunk)
        self.curves += chunk.curves
        if self._keep_rows:
            self.rows += chunk.rows


@dataclass
class RunSettings:
    """What all the batches of one command share."""

    dispatcher: Dispatcher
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
        fights = FightJob(trial, self.seed, rows, curves, trace, self.why, variant)
        return FightBatch(fights, first, self.exporter(fights.names()), keep_rows)

    def exporter(self, names: Mapping[str, str]) -> Listener:
        """Give a listener that writes a batch's chunks to the files, under these names."""
        return lambda chunk: self.exports.write(chunk, {**names, "seed": self.seed})

    def fill(self, batches: Sequence[_B]) -> list[_B]:
        """Run batches to the set size. Give those that were begun before any Ctrl-C."""
        self.dispatcher.fill(batches, self.size)
        begun = [batch for batch in batches if batch.fights]
        self.require(len(begun))
        return begun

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
            **seed_keys(self.seed),
        }

    def run_keys(self, batch: Batch | None = None) -> dict[str, Any]:
        """Give the keys with which a result ends, about one batch or about all so far."""
        dispatcher = self.dispatcher
        seconds = round(dispatcher.seconds if batch is None else batch.seconds, 6)
        run = {"seconds": seconds, "jobs": dispatcher.jobs, "compiled": dispatcher.compiled}
        return {"partial": dispatcher.interrupted, "run": run}
