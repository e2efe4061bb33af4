"""Print how well the bots that search play, and at what cost. Exit 1 if a target is missed.

Run it from the checkout with a compiled bossrush: python balance/bots.py
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from roguelike.content.catalog import Content, load
from roguelike.content.ranks import campaign_of
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.cost import affordable, cost_of
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.formatting import percent, points, points_range
from roguelike.lab.stats.intervals import unpaired_interval
from tables import Result, heading, pooled, report, results_of, row

_HERE = Path(__file__).resolve().parent
_NO_TACTICS = ["encounters.*.tactics=null"]
_NO_HELP = [*_NO_TACTICS, "items.*.abilities.*.advice=null"]
_ORDER = ("basher", "greedy", "novice", "planner", "expert")
_MOST_COST = {"novice": 60, "planner": 300}
_TACTICIANS_FIGHTS = 1000
_DOUBT_SECONDS = 40.0


def _played(
    run: RunSettings, content: Content, encounters: Sequence[str], bot: str, hero: str | None
) -> list[Result]:
    trials = [trial for each in encounters for trial in plan_trials(content, each, hero, bot)]
    return results_of(run, trials)


def _descent(content: Content) -> list[str]:
    return list(content.campaign("descent").route)


def _added(content: Content) -> list[str]:
    shipped = content.resolved.shipped
    return [each for each in content.ids("encounters") if ("encounters", each) not in shipped]


def _by_encounter(run: RunSettings, content: Content, encounters: Sequence[str]) -> list[Result]:
    """Print the planner beside the tactician, with every hero, and give the planner's results."""
    heading("Encounter", "Tactician", "Planner", "Its worst hero", "HP lost", "Won unhurt")
    everyone: list[Result] = []
    for encounter in encounters:
        scripted = _played(run, content, [encounter], "tactician", "all")
        results = _played(run, content, [encounter], "planner", "all")
        worst = min(result["win_rate"] for result in results)
        shares = [pooled(results, key) for key in ("hp_lost", "unhurt")]
        row(f"`{encounter}`", *map(percent, [pooled(scripted), pooled(results), worst, *shares]))
        everyone += results
    won, unhurt = (percent(pooled(everyone, key)) for key in ("win_rate", "unhurt"))
    print(f"\nPooled: {won} won, {unhurt} unhurt.")
    return everyone


def _under(results: Sequence[Result], least: float) -> list[str]:
    return [
        f"{each['hero']} wins {percent(each['win_rate'])} of {each['encounter']}"
        for each in results
        if each["win_rate"] < least
    ]


def descent_table(run: RunSettings) -> bool:
    """Play Descent's fights with no tactics and no advice."""
    content = load(settings=_NO_HELP, user_mods=False)
    results = _by_encounter(run, content, _descent(content))
    return report(_under(results, 0.8) + (["pooled wins"] if pooled(results) < 0.97 else []))


def stepping_table(run: RunSettings) -> bool:
    """Play the example in which every step is an attack and every blow is marked."""
    content = load([_HERE.parent / "examples/stepping.yaml"], user_mods=False)
    results = _by_encounter(run, content, _added(content))
    return report(["fights won unhurt"] if pooled(results, "unhurt") < 0.9 else [])


def new_table(folder: str, run: RunSettings) -> bool:
    """Play bosses that were written without sight of the search. It learnt from `practice`."""
    content = load(sorted((_HERE / folder).glob("*.yaml")), _NO_HELP, user_mods=False)
    results = _by_encounter(run, content, _added(content))
    return report(["pooled wins"] if pooled(results) < 0.9 else [])


def _classic_table(run: RunSettings, content: Content) -> bool:
    heading("Encounter", "Tactician", "Planner", "Its fights")
    # Two bots' fights soon part, so pairing them gains nothing, and the tactician's are cheap.
    many = replace(run, size=Size(_TACTICIANS_FIGHTS))
    pairs, misses = [], []
    for encounter in content.ids("encounters"):
        if not campaign_of(content, encounter):
            (scripted,) = _played(many, content, [encounter], "tactician", None)
            (planned,) = _played(run, content, [encounter], "planner", None)
            pairs.append((scripted, planned))
            # Where the first fights leave it in doubt, more are played. They are not pooled.
            behind = planned["win_rate"] < scripted["win_rate"]
            if behind or planned["win_rate_interval"][0] <= scripted["win_rate"] - 0.1:
                cost = cost_of(plan_trials(content, encounter, bot="planner")[0])
                fights = affordable(_DOUBT_SECONDS, cost, _TACTICIANS_FIGHTS, 3 * planned["fights"])
                more = replace(run, size=Size(fights))
                (planned,) = _played(more, content, [encounter], "planner", None)
            rates = (percent(each["win_rate"]) for each in (scripted, planned))
            row(f"`{encounter}`", *rates, str(planned["fights"]))
            if planned["win_rate"] <= scripted["win_rate"] - 0.03:
                misses.append(f"the planner is behind at {encounter}")
    before, after = (
        (sum(each["wins"] for each in side), sum(each["fights"] for each in side))
        for side in zip(*pairs, strict=True)
    )
    gain = after[0] / after[1] - before[0] / before[1]
    print(f"\nPooled, it gains {points(gain)} ({points_range(unpaired_interval(before, after))}).")
    return report(misses + (["the pooled gain"] if gain < 0.1 else []))


def classic_table(run: RunSettings) -> bool:
    """Play the classic fights, each with its first hero."""
    return _classic_table(run, load(user_mods=False))


def untaught_table(run: RunSettings) -> bool:
    """Play the same, with their tactics removed."""
    return _classic_table(run, load(settings=_NO_TACTICS, user_mods=False))


def order_table(run: RunSettings) -> bool:
    """Play Descent's fights as they ship with each bot, and time each against the tactician."""
    content, dispatcher = load(user_mods=False), run.dispatcher
    results, seconds = {}, {}
    # The first batch pays for starting the workers and for building the arenas.
    for bot in ("tactician", "tactician", *_ORDER):
        cheap = bot in ("tactician", "basher")
        batch = replace(run, size=Size(_TACTICIANS_FIGHTS)) if cheap else run
        began = dispatcher.seconds
        results[bot] = _played(batch, content, _descent(content), bot, "all")
        seconds[bot] = (dispatcher.seconds - began) / sum(each["fights"] for each in results[bot])
    heading("Bot", "Won", "HP lost", "Cost against the tactician")
    costs = {bot: each / seconds["tactician"] for bot, each in seconds.items()}
    wins = {bot: pooled(each) for bot, each in results.items()}
    lost = {bot: pooled(each, "hp_lost") for bot, each in results.items()}
    for bot in results:
        row(f"`{bot}`", percent(wins[bot]), percent(lost[bot]), f"{costs[bot]:.1f}x")
    misses = [
        f"{better} is no better than {worse}"
        for worse, better in pairwise(_ORDER)
        if wins[better] <= wins[worse] and lost[better] >= lost[worse]
    ]
    return report(
        misses + [f"{bot}'s cost" for bot, most in _MOST_COST.items() if costs[bot] > most]
    )


# Each table, with its fights for each hero.
_TABLES = {
    "descent": (descent_table, 20),
    "stepping": (stepping_table, 100),
    "practice": (partial(new_table, "practice_bosses"), 5),
    "unseen": (partial(new_table, "unseen_bosses"), 20),
    "classic": (classic_table, 40),
    "untaught": (untaught_table, 15),
    "order": (order_table, 4),
}


def main() -> int:
    """Run the tables, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"of {', '.join(_TABLES)}; all by default")
    parser.add_argument("--size", type=int, help="in place of each table's own")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(_TABLES):
        parser.error(f"there is no table {', '.join(sorted(unknown))}")
    with Dispatcher(arguments.jobs) as dispatcher:
        passed = [
            table(RunSettings(dispatcher, arguments.seed, Size(arguments.size or size)))
            for table, size in map(_TABLES.__getitem__, arguments.tables or _TABLES)
        ]
    print(f"\nIt took {dispatcher.seconds:.0f} s, on seed {arguments.seed}.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
