"""Measure the installed bossrush against its speed and memory targets. Exit 1 if one is missed."""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterator

import features
import interpreter_share
import pace
import page
import processes
import tuning
from figures import Figure, Plan
from roguelike.content.catalog import load
from roguelike.engine.core import dice

PARTS: dict[str, Callable[[Plan], Iterator[Figure]]] = {
    "goo": pace.goo,
    "encounters": pace.encounters,
    "environment": pace.environment,
    "libpython": interpreter_share.in_libpython,
    "workers": processes.workers,
    "growth": pace.growth,
    "memory": processes.memory,
    "start": processes.start_up,
    "tune": tuning.against_bisection,
    "features": features.features,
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
        help="for the part `encounters`; repeatable; default: all",
    )
    parser.add_argument(
        "--quick", action="store_true", help="a tenth of the work, for a rough look"
    )
    parser.add_argument(
        "--row",
        action="append",
        metavar="NAME",
        help="only these rows of `features`, such as sim, sim/api or '*/screen'; repeatable",
    )
    parser.add_argument("--write", action="store_true", help="put the figures in the docs too")
    given = parser.parse_args()
    if unknown := [one for one in given.row or () if not features.chosen([one])]:
        parser.error(f"there is no row `{unknown[0]}`. The rows: {', '.join(features.ROWS)}")
    if given.write and (given.quick or given.row or given.encounter):
        parser.error("--write replaces whole tables, so it takes no --quick, --row or --encounter")
    rows = features.chosen(given.row or ["*"])
    plan = Plan(given.encounter or shipped, 0.1 if given.quick else 1.0, rows)
    print(_setting() + ("; quick, so the figures are rough" if given.quick else ""))
    missed = False
    if given.write:
        page.write("setting", f"{_setting()}.")
    for part in given.part or (["features"] if given.row else PARTS):
        figures = []
        for figure in PARTS[part](plan):
            print(figure, flush=True)
            missed |= figure.missed
            figures.append(figure)
        if given.write:
            page.write(part, page.table(figures))
    return int(missed)


if __name__ == "__main__":
    try:
        with processes.own_home():
            sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
