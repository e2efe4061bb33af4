"""Playing the runs that rank a campaign's rewards."""

import math
from collections.abc import Sequence

from roguelike.content.origin import mod_ids
from roguelike.engine.core.dice import MAX_SEED
from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rewards.candidates import Candidates
from roguelike.lab.rewards.design import Design
from roguelike.lab.rewards.effects import USUAL, Effects, Tally
from roguelike.lab.rewards.job import RewardJob, RewardRow
from roguelike.lab.rewards.result import HP_LEFT, RewardRanking, effect_on
from roguelike.lab.simulation.cost import cost_of
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.intervals import margin
from roguelike.lab.stats.metrics import WIN_RATE, Metric

DEFAULT_PRECISION = 0.03
_FIRST_LOOK = 20
"""In rounds. To stop on the spread of fewer would favour intervals that are narrow by luck."""
_LEAST_ROUNDS = 6
_SECONDS = 200.0
"""What three rewards may cost by default. More may cost more, by the square root."""
_PAIRS = 4
"""How many of the most promising pairs are tried again, if a block cannot hold every reward."""
_PAIRS_SHARE = 0.25


class _Blocks(Batch):
    """The runs of one design. Each block is counted once it is whole."""

    def __init__(
        self, settings: RunSettings, trial: Trial, design: Design, needs: dict[str, str], name: str
    ) -> None:
        super().__init__(RewardJob(trial, design, needs, settings.seed), 0, self._hear)
        self.design = design
        self.tally = Tally(needs, design.usual)
        self._export = settings.exporter(trial.ids(name), mod_ids(trial.content))
        self._rows: list[RewardRow] = []

    def _hear(self, chunk: Chunk) -> None:
        self._export(chunk)
        for row in chunk.rows:
            self._rows.append(row)
            if len(self._rows) == self.design.runs:
                self.tally.add(self.design.rewards(row.block), self._rows)
                self._rows = []


def rank_rewards(
    settings: RunSettings, trial: Trial, candidates: Candidates, size: Size | None
) -> RewardRanking:
    """Rank one hero's rewards. With no `size`, aim at the default precision within a budget."""
    metric = WIN_RATE if settings.size.metric == WIN_RATE else HP_LEFT
    batches: list[_Blocks] = []
    alone: dict[str, Effects] = {}
    together: dict[tuple[str, str], Effects] = {}
    if candidates.studied:
        design = Design(settings.seed, candidates.studied, candidates.usual)
        batches = [main := _Blocks(settings, trial, design, candidates.needs, "ranking")]
        rounds = _fill(settings, trial, main, size, metric)
        alone, together = main.tally.alone, main.tally.together
        if design.blocks > 1:
            # The best of many pairs are partly the luckiest, so only fresh seeds can confirm them.
            batches += _try_pairs(settings, trial, main, candidates.needs, rounds, metric)
            together = {pair: one for of in batches[1:] for pair, one in of.tally.together.items()}
    missed = [*candidates.never_offered, *(one for one in candidates.studied if one not in alone)]
    runs = sum(batch.fights for batch in batches)
    return RewardRanking(settings, trial, metric, runs, alone, together, missed).end()


def _fill(
    settings: RunSettings, trial: Trial, batch: _Blocks, size: Size | None, metric: Metric
) -> int:
    """Play the rounds that a size calls for, and give their number."""
    design = batch.design
    runs = design.blocks * design.runs
    if size is not None and size.precision is None:
        rounds = math.ceil(size.fights / (design.runs // 2))
        settings.dispatcher.run([(batch, rounds * runs)])
        return rounds
    wanted, most = DEFAULT_PRECISION, math.inf
    if size is not None and size.precision is not None:
        wanted = size.precision
    else:
        most = max(_LEAST_ROUNDS, _SECONDS * math.sqrt(design.blocks) // (runs * cost_of(trial)))
    rounds, goal = 0, int(min(_FIRST_LOOK, most))
    while rounds < goal and not settings.dispatcher.interrupted:
        settings.dispatcher.run([(batch, goal * runs)])
        rounds = goal
        if (widest := _widest(batch.tally, rounds, metric)) > wanted:
            needed = math.ceil(1.1 * rounds * (widest / wanted) ** 2)
            goal = int(min(most, 3 * rounds, needed))
    return rounds


def _widest(tally: Tally, rounds: int, metric: Metric) -> float:
    """Give the widest margin. A reward that is seldom given must not keep the runs going."""
    effects = (effect_on(one, metric) for name, one in tally.alone.items() if name != USUAL)
    margins = (margin(one.estimate().interval) for one in effects if 4 * one.blocks >= rounds)
    return max(margins, default=0.0)


def _try_pairs(
    settings: RunSettings,
    trial: Trial,
    main: _Blocks,
    needs: dict[str, str],
    rounds: int,
    metric: Metric,
) -> Sequence[_Blocks]:
    found = main.tally.together
    pairs = sorted(found, key=lambda pair: (-effect_on(found[pair], metric).promise, pair))[:_PAIRS]
    fresh = (settings.seed + 1) & MAX_SEED
    batches = [
        _Blocks(settings, trial, Design(fresh, pair), needs, " ".join(pair)) for pair in pairs
    ]
    blocks = max(rounds, int(_PAIRS_SHARE * main.fights / (4 * _PAIRS)))
    settings.dispatcher.run([(batch, blocks * batch.design.runs) for batch in batches])
    return batches
