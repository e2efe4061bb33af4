"""The pages of `sweep`'s rankings: of the enemies' numbers, of gear, and of the hero's stats."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.lab.report.names import Names, in_words
from roguelike.lab.report.page import Facts, Note, Page, Snippet, Table
from roguelike.lab.report.pages.batch import Result, win_rate_of
from roguelike.lab.report.pages.compare import CLEAR, differences_chart
from roguelike.lab.report.pages.matrix import fights_each
from roguelike.lab.stats.formatting import percent, points, points_range
from roguelike.wording import command_line


def _subtitle(what: str, result: Result, names: Names) -> str:
    size = fights_each(result["ranking"] or [result], names.unit(result))
    return f"{what}, {size} on the same seeds, seed {result['seed']}"


def _change(entry: Result) -> str:
    return f"{points(entry['difference'])} points ({points_range(entry['difference_interval'])})"


def numbers_page(result: Result, names: Names) -> Page:
    """Lay out the enemies' numbers that move the win rate most."""
    ranking, change = result["ranking"], result["change"]
    labels = names.values([entry["path"] for entry in ranking], result["encounter"])
    named = list(zip(labels, ranking, strict=True))
    clear = [(name, entry) for name, entry in named if entry["verdict"] in CLEAR]
    page = Page(
        names.title(result),
        _subtitle(f"each of the enemies' numbers down and up by {100 * change:g}%", result, names),
        [Facts([("Baseline", win_rate_of(result))])],
        "None of the enemies' numbers clearly moves the win rate.",
    )
    if clear:
        name, top = clear[0]
        page.answer = f"What matters most is {name}: {_change(top)} from {_ends(top, change)}."
        page.chart = differences_chart("From the low value to the high", clear)
        rows = [
            [
                name,
                _ends(entry, change),
                points_range(entry["difference_interval"]),
                points(entry["difference"]),
            ]
            for name, entry in clear
        ]
        bars = [abs(entry["difference"] / top["difference"]) for _, entry in clear]
        page.blocks.append(Table(["Number", "Low to high", "95% interval", "Points"], rows, bars))
    for verdict, caption in (("unclear", "No clear effect"), ("identical", "No effect at all")):
        if listed := [name for name, entry in named if entry["verdict"] == verdict]:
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
        hero, rate = names.hero(result["hero"]), percent(result["win_rate"])
        name, best = named[0]
        where = f" {heading}" * bool(heading)
        answers.append(
            f"{hero} gains most from {name}{where}: {_change(best)} on par's {rate}."
            if best["verdict"] == "higher"
            else f"Nothing{where} clearly beats par's {rate} for {hero}."
        )
        page.blocks += [
            Facts([("At par", win_rate_of(result))]),
            _table(f"{hero}{',' * bool(where)}{where}", named),
        ]
        chart = differences_chart(f"{hero}{',' * bool(where)}{where or ' against par'}", named)
        if rankings[1:]:
            page.blocks.append(chart)
        else:
            page.chart = chart
    page.answer = "\n".join(answers)
    return page


def _table(heading: str, named: Sequence[tuple[str, Result]]) -> Table:
    rows = [
        [
            name,
            points(entry["difference"]),
            "no effect"
            if entry["verdict"] == "identical"
            else points_range(entry["difference_interval"]),
            percent(entry["win_rate"]),
        ]
        for name, entry in named
    ]
    bars = [entry["win_rate"] for _, entry in named]
    return Table([heading, "Change", "95% interval", "Win rate"], rows, bars)
