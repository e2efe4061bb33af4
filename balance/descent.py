"""Print Descent's balance, and check it against its targets. Exit 1 if one is missed.

Run it from the checkout with a compiled bossrush: python balance/descent.py
"""

import argparse
import sys
import time
from functools import partial

import descent_fights
import descent_picks
import descent_runs
from roguelike.content.catalog import load
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.run_settings import RunSettings

# Each table's size: fights or runs for each class, but for `picks`, where it is all the runs.
_SIZES = {
    "fights": 12,
    "ideas": 6,
    "floor": 20,
    "runs": 200,
    "ranks": 100,
    "rests": 200,
    "builds": 150,
    "relics": 2,
    "picks": 160,
}


def main() -> int:
    """Run the tables, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"of {', '.join(_SIZES)}; all by default")
    parser.add_argument("--encounter", action="append", help="for the first three tables")
    parser.add_argument("--size", type=int, help="in place of each table's own")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(_SIZES):
        parser.error(f"there is no table {', '.join(sorted(unknown))}")
    content = load(user_mods=False)
    encounters = arguments.encounter or list(content.campaign(descent_fights.CAMPAIGN).route)
    tables = {
        "fights": partial(descent_fights.fight_table, encounters=encounters),
        "ideas": partial(descent_fights.idea_table, encounters=encounters),
        "floor": partial(descent_fights.floor_table, encounters=encounters),
        "runs": partial(descent_runs.run_table),
        "ranks": partial(descent_runs.rank_table),
        "rests": partial(descent_runs.rest_table),
        "builds": partial(descent_runs.build_table),
        "relics": partial(descent_picks.relic_table, jobs=arguments.jobs),
        "picks": partial(descent_picks.pick_table, jobs=arguments.jobs),
    }
    began = time.monotonic()
    with Dispatcher(arguments.jobs) as dispatcher:
        passed = [
            tables[name](
                RunSettings(dispatcher, arguments.seed, Size(arguments.size or _SIZES[name])),
                content,
            )
            for name in arguments.tables or tables
        ]
    print(f"\nIt took {time.monotonic() - began:.0f} s, on seed {arguments.seed}.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
