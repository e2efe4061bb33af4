"""What `sim`, `compare`, `sweep` and `tune` share: options, workers and the delivery of results."""

import functools
import inspect
import json
import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

import typer

from roguelike.cli import options
from roguelike.cli.progress import ProgressBar
from roguelike.content.catalog import Content, load
from roguelike.errors import UsageError, UserError
from roguelike.lab.batches import DEFAULT_FIGHTS, FINEST_PRECISION, MAX_JOBS, Runner, Size
from roguelike.lab.bench import Bench
from roguelike.lab.exports import Exports
from roguelike.lab.page import Note, Page
from roguelike.lab.trials import DEFAULT_BOT, Trial, plan_trials

_INTERRUPTED = 130
_INTERPRETED = (
    "bossrush: the engine is running interpreted, which is many times slower.\n"
    "`pip install .` with a C compiler at hand compiles it."
)


def _option(name: str, metavar: str, text: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False, **limits)


@dataclass
class Shared:
    """The options of every command that simulates."""

    encounter: Annotated[str, typer.Argument(metavar="ENCOUNTER", help="An encounter's id.")]
    hero: options.Hero = None
    bot: Annotated[
        str, _option("--bot", "ID", f"Who plays the hero: {DEFAULT_BOT} by default.")
    ] = DEFAULT_BOT
    phase: Annotated[str | None, _option("--phase", "ID", "Start the boss in this phase.")] = None
    fights: Annotated[
        int | None, _option("--fights", "N", "Fights for each figure.", min=1, max=10**12)
    ] = None
    precision: Annotated[
        str | None, _option("--precision", "1%", "Or fight until the 95% margin is this small.")
    ] = None
    seed: options.Seed = None
    jobs: Annotated[
        int | None, _option("--jobs", "N", "Processes: all cores by default.", min=1, max=MAX_JOBS)
    ] = None
    cluster: Annotated[
        str | None, _option("--cluster", "ADDRESS", "Or run on this Dask scheduler's workers.")
    ] = None
    mods: options.Mods = None
    settings: options.Settings = None
    as_json: options.Json = False
    csv: Annotated[Path | None, _option("--csv", "FILE", "Write a row for each fight.")] = None
    trace: Annotated[
        Path | None, _option("--trace", "FILE", "Write every event, as JSON Lines.")
    ] = None
    why: Annotated[
        bool, typer.Option("--why", help="Say in the trace why each move was passed over.")
    ] = False
    report: Annotated[
        Path | None, _option("--report", "FILE.html", "Write a page with charts.")
    ] = None

    def __post_init__(self) -> None:
        if self.fights is not None and self.precision is not None:
            raise UsageError("Give --fights or --precision, not both.")
        if self.jobs is not None and self.cluster is not None:
            raise UsageError("Give --jobs or --cluster, not both.")
        if self.why and self.trace is None:
            raise UsageError("--why adds to a trace: give --trace FILE too.")
        check_outputs(self.csv, self.trace, self.report, mods=self.mods)

    @functools.cached_property
    def content(self) -> Content:
        """The content, with the mods and settings."""
        return load(self.mods or [], self.settings or [])

    def trials(self) -> list[Trial]:
        """Give a trial for each matchup that was asked for."""
        return plan_trials(self.content, self.encounter, self.hero, self.bot, self.phase)

    def size(self, default_fights: int) -> Size:
        """Say how much to run."""
        if self.precision is None:
            return Size(self.fights or default_fights)
        return Size(precision=parse_share("--precision", self.precision, FINEST_PRECISION, 0.5))


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Make a Typer command of a function whose first parameter takes the `Shared` options."""

    @functools.wraps(command)
    def joined(**given: Any) -> None:
        shared = Shared(**{field.name: given.pop(field.name) for field in fields(Shared)})
        try:
            command(shared, **given)
        except KeyboardInterrupt:
            print("bossrush: stopped.", file=sys.stderr)
            raise typer.Exit(_INTERRUPTED) from None

    _, *own = inspect.signature(command).parameters.values()
    encounter, *common = inspect.signature(Shared).parameters.values()
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (encounter, *own, *common)]
    joined.__annotations__ = {each.name: each.annotation for each in parameters}
    joined.__dict__["__signature__"] = inspect.Signature(parameters)
    return joined


def parse_share(option: str, text: str, least: float, most: float) -> float:
    """Read `60%` or `0.6`."""
    number = text.strip().removesuffix("%")
    try:
        share = float(number) / (1 if number == text.strip() else 100)
    except ValueError:
        share = -1.0
    if not least <= share <= most:
        raise UsageError(
            f"{option}: cannot use `{text}`. Write a percentage, with its % sign, "
            f"from {100 * least:g}% to {100 * most:g}%."
        )
    return round(share, 12)


def check_outputs(*paths: Path | None, mods: list[Path] | None = None) -> None:
    """Refuse now, rather than after a long run, a file that could not or must not be written."""
    taken = {mod.resolve() for mod in mods or []}
    for path in filter(None, paths):
        if path.is_dir():
            raise UsageError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise UserError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UserError(f"Cannot write {path}: permission denied.")
        if path.resolve() in taken and not path.is_char_device():
            raise UsageError(f"Cannot write {path}: another option names the same file.")
        taken.add(path.resolve())


@contextmanager
def open_bench(shared: Shared, default_fights: int = DEFAULT_FIGHTS) -> Iterator[Bench]:
    """Start the workers, the progress bar and the files, and put them away afterwards."""
    size = shared.size(default_fights)
    with (
        ProgressBar() as bar,
        Exports(shared.csv, shared.trace) as exports,
        Runner(shared.jobs, shared.cluster, bar.update) as runner,
    ):
        yield Bench(runner, shared.seed or 0, size, exports, shared.why)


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
        raise typer.Exit(_INTERRUPTED)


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
    jobs = "1 job" if runner.jobs == 1 else f"{runner.jobs} jobs"
    return f"Played {runner.fights:,} in {runner.seconds:.2f} s: {rate:,.0f} a second, on {jobs}."


def _reproduction(shared: Shared, bench: Bench) -> str:
    seed = ["--seed", str(bench.seed)] if shared.seed is None else []
    return shlex.join(["bossrush", *sys.argv[1:], *seed])
