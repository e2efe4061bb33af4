"""Handing over a simulation's result: as JSON or a page, and as a report."""

import json
import shlex
import sys
from typing import Any

import typer

from roguelike.cli.simulating import INTERRUPTED, Shared
from roguelike.errors import UserError
from roguelike.lab.bench import Bench
from roguelike.lab.formatting import counted
from roguelike.lab.page import Note, Page
from roguelike.lab.running import Runner

_INTERPRETED = (
    "bossrush: the engine is running interpreted, which is many times slower.\n"
    "`pip install .` with a C compiler at hand compiles it."
)


def deliver(shared: Shared, bench: Bench, result: Any, page: Page) -> None:
    """Print a result, write its report, and exit as interrupted if it is partial."""
    runner = bench.runner
    if runner.interrupted:
        page.title = f"PARTIAL: {page.title}"
        page.blocks.insert(0, Note("Stopped early. This is what was done by then.", warning=True))
    try:
        _print(shared, runner, result, page)
    finally:
        # A reader that stops early, such as `head`, must not cost the report.
        if shared.report is not None:
            from roguelike.lab.report.html import write_report

            with bench.exports.guarded(shared.report):
                write_report(shared.report, page, _reproduction(shared, bench), _pace(runner))
                print(f"Wrote {shared.report}", file=sys.stderr)
    if bench.exports.failures:
        raise UserError("\n".join(bench.exports.failures.values()))
    if runner.interrupted:
        raise typer.Exit(INTERRUPTED)


def _print(shared: Shared, runner: Runner, result: Any, page: Page) -> None:
    if shared.as_json:
        print(json.dumps(result, indent=2), flush=True)
    else:
        from roguelike.cli.printing import Printer

        Printer().print_page(page)
        print(f"\n{_pace(runner)}", file=sys.stderr)
    if not runner.compiled:
        print(_INTERPRETED, file=sys.stderr)


def _pace(runner: Runner) -> str:
    rate = runner.fights / max(runner.seconds, 1e-9)
    jobs = counted(runner.jobs, "job")
    return f"Played {runner.fights:,} in {runner.seconds:.2f} s: {rate:,.0f} a second, on {jobs}."


def _reproduction(shared: Shared, bench: Bench) -> str:
    seed = ["--seed", str(bench.seed)] if shared.seed is None else []
    return shlex.join(["bossrush", *sys.argv[1:], *seed])
