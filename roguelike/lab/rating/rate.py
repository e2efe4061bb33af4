"""Playing all that some ratings need."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from roguelike.bots.search.planner import Planner
from roguelike.content.models.bots import NOVICE
from roguelike.content.origin import mod_ids
from roguelike.errors import UsageError
from roguelike.lab.execution.batches import Batch, Size
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.rating.findings import add_far_classes, findings_of
from roguelike.lab.rating.measures import StudiedBatch, hurt_cells
from roguelike.lab.rating.result import Finding, Rating
from roguelike.lab.rating.rule_job import RuleChunk, RuleJob, RuleTest, rules_to_test
from roguelike.lab.rating.sizes import RULE_SECONDS, Effort, effort_for
from roguelike.lab.rating.stages import stage_ratings
from roguelike.lab.rating.studied_job import GREEDY, StudiedJob
from roguelike.lab.report.names import Names
from roguelike.lab.results.second_opinion import PLANNER
from roguelike.lab.simulation.campaign_job import CampaignJob
from roguelike.lab.simulation.public_view import BotFunction
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, checked, fights_at, resolve_trial

BOTS = ("basher", GREEDY, NOVICE, PLANNER)
"""The weakest first."""


class _RuleBatch(Batch):
    def __init__(self, planner: StudiedBatch, effort: Effort) -> None:
        recorded = [study for study in planner.studies if study.recording is not None]
        # Fights without dice repeat, and the same position again would be no more evidence.
        distinct = {
            (study.layout, repr(study.recording.commands)): study.recording
            for study in recorded
            if study.recording is not None
        }
        repeats = 2 * len(distinct) <= len(recorded)
        self.rules = rules_to_test(planner.trial.content, planner.totals)
        self.tests: list[RuleTest] = []
        job = RuleJob(
            planner.trial, list(distinct.values()), self.rules, effort.positions(), repeats
        )
        super().__init__(job, 0, self._hear)

    def _hear(self, chunk: Chunk) -> None:
        assert isinstance(chunk, RuleChunk)
        self.tests += chunk.tests

    @property
    def done(self) -> float:
        return self.fights / len(self.rules) if self.rules else 1.0


@dataclass
class _Subject:
    """One hero in one encounter or campaign, while it is being rated."""

    trial: Trial
    batches: dict[str, StudiedBatch]
    efforts: dict[str, Effort]
    parts: list["_Subject"] = field(default_factory=list)
    rules: _RuleBatch | None = None

    def rating(self, names: Names) -> Rating:
        bots = {name: batch.rating() for name, batch in self.batches.items() if batch.fights}
        cells = {name: hurt_cells(self.batches[name].studies) for name in bots}
        rating = Rating(self.trial, bots, cells)
        rating.encounters = [each for part in self.parts if (each := part.rating(names)).bots]
        rating.stages = stage_ratings(rating.encounters)
        if PLANNER in bots and not self.trial.is_campaign:
            rating.play = self.batches[PLANNER].play(self.rules.tests if self.rules else [])
            rating.findings = findings_of(self.trial, rating.play, names)
        return rating


def rate(
    settings: RunSettings,
    trials: Sequence[Trial],
    size: Size | None = None,
    extra_bot: str | BotFunction | None = None,
) -> list[Rating]:
    """Rate each trial's hero, whatever its bot. With no `size`, batches follow their cost."""
    bots = [*BOTS, *([] if extra_bot is None else [extra_bot])]
    is_brief = len({trial.encounter for trial in trials}) > 1
    subjects = [_subject(settings, trial, bots, is_brief, is_exported=True) for trial in trials]
    for subject in subjects:
        subject.parts = [
            _subject(settings, part, bots, is_brief=True, is_exported=False)
            for part in _encounters_of(subject.trial)
        ]
    _play(settings, [each for subject in subjects for each in (subject, *subject.parts)], size)
    names = Names(*(trial.content for trial in trials[:1]))
    ratings = [rating for subject in subjects if (rating := subject.rating(names)).bots]
    settings.require(len(ratings))
    _compare_classes([*ratings, *(each for one in ratings for each in one.encounters)], names)
    for rating in ratings:
        places = names.places(each.trial.encounter for each in rating.encounters)
        rating.findings += [
            Finding(finding.topic, f"Against {_where(each.trial, places)}: {finding.sentence}")
            for each in rating.encounters
            for finding in each.findings
        ]
    return ratings


def _where(trial: Trial, places: dict[str, str]) -> str:
    name = places[trial.encounter]
    return f"{name} at stage {trial.stage}" if trial.placement else name


def _encounters_of(trial: Trial) -> list[Trial]:
    if not trial.is_campaign:
        return []
    fight = replace(trial, is_campaign=False)
    if not trial.is_staged:
        return [checked(replace(fight, encounter=each)) for each in trial.encounters]
    plan = trial.content.campaign(trial.encounter)
    return [each for stage in plan.stages for each in fights_at(trial, stage.number + 1)]


def _subject(
    settings: RunSettings,
    trial: Trial,
    bots: Sequence[str | BotFunction],
    is_brief: bool,
    is_exported: bool,
) -> _Subject:
    subject = _Subject(replace(trial, bot=PLANNER), {}, {})
    if not trial.is_campaign and not isinstance(resolve_trial(subject.trial).bot, Planner):
        raise UsageError(
            "`rate` needs a planner that searches, but `bots.planner` has no `rollouts`."
        )
    rows = is_exported and settings.exports.rows is not None
    trace = settings.exports.trace is not None
    mods = tuple(mod_ids(trial.content))
    for bot in bots:
        played = checked(replace(trial, bot=bot))
        job = (
            CampaignJob(played, settings.seed, rows)
            if trial.is_campaign
            else StudiedJob(played, settings.seed, rows, trace=trace, why=settings.why, mods=mods)
        )
        subject.batches[played.bot_name] = StudiedBatch(job, settings.exporter(job.names(), mods))
        subject.efforts[played.bot_name] = effort_for(played, is_brief)
    return subject


def _play(settings: RunSettings, subjects: Sequence[_Subject], size: Size | None) -> None:
    dispatcher = settings.dispatcher
    efforts = {one.batches[bot]: one.efforts[bot] for one in subjects for bot in one.batches}

    def goal(batch: StudiedBatch) -> int:
        if size is not None:
            return batch.goal(size)
        return efforts[batch].goal(batch.fights, sum(study.turns for study in batch.studies))

    # One bot's fight costs a thousand of another's, so the bar counts hundredths of the work.
    show = dispatcher.on_progress

    def show_work(*_: int) -> None:
        done = math.fsum(effort.cost * batch.fights for batch, effort in efforts.items())
        left = math.fsum(effort.cost * goal for effort, goal in planned) - done
        for subject in subjects:
            tested = subject.rules.done if subject.rules else float(subject.trial.is_campaign)
            done += tested * RULE_SECONDS
            left += (1 - tested) * RULE_SECONDS
        if show is not None:
            show(int(100 * done / (done + left)), 100)

    dispatcher.on_progress = show_work
    while not dispatcher.interrupted:
        goals = [(batch, goal(batch)) for batch in efforts]
        if all(batch.fights >= fights for batch, fights in goals):
            break
        # A default batch that is still going is expected to reach its full size.
        planned = [
            (efforts[batch], fights if size or fights == batch.fights else efforts[batch].fights)
            for batch, fights in goals
        ]
        dispatcher.run(goals)
    for subject in subjects:
        if not subject.trial.is_campaign:
            subject.rules = _RuleBatch(subject.batches[PLANNER], subject.efforts[PLANNER])
    dispatcher.run([(one.rules, len(one.rules.rules)) for one in subjects if one.rules])


def _compare_classes(ratings: Sequence[Rating], names: Names) -> None:
    def place(rating: Rating) -> tuple[str, bool, int]:
        trial = rating.trial
        return trial.encounter, trial.is_campaign, trial.placement.stage if trial.placement else 0

    for _, group in groupby(sorted(ratings, key=place), place):
        add_far_classes(list(group), names)
