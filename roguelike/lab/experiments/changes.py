"""Why a win rate moved: what else differs between paired fights, and which of them flipped."""

import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple

from roguelike.engine.observers.statistics import FULL
from roguelike.lab.experiments.pairing import Gaps, Pair, Side, Tally
from roguelike.lab.results.heading import TrialIds
from roguelike.lab.results.runs import survival
from roguelike.lab.simulation.amounts import MEASURES
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.differences import Differences, PairVerdict
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.layouts import LayoutSample, Played

_LARGEST = 5
"""How many changes of each measure a result lists."""


class Change(NamedTuple):
    """How one amount, such as the damage of one rule, differs for each fight."""

    baseline: float
    changed: float
    difference: Estimate
    verdict: PairVerdict


@dataclass
class _Amount:
    """One amount, over the fights that have been paired."""

    before: int = 0
    differences: Differences = field(default_factory=Differences)

    def add(self, old: Sequence[int], new: Sequence[int], played: Sequence[Played]) -> None:
        gaps = list(map(operator.sub, new, old))
        self.before += sum(old)
        self.differences.total += sum(gaps)
        self.differences.squares += sum(map(operator.mul, gaps, gaps))
        self.differences.scale = max(self.differences.scale, *old, *new)
        if any(each.layouts for each in played):
            for gap, each in compress(zip(gaps, played, strict=True), gaps):
                self.differences.by_layout.add(gap, each.layouts)

    def describe(self, pairs: int, sample: LayoutSample, *, once_a_fight: bool) -> Change:
        # The fights in which neither side had this amount are pairs too.
        differences = replace(self.differences, pairs=pairs, sample=sample)
        if once_a_fight:
            differences.bound = 1.0
        after = (self.before + differences.total) / pairs
        return Change(self.before / pairs, after, differences.estimate(), differences.verdict())


class ExplainedPair(Pair):
    """A pair of batches that keep their amounts."""

    def __init__(self, baseline: FightBatch, variant: FightBatch) -> None:
        super().__init__(baseline, variant)
        self._changes: dict[tuple[str, str], _Amount] = defaultdict(_Amount)
        self.flips: Counter[int] = Counter()
        self.first_flips: dict[int, int] = {}
        self.ended: tuple[Counter[str], Counter[str]] = Counter(), Counter()

    def absorb(self, count: int, start: int = 0) -> list[int]:
        """Count the next pairs of rows with their amounts, and give for each the change in wins."""
        if not count:
            return super().absorb(count)
        first = self.wins.pairs
        changes = super().absorb(count, start)
        self.flips.update(changes)
        for flip in {1, -1}.intersection(changes):
            self.first_flips.setdefault(flip, first + changes.index(flip))
        sides, span = (self.baseline, self.variant), slice(start, start + count)
        for key in self.baseline.amounts.keys() | self.variant.amounts.keys():
            old, new = (side.amounts.get(key, [])[span] or [0] * count for side in sides)
            self._changes[key].add(old, new, self.played)
        if self.baseline.trial.is_campaign:
            ends = [[row.ended_at for row in side.rows[span]] for side in sides]
            for ended, side in zip(self.ended, sides, strict=True):
                ended.update(row.stages[-1]["stage"] for row in side.rows[span] if row.ended_at)
            for stop in {*ends[0], *ends[1]} - {""}:
                old, new = ([int(each == stop) for each in stops] for stops in ends)
                self._changes["lost_at", stop].add(old, new, self.played)
        return changes

    def largest(self, measure: str) -> dict[str, Change]:
        """Give the largest changes of a measure, by path."""
        changes = {
            path: change
            for (each, path), change in self._changes.items()
            if each == measure and change.differences.total
        }
        paths = sorted(changes, key=lambda path: (-abs(changes[path].differences.total), path))
        once = measure in ("deaths", "lost_at")
        return {
            path: changes[path].describe(self.wins.pairs, self.sample, once_a_fight=once)
            for path in paths[:_LARGEST]
        }


class _Flipped:
    watch: dict[str, str] | None = None
    """The commands that show the first one, before and after the change."""

    def __init__(self, pair: ExplainedPair, flip: int, watch: bool) -> None:
        self.fights = pair.flips[flip]
        self.first = first = pair.first_flips.get(flip)
        sides = {"baseline": pair.baseline, "changed": pair.variant}
        if watch and first is not None:
            self.watch = {name: _watch(side, first, name) for name, side in sides.items()}
        elif watch:
            self.watch = None


def _watch(batch: FightBatch, fight: int, name: str) -> str:
    file = f"{name}.replay"
    write = batch.trial.command("sim", batch.seed, "--only", str(fight), "--replay", file)
    return f"{write} && bossrush replay {file}"


def _side(trial: Trial, tally: Tally, ended: Counter[str]) -> Side:
    side = Side(tally)
    if trial.is_campaign:
        plan = trial.content.campaign(trial.encounter)
        lost = {stage.id: ended[stage.id] for stage in plan.stages}
        side.survival = survival(lost, tally.results.total(), tally.sample)
    return side


class PairResult(TrialIds, Gaps):
    """One matchup: its differences, the largest changes of each measure, and the flipped fights."""

    hp_left_difference: Estimate | None

    def __init__(self, pair: ExplainedPair, watch: bool) -> None:
        trial = pair.baseline.trial
        TrialIds.__init__(self, trial)
        self.baseline = _side(trial, pair.before, pair.ended[0])
        self.changed = _side(pair.variant.trial, pair.after, pair.ended[1])
        Gaps.__init__(self, pair)
        self.length_difference = pair.turns.estimate()
        self.hp_left_difference = pair.health.estimate(FULL) if pair.health.pairs else None
        measures = ["lost_at", *MEASURES] if trial.is_campaign else [*MEASURES]
        self.changes = {measure: pair.largest(measure) for measure in measures}
        self.flipped = {"to_win": _Flipped(pair, 1, watch), "to_loss": _Flipped(pair, -1, watch)}
