"""Check the lab's statistics against fights whose odds are known. Exit 1 if a check fails.

Run it from the checkout with a compiled bossrush: python benchmarks/calibration.py
"""

import argparse
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import tuning as known_curves
from roguelike.content.catalog import load_text
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.axes import axis_of, read_vary, varied
from roguelike.lab.experiments.compare import compare
from roguelike.lab.experiments.search import Target
from roguelike.lab.experiments.tune import DEFAULT_TUNE_FIGHTS, tune
from roguelike.lab.rewards.candidates import Candidates
from roguelike.lab.rewards.ranking import rank_rewards
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, plan_runs, plan_trials
from roguelike.lab.stats.intervals import Interval

_TESTS = Path(__file__).resolve().parents[1] / "tests/lab"
_DUEL = runpy.run_path(str(_TESTS / "duel.py"))
_MADE_UP = runpy.run_path(str(_TESTS / "stats/made_up.py"))
_TOWER = runpy.run_path(str(_TESTS / "simulation/tower.py"))
_RANKINGS = 100
_exact = _DUEL["exact_win_rate"]
_INTERVALS = 1000
_COVERAGE = (0.93, 0.975)
_TUNE_SLACK = 0.02
_SEARCHES = {"hp": (5, 60), "accuracy": (3, 40), "armor": (0, 6)}

Check = tuple[str, str, bool]


def _coverage(name: str, intervals: list[Interval], truth: float) -> Check:
    share = sum(low <= truth <= high for low, high in intervals) / len(intervals)
    return name, f"{share:.1%} cover {truth:.2%}", _COVERAGE[0] <= share <= _COVERAGE[1]


def win_rate_coverage(dispatcher: Dispatcher, duel: Trial) -> Iterator[Check]:
    """Count the intervals of `sim` that hold the exact win rate, for an even and an easy duel."""
    sizes = {
        "--fights 200": Size(200),
        "--fights 1000": Size(1000),
        "--precision 5%": Size(precision=0.05),
        "--precision 2%": Size(precision=0.02),
    }
    for hp in (24, 10):
        trial = varied(duel, [f"creatures.troll.hp={hp}"])
        for name, size in sizes.items():
            batches = [RunSettings(dispatcher, seed).batch(trial) for seed in range(_INTERVALS)]
            dispatcher.fill(batches, size)
            yield _coverage(f"sim {name}", [batch.interval for batch in batches], _exact(hp=hp))


def difference_coverage(dispatcher: Dispatcher, duel: Trial) -> Iterator[Check]:
    """Count the intervals of `compare` that hold the exact difference."""
    variants = {"changed": [varied(duel, ["creatures.troll.accuracy=17"])]}
    for name, size in {"--fights 500": Size(500), "--precision 2%": Size(precision=0.02)}.items():
        results = [
            compare(RunSettings(dispatcher, seed, size), [duel], variants)
            for seed in range(_INTERVALS)
        ]
        intervals = [result.variants[0].difference.interval for result in results]
        yield _coverage(f"compare {name}", intervals, _exact(accuracy=17) - _exact())


def tuning(dispatcher: Dispatcher, duel: Trial) -> Iterator[Check]:
    """Find how much further from the target than the best value `tune` lands, at its worst."""
    for key, (low, high) in _SEARCHES.items():
        axis = axis_of(read_vary(f"creatures.troll.{key}={low}..{high}"), duel, None)
        rates = {value: _exact(**{key: value}) for value in range(low, high + 1)}
        excesses = []
        for seed in range(25):
            target = 0.2 + 0.025 * seed
            result = tune(
                RunSettings(dispatcher, seed, Size(DEFAULT_TUNE_FIGHTS)),
                [duel],
                [axis],
                Target(target, target),
            )
            best = min(abs(rate - target) for rate in rates.values())
            excesses.append(abs(rates[result.value] - target) - best)
        detail = f"at worst {100 * max(excesses):.2f} points off the best, over 25 targets"
        yield f"tune {key}", detail, max(excesses) <= _TUNE_SLACK


def curves(*_: object) -> Iterator[Check]:
    """Tune made-up fights on curves of many shapes. Judge the value, and its interval."""
    found = known_curves.outcomes(known_curves.RUNS)
    for name, runs in found.items():
        share = fmean(each.excess <= _TUNE_SLACK for each in runs)
        yield f"tune, {name}", f"{share:.0%} within 2 points of the best", share >= _COVERAGE[1]
    share = fmean(each.covers for runs in found.values() for each in runs)
    yield "tune's interval", f"{share:.1%} cover", _COVERAGE[0] <= share <= _COVERAGE[1]


def _shares(name: str, shares: list[float]) -> Check:
    """Judge only the least. Where few fights differ, no interval can be as tight as 95%."""
    return name, f"{min(shares):.1%} to {max(shares):.1%} cover", min(shares) >= _COVERAGE[0]


def stopping(*_: object) -> Iterator[Check]:
    """Measure `compare --precision` where few fights flip, and all or most of them one way."""
    for precision in (0.05, 0.02, 0.01):
        shares = [
            _MADE_UP["stopping_coverage"](share * precision, back * precision, precision, 5000, 11)
            for share in (0.5, 1, 1.5, 2, 3, 5)
            for back in (0, 0.5)
        ]
        yield _shares(f"rare flips, --precision {precision:.0%}", shares)


def layouts(*_: object) -> Iterator[Check]:
    """Measure intervals on 16 layouts, which decide from nothing to all of a fight."""
    figures = {
        "win rate of 60%": ("rate_coverage", 0.6),
        "win rate of 90%": ("rate_coverage", 0.9),
        "difference of 20%": ("difference_coverage", 0.2),
        "difference of 5%": ("difference_coverage", 0.05),
    }
    for name, (measure, truth) in figures.items():
        shares = [
            _MADE_UP[measure](truth, likeness, 1000, _INTERVALS, 12)
            for likeness in (0.0, 0.01, 0.05, 0.2, 0.6, 1.0)
        ]
        yield _shares(f"layouts, {name}", shares)


def rewards(dispatcher: Dispatcher, _: Trial) -> Iterator[Check]:
    """Rank three rewards on many seeds. The button's worth is 0, and the others' is the mean."""
    (tower,) = plan_runs(load_text(_TOWER["TOWER"], _TOWER["RISKY"]), "tower", bot="brawler")
    candidates = Candidates(("fang", "shell", "button"), (), {}, ())
    sizes = {"24 runs": Size(24), "80 runs": Size(80), "the default": None}
    results = {
        name: [
            rank_rewards(RunSettings(dispatcher, _RANKINGS * at + seed), tower, candidates, size)
            for seed in range(_RANKINGS)
        ]
        for at, (name, size) in enumerate(sizes.items())
    }
    fixed = [
        one for name in ("24 runs", "80 runs") for each in results[name] for one in each.ranking
    ]
    for key in ("hp_left_difference", "win_rate_difference"):
        truth = {"button": 0.0}
        for item in ("fang", "shell"):
            own = [one for one in fixed if one.item == item]
            truth[item] = fmean([getattr(one, key).value for one in own], [one.runs for one in own])
        for name, rankings in results.items():
            found = [(getattr(one, key), truth[one.item]) for of in rankings for one in of.ranking]
            share = fmean(each.interval[0] <= true <= each.interval[1] for each, true in found)
            label = f"rewards, {name}"
            yield label, f"{share:.1%} cover the {key}", share >= _COVERAGE[0]
    for name, rankings in results.items():
        share = fmean(
            any(pair.worth_more and "button" in pair.items for pair in each.pairs)
            for each in rankings
        )
        yield f"rewards, {name}", f"{share:.1%} name a pair that is worth no more", share <= 0.05


PARTS = {
    "sim": win_rate_coverage,
    "compare": difference_coverage,
    "tune": tuning,
    "curves": curves,
    "stopping": stopping,
    "layouts": layouts,
    "rewards": rewards,
}


def main() -> int:
    """Print each check as it finishes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    parser.add_argument("--only", choices=PARTS, help="one part of the checks")
    arguments = parser.parse_args()
    (duel,) = plan_trials(load_text(_DUEL["DUEL"]), "bout", bot="brawler")
    passed = True
    with Dispatcher(arguments.jobs) as dispatcher:
        for part in [arguments.only] if arguments.only else PARTS:
            for name, detail, holds in PARTS[part](dispatcher, duel):
                if dispatcher.interrupted:
                    return 130
                print(f"{name:<30}{detail:<58}{'ok' if holds else 'FAILED'}", flush=True)
                passed = passed and holds
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
