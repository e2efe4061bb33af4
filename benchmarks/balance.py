"""Print the win rates at par, and check them against the balance targets. Exit 1 if one is missed.

Run it from the checkout with a compiled bossrush: python benchmarks/balance.py
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from roguelike.content.catalog import Content, load
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.compare import compare
from roguelike.lab.results.summary import summarize
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.formatting import percent, points, points_range

_GREAT_FIGHTS = ("goo", "tengu", "dm300", "dwarf_king", "yog_dzewa", "zot")
_CLASSES = ("warrior", "mage", "rogue", "huntress")
_OWN_HERO_BAND = (0.55, 0.85)
_CLASS_BAND = (0.35, 0.95)
_BRAWLER_GAP = 0.20
_TIMEOUTS = 0.005
_HIT_RATE = 0.55
_LENGTH = (40, 250)
_SEARCHING = 0.25

Result = dict[str, Any]


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _outside(result: Result, band: tuple[float, float]) -> bool:
    return not band[0] <= result["win_rate"] <= band[1]


def _faults(result: Result) -> Iterator[str]:
    """Name what is wrong with one hero's fights at par."""
    if result["timeouts"] >= _TIMEOUTS * result["fights"]:
        yield f"{percent(result['timeouts'] / result['fights'])} time out"
    if not (result["wins"] and result["losses"]):
        yield "the tactician does not both win and lose"
    if result["encounter"] not in _GREAT_FIGHTS:
        return
    if _outside(result, _CLASS_BAND):
        yield f"wins {percent(result['win_rate'])}"
    # A hero who fights with wands alone makes no hit roll, and has no rate.
    if result["hit_rate"] is not None and result["hit_rate"] < _HIT_RATE:
        yield f"hits the boss {percent(result['hit_rate'])} of the time"
    if not _LENGTH[0] <= result["length"]["median"] <= _LENGTH[1]:
        yield f"the median fight lasts {result['length']['median']} turns"
    if result["no_enemy_in_view"] >= _SEARCHING:
        yield f"no enemy in view on {percent(result['no_enemy_in_view'])} of turns"
    if result["one_shots"]:
        yield f"killed from full health by {', '.join(result['one_shots'])}"


def _misses(results: Sequence[Result], brawler: Result) -> Iterator[tuple[str, bool]]:
    """Name each miss in one encounter, and tell whether it is of a target or only of an aim."""
    own = results[0]
    is_great = own["encounter"] in _GREAT_FIGHTS
    for result in results:
        yield from ((f"{result['hero']}: {fault}", True) for fault in _faults(result))
    if _outside(own, _OWN_HERO_BAND):
        yield f"{own['hero']}, its own hero: wins {percent(own['win_rate'])}", is_great
    if is_great and own["win_rate"] - brawler["win_rate"] < _BRAWLER_GAP:
        yield f"the brawler wins {percent(brawler['win_rate'])}", True
    if is_great and (absent := set(_CLASSES) - {result["hero"] for result in results}):
        yield f"no par for {', '.join(sorted(absent))}", True


def par_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print a row for each encounter, and then each miss. Tell whether the targets hold."""
    _heading("Encounter", *_CLASSES, "Other hero", "Brawler", "Turns", "Timeouts")
    misses = []
    for encounter in encounters:
        trials = plan_trials(content, encounter, "all")
        batches = [
            run_settings.batch(trial) for trial in (*trials, replace(trials[0], bot="brawler"))
        ]
        *results, brawler = (summarize(run_settings, batch) for batch in run_settings.fill(batches))
        run_settings.require(not run_settings.dispatcher.interrupted)
        rates = {result["hero"]: percent(result["win_rate"]) for result in results}
        rates[results[0]["hero"]] = f"**{rates[results[0]['hero']]}**"
        _row(
            f"`{encounter}`",
            *(rates.get(hero, "") for hero in _CLASSES),
            ", ".join(f"{hero} {rate}" for hero, rate in rates.items() if hero not in _CLASSES),
            percent(brawler["win_rate"]),
            str(results[0]["length"]["median"]),
            percent(max(result["timeouts"] / result["fights"] for result in results)),
        )
        misses += [(f"{encounter}, {text}", binds) for text, binds in _misses(results, brawler)]
    print()
    for text, binds in misses:
        print(f"{'MISSED' if binds else 'Off the aim'}: {text}")
    return not any(binds for _, binds in misses)


def expert_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print the expert against the tactician on paired seeds. Tell whether it is clearly better."""
    trials = [trial for encounter in encounters for trial in plan_trials(content, encounter)]
    result = compare(
        run_settings, trials, {"expert": [replace(each, bot="expert") for each in trials]}
    )
    run_settings.require(not run_settings.dispatcher.interrupted)
    (pooled,) = result["variants"]
    _heading("Encounter", "Tactician", "Expert", "Points", "95% interval")
    for each in pooled["matchups"]:
        rates = (percent(each[side]["win_rate"]) for side in ("baseline", "changed"))
        change = points(each["difference"]), points_range(each["difference_interval"])
        _row(f"`{each['encounter']}`", *rates, *change)
    _row(
        "Pooled", "", "", points(pooled["difference"]), points_range(pooled["difference_interval"])
    )
    if pooled["verdict"] != "higher":
        print("\nMISSED: the pooled interval is not above zero")
    return bool(pooled["verdict"] == "higher")


def main() -> int:
    """Run both tables, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", help="all of them by default")
    parser.add_argument("--fights", type=int, default=2000, help="at par, for each hero")
    parser.add_argument("--expert", type=int, default=200, help="fights for the expert; 0 skips it")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    content = load(user_mods=False)
    others = [each for each in content.ids("encounters") if each not in _GREAT_FIGHTS]
    encounters = arguments.encounters or [*_GREAT_FIGHTS, *others]
    with Dispatcher(arguments.jobs) as dispatcher:
        passed = [
            table(RunSettings(dispatcher, arguments.seed, Size(fights)), content, encounters)
            for table, fights in ((par_table, arguments.fights), (expert_table, arguments.expert))
            if fights > 0
        ]
    print(
        f"\n{dispatcher.fights:,} fights in {dispatcher.seconds:.0f} s, on seed {arguments.seed}."
    )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
