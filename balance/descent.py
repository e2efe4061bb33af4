"""Print Descent's balance, and check it against its targets. Exit 1 if one is missed.

Run it from the checkout with a compiled bossrush: python balance/descent.py
"""

import argparse
import sys
from functools import partial

import descent_fights
import descent_runs
from roguelike.content.catalog import load
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.solver.solve import DEFAULT_BUDGET

# Each table's size: fights or runs for each class, or the budget of `solve`.
_SIZES = {
    "par": 1000,
    "abilities": 200,
    "solve": DEFAULT_BUDGET,
    "runs": 3000,
    "ranks": 1500,
    "expert": 15,
    "pairs": 30,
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
    encounters = arguments.encounter or list(content.campaign(descent_runs.CAMPAIGN).route)
    tables = {
        "par": partial(descent_fights.par_table, encounters=encounters),
        "abilities": partial(descent_fights.ability_table, encounters=encounters),
        "solve": partial(descent_fights.solve_table, encounters=encounters),
        "runs": partial(descent_runs.run_table),
        "ranks": partial(descent_runs.rank_table),
        "expert": partial(descent_runs.expert_table),
        "pairs": partial(descent_runs.pair_table),
    }
    with Dispatcher(arguments.jobs) as dispatcher:
        passed = [
            tables[name](
                RunSettings(dispatcher, arguments.seed, Size(arguments.size or _SIZES[name])),
                content,
            )
            for name in arguments.tables or tables
        ]
    print(f"\nIt took {dispatcher.seconds:.0f} s, on seed {arguments.seed}.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
