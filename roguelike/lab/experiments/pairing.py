"""Running batches side by side on the same seeds, and the differences between them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.batches import Size
from roguelike.lab.results.rates import Figures
from roguelike.lab.results.runs import Survivors
from roguelike.lab.simulation.fight_job import Row
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.stats.differences import Differences, PairVerdict
from roguelike.lab.stats.hp_lost import lost_estimate, share_lost
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.layouts import LayoutSample, Played
from roguelike.lab.stats.metrics import HP_LOST, Metric
from roguelike.lab.stats.totals import Count

_FIRST_ROUND = 20
_FIRST_SLOW_ROUND = 2
_LONGEST_ROUND = 100_000
"""Rows that are held at once, over all the batches."""


def _health(row: Row) -> int:
    return row.hp * FULL // row.max_hp


def _hp_lost(batch: FightBatch, index: int) -> int:
    row = batch.rows[index]
    is_fight = isinstance(row, Row)
    return share_lost(row.damage_taken, row.max_hp) if is_fight else batch.played[index].hp_lost


@dataclass
class Tally:
    """One side of a pair, over just the fights that have been paired."""

    results: Counter[str] = field(default_factory=Counter)
    hp_lost: Counter[int] = field(default_factory=Counter)
    sample: LayoutSample = field(default_factory=LayoutSample)


class Side(Figures):
    """The rates of one side of a pair. `compare` adds a campaign's survival."""

    survival: Mapping[str, Survivors] = {}

    def __init__(self, tally: Tally) -> None:
        results, sample = tally.results, tally.sample
        self.wins, self.losses, self.timeouts = results["win"], results["loss"], results["timeout"]
        fights = results.total()
        self.win_rate = Estimate(self.wins / fights, sample.interval(self.wins, fights))
        table = {share: Count(times) for share, times in tally.hp_lost.items()}
        self.hp_lost = lost_estimate(table, sample)


def _together(sides: Sequence[Sequence[Played]], sample: LayoutSample) -> list[Played]:
    """Join the fights that share a seed, and count them in a sample. A side may list none."""
    joined = []
    for fights in zip(*filter(None, sides), strict=True):
        layouts = dict(layout for each in reversed(fights) for layout in each.layouts)
        joined.append(Played(tuple(layouts.items()), sum(each.turns for each in fights)))
        sample.add(joined[-1])
    return joined


class Pair:
    """Two batches, of which fight k has the same seed."""

    def __init__(self, baseline: FightBatch, variant: FightBatch) -> None:
        self.baseline = baseline
        self.variant = variant
        self.sample = LayoutSample()
        self.before, self.after = Tally(), Tally()
        self.played: list[Played] = []
        """One for each of the pairs that were counted last."""
        self.wins = Differences(bound=1.0, sample=self.sample)
        self.hp_lost = Differences(sample=self.sample)
        self.hp_lost_changes: list[int] = []
        """One for each of the pairs that were counted last."""
        self.turns = Differences(sample=self.sample)
        self.health = Differences(bound=float(FULL), scale=FULL, sample=self.sample)
        self.identical = True

    def goal(self, size: Size) -> int:
        """Give how many pairs there should be, by those so far."""
        figure, unit = (self.hp_lost, FULL) if size.metric == HP_LOST else (self.wins, 1)
        (low, high), (pool_low, pool_high) = figure.interval(), figure.pool_interval()
        return size.goal(
            figure.pairs, (low / unit, high / unit), (pool_low / unit, pool_high / unit)
        )

    def absorb(self, count: int, start: int = 0) -> list[int]:
        """Count the next pairs of rows, and give for each the change in wins."""
        changes = []
        stop = start + count
        self._note_layouts(start, count)
        self._note_hp_lost(start)
        sides = self.baseline.rows[start:stop], self.variant.rows[start:stop]
        for old, new, (layouts, *_) in zip(*sides, self.played, strict=True):
            changes.append((new.result == "win") - (old.result == "win"))
            self.wins.add(changes[-1], layouts)
            self.turns.add(new.hero_turns - old.hero_turns, layouts)
            self.turns.scale = max(self.turns.scale, old.hero_turns, new.hero_turns)
            if isinstance(old, Row):
                self.health.add(_health(new) - _health(old), layouts)
            self.before.results[old.result] += 1
            self.after.results[new.result] += 1
            self.identical = self.identical and old == new
        return changes

    def _note_hp_lost(self, start: int) -> None:
        self.hp_lost_changes = []
        for index, (layouts, *_) in enumerate(self.played, start):
            old, new = _hp_lost(self.baseline, index), _hp_lost(self.variant, index)
            self.hp_lost_changes.append(new - old)
            self.hp_lost.add(new - old, layouts)
            self.hp_lost.scale = max(self.hp_lost.scale, old, new)
            self.identical = self.identical and old == new
            self.before.hp_lost[old] += 1
            self.after.hp_lost[new] += 1

    def _note_layouts(self, start: int, count: int) -> None:
        sides = [side.played[start : start + count] for side in (self.baseline, self.variant)]
        for tally, side in zip((self.before, self.after), sides, strict=True):
            for played in side:
                tally.sample.add(played)
        self.played = _together(sides, self.sample) or [Played()] * count


_Pair = TypeVar("_Pair", bound=Pair)


class PairGroup(Generic[_Pair]):
    """Pairs that share seeds, and so are not independent.

    The unit of its figures is the seed, with the changes of all its fights added up.
    """

    def __init__(self, pairs: Sequence[_Pair]) -> None:
        self.pairs = pairs
        self.wins = Differences(bound=float(len(pairs)))
        self.hp_lost = Differences(sample=self.wins.sample)
        self.identical = True

    def absorb(self, count: int) -> None:
        """Count the next rows of every pair."""
        won = [pair.absorb(count) for pair in self.pairs]
        lost = [pair.hp_lost_changes for pair in self.pairs]
        seeds = _together([pair.played for pair in self.pairs], self.wins.sample)
        for differences, changes in ((self.wins, won), (self.hp_lost, lost)):
            for played, *of_one_seed in zip(seeds, *changes, strict=True):
                differences.add(sum(of_one_seed), played.layouts)
        self.hp_lost.scale = max(pair.hp_lost.scale for pair in self.pairs)
        self.identical = all(pair.identical for pair in self.pairs)


class Gaps:
    """The paired differences in each metric. A group's are the mean over its pairs."""

    def __init__(self, paired: Pair | PairGroup[Any]) -> None:
        wins, hp_lost, identical = paired.wins, paired.hp_lost, paired.identical
        matchups = len(paired.pairs) if isinstance(paired, PairGroup) else 1
        self.difference = wins.estimate(matchups)
        self.verdict: PairVerdict = "identical" if identical else wins.verdict()
        self.hp_lost_difference = hp_lost.estimate(matchups * FULL)
        self.hp_lost_verdict: PairVerdict = "identical" if identical else hp_lost.verdict()

    def gap(self, metric: Metric) -> Estimate:
        """Give the difference in a metric."""
        return self.hp_lost_difference if metric == HP_LOST else self.difference

    def verdict_on(self, metric: Metric) -> PairVerdict:
        """Give the verdict on that difference."""
        return self.hp_lost_verdict if metric == HP_LOST else self.verdict


def run_pairs(run_settings: RunSettings, groups: Collection[PairGroup[Any]]) -> int:
    """Run all the pairs to the set size, and give how many fights each has counted."""
    pairs = [pair for group in groups for pair in group.pairs]
    batches = list(dict.fromkeys(each for pair in pairs for each in (pair.baseline, pair.variant)))
    first = _FIRST_SLOW_ROUND if any(batch.trial.searches for batch in batches) else _FIRST_ROUND
    done = goal = 0
    while not run_settings.dispatcher.interrupted:
        if done >= goal:
            goal = max(pair.goal(run_settings.size) for pair in pairs)
            if goal <= done:
                break
        # Rounds keep the batches level, so that Ctrl-C leaves pairs and few rows are held.
        stride = min(max(first, 2 * done), max(1, _LONGEST_ROUND // len(batches)))
        run_settings.dispatcher.run([(batch, min(goal, done + stride)) for batch in batches])
        count = min(len(batch.rows) for batch in batches)
        for group in groups:
            group.absorb(count)
        for batch in batches:
            batch.forget_rows()
        done += count
    return done


def run_against(run_settings: RunSettings, baseline: FightBatch, variant: FightBatch) -> Pair:
    """Run one variant to the set size. The baseline keeps its rows, to serve the next one too."""
    pair = Pair(baseline, variant)
    while not run_settings.dispatcher.interrupted:
        done = pair.wins.pairs
        goal = pair.goal(run_settings.size)
        if goal <= done:
            break
        run_settings.dispatcher.run([(baseline, goal), (variant, goal)])
        pair.absorb(min(baseline.fights, variant.fights) - done, start=done)
    return pair
