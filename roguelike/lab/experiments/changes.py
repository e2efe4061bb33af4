"""Why a win rate moved: what else differs between paired fights, and which of them flipped."""

import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

from roguelike.lab.experiments.pairing import Pair, estimate, verdict
from roguelike.lab.results.runs import survival
from roguelike.lab.simulation.amounts import MEASURES
from roguelike.lab.simulation.run_settings import FightBatch
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.layouts import LayoutSample, Played

_LARGEST = 5
"""How many changes of each measure a result lists."""
_FLIPS = {1: "to_win", -1: "to_loss"}


@dataclass
class _Change:
    """One amount, such as the damage of one rule, over the paired fights."""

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

    def describe(self, pairs: int, sample: LayoutSample, *, once_a_fight: bool) -> dict[str, Any]:
        # The fights in which neither side had this amount are pairs too.
        differences = replace(self.differences, pairs=pairs, sample=sample)
        if once_a_fight:
            differences.bound = 1.0
        return {
            "baseline": self.before / pairs,
            "changed": (self.before + differences.total) / pairs,
            **estimate("difference", differences),
            "verdict": verdict(differences),
        }


class ExplainedPair(Pair):
    """A pair of batches that keep their amounts."""

    def __init__(self, baseline: FightBatch, variant: FightBatch) -> None:
        super().__init__(baseline, variant)
        self._changes: dict[tuple[str, str], _Change] = defaultdict(_Change)
        self._flips: Counter[int] = Counter()
        self._first_flips: dict[int, int] = {}
        self._ended: tuple[Counter[str], Counter[str]] = Counter(), Counter()

    def absorb(self, count: int, start: int = 0) -> list[int]:
        """Count the next pairs of rows with their amounts, and give for each the change in wins."""
        if not count:
            return super().absorb(count)
        first = self.wins.pairs
        changes = super().absorb(count, start)
        self._flips.update(changes)
        for flip in _FLIPS.keys() & changes:
            self._first_flips.setdefault(flip, first + changes.index(flip))
        sides, span = (self.baseline, self.variant), slice(start, start + count)
        for key in self.baseline.amounts.keys() | self.variant.amounts.keys():
            old, new = (side.amounts.get(key, [])[span] or [0] * count for side in sides)
            self._changes[key].add(old, new, self.played)
        if self.baseline.trial.is_campaign:
            ends = [[row.ended_at for row in side.rows[span]] for side in sides]
            for ended, side in zip(self._ended, sides, strict=True):
                ended.update(row.stages[-1]["stage"] for row in side.rows[span] if row.ended_at)
            for stop in {*ends[0], *ends[1]} - {""}:
                old, new = ([int(each == stop) for each in stops] for stops in ends)
                self._changes["lost_at", stop].add(old, new, self.played)
        return changes

    def describe(self) -> dict[str, Any]:
        """Give the differences, the largest changes of each measure, and the flipped fights."""
        result = super().describe()
        measures = [*MEASURES]
        if self.baseline.trial.is_campaign:
            measures.insert(0, "lost_at")
            sides = {"baseline": self.baseline.trial, "changed": self.variant.trial}
            for (side, trial), ended, sample in zip(
                sides.items(), self._ended, self.side_samples, strict=True
            ):
                plan = trial.content.campaign(trial.encounter)
                lost = {stage.id: ended[stage.id] for stage in plan.stages}
                result[side]["survival"] = survival(lost, self.wins.pairs, sample)
        return {
            **result,
            "changes": {measure: self._largest(measure) for measure in measures},
            "flipped": {
                name: {"fights": self._flips[flip], "first": self._first_flips.get(flip)}
                for flip, name in _FLIPS.items()
            },
        }

    def _largest(self, measure: str) -> dict[str, Any]:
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
