"""Running batches side by side on the same seeds, and the differences between them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.batches import Size
from roguelike.lab.simulation.fight_job import Row
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.hp_lost import lost_interval, mean_lost, share_lost
from roguelike.lab.stats.layouts import LayoutSample, Played
from roguelike.lab.stats.metrics import (
    HP_LOST,
)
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


def _rates(results: Counter[str], hp_lost: Counter[int], sample: LayoutSample) -> dict[str, Any]:
    table = {share: Count(times) for share, times in hp_lost.items()}
    return {
        "wins": results["win"],
        "losses": results["loss"],
        "timeouts": results["timeout"],
        "win_rate": results["win"] / results.total(),
        "win_rate_interval": list(sample.interval(results["win"], results.total())),
        "hp_lost": mean_lost(table),
        "hp_lost_interval": list(lost_interval(table, weight=sample.weight(sample.hp_lost))),
    }


def estimate(key: str, differences: Differences, unit: int = 1) -> dict[str, Any]:
    """Give a mean difference and its interval as JSON keys."""
    low, high = differences.interval()
    return {key: differences.mean / unit, f"{key}_interval": [low / unit, high / unit]}


def verdict(differences: Differences, identical: bool = False) -> str:
    """Give `higher`, `lower`, `unclear` or `identical` for a difference."""
    low, high = differences.interval()
    if identical:
        return "identical"
    if low > 0.0:
        return "higher"
    return "lower" if high < 0.0 else "unclear"


class Gaps(NamedTuple):
    """The paired differences in each metric."""

    wins: Differences
    hp_lost: Differences

    def describe(self, *, identical: bool, matchups: int = 1) -> dict[str, Any]:
        """Give their JSON keys. Each difference is a sum over so many matchups."""
        return {
            **estimate("difference", self.wins, matchups),
            "verdict": verdict(self.wins, identical),
            **estimate("hp_lost_difference", self.hp_lost, matchups * FULL),
            "hp_lost_verdict": verdict(self.hp_lost, identical),
        }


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
        self.side_samples = LayoutSample(), LayoutSample()
        """The baseline's and the variant's own, for just the fights that have been paired."""
        self.played: list[Played] = []
        """One for each of the pairs that were counted last."""
        self.wins = Differences(bound=1.0, sample=self.sample)
        self.hp_lost = Differences(sample=self.sample)
        self.hp_lost_changes: list[int] = []
        """One for each of the pairs that were counted last."""
        self._sides_lost: tuple[Counter[int], Counter[int]] = Counter(), Counter()
        self._turns = Differences(sample=self.sample)
        self._health = Differences(bound=float(FULL), scale=FULL, sample=self.sample)
        self._before: Counter[str] = Counter()
        self._after: Counter[str] = Counter()
        self._identical = True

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
            self._turns.add(new.hero_turns - old.hero_turns, layouts)
            self._turns.scale = max(self._turns.scale, old.hero_turns, new.hero_turns)
            if isinstance(old, Row):
                self._health.add(_health(new) - _health(old), layouts)
            self._before[old.result] += 1
            self._after[new.result] += 1
            self._identical = self._identical and old == new
        return changes

    def _note_hp_lost(self, start: int) -> None:
        self.hp_lost_changes = []
        for index, (layouts, *_) in enumerate(self.played, start):
            old, new = _hp_lost(self.baseline, index), _hp_lost(self.variant, index)
            self.hp_lost_changes.append(new - old)
            self.hp_lost.add(new - old, layouts)
            self.hp_lost.scale = max(self.hp_lost.scale, old, new)
            self._identical = self._identical and old == new
            self._sides_lost[0][old] += 1
            self._sides_lost[1][new] += 1

    def _note_layouts(self, start: int, count: int) -> None:
        sides = [side.played[start : start + count] for side in (self.baseline, self.variant)]
        for sample, side in zip(self.side_samples, sides, strict=True):
            for played in side:
                sample.add(played)
        self.played = _together(sides, self.sample) or [Played()] * count

    def describe(self) -> dict[str, Any]:
        """Give both win rates, and the variant's differences from the baseline."""
        health = estimate("hp_left_difference", self._health, FULL)
        return {
            "baseline": _rates(self._before, self._sides_lost[0], self.side_samples[0]),
            "changed": _rates(self._after, self._sides_lost[1], self.side_samples[1]),
            **Gaps(self.wins, self.hp_lost).describe(identical=self._identical),
            **estimate("length_difference", self._turns),
            **(health if self._health.pairs else dict.fromkeys(health)),
        }


def run_pairs(run_settings: RunSettings, groups: Sequence[Sequence[Pair]]) -> list[Gaps]:
    """Run all the pairs to the set size, and give each group's pooled differences.

    A group's pairs share seeds, so they are not independent: the unit of the pooled figure is
    the seed, with the changes of all its fights added up.
    """
    pairs = [pair for group in groups for pair in group]
    batches = list(dict.fromkeys(each for pair in pairs for each in (pair.baseline, pair.variant)))
    wins = [Differences(bound=float(len(group))) for group in groups]
    pooled = [Gaps(each, Differences(sample=each.sample)) for each in wins]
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
        for group, gaps in zip(groups, pooled, strict=True):
            changes = [pair.absorb(count) for pair in group]
            seeds = _together([pair.played for pair in group], gaps.wins.sample)
            for played, *of_one_seed in zip(seeds, *changes, strict=True):
                gaps.wins.add(sum(of_one_seed), played.layouts)
            lost = (pair.hp_lost_changes for pair in group)
            for played, *of_one_seed in zip(seeds, *lost, strict=True):
                gaps.hp_lost.add(sum(of_one_seed), played.layouts)
            gaps.hp_lost.scale = max(pair.hp_lost.scale for pair in group)
        for batch in batches:
            batch.forget_rows()
        done += count
    return pooled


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
