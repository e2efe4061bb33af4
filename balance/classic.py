"""Print the classic fights' win rates at par, against their targets. Exit 1 if one is missed.

Run it from the checkout with a compiled bossrush: python balance/classic.py
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

from roguelike.content.catalog import Content, load
from roguelike.content.ranks import campaign_of
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.solver.solve import solve_each
from roguelike.lab.stats.formatting import percent, points
from tables import CLASSES, MOST_GAIN, Result, heading, report, results_of, row

_GREAT_FIGHTS = ("goo", "tengu", "dm300", "dwarf_king", "yog_dzewa", "zot")
_PAR_FIGHTS = 1000
_BAND = (0.55, 0.85)
_BASHER_GAP = 0.20
_TIMEOUTS = 0.005
_HIT_RATE = 0.55
_LENGTH = (40, 250)
_SEARCHING = 0.25


def _faults(result: Result, basher: Result) -> Iterator[str]:
    """Name what is wrong with one hero's fights at par."""
    if result["timeouts"] >= _TIMEOUTS * result["fights"]:
        yield f"{percent(result['timeouts'] / result['fights'])} time out"
    if not (result["wins"] and result["losses"]):
        yield "the tactician does not both win and lose"
    if not _BAND[0] <= result["win_rate"] <= _BAND[1]:
        yield f"wins {percent(result['win_rate'])}"
    if result["encounter"] not in _GREAT_FIGHTS:
        return
    if result["win_rate"] - basher["win_rate"] < _BASHER_GAP:
        yield f"the basher wins {percent(basher['win_rate'])}"
    # A hero who fights with wands alone makes no hit roll, and has no rate.
    if result["hit_rate"] is not None and result["hit_rate"] < _HIT_RATE:
        yield f"hits the boss {percent(result['hit_rate'])} of the time"
    if not _LENGTH[0] <= result["length"]["median"] <= _LENGTH[1]:
        yield f"the median fight lasts {result['length']['median']} turns"
    if result["no_enemy_in_view"] >= _SEARCHING:
        yield f"no enemy in view on {percent(result['no_enemy_in_view'])} of turns"
    if result["one_shots"]:
        yield f"killed from full health by {', '.join(result['one_shots'])}"


def par_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print the tactician, and the basher in brackets. Tell whether the targets hold."""
    heading("Encounter", *CLASSES, "Other hero", "Turns", "Timeouts")
    misses = []
    for encounter in encounters:
        trials = plan_trials(content, encounter, "all")
        bashers = [replace(trial, bot="basher") for trial in trials]
        results = results_of(run_settings, [*trials, *bashers])
        cells = {}
        for result, basher in zip(results, results[len(trials) :], strict=False):
            cells[result["hero"]] = f"{result['win_rate']:.0%} ({basher['win_rate']:.0%})"
            misses += [f"{encounter}, {result['hero']}: {text}" for text in _faults(result, basher)]
        if absent := set(CLASSES) - set(cells):
            misses.append(f"{encounter}: no par for {', '.join(sorted(absent))}")
        row(
            f"`{encounter}`",
            *(cells.get(hero, "") for hero in CLASSES),
            ", ".join(f"{hero} {cell}" for hero, cell in cells.items() if hero not in CLASSES),
            str(results[0]["length"]["median"]),
            percent(max(each["timeouts"] / each["fights"] for each in results[: len(trials)])),
        )
    return report(misses)


def solve_table(run_settings: RunSettings, content: Content, encounters: Sequence[str]) -> bool:
    """Print what `solve` gains on the shipped tactics, and how near it comes with none."""
    heading("Encounter", "Most gained", "Shipped", "No tactics", "Solved from none", "Seconds")
    budget = run_settings.size.fights
    misses, short = [], []
    for encounter in encounters:
        results = to_json(solve_each(run_settings, plan_trials(content, encounter, "all"), budget))
        bare = content.with_settings([f"encounters.{encounter}.tactics=null"])
        (fresh,) = to_json(solve_each(run_settings, plan_trials(bare, encounter), budget))
        run_settings.require(not run_settings.dispatcher.interrupted)
        gains = {each["hero"]: each["win_rate"] - each["baseline_win_rate"] for each in results}
        rates = results[0]["baseline_win_rate"], fresh["baseline_win_rate"], fresh["win_rate"]
        most, seconds = points(max(gains.values())), f"{fresh['run']['seconds']:.0f}"
        row(f"`{encounter}`", most, *map(percent, rates), seconds)
        misses += [
            f"{encounter}, {hero}: solve gains {points(gain)}"
            for hero, gain in gains.items()
            if gain >= MOST_GAIN
        ]
        if fresh["win_rate"] < results[0]["win_rate"] - MOST_GAIN:
            short.append(encounter)
    if len(short) > 1:
        misses.append(f"with no tactics, solve falls short in {', '.join(short)}")
    return report(misses)


def main() -> int:
    """Run the tables, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", help="all of them by default")
    parser.add_argument(
        "--fights", type=int, default=_PAR_FIGHTS, help="at par, for each hero; 0 skips it"
    )
    parser.add_argument("--solve", type=int, default=0, help="the budget of `solve`; 0 skips it")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    content = load(user_mods=False)
    others = [
        each
        for each in content.ids("encounters")
        if each not in _GREAT_FIGHTS and not campaign_of(content, each)
    ]
    encounters = arguments.encounters or [*_GREAT_FIGHTS, *others]
    sizes = {
        par_table: arguments.fights,
        solve_table: arguments.solve,
    }
    with Dispatcher(arguments.jobs) as dispatcher:
        passed = [
            table(RunSettings(dispatcher, arguments.seed, Size(fights)), content, encounters)
            for table, fights in sizes.items()
            if fights > 0
        ]
    print(
        f"\n{dispatcher.fights:,} fights in {dispatcher.seconds:.0f} s, on seed {arguments.seed}."
    )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
