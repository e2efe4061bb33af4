"""Running batches side by side on the same seeds, and the differences between them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from roguelike.engine.observers.statistics import FULL
from roguelike.lab.execution.batches import Size
from roguelike.lab.simulation.fight_job import Row
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.layouts import LayoutSample, Played

_FIRST_ROUND = 20
_LONGEST_ROUND = 100_000
"""Rows that are held at once, over all the batches."""


def _health(row: Row) -> int:
    return row.hp * FULL // row.max_hp


def _rates(results: Counter[str], sample: LayoutSample) -> dict[str, Any]:
    return {
        "wins": results["win"],
        "losses": results["loss"],
        "timeouts": results["timeout"],
        "win_rate": results["win"] / results.total(),
        "win_rate_interval": list(sample.interval(results["win"], results.total())),
    }


def estimate(key: str, differences: Differences, unit: int = 1) -> dict[str, Any]:
    """Give a mean difference and its interval as JSON keys."""
    low, high = differences.interval()
    return {key: differences.mean / unit, f"{key}_interval": [low / unit, high / unit]}


def verdict(wins: Differences, identical: bool = False) -> str:
    """Give `higher`, `lower`, `unclear` or `identical` for a difference in wins."""
    low, high = wins.interval()
    if identical:
        return "identical"
    if low > 0.0:
        return "higher"
    return "lower" if high < 0.0 else "unclear"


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
        self._turns = Differences(sample=self.sample)
        self._health = Differences(bound=float(FULL), scale=FULL, sample=self.sample)
        self._before: Counter[str] = Counter()
        self._after: Counter[str] = Counter()
        self._identical = True

    def goal(self, size: Size) -> int:
        """Give how many pairs there should be, by those so far."""
        return size.goal(self.wins.pairs, self.wins.interval(), self.wins.pool_interval())

    def absorb(self, count: int, start: int = 0) -> list[int]:
        """Count the next pairs of rows, and give for each the change in wins."""
        changes = []
        stop = start + count
        self._note_layouts(start, count)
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
            "baseline": _rates(self._before, self.side_samples[0]),
            "changed": _rates(self._after, self.side_samples[1]),
            **estimate("difference", self.wins),
            **estimate("length_difference", self._turns),
            **(health if self._health.pairs else dict.fromkeys(health)),
            "verdict": verdict(self.wins, identical=self._identical),
        }


def run_pairs(run_settings: RunSettings, groups: Sequence[Sequence[Pair]]) -> list[Differences]:
    """Run all the pairs to the set size, and give each group's pooled difference in wins.

    A group's pairs share seeds, so they are not independent: the unit of the pooled figure is
    the seed, with the changes of all its fights added up.
    """
    pairs = [pair for group in groups for pair in group]
    batches = list(dict.fromkeys(each for pair in pairs for each in (pair.baseline, pair.variant)))
    pooled = [Differences(bound=float(len(group))) for group in groups]
    done = goal = 0
    while not run_settings.dispatcher.interrupted:
        if done >= goal:
            goal = max(pair.goal(run_settings.size) for pair in pairs)
            if goal <= done:
                break
        # Rounds keep the batches level, so that Ctrl-C leaves pairs and few rows are held.
        stride = min(max(_FIRST_ROUND, 2 * done), max(1, _LONGEST_ROUND // len(batches)))
        run_settings.dispatcher.run([(batch, min(goal, done + stride)) for batch in batches])
        count = min(len(batch.rows) for batch in batches)
        for group, differences in zip(groups, pooled, strict=True):
            changes = [pair.absorb(count) for pair in group]
            seeds = _together([pair.played for pair in group], differences.sample)
            for played, *of_one_seed in zip(seeds, *changes, strict=True):
                differences.add(sum(of_one_seed), played.layouts)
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
