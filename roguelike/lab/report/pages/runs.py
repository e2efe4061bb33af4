"""The page of `sim` for a campaign."""

from collections.abc import Mapping, Sequence

from roguelike.lab.experiments.pairing import Side
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Facts, Note, Page, Series, Survival, Table
from roguelike.lab.report.pages.batch import hp_lost_fact, measured
from roguelike.lab.report.pages.matrix import extremes, fights_each
from roguelike.lab.results.runs import Attempts, Edge, RunSummary
from roguelike.lab.stats.formatting import percent, points, points_range
from roguelike.wording import counted

_EDGE = (
    "A reward's edge is the points by which the runs that took it were won more often than "
    "those that took another at the same camp."
)


def runs_page(results: Sequence[RunSummary], names: Names) -> Page:
    """Lay out where the runs ended, for each hero."""
    first = results[0]
    stops = names.stops(first.encounter)
    heroes = [names.hero(result.hero) for result in results]
    blocks: list[Block] = []
    notes = [Note(_EDGE)]
    for hero, result in zip(heroes, results, strict=True):
        blocks += [_facts(result, hero), _route_table(result, stops)]
        if any(reward.stops for reward in result.rewards.values()):
            labels = {name: names.reward(result.encounter, name) for name in result.rewards}
            blocks += [_edge_table("Reward", result.rewards, labels), *notes]
            notes = []
        if result.bosses:
            blocks.append(_edge_table("Boss", result.bosses, stops))
        blocks += _between_fights(result, names, stops)
    counts = [result.fights for result in results]
    size = fights_each(counts, "run") if results[1:] else counted(first.fights, "run")
    return Page(
        names.title(first, [result.hero for result in results]),
        f"{size}, seed {first.seed}",
        blocks,
        _answer(results, heroes, stops),
        survival_chart(list(zip(heroes, results, strict=True)), stops),
    )


def survival_chart(
    named: Sequence[tuple[str, RunSummary | Side]], stops: Mapping[str, str]
) -> Survival:
    """Chart some results' `survival`. One whose route differs from the first's is left out."""
    route = list(named[0][1].survival)
    series = [
        Series.of(name, [stop.share for stop in result.survival.values()])
        for name, result in named
        if list(result.survival) == route
    ]
    return Survival("Survival, after each fight", [stops[stop] for stop in route], series)


def _answer(results: Sequence[RunSummary], heroes: Sequence[str], stops: Mapping[str, str]) -> str:
    answer = f"{heroes[0]} wins {percent(results[0].win_rate.value)} of runs."
    if results[1:]:
        answer = extremes(results, heroes)
    lost = {
        stop: sum(each.route[stop].reached - each.route[stop].wins for each in results)
        for stop in results[0].route
    }
    worst = max(lost, key=lost.__getitem__)
    if not lost[worst]:
        return answer
    share = f"{lost[worst]:,} of the {sum(lost.values()):,} lost"
    return f"{answer}\nThe fight that ends the most runs is {stops[worst]} ({share})."


def _facts(result: RunSummary, hero: str) -> Facts:
    lines = [("Hero", hero), ("Win rate", measured(result.win_rate)), hp_lost_fact(result)]
    if result.timeouts:
        lines.append(("Timed out", counted(result.timeouts, "run")))
    return Facts([*lines, ("Mean score", f"{result.score:,.0f}")])


def _route_table(result: RunSummary, names: Mapping[str, str]) -> Table:
    stops = {names[name]: stop for name, stop in result.route.items() if stop.reached}
    shares = [stop.share_of_lost_runs or 0.0 for stop in stops.values()]
    rows = [
        [
            name,
            f"{stop.reached:,}",
            f"{stop.level:.0f}",
            f"{stop.hero_turns:.0f}",
            percent(stop.wins / stop.reached),
            percent(share),
        ]
        for (name, stop), share in zip(stops.items(), shares, strict=True)
    ]
    return Table(["Fight", "Reached", "Level", "Turns", "Won", "Of lost runs"], rows, shares)


def _between_fights(result: RunSummary, names: Names, stops: Mapping[str, str]) -> list[Table]:
    """Tabulate the HP that were carried, the sites, events, elites and feats."""
    labels = names.choices(result.encounter)
    arrivals = [
        [stops[stage], f"{one.reached:,}"]
        + [f"{mean or 0:.0f}" for mean in (one.hp_in_camp, one.hp, one.max_hp, one.money)]
        for stage, one in result.arrival.items()
        if one.reached
    ]
    elite = {} if result.elite is None else {"elite": result.elite}
    omens = {omen: names.mutator(omen) for omen in result.elite_omens}
    tables = [
        Table(["Stage", "Reached", "HP in camp", "HP in fight", "Max HP", "Money"], arrivals),
        _edge_table("Site", result.sites, labels["sites"]),
        _edge_table("Event", result.events, labels["events"]),
        _edge_table("Elite", elite, {"elite": "Any"}),
        _attempts_table(["Elite's omen", "Fights", "Won"], result.elite_omens, omens),
        _attempts_table(["Feat", "Fights", "Done"], result.feats, labels["feats"]),
    ]
    return [table for table in tables if table.rows]


def _attempts_table(
    headings: list[str], attempts: Mapping[str, Attempts], labels: Mapping[str, str]
) -> Table:
    rows = [
        [labels[name], f"{fights:,}", percent(successes / fights)]
        for name, (fights, successes) in attempts.items()
        if fights
    ]
    return Table(headings, rows)


def _edge_table(heading: str, edges: Mapping[str, Edge], labels: Mapping[str, str]) -> Table:
    rows = []
    for name, (edge, stops) in edges.items():
        if offered := sum(stop.offered for stop in stops.values()):
            taken = sum(stop.taken for stop in stops.values())
            cells = [points(edge.value), points_range(edge.interval)] if edge else ["", ""]
            rows.append([labels[name], f"{offered:,}", percent(taken / offered), *cells])
    return Table([heading, "Offered", "Taken", "Edge", "95% interval"], rows)
