"""What all the batches of one command share: the seed, the size, the workers and the files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, TypeVar

from roguelike.content.origin import mod_ids
from roguelike.lab.execution.batches import Batch, Listener, Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.jobs import Chunk, Curve
from roguelike.lab.simulation.amounts import Amounts, ChunkWithAmounts, append_amounts
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.exports import Exports
from roguelike.lab.simulation.fight_job import FightJob
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.layouts import Played
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric

_B = TypeVar("_B", bound=Batch)
_NEARLY_ALL = 0.9


class FightBatch(Batch):
    """A batch of one trial's fights, or of its runs if it is a campaign."""

    def __init__(
        self, job: FightJob | CampaignJob, first: int, export: Listener, keep_rows: bool
    ) -> None:
        super().__init__(job, first, self._hear)
        self.trial = job.trial
        self.seed = job.seed
        self.rows: list[Any] = []
        """A `Row` for each fight, or a `RunRow` for each run."""
        self.amounts: Amounts = {}
        """Those of the same fights as `rows`."""
        self.played: list[Played] = []
        """Likewise, or none if the fights have no generated layouts."""
        self.curves: list[Curve] = []
        self._export = export
        self._keep_rows = keep_rows

    def _hear(self, chunk: Chunk) -> None:
        self._export(chunk)
        self.curves += chunk.curves
        assert isinstance(chunk, ChunkWithAmounts)
        for played in chunk.played:
            self.sample.add(played)
        if self._keep_rows:
            self.played += chunk.played
            append_amounts(self.amounts, len(self.rows), chunk.amounts, len(chunk.rows))
            self.rows += chunk.rows

    def forget_rows(self) -> None:
        """Free the rows and amounts that have been kept so far."""
        self.rows.clear()
        self.amounts.clear()
        self.played.clear()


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
        amounts: bool = False,
    ) -> FightBatch:
        """Make a batch that has no fights yet."""
        rows = keep_rows or self.exports.rows is not None
        trace = self.exports.trace is not None
        mods = tuple(mod_ids(trial.content))
        job = (
            CampaignJob(trial, self.seed, rows, variant, amounts)
            if trial.is_campaign
            else FightJob(trial, self.seed, rows, curves, trace, self.why, variant, amounts, mods)
        )
        return FightBatch(job, first, self.exporter(job.names(), mods), keep_rows)

    def exporter(self, names: Mapping[str, str], mods: Sequence[str]) -> Listener:
        """Give a listener that writes a batch's chunks to the files, under these names."""
        return lambda chunk: self.exports.write(chunk, {**names, "seed": self.seed}, " ".join(mods))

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

    def metric(self, trials: Sequence[Trial], win_rates: Sequence[float]) -> Metric:
        """Give the metric that was asked for, or else the one that can tell these fights apart."""
        if self.size.metric is not None:
            return self.size.metric
        always_wins = bool(win_rates) and fmean(win_rates) >= _NEARLY_ALL
        return HP_LOST if always_wins and any(trial.searches for trial in trials) else WIN_RATE
