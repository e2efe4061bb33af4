"""What `rate` found, and its JSON."""

from dataclasses import dataclass, field
from typing import Any

from roguelike.engine.core.geometry import Point
from roguelike.lab.rating.rule_job import RuleTest
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.ratios import Share


@dataclass(frozen=True)
class Harm:
    """The HP that one rule took from the hero, for each fight."""

    rule: str
    per_fight: float
    unannounced_per_fight: float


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
    win_rate: Share
    hp_lost: Share
    unhurt: Share
    unannounced: Share | None = None
    """This and the rest are not measured in runs."""
    harms: list[Harm] = field(default_factory=list)
    """The largest first."""
    hurt_cells: HurtCells | None = None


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
    decisions: Share
    judged_turns: int
    steps_back: Share
    dealt: dict[str, Share]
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
    play: Play | None = None
    """An encounter's."""
    encounters: list["Rating"] = field(default_factory=list)
    """A campaign's, each at its par."""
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


def _share_keys(key: str, share: Share | None) -> dict[str, Any]:
    return {key: share and share.value, f"{key}_interval": share and list(share.interval)}


def _bot_json(bot: BotRating) -> dict[str, Any]:
    return {
        "fights": bot.fights,
        "timeouts": bot.timeouts,
        **_share_keys("win_rate", bot.win_rate),
        **_share_keys("hp_lost", bot.hp_lost),
        **_share_keys("unhurt", bot.unhurt),
        **_share_keys("unannounced", bot.unannounced),
        "damage_taken": {
            harm.rule: {"per_fight": harm.per_fight, "unannounced": harm.unannounced_per_fight}
            for harm in bot.harms
        },
    }


def _play_json(play: Play) -> dict[str, Any]:
    return {
        "decisions_interval": list(play.decisions.interval),
        "judged_turns": play.judged_turns,
        "median_turns": play.median_turns,
        **_share_keys("steps_back", play.steps_back),
        "damage_dealt": {rule: _share_keys("share", share) for rule, share in play.dealt.items()},
        "stalling": vars(play.stalling),
        "rules": {
            test.rule: {"positions": test.positions, "changed": test.changed} for test in play.rules
        },
    }


def rating_json(rating: Rating) -> dict[str, Any]:
    """Give a rating's own keys. The command adds those that every result has."""
    more = {"encounters": [rating_json(each) for each in rating.encounters]}
    return {
        "encounter": rating.trial.encounter,
        "hero": rating.trial.hero,
        "bots": {name: _bot_json(bot) for name, bot in rating.bots.items()},
        "unannounced": rating.unannounced,
        "decisions": rating.decisions,
        "findings": [finding.sentence for finding in rating.findings],
        **(_play_json(rating.play) if rating.play else {}),
        **(more if rating.trial.is_campaign else {}),
    }
