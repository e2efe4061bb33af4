"""What `rate` found, and its JSON."""

from dataclasses import dataclass, field
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.lab.rating.rule_job import RuleTest
from roguelike.lab.results.heading import CommandResult
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.intervals import Estimate


class Harm(NamedTuple):
    """The HP that one rule took from the hero, for each fight."""

    per_fight: float
    unannounced: float


@dataclass(frozen=True)
class HurtCells:
    """Where a hero was hurt, on the layout that hurt it the most."""

    layout: int
    fights: int
    hp: dict[Point, int]


@dataclass(frozen=True)
class BotRating:
    """How one bot fared, in fights or in whole runs."""

    fights: int
    timeouts: int
    win_rate: Estimate
    hp_lost: Estimate
    unhurt: Estimate
    unannounced: Estimate | None
    """This and the next are not measured in runs."""
    damage_taken: dict[str, Harm]
    """By rule, the largest first."""


class Pooled(NamedTuple):
    """How one bot fared in several matchups, which count alike."""

    fights: int
    win_rate: Estimate
    hp_lost: Estimate
    unhurt: Estimate


class StageRating(NamedTuple):
    """The mean over the bosses of a stage."""

    stage: int
    bots: dict[str, Pooled]


@dataclass(frozen=True)
class Stalling:
    """What stalling cost, in some fights that the planner had won."""

    fights: int
    won: int
    """In how many the hero came through almost unhurt, and then won."""
    extra_hp_lost: float | None
    """The mean of those."""


@dataclass(frozen=True)
class Play:
    """How the planner fought."""

    median_turns: float
    decisions: Estimate
    judged_turns: int
    steps_back: Estimate
    dealt: dict[str, Estimate]
    """Each rule's share of the HP that enemies lost, the largest first."""
    stalling: Stalling
    rules: list[RuleTest]
    fired: frozenset[str]
    """The rules that acted in any of its fights."""


@dataclass(frozen=True)
class Finding:
    """A likely fault of a fight."""

    topic: str
    sentence: str


@dataclass
class Rating:
    """One hero in one encounter or campaign."""

    trial: Trial
    """The planner's."""
    bots: dict[str, BotRating]
    """By id, the weakest first. After Ctrl-C some may be missing."""
    hurt_cells: dict[str, HurtCells | None]
    """Likewise by bot."""
    play: Play | None = None
    """An encounter's."""
    encounters: list["Rating"] = field(default_factory=list)
    """A campaign's: each at its par, or at each stage that has it."""
    stages: list[StageRating] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def unannounced(self) -> float | None:
        """The share of the planner's damage that was not shown. A campaign's fights count alike."""
        rated = [each.bots.get(self.trial.bot_name) for each in self.encounters or [self]]
        weighed = [
            (bot.hp_lost.value, bot.unannounced.value) for bot in rated if bot and bot.unannounced
        ]
        if len(weighed) == 1:
            return weighed[0][1]
        return _weighted_mean(weighed)

    @property
    def decisions(self) -> float | None:
        """The share of turns on which greedy's command is clearly worse. Likewise."""
        plays = [each.play for each in self.encounters or [self] if each.play]
        if len(plays) == 1:
            return plays[0].decisions.value
        return _weighted_mean([(play.median_turns, play.decisions.value) for play in plays])


def _weighted_mean(weighed: list[tuple[float, float]]) -> float | None:
    total = sum(weight for weight, _ in weighed)
    if not total:
        return 0.0 if weighed else None
    return sum(weight * value for weight, value in weighed) / total


class _Dealt(NamedTuple):
    share: Estimate


class _RatingKeys:
    """What the JSON has of a rating. Pages read the `Rating` itself."""

    def __init__(self, rating: Rating) -> None:
        self.encounter, self.hero = rating.trial.encounter, rating.trial.hero
        self.stage = rating.trial.stage
        self.bots = rating.bots
        self.unannounced, self.decisions = rating.unannounced, rating.decisions
        self.findings = [finding.sentence for finding in rating.findings]
        if play := rating.play:
            self.decisions_interval = play.decisions.interval
            self.judged_turns, self.median_turns = play.judged_turns, play.median_turns
            self.steps_back = play.steps_back
            self.damage_dealt = {rule: _Dealt(share) for rule, share in play.dealt.items()}
            self.stalling = play.stalling
            self.rules = {
                one.rule: {"positions": one.positions, "changed": one.changed} for one in play.rules
            }
        if rating.trial.is_campaign:
            self.encounters = list(map(_RatingKeys, rating.encounters))
            self.stages = rating.stages


class RateResult(CommandResult):
    """The result of `rate`, which names no one bot."""

    inline = ("rating",)

    def __init__(self, run_settings: RunSettings, rating: Rating) -> None:
        self.encounter, self.hero = rating.trial.encounter, rating.trial.hero
        super().__init__(run_settings, rating.trial)
        self.rating = _RatingKeys(rating)
