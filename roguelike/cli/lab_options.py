"""What the commands that simulate share: their options, and the run's settings."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar

import typer

from roguelike.cli import options
from roguelike.cli.loading import load_content
from roguelike.cli.output_paths import REPORT, ROWS, TRACE, check_outputs
from roguelike.cli.progress import ProgressBar
from roguelike.content.catalog import Content
from roguelike.content.loading.sources import shipped_paths
from roguelike.content.paths import split_par
from roguelike.content.ranks import at_rank, with_kit
from roguelike.errors import INTERRUPTED, UsageError
from roguelike.lab.execution.batches import DEFAULT_FIGHTS
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.axes import at_par
from roguelike.lab.simulation.arguments import size_of
from roguelike.lab.simulation.bot_file import read_bot
from roguelike.lab.simulation.exports import Exports
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, names_a_campaign, plan_runs, plan_trials
from roguelike.lab.stats.limits import FINEST_PRECISION
from roguelike.lab.stats.metrics import Metric


def _option(name: str, metavar: str, text: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False, **limits)


@dataclass
class Shared:
    """The options of every command that simulates."""

    left_out: ClassVar[tuple[str, ...]] = ()
    """Those that a subclass's command does not take."""

    encounter: Annotated[
        str, typer.Argument(metavar="ENCOUNTER", help="An encounter's or a campaign's id.")
    ]
    hero: options.Hero = None
    bot: options.Bot = None
    phase: options.Phase = None
    fights: Annotated[
        int | None, _option("--fights", "N", "Fights for each figure.", min=1, max=10**12)
    ] = None
    precision: Annotated[
        str | None, _option("--precision", "1%", "Or fight until the 95% margin is this small.")
    ] = None
    seed: options.Seed = None
    jobs: options.Jobs = None
    cluster: options.Cluster = None
    mods: options.Mods = None
    settings: options.Settings = None
    mutators: options.Mutators = None
    rank: options.Rank = 0
    kit: options.Kit = 1
    stage: Annotated[
        int | None,
        _option("--stage", "N", "Fight at this stage, with its builds and mutators.", min=1),
    ] = None
    added: Annotated[
        bool, typer.Option("--added", help="Limit `all` to the encounters and heroes of mods.")
    ] = False
    no_mods: options.NoMods = False
    as_json: options.JsonFlag = False
    csv: Annotated[Path | None, _option("--csv", "FILE", "Write a row for each fight.")] = None
    trace: Annotated[
        Path | None, _option("--trace", "FILE", "Write every event, as JSON Lines.")
    ] = None
    why: Annotated[
        bool, typer.Option("--why", help="Say in a trace or --text why each move was passed over.")
    ] = False
    report: Annotated[
        Path | None, _option("--report", "FILE.html", "Write a page with charts.")
    ] = None

    def __post_init__(self) -> None:
        self.encounter = self.encounter.casefold()
        self.hero = self.hero and self.hero.casefold()
        if self.fights is not None and self.precision is not None:
            raise UsageError("Give --fights or --precision, not both.")
        if self.jobs is not None and self.cluster is not None:
            raise UsageError("Give --jobs or --cluster, not both.")
        if self.rank and self.encounter == "all":
            raise UsageError("--rank takes one campaign or encounter, not `all`.")
        if self.kit > 1 and self.encounter == "all":
            raise UsageError("--kit takes one campaign or encounter, not `all`.")
        if self.stage and self.encounter == "all":
            raise UsageError("--stage takes one encounter, not `all`.")
        named = ((self.csv, ROWS), (self.trace, TRACE), (self.report, REPORT))
        self.outputs = [(path, kind) for path, kind in named if path]
        check_outputs(self.outputs)

    @functools.cached_property
    def content(self) -> Content:
        """The content, with the mods, settings, rank, kit and mutators."""
        plain, _ = split_par(self.settings or [])
        content = load_content(self.mods, plain, self.mutators, self.no_mods)
        content = with_kit(content, self.encounter, self.hero, self.kit)
        return self.protected(at_rank(content, self.encounter, self.rank))

    def protected(self, content: Content) -> Content:
        """Give content back, having made sure that no output would replace one of its files."""
        check_outputs(self.outputs, [*content.resolved.files, *shipped_paths()])
        return content

    @property
    def is_campaign(self) -> bool:
        """Whether a campaign was named in place of an encounter."""
        return names_a_campaign(self.content, self.encounter)

    @property
    def is_one(self) -> bool:
        """Whether one hero in one place was asked for, and not `all` of either."""
        return "all" not in (self.encounter, self.hero)

    def trials(self, *, allow_campaign: bool = False) -> list[Trial]:
        """Give a trial for each matchup that was asked for."""
        runs = allow_campaign and self.is_campaign
        if runs and self.trace is not None:
            raise UsageError(f"--trace is for an encounter, and `{self.encounter}` is a campaign.")
        plan = plan_runs if runs else plan_trials
        bot = read_bot(self.bot)
        trials = plan(self.content, self.encounter, self.hero, bot, self.phase, self.stage)
        trials = self._only_added(trials) if self.added else trials
        return [at_par(trial, split_par(self.settings or [])[1]) for trial in trials]

    def _only_added(self, trials: list[Trial]) -> list[Trial]:
        if self.is_one:
            raise UsageError("--added limits `all`: give that as the encounter or the hero.")
        shipped = self.content.resolved.shipped
        kept = [
            one
            for one in trials
            if not {(one.section, one.encounter), ("heroes", one.hero)} <= shipped
        ]
        if not kept:
            raise UsageError("--added: no mod adds an encounter or a hero to these. Give --mod.")
        return kept


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Make a Typer command of a function whose first parameter takes the `Shared` options."""
    first, *own = inspect.signature(command).parameters.values()
    kind: type[Shared] = first.annotation
    offered = inspect.signature(kind).parameters.values()
    encounter, *common = taken = [each for each in offered if each.name not in kind.left_out]

    @functools.wraps(command)
    def joined(**given: Any) -> None:
        shared = kind(**{each.name: given.pop(each.name) for each in taken})
        try:
            command(shared, **given)
        except KeyboardInterrupt:
            print("bossrush: stopped.", file=sys.stderr)
            raise typer.Exit(INTERRUPTED) from None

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


@contextmanager
def open_run(
    shared: Shared,
    default_fights: int = DEFAULT_FIGHTS,
    trials: Sequence[Trial] = (),
    figures: int = 1,
    metric: Metric | None = None,
) -> Iterator[RunSettings]:
    """Start the workers, the progress bar and the files, and put them away afterwards."""
    if shared.why and shared.trace is None:
        raise UsageError("--why adds to a trace: give --trace FILE too.")
    precision = None
    if shared.precision is not None:
        precision = parse_share("--precision", shared.precision, FINEST_PRECISION, 0.5)
    size = size_of(shared.fights, precision, trials, figures, default_fights, metric)
    with (
        ProgressBar() as bar,
        Exports(shared.csv, shared.trace) as exports,
        Dispatcher(shared.jobs, shared.cluster, bar.update) as dispatcher,
    ):
        yield RunSettings(dispatcher, shared.seed or 0, size, exports, shared.why)
