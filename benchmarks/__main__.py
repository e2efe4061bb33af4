"""Measure the installed bossrush against its speed and memory targets. Exit 1 if one is missed."""

import argparse
import os
import platform
import statistics
import sys
from collections.abc import Callable, Iterator

import pace
import processes
from figures import Figure, Plan
from roguelike.content.catalog import load
from roguelike.engine.core import dice

_CROWDED_ENCOUNTER = "otiluke"
_FRAME_MILLISECONDS = 1000 / 60


def _key(plan: Plan) -> Iterator[Figure]:
    from latency import key_to_screen

    times = [1000 * seconds for seconds in key_to_screen(_CROWDED_ENCOUNTER, plan.count(500))]
    detail = f"median of {len(times)} keys; the slowest took {max(times):.1f} ms"
    name = f"key to screen in {_CROWDED_ENCOUNTER}"
    yield Figure(
        name, statistics.median(times), "ms", detail, at_most=round(_FRAME_MILLISECONDS, 1)
    )


PARTS: dict[str, Callable[[Plan], Iterator[Figure]]] = {
    "goo": pace.goo,
    "encounters": pace.encounters,
    "environment": pace.environment,
    "workers": processes.workers,
    "growth": pace.growth,
    "memory": processes.memory,
    "start": processes.start_up,
    "key": _key,
}


def _setting() -> str:
    engine = "INTERPRETED" if dice.__file__.endswith(".py") else "compiled"
    return (
        f"bossrush, {engine}, on Python {platform.python_version()}, {platform.system()} "
        f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )


def main() -> int:
    """Print each figure as it is measured."""
    shipped = load(user_mods=False).ids("encounters")
    parser = argparse.ArgumentParser(prog="python benchmarks", description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="repeatable; default: all")
    parser.add_argument(
        "--encounter",
        action="append",
        choices=shipped,
        metavar="ID",
        help="for the parts `encounters` and `memory`; repeatable; default: all",
    )
    parser.add_argument(
        "--quick", action="store_true", help="a tenth of the work, for a rough look"
    )
    given = parser.parse_args()
    plan = Plan(given.encounter or shipped, 0.1 if given.quick else 1.0)
    print(_setting() + ("; quick, so the figures are rough" if given.quick else ""))
    missed = False
    for part in given.part or PARTS:
        for figure in PARTS[part](plan):
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
