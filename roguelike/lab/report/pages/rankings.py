"""The pages of `sweep`'s rankings: of the enemies' numbers, of gear, and of the hero's stats."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Facts, Note, Page, Snippet, Table
from roguelike.lab.report.pages.batch import Result, figure_facts
from roguelike.lab.report.pages.compare import CLEAR, differences_chart
from roguelike.lab.report.pages.matrix import bars_of, fights_each
from roguelike.lab.stats.formatting import percent, points, points_range
from roguelike.lab.stats.metrics import (
    WIN_RATE,
    Metric,
    metric_of,
)
from roguelike.wording import capitalized, command_line


def _subtitle(what: str, result: Result, names: Names) -> str:
    size = fights_each(result["ranking"] or [result], names.unit(result))
    return f"{what}, {size} on the same seeds, seed {result['seed']}"


def _change(entry: Result, metric: Metric) -> str:
    unit = "points" if metric == WIN_RATE else f"points of {metric.name}"
    span = points_range(metric.difference_interval(entry))
    return f"{points(metric.difference(entry))} {unit} ({span})"


def numbers_page(result: Result, names: Names) -> Page:
    """Lay out the enemies' numbers that matter most."""
    ranking, change, metric = result["ranking"], result["change"], metric_of(result)
    labels = names.values([entry["path"] for entry in ranking], result["encounter"])
    named = list(zip(labels, ranking, strict=True))
    clear = [(name, entry) for name, entry in named if metric.verdict(entry) in CLEAR]
    page = Page(
        names.title(result),
        _subtitle(f"each of the enemies' numbers down and up by {100 * change:g}%", result, names),
        [Facts(figure_facts(result, metric, "Baseline"))],
        f"None of the enemies' numbers clearly moves the {metric.name}.",
    )
    if clear:
        name, top = clear[0]
        moved = f"{_change(top, metric)} from {_ends(top, change)}"
        page.answer = f"What matters most is {name}: {moved}."
        page.chart = differences_chart("From the low value to the high", clear, metric)
        rows = [
            [
                name,
                _ends(entry, change),
                points_range(metric.difference_interval(entry)),
                points(metric.difference(entry)),
            ]
            for name, entry in clear
        ]
        bars = [abs(metric.difference(entry) / metric.difference(top)) for _, entry in clear]
        page.blocks.append(Table(["Number", "Low to high", "95% interval", "Points"], rows, bars))
    for verdict, caption in (("unclear", "No clear effect"), ("identical", "No effect at all")):
        if listed := [name for name, entry in named if metric.verdict(entry) == verdict]:
            page.blocks.append(Note(f"{caption}: {'; '.join(listed)}."))
    if clear:
        option = command_line(["--vary", f"{clear[0][1]['path']}=x0.5..x2"])
        page.blocks.append(Snippet("To sweep or tune the first (--json has every path)", option))
    return page


def _ends(entry: Result, change: float) -> str:
    ends = f"{entry['low']['value']} to {entry['high']['value']}"
    return ends if "(" not in ends else f"x{1 - change:g} to x{1 + change:g}"


class _Ranking(NamedTuple):
    """The entries of one hero's result that are listed together, with their names."""

    result: Result
    heading: str
    named: list[tuple[str, Result]]


def gear_page(results: Sequence[Result], names: Names) -> Page:
    """Lay out the items of a slot, for each hero and each piece that par puts there."""
    rankings: dict[tuple[str, str], _Ranking] = {}
    for result in results:
        ids = {entry[key] for entry in result["ranking"] for key in ("item", "replaces")} - {None}
        items = dict(zip(ids, names.of_all(f"items.{each}" for each in ids), strict=True))
        for entry in result["ranking"]:
            worn, level = entry["replaces"], f" +{entry['level']}" * bool(entry["level"])
            heading = f"in place of {items[worn]}{level}" if worn else "in the empty slot"
            ranking = rankings.setdefault((result["hero"], heading), _Ranking(result, heading, []))
            ranking.named.append((items[entry["item"]], entry))
    what = f"every {in_words(results[0]['slot'])} at par's level"
    return _against_par(list(rankings.values()), what, names)


def stats_page(results: Sequence[Result], names: Names) -> Page:
    """Lay out the hero's stats, lowered and raised, against par."""

    def label(entry: Result) -> str:
        more = "more" if entry["factor"] > 1 else "less"
        return f"{100 * abs(entry['factor'] - 1):.4g}% {more} {in_words(entry['stat'])}"

    rankings = [
        _Ranking(result, "", [(label(entry), entry) for entry in result["ranking"]])
        for result in results
    ]
    return _against_par(rankings, "each of the hero's stats down and up", names)


def _against_par(rankings: Sequence[_Ranking], what: str, names: Names) -> Page:
    first = rankings[0].result
    heroes = dict.fromkeys(ranking.result["hero"] for ranking in rankings)
    page = Page(names.title(first, heroes), _subtitle(what, first, names))
    answers = []
    for result, heading, named in rankings:
        hero, metric = names.hero(result["hero"]), metric_of(result)
        rate = percent(metric.of(result)) + f" {metric.name}" * (metric != WIN_RATE)
        name, best = named[0]
        where = f" {heading}" * bool(heading)
        answers.append(
            f"{hero} gains most from {name}{where}: {_change(best, metric)} on par's {rate}."
            if metric.verdict(best) in CLEAR and metric.sign * metric.difference(best) > 0
            else f"Nothing{where} clearly beats par's {rate} for {hero}."
        )
        page.blocks += [
            Facts(figure_facts(result, metric, "At par")),
            _table(f"{hero}{',' * bool(where)}{where}", named, metric),
        ]
        title = f"{hero}{',' * bool(where)}{where or ' against par'}"
        chart = differences_chart(title, named, metric)
        if rankings[1:]:
            page.blocks.append(chart)
        else:
            page.chart = chart
    page.answer = "\n".join(answers)
    return page


def _table(heading: str, named: Sequence[tuple[str, Result]], metric: Metric) -> Table:
    rows = [
        [
            name,
            points(metric.difference(entry)),
            "no effect"
            if entry["verdict"] == "identical"
            else points_range(metric.difference_interval(entry)),
            percent(metric.of(entry)),
        ]
        for name, entry in named
    ]
    bars = bars_of([entry for _, entry in named], metric)
    return Table([heading, "Change", "95% interval", capitalized(metric.name)], rows, bars)
