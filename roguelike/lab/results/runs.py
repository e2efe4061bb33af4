"""A batch of a campaign's runs as the result of `sim`."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roguelike.content.ranks import rank_in
from roguelike.lab.results.summary import BatchResult, ratio
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.stats.intervals import Z95, Estimate
from roguelike.lab.stats.layouts import LayoutSample
from roguelike.lab.stats.totals import Totals


class _Stop:
    def __init__(self, totals: Totals, stop: str, lost: int) -> None:
        self.reached, self.wins = totals.count("reached", stop)[:2]
        self.share_of_lost_runs = ratio(self.reached - self.wins, lost)
        self.level = ratio(totals.count("levels", stop).amount, self.reached)
        self.hero_turns = ratio(totals.count("turns", stop).amount, self.reached)


class Survivors(NamedTuple):
    """The runs that are not yet lost after a stop."""

    share: Estimate


def survival(ended: Mapping[str, int], runs: int, sample: LayoutSample) -> dict[str, Survivors]:
    """Give the survivors of each stop, from how many runs were lost at each."""
    shares: dict[str, Survivors] = {}
    alive = runs
    for stop, lost in ended.items():
        alive -= lost
        interval = sample.interval(alive, runs, {*shares, stop})
        shares[stop] = Survivors(Estimate(alive / runs, interval))
    return shares


class _Offers(NamedTuple):
    offered: int
    taken: int
    cleared_if_taken: int
    cleared_if_passed: int


class Edge(NamedTuple):
    """How the runs that chose a reward or a boss did, against those that passed it over there."""

    edge: Estimate | None
    stops: dict[str, _Offers]


def _edge(
    totals: Totals, kind: str, name: str, route: Iterable[str], layout_variance: float = 0.0
) -> Edge:
    stops = {}
    weights = weighted = variance = 0.0
    for stop in route:
        taken, passed = (
            totals.count(f"{kind}_{how}", f"{stop}.{name}") for how in ("taken", "passed")
        )
        offered, cleared = taken.times + passed.times, taken.amount + passed.amount
        if offered:
            stops[stop] = _Offers(offered, taken.times, taken.amount, passed.amount)
        if taken.times and passed.times:
            # Mantel and Haenszel's weights, since a later camp is nearer to a clear.
            weight = taken.times * passed.times / offered
            weights += weight
            weighted += weight * (taken.amount / taken.times - passed.amount / passed.times)
            share = (cleared + 1) / (offered + 2)
            variance += weight * share * (1 - share)
    if not weights:
        return Edge(None, stops)
    edge, margin = weighted / weights, Z95 * math.sqrt(variance / weights**2 + layout_variance)
    return Edge(Estimate(edge, (max(-1.0, edge - margin), min(1.0, edge + margin))), stops)


class Arrival:
    """What the hero had at one stage, on average over the runs that came there."""

    def __init__(self, totals: Totals, stage: str) -> None:
        self.reached = totals.count("arrival_hp", stage).times
        self.hp_in_camp, self.hp, self.max_hp, self.money = (
            ratio(totals.count(f"arrival_{key}", stage).amount, self.reached)
            for key in ("hp_in_camp", "hp", "max_hp", "money")
        )


class Attempts(NamedTuple):
    """The fights that had a feat or an elite's omen, and those in which it was done or beaten."""

    fights: int
    successes: int


def _attempts(totals: Totals, table: str, names: Iterable[str]) -> dict[str, Attempts]:
    return {name: Attempts(*totals.count(table, name)[:2]) for name in names}


class RunSummary(BatchResult):
    """All that `sim` knows of a batch of runs. A run counts as one of its `fights`."""

    bosses: Mapping[str, Edge] = {}
    arrival: Mapping[str, Arrival] = {}
    sites: Mapping[str, Edge] = {}
    events: Mapping[str, Edge] = {}
    elite: Edge | None = None
    elite_omens: Mapping[str, Attempts] = {}
    feats: Mapping[str, Attempts] = {}

    def __init__(self, run_settings: RunSettings, batch: FightBatch) -> None:
        super().__init__(run_settings, batch)
        totals = batch.totals
        plan = batch.trial.content.campaign(batch.trial.encounter)
        self.hero_turns = totals.amount("turns")
        self.score = totals.amount("results") / batch.fights
        self.route = {stop: _Stop(totals, stop, self.fights - self.wins) for stop in plan.route}
        ended = {stage.id: totals.count("lost_stages", stage.id).times for stage in plan.stages}
        self.survival = survival(ended, batch.fights, batch.sample)
        self.rewards = {reward: _edge(totals, "rewards", reward, ended) for reward in plan.rewards}
        if plan.keeps_hp:
            self.arrival = {stage: Arrival(totals, stage) for stage in ended}
        if plan.sites:
            self.sites = {site: _edge(totals, "sites", site, ended) for site in plan.sites}
            options = (
                f"{at.id}.{one.offer.id}" for at in plan.events.values() for one in at.options
            )
            self.events = {option: _edge(totals, "events", option, ended) for option in options}
        if omens := [omen for stage in plan.stages for omen in stage.elites]:
            self.elite = _edge(totals, "elites", "elite", ended)
            self.elite_omens = _attempts(totals, "elite_fights", omens)
        if plan.feats:
            self.feats = _attempts(totals, "feats", plan.feats)
        if plan.ranks or plan.draws_bosses:
            self.rank = rank_in(batch.trial.content, plan.id)
        if plan.draws_bosses:
            losses = batch.sample.losses()
            self.bosses = {
                boss: _edge(totals, "bosses", boss, ended, batch.sample.pool_variance(losses, boss))
                for boss in plan.route
            }
            self.runs = batch.rows
        self.end(batch.seconds)
