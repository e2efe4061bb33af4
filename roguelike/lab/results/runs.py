"""A batch of a campaign's runs as the JSON of `sim`."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from roguelike.lab.results.summary import rates
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import rank_of
from roguelike.lab.stats.intervals import Z95
from roguelike.lab.stats.layouts import LayoutSample
from roguelike.lab.stats.totals import Totals


def summarize_runs(run_settings: RunSettings, batch: FightBatch) -> dict[str, Any]:
    """Give all that `sim` knows of a batch of runs. A run counts as one of its `fights`."""
    totals = batch.totals
    plan = batch.trial.content.campaign(batch.trial.encounter)
    lost = batch.fights - batch.wins
    route = {stop: _stop(totals, stop, lost) for stop in plan.route}
    ended = {stage.id: totals.count("lost_stages", stage.id).times for stage in plan.stages}
    staged: dict[str, Any] = (
        {"rank": rank_of(batch.trial)} if plan.ranks or plan.draws_bosses else {}
    )
    if plan.draws_bosses:
        losses = batch.sample.losses()
        staged |= {
            "bosses": {
                boss: _edge(totals, "bosses", boss, ended, batch.sample.pool_variance(losses, boss))
                for boss in plan.route
            },
            "runs": [row._asdict() for row in batch.rows],
        }
    return {
        **run_settings.heading(batch.trial),
        **rates(batch),
        "hero_turns": totals.amount("turns"),
        "score": totals.amount("results") / batch.fights,
        "route": route,
        "survival": survival(ended, batch.fights, batch.sample),
        "rewards": {reward: _edge(totals, "rewards", reward, ended) for reward in plan.rewards},
        **staged,
        **run_settings.run_keys(batch),
    }


def survival(ended: Mapping[str, int], runs: int, sample: LayoutSample) -> dict[str, Any]:
    """Give the share of runs not yet lost after each stop, from how many were lost at each."""
    shares: dict[str, Any] = {}
    alive = runs
    for stop, lost in ended.items():
        alive -= lost
        interval = sample.interval(alive, runs, {*shares, stop})
        shares[stop] = {"share": alive / runs, "share_interval": list(interval)}
    return shares


def _stop(totals: Totals, stop: str, lost: int) -> dict[str, Any]:
    reached, wins = totals.count("reached", stop)[:2]
    return {
        "reached": reached,
        "wins": wins,
        "share_of_lost_runs": (reached - wins) / lost if lost else None,
        "level": totals.count("levels", stop).amount / reached if reached else None,
        "hero_turns": totals.count("turns", stop).amount / reached if reached else None,
    }


def _edge(
    totals: Totals, kind: str, name: str, route: Iterable[str], layout_variance: float = 0.0
) -> dict[str, Any]:
    """Compare the runs that chose a reward or a boss with those that passed it over there."""
    stops = {}
    weights = weighted = variance = 0.0
    for stop in route:
        taken, passed = (
            totals.count(f"{kind}_{how}", f"{stop}.{name}") for how in ("taken", "passed")
        )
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
    edge, margin = weighted / weights, Z95 * math.sqrt(variance / weights**2 + layout_variance)
    interval = [max(-1.0, edge - margin), min(1.0, edge + margin)]
    return {"edge": edge, "edge_interval": interval, "stops": stops}
