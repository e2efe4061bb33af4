"""The part of `check` that fights: lint by simulation, and the baseline of win rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from roguelike.cli.loading import print_mods
from roguelike.cli.output_paths import check_writable
from roguelike.cli.progress import ProgressBar
from roguelike.content.catalog import Content
from roguelike.content.errors import printable
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.content.origin import mod_ids
from roguelike.errors import UsageError, UserError
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.baseline import (
    Baseline,
    check_replaceable,
    drifts,
    read_baseline,
    write_baseline,
)
from roguelike.lab.experiments.bot_limits import bot_limits, planner_leads
from roguelike.lab.experiments.findings import Finding
from roguelike.lab.experiments.lint import Lint
from roguelike.lab.simulation.bot_file import names_a_file, read_bot
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.stats.intervals import margin
from roguelike.wording import counted


@dataclass(frozen=True)
class FightCheck:
    """The options of `check`. The fights, seed and bot default to the baseline's."""

    mods: Sequence[Path]
    settings: Sequence[str]
    fights: int | None
    seed: int | None
    bot: str | None
    jobs: int | None
    baseline: Path | None
    save_baseline: Path | None


def check_fights(content: Content, asked: FightCheck) -> None:
    """Fight, print the win rates and findings, and raise UserError if any is a failure."""
    stored = None if asked.baseline is None else read_baseline(asked.baseline)
    if asked.save_baseline is not None:
        check_writable(asked.save_baseline)
        check_replaceable(asked.save_baseline)
    lint, leads, limits = _fight(content, asked, stored)
    print_mods(content)
    if stored is not None and stored.mods not in (None, mod_ids(content)):
        named = ", ".join(stored.mods or ["none"])
        print(printable(f"Warning: The baseline was stored with other mods: {named}."))
    for batch in [*lint.batches, *lint.runs]:
        played = counted(batch.fights, batch.trial.unit)
        matchup = f"{batch.trial.encounter} as {batch.trial.hero}"
        bot = batch.trial.bot_name
        by = "" if bot == (asked.bot or DEFAULT_BOT) else f", played by {bot}"
        print(printable(f"{matchup}: won {batch.win_rate:.1%} of {played}{by}"))
    findings = [*leads, *lint.findings(), *limits]
    failures = 0
    if stored is not None:
        measured = drifts(stored, lint.batches)
        findings += [drift.finding() for drift in measured if drift.is_clear]
        failures += _print_unmatched(stored, lint)
        if measured:
            widest = max(margin(drift.interval) for drift in measured)
            print(
                f"Compared {counted(len(measured), 'win rate')} with the baseline. With this many"
                f" fights, a drift of up to about {100 * widest:.0f} points can pass for luck."
            )
    _print_findings(findings)
    if asked.save_baseline is not None:
        _save(asked.save_baseline, lint)
    if failures := failures + sum(finding.fails for finding in findings):
        raise UserError(f"The fights showed {counted(failures, 'problem')}.")
    fought = lint.batches or lint.runs
    print("The fights showed no problems." if fought else "No encounter uses these mods.")


def _fight(
    content: Content, asked: FightCheck, stored: Baseline | None
) -> tuple[Lint, list[Finding], list[Finding]]:
    fights, seed, players = asked.fights, asked.seed, {}
    if stored is not None:
        players = stored.players
        for player in dict.fromkeys(players.values()):
            _check_player(content, asked, player)
        fights = fights or stored.fights
        seed = stored.seed if seed is None else seed
    assert fights is not None
    bot = read_bot(asked.bot)
    with ProgressBar() as bar, Dispatcher(asked.jobs, on_progress=bar.update) as dispatcher:
        run_settings = RunSettings(dispatcher, seed or 0, Size(fights=fights))
        mods_only = bool(asked.mods or asked.settings or content.mutators)
        lint = Lint(
            content, run_settings, lambda place: bot or players.get(place), mods_only=mods_only
        )
        for encounter in content.ids("encounters"):
            lint.fight(encounter, always=stored is not None and encounter in stored.wins)
        lint.run_campaigns()
        unasked = [*lint.batches, *lint.runs] if bot is None else []
        leads = list(planner_leads(run_settings, unasked))
        return lint, leads, list(bot_limits(run_settings, lint.batches))


def _check_player(content: Content, asked: FightCheck, player: str) -> None:
    """Make sure that a bot that the baseline names is the one that will play."""
    played = f"{asked.baseline} was played by `{player}`"
    if asked.bot is not None and player not in (asked.bot, asked.bot.casefold()):
        raise UsageError(printable(f"--bot: {played}."))
    if names_a_file(player):
        # A baseline is data, so only the user's own --bot runs Python.
        if asked.bot is None:
            raise UsageError(printable(f"{played}: give that as --bot."))
    elif player not in content.ids("bots"):
        raise UserError(printable(f"{played}, and there is no such bot."))


def _print_unmatched(stored: Baseline, lint: Lint) -> int:
    """Say which matchups only one side has. Count those that are gone, which fail the check."""
    fought = [(batch.trial.encounter, batch.trial.hero) for batch in lint.batches]
    before = [(encounter, hero) for encounter, heroes in stored.wins.items() for hero in heroes]
    known = {*fought}
    gone = [each for each in before if each not in known and each[0] not in lint.stopped]
    new = [each for each in fought if each[1] not in stored.wins.get(each[0], ())]
    for matchups, text in (
        (new, "Warning: The baseline has no win rate for {}. Save it again to add them."),
        (gone, "The baseline has {}, which the content lacks. Give its mods, or save it again."),
    ):
        if matchups:
            print(printable(text.format(", ".join(" as ".join(each) for each in matchups))))
    return len(gone)


def _print_findings(findings: Sequence[Finding]) -> None:
    for finding in findings:
        print(f"\n{'' if finding.fails else 'Warning: '}{finding.fault()}")
        print(printable(f"    See it: {finding.example.command()}"), flush=True)
        if finding.never_ran:
            why = finding.example.why_command(finding.path)
            print(printable(f"    Ask why: {why}"), flush=True)


def _save(path: Path, lint: Lint) -> None:
    if lint.stopped or not lint.batches:
        cause = "a fight stopped with an error" if lint.stopped else "no encounter uses these mods"
        raise UserError(f"{path} was not written, since {cause}.")
    write_baseline(path, lint.batches)
    print(f"Stored {counted(len(lint.batches), 'win rate')} in {path}.")
