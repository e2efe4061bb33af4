"""Writing a simulation's result: as JSON or a page, and as a report."""

import json
import sys
from collections.abc import Sequence

import typer

from roguelike.cli.lab_options import Shared
from roguelike.errors import INTERRUPTED, UserError
from roguelike.installation import command_to_compile
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.report.page import Note, Page
from roguelike.lab.report.pages.notes import layout_notes, mod_notes
from roguelike.lab.results.heading import CommandResult
from roguelike.lab.results.json_form import to_json
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.wording import command_line, counted

_Results = CommandResult | Sequence[CommandResult]


def deliver(shared: Shared, run_settings: RunSettings, result: _Results, page: Page) -> None:
    """Print a result, write its report, and exit as interrupted if it is partial."""
    dispatcher = run_settings.dispatcher
    if dispatcher.interrupted:
        page.title = f"PARTIAL: {page.title}"
        page.blocks.insert(0, Note("Stopped early. This is what was done by then.", warning=True))
    results = result if isinstance(result, Sequence) else [result]
    page.blocks = [*mod_notes(results), *page.blocks, *layout_notes(results)]
    try:
        _print(shared, dispatcher, result, page)
    finally:
        # A reader that stops early, such as `head`, must not cost the report.
        if shared.report is not None:
            from roguelike.lab.report.html import write_report

            with run_settings.exports.guarded(shared.report):
                write_report(
                    shared.report, page, _reproduction(shared, run_settings), _pace(dispatcher)
                )
                print(f"Wrote {shared.report}", file=sys.stderr)
    if run_settings.exports.failures:
        raise UserError("\n".join(run_settings.exports.failures.values()))
    if dispatcher.interrupted:
        raise typer.Exit(INTERRUPTED)


def _print(shared: Shared, dispatcher: Dispatcher, result: _Results, page: Page) -> None:
    if shared.as_json:
        print(json.dumps(to_json(result), indent=2), flush=True)
    else:
        from roguelike.cli.printing import Printer

        Printer().print_page(page)
        print(f"\n{_pace(dispatcher)}", file=sys.stderr)
    if not dispatcher.compiled:
        print(
            "bossrush: the engine is running interpreted, which is many times slower.\n"
            f"With a C compiler at hand, this compiles it: {command_to_compile()}",
            file=sys.stderr,
        )


def _pace(dispatcher: Dispatcher) -> str:
    rate = dispatcher.fights / max(dispatcher.seconds, 1e-9)
    jobs = counted(dispatcher.jobs, "job")
    played = f"Played {dispatcher.fights:,} in {dispatcher.seconds:.2f} s"
    return f"{played}: {rate:,.0f} a second, on {jobs}."


def _reproduction(shared: Shared, run_settings: RunSettings) -> str:
    seed = ["--seed", str(run_settings.seed)] if shared.seed is None else []
    return command_line(["bossrush", *sys.argv[1:], *seed])
