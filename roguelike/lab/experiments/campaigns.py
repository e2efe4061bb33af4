"""Whole runs of a campaign, with a bot that fights and one that chooses in between."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from roguelike.bots.runner import play_out
from roguelike.content.catalog import Content
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UsageError
from roguelike.game.campaign.camp_bot import choose_stop, make_camp
from roguelike.game.campaign.progress import Progress, Visit
from roguelike.game.campaign.run import Run, hero_for, heroes_of
from roguelike.lab.execution.batches import Batch
from roguelike.lab.execution.jobs import Chunk, FightError, PackedContent
from roguelike.lab.results.summary import rates
from roguelike.lab.stats.intervals import Z95
from roguelike.lab.stats.totals import Totals
from roguelike.wording import seed_keys


class Row(NamedTuple):
    """How one run went."""

    fight: int
    result: str
    fights_won: int
    ended_at: str
    hero_turns: int
    score: int
    rewards: str


@dataclass(frozen=True)
class CampaignJob:
    """The runs of a campaign by one hero and bot. Each depends on the seed and its number alone."""

    packed_content: PackedContent
    campaign: str
    hero: str
    bot: str
    seed: int
    rows: bool = False

    def names(self) -> dict[str, str]:
        """Say whose runs these are."""
        return {"encounter": self.campaign, "hero": self.hero, "bot": self.bot}

    def run(self, start: int, stop: int) -> Chunk:
        """Play the runs numbered from `start` up to `stop`."""
        chunk = Chunk()
        for number in range(start, stop):
            try:
                row = self._play(number, chunk.totals)
            except RuleError as error:
                where = ", ".join(self.names().values())
                chunk.error = FightError(str(error), where, self.seed, number)
                break
            if self.rows:
                chunk.rows.append(row)
        return chunk

    def _play(self, number: int, totals: Totals) -> Row:
        content = self.packed_content.content
        progress = Progress(
            campaign=self.campaign, hero=self.hero, seed=derive_seed(self.seed, number)
        )
        run = Run(content, progress)
        dice = seeded(progress.seed)
        visits: dict[str, Visit] = {}
        while not progress.result and (stop := choose_stop(run)) is not None:
            camp = run.go(stop)
            make_camp(camp, dice)
            visits[stop.id] = camp.visit
            fight = run.setup()._replace(timed=True).open(content)
            play_out(fight, self.packed_content.bot(self.bot, stop.encounter))
            totals.note("reached", stop.id, number, fight.result == codes.WON)
            totals.note("turns", stop.id, number, fight.hero_turns)
            totals.note("levels", stop.id, number, camp.fight.hero.progress.level)
            run.conclude(fight)
        result = progress.result or codes.RESULT_NAMES[codes.WON]
        code = codes.RESULT_NAMES.index(result)
        score = run.score()
        totals.note("results", code, number, score)
        for place, visit in visits.items():
            for offer in visit.offers:
                table = "taken" if offer == visit.reward else "passed"
                totals.note(table, f"{place}.{offer}", number, code == codes.WON)
        ended_at = "" if code == codes.WON else list(visits)[-1]
        turns = sum(fought.turns for fought in progress.fights)
        rewards = " ".join(visit.reward for visit in visits.values())
        return Row(number, result, len(progress.won), ended_at, turns, score, rewards)


def plan_runs(
    content: Content, campaign: str, hero: str | None, bot: str, seed: int, rows: bool = False
) -> list[CampaignJob]:
    """Check the ids, and give the jobs for one hero or for `all`."""
    plan = content.campaign(campaign)
    if not plan.route:
        raise UsageError(f"`{campaign}` has no route to run. Name an encounter, or `all`.")
    packed_content = PackedContent(content)
    for stop in plan.route.values():
        packed_content.bot(bot, stop.encounter)
    heroes = heroes_of(content, plan) if hero == "all" else [hero_for(content, plan, hero)]
    return [CampaignJob(packed_content, plan.id, each, bot, seed, rows) for each in heroes]


def describe_runs(batch: Batch) -> dict[str, Any]:
    """Give the JSON of `sim` for a batch of runs. A run counts as one of its `fights`."""
    job, totals = batch.job, batch.totals
    assert isinstance(job, CampaignJob)
    plan = job.packed_content.content.campaign(job.campaign)
    lost = batch.fights - batch.wins
    return {
        **job.names(),
        **seed_keys(job.seed),
        **rates(batch),
        "hero_turns": totals.amount("turns"),
        "score": totals.amount("results") / batch.fights,
        "route": {stop: _stop(totals, stop, lost) for stop in plan.route},
        "rewards": {reward: _reward(totals, reward, plan.route) for reward in plan.rewards},
    }


def _stop(totals: Totals, stop: str, lost: int) -> dict[str, Any]:
    reached, wins = totals.count("reached", stop)[:2]
    return {
        "reached": reached,
        "wins": wins,
        "share_of_lost_runs": (reached - wins) / lost if lost else None,
        "level": totals.count("levels", stop).amount / reached if reached else None,
        "hero_turns": totals.count("turns", stop).amount / reached if reached else None,
    }


def _reward(totals: Totals, reward: str, route: Iterable[str]) -> dict[str, Any]:
    """Compare the runs that took a reward with those that passed it over at the same camp."""
    stops = {}
    weights = weighted = variance = 0.0
    for stop in route:
        taken, passed = (totals.count(table, f"{stop}.{reward}") for table in ("taken", "passed"))
        offered, cleared = taken.times + passed.times, taken.amount + passed.amount
        if offered:
            stops[stop] = {
                "offered": offered,
                "taken": taken.times,
                "cleared_if_taken": taken.amount,
                "cleared_if_passed": passed.amount,
            }
        if taken.times and passed.times:
            # Mantel and Haenszel's weights, since a later camp is nearer to a clear.
            weight = taken.times * passed.times / offered
            weights += weight
            weighted += weight * (taken.amount / taken.times - passed.amount / passed.times)
            share = (cleared + 1) / (offered + 2)
            variance += weight * share * (1 - share)
    if not weights:
        return {"edge": None, "edge_interval": None, "stops": stops}
    edge, margin = weighted / weights, Z95 * math.sqrt(variance) / weights
    return {"edge": edge, "edge_interval": [edge - margin, edge + margin], "stops": stops}
