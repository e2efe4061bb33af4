"""Descent's whole runs and its choices, against their targets."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from descent_fights import ABILITIES
from roguelike.content.catalog import Content
from roguelike.content.ranks import at_rank
from roguelike.lab.results.json_form import to_json
from roguelike.lab.results.runs import RunSummary
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_runs, plan_trials
from roguelike.lab.stats.formatting import percent, points
from tables import Result, heading, report, results_of, row

CAMPAIGN = "descent"
# Two relics, and a class and a fight in which they should feed each other.
PAIRS = (
    ("iron_gauntlet", "powder_keg", "rogue", "goo"),
    ("iron_gauntlet", "counterweight", "mage", "goo"),
    ("iron_gauntlet", "flint_knuckles", "rogue", "yeti"),
    ("live_coal", "bellows", "warrior", "goo"),
    ("live_coal", "salamander_scale", "rogue", "goo"),
    ("rain_cloud", "storm_bell", "warrior", "goo"),
    ("rain_cloud", "eel_skin", "rogue", "goo"),
    ("undertow_stone", "storm_bell", "warrior", "yeti"),
    ("lodestone", "powder_keg", "rogue", "yeti"),
    ("silk_slippers", "thorn_mail", "rogue", "goo"),
)
_CLEARS = (0.25, 0.50)
_BOSS_SHARE = 0.30
_EXPERT_CLEARS = (0.05, 0.25)
_EDGE = 0.10
_GOOD_PAIRS = 6
_SAME_RUN = 0.01
_BATCHES = 10
_T95 = 2.262
"""Student's t for the mean of `_BATCHES` batches."""


def _runs(
    run_settings: RunSettings, content: Content, bot: str = "tactician", rank: int = 0
) -> list[Result]:
    trials = plan_runs(at_rank(content, CAMPAIGN, rank), CAMPAIGN, "all", bot)
    batches = run_settings.fill([run_settings.batch(trial, keep_rows=True) for trial in trials])
    run_settings.require(not run_settings.dispatcher.interrupted)
    return [to_json(RunSummary(run_settings, batch)) for batch in batches]


def _clears(results: Sequence[Result]) -> float:
    return statistics.fmean(result["win_rate"] for result in results)


def pooled_edges(results: Sequence[Result]) -> dict[str, float]:
    """Give the edge of each boss and reward over all classes. A narrow interval counts for more."""
    sums: dict[str, float] = Counter()
    weights: dict[str, float] = Counter()
    for result in results:
        for name, one in (result["bosses"] | result["rewards"]).items():
            if one["edge"] is not None:
                low, high = one["edge_interval"]
                weights[name] += (high - low) ** -2
                sums[name] += one["edge"] * (high - low) ** -2
    return {name: sums[name] / weights[name] for name in weights}


def same_run_chance(runs: Sequence[Result]) -> float:
    """Give the share of the pairs of cleared runs that had the same bosses, arenas and omens."""
    routes = Counter(
        tuple((stage["boss"], stage["layout"], stage["omen"]) for stage in run["stages"])
        for run in runs
        if not run["ended_at"]
    )
    total = routes.total()
    return sum(count * (count - 1) for count in routes.values()) / max(1, total * (total - 1))


def run_table(run_settings: RunSettings, content: Content) -> bool:
    """Print how each class fares at rank 0, and how much its choices matter."""
    heading("Class", "Tactician", "Basher", "Ends most lost runs", "Their share")
    results, bashers = _runs(run_settings, content), _runs(run_settings, content, "basher")
    misses = []
    for hero, result, basher in zip(ABILITIES, results, bashers, strict=True):
        route = result["route"]
        share, boss = max((stop["share_of_lost_runs"] or 0.0, name) for name, stop in route.items())
        rates = percent(result["win_rate"]), percent(basher["win_rate"])
        row(hero, *rates, f"`{boss}`", percent(share))
        if not _CLEARS[0] <= result["win_rate"] <= _CLEARS[1]:
            misses.append(f"{hero}: the tactician clears {rates[0]}")
        if basher["wins"]:
            misses.append(f"{hero}: the basher clears {rates[1]}")
        if share > _BOSS_SHARE:
            misses.append(f"{hero}: {boss} ends {percent(share)} of lost runs")
    edges = sorted(pooled_edges(results).items(), key=lambda one: one[1])
    ends = (f"{points(edge)} (`{name}`)" for name, edge in (edges[0], edges[-1]))
    print(f"\nThe edges of {len(edges)} bosses and rewards lie from {' to '.join(ends)}.")
    misses += [f"{name} has an edge of {points(edge)}" for name, edge in edges if abs(edge) > _EDGE]
    # The classes share their seeds, so each is counted apart.
    same = max(same_run_chance(result["runs"]) for result in results)
    print(f"Two cleared runs had the same bosses, arenas and omens {same:.3%} of the time.")
    if same >= _SAME_RUN:
        misses.append("runs are too alike")
    return report(misses)


def rank_table(run_settings: RunSettings, content: Content) -> bool:
    """Print the tactician's clears at each rank, over all classes."""
    ranks = range(len(content.campaign(CAMPAIGN).ranks) + 1)
    heading("Rank", *map(str, ranks))
    clears = [_clears(_runs(run_settings, content, rank=rank)) for rank in ranks]
    row("Cleared", *map(percent, clears))
    steps = enumerate(pairwise(clears), 1)
    return report([f"rank {rank} is no harder" for rank, (easy, hard) in steps if hard >= easy])


def expert_table(run_settings: RunSettings, content: Content) -> bool:
    """Print the expert's clears at the top rank."""
    rank = len(content.campaign(CAMPAIGN).ranks)
    results = _runs(run_settings, content, "expert", rank)
    heading(f"Rank {rank}", *ABILITIES, "Pooled")
    clears = _clears(results)
    row("Expert", *(f"{each['wins']} of {each['fights']}" for each in results), percent(clears))
    met = _EXPERT_CLEARS[0] <= clears <= _EXPERT_CLEARS[1]
    return report([] if met else [f"the expert clears {percent(clears)}"])


def _hp_lost(
    run_settings: RunSettings, content: Content, hero: str, boss: str, relics: Sequence[str]
) -> list[float]:
    """Give the mean HP that a hero who cannot lose pays for its win, in each of some batches."""
    encounter = f"descent_{boss}"
    gear = ", ".join(f"descent_{relic}: 1" for relic in relics)
    changed = content.with_settings(
        [
            f"heroes.descent_{hero}.hp=999",
            f"encounters.{encounter}.par={{gear: null, heroes: null}}",
            f"heroes.descent_{hero}.gear={{{gear}}}",
        ]
    )
    trials = plan_trials(changed, encounter, hero)
    seeds = (replace(run_settings, seed=run_settings.seed + each) for each in range(_BATCHES))
    return [results_of(each, trials)[0]["damage_taken"]["per_fight"] for each in seeds]


def pair_table(run_settings: RunSettings, content: Content) -> bool:
    """Print the HP that pairs of relics save, apart and together."""
    heading("Relics", "Class and boss", "HP saved apart", "Together", "More, with 95% margin")
    good = 0
    for first, second, hero, boss in PAIRS:
        builds = (), (first,), (second,), (first, second)
        none, one, other, both = (_hp_lost(run_settings, content, hero, boss, at) for at in builds)
        more = [b + c - a - d for a, b, c, d in zip(none, one, other, both, strict=True)]
        gain, margin = statistics.fmean(more), _T95 * statistics.stdev(more) / _BATCHES**0.5
        together = statistics.fmean(none) - statistics.fmean(both)
        saved = f"{together - gain:.1f}", f"{together:.1f}", f"{gain:+.1f} ± {margin:.1f}"
        row(f"`{first}`, `{second}`", f"{hero}, `{boss}`", *saved)
        good += gain > margin
    return report([] if good >= _GOOD_PAIRS else [f"only {good} pairs are worth more together"])
