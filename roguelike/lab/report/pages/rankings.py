"""The pages of `sweep`'s rankings: of the enemies' numbers, of gear, and of the hero's stats."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.lab.experiments.alternatives import (
    GearChange,
    HeroRanking,
    RankedAlternative,
    StatChange,
)
from roguelike.lab.experiments.pairing import Gaps
from roguelike.lab.experiments.sensitivity import NumberRanking, RankedNumber
from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Facts, Note, Page, Snippet, Table
from roguelike.lab.report.pages.batch import figure_facts
from roguelike.lab.report.pages.compare import CLEAR, differences_chart, in_points
from roguelike.lab.report.pages.matrix import bars_of, fights_each
from roguelike.lab.stats.formatting import percent, points, points_range
from roguelike.lab.stats.metrics import WIN_RATE, Metric
from roguelike.wording import capitalized, command_line

_AnyRanking = HeroRanking[GearChange] | HeroRanking[StatChange]
_AnyEntry = RankedAlternative[GearChange] | RankedAlternative[StatChange]


def _subtitle(what: str, result: NumberRanking | _AnyRanking, names: Names) -> str:
    size = fights_each(
        [each.fights for each in result.ranking] or [result.fights], names.unit(result)
    )
    return f"{what}, {size} on the same seeds, seed {result.seed}"


def _change(entry: Gaps, metric: Metric) -> str:
    return in_points(entry.gap(metric), "" if metric == WIN_RATE else f" of {metric.name}")


def numbers_page(result: NumberRanking, names: Names) -> Page:
    """Lay out the enemies' numbers that matter most."""
    ranking, change, metric = result.ranking, result.change, result.metric
    labels = names.values([entry.path for entry in ranking], result.encounter)
    named = list(zip(labels, ranking, strict=True))
    clear = [(name, entry) for name, entry in named if entry.verdict_on(metric) in CLEAR]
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
                points_range(entry.gap(metric).interval),
                points(entry.gap(metric).value),
            ]
            for name, entry in clear
        ]
        bars = [abs(entry.gap(metric).value / top.gap(metric).value) for _, entry in clear]
        page.blocks.append(Table(["Number", "Low to high", "95% interval", "Points"], rows, bars))
    for verdict, caption in (("unclear", "No clear effect"), ("identical", "No effect at all")):
        if listed := [name for name, entry in named if entry.verdict_on(metric) == verdict]:
            page.blocks.append(Note(f"{caption}: {'; '.join(listed)}."))
    if clear:
        option = command_line(["--vary", f"{clear[0][1].path}=x0.5..x2"])
        page.blocks.append(Snippet("To sweep or tune the first (--json has every path)", option))
    return page


def _ends(entry: RankedNumber, change: float) -> str:
    ends = f"{entry.low.value} to {entry.high.value}"
    return ends if "(" not in ends else f"x{1 - change:g} to x{1 + change:g}"


class _Ranking(NamedTuple):
    """The entries of one hero's result that are listed together, with their names."""

    result: _AnyRanking
    heading: str
    named: list[tuple[str, _AnyEntry]]


def gear_page(results: Sequence[HeroRanking[GearChange]], names: Names, slot: str) -> Page:
    """Lay out the items of a slot, for each hero and each piece that par puts there."""
    rankings: dict[tuple[str, str], _Ranking] = {}
    for result in results:
        changes = [entry.change for entry in result.ranking]
        ids = {each for change in changes for each in (change.item, change.replaces) if each}
        items = dict(zip(ids, names.of_all(f"items.{each}" for each in ids), strict=True))
        for entry in result.ranking:
            item, level, worn = entry.change
            plus = f" +{level}" if level else ""
            heading = f"in place of {items[worn]}{plus}" if worn else "in the empty slot"
            ranking = rankings.setdefault((result.hero, heading), _Ranking(result, heading, []))
            ranking.named.append((items[item], entry))
    what = f"every {in_words(slot)} at par's level"
    return _against_par(list(rankings.values()), what, names)


def stats_page(results: Sequence[HeroRanking[StatChange]], names: Names) -> Page:
    """Lay out the hero's stats, lowered and raised, against par."""

    def label(change: StatChange) -> str:
        more = "more" if change.factor > 1 else "less"
        return f"{100 * abs(change.factor - 1):.4g}% {more} {in_words(change.stat)}"

    rankings = [
        _Ranking(result, "", [(label(entry.change), entry) for entry in result.ranking])
        for result in results
    ]
    return _against_par(rankings, "each of the hero's stats down and up", names)


def _against_par(rankings: Sequence[_Ranking], what: str, names: Names) -> Page:
    first = rankings[0].result
    heroes = dict.fromkeys(ranking.result.hero for ranking in rankings)
    page = Page(names.title(first, heroes), _subtitle(what, first, names))
    answers = []
    for result, heading, named in rankings:
        hero, metric = names.hero(result.hero), result.metric
        rate = percent(result.figure(metric).value)
        rate += "" if metric == WIN_RATE else f" {metric.name}"
        name, best = named[0]
        where = f" {heading}" if heading else ""
        title = f"{hero}, {heading}" if heading else hero
        answers.append(
            f"{hero} gains most from {name}{where}: {_change(best, metric)} on par's {rate}."
            if best.verdict_on(metric) in CLEAR and metric.sign * best.gap(metric).value > 0
            else f"Nothing{where} clearly beats par's {rate} for {hero}."
        )
        page.blocks += [Facts(figure_facts(result, metric, "At par")), _table(title, named, metric)]
        chart = differences_chart(title if heading else f"{hero} against par", named, metric)
        if rankings[1:]:
            page.blocks.append(chart)
        else:
            page.chart = chart
    page.answer = "\n".join(answers)
    return page


def _table(heading: str, named: Sequence[tuple[str, _AnyEntry]], metric: Metric) -> Table:
    rows = [
        [
            name,
            points(entry.gap(metric).value),
            "no effect"
            if entry.verdict == "identical"
            else points_range(entry.gap(metric).interval),
            percent(entry.figure(metric).value),
        ]
        for name, entry in named
    ]
    bars = bars_of([entry for _, entry in named], metric)
    return Table([heading, "Change", "95% interval", capitalized(metric.name)], rows, bars)
