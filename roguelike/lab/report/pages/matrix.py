"""The page of `sim` for several matchups: encounters against heroes."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Bars, Block, Heat, Note, Page, Series, Table
from roguelike.lab.report.pages.batch import BOT_WARNING, band_verdict
from roguelike.lab.results.rates import Figures
from roguelike.lab.results.summary import Summary
from roguelike.lab.stats.formatting import percent
from roguelike.lab.stats.metrics import WIN_RATE, Metric
from roguelike.wording import counted

_LEGEND = "Each win rate has its 95% interval in brackets."
_LISTED = 5


def first_few(names: Sequence[str]) -> str:
    """List the first of some names, and count the rest."""
    more = f" and {len(names) - _LISTED} more" if names[_LISTED:] else ""
    return ", ".join(names[:_LISTED]) + more


def with_interval(result: Figures) -> str:
    """Write a win rate briefly, with its interval rounded outwards."""
    rate, (low, high) = result.win_rate
    span = f"({math.floor(100 * low)}-{math.ceil(100 * high)})"
    # Rounding must not claim that all were won, or none.
    shown = min(max(rate, 0.01), 0.99) if 0.0 < rate < 1.0 else rate
    return f"{shown:.0%} {span:>7}"


def fights_each(counts: Sequence[int], unit: str = "fight") -> str:
    """Say how many fights, or runs, there were in each batch."""
    fewest, most = min(counts), max(counts)
    return f"{'' if fewest == most else f'{fewest:,} to '}{counted(most, unit)} each"


def matrix_page(results: Sequence[Summary], names: Names) -> Page:
    """Lay out several matchups: a row for each hero of one encounter, or else a matrix."""
    first = results[0]
    places = names.places(result.encounter for result in results)
    heroes = [names.hero(result.hero) for result in results]
    labels = heroes
    page = Page("", f"{fights_each([each.fights for each in results])}, seed {first.seed}")
    if len(places) == 1:
        title = names.place(first.encounter)
        page.blocks = [_details(results, heroes)]
        page.chart = Bars("Win rates", heroes, [series_of("", results)], first.band)
    else:
        title = counted(len(places), "encounter")
        labels = [f"{names.hero(each.hero)} at {places[each.encounter]}" for each in results]
        page.blocks, page.chart = _matrix(results, places, names)
    page.title = f"{title}, {names.players(results)}"
    page.answer = f"{extremes(results, labels)}{_against_bands(results, labels)}"
    page.blocks += [Note(_LEGEND), *_warnings(results, places, names)]
    return page


def extremes(
    results: Sequence[Figures],
    labels: Sequence[str],
    opening: str = "The",
    metric: Metric = WIN_RATE,
) -> str:
    """Say in a sentence which figures are the lowest and the highest."""
    subject = f"{opening} {metric.name}"
    rates = [result.figure(metric).value for result in results]
    if min(rates) == max(rates):
        return f"{subject} is {percent(rates[0])}{' throughout' if rates[1:] else ''}."
    low, high = (
        f"{percent(rate)} ({labels[rates.index(rate)]})" for rate in (min(rates), max(rates))
    )
    return f"{subject} runs from {low} to {high}."


def _against_bands(results: Sequence[Summary], labels: Sequence[str]) -> str:
    verdicts = [
        (label, band_verdict(result.win_rate, result.band))
        for label, result in zip(labels, results, strict=True)
        if result.band is not None
    ]
    if not verdicts:
        return ""
    inside = sum(verdict == "inside" for _, verdict in verdicts)
    text = f"\nInside the intended band: {inside} of {len(verdicts)}."
    for side in ("below", "above"):
        if outside := [label for label, verdict in verdicts if verdict == side]:
            text += f" Clearly {side} it: {first_few(outside)}."
    return text


def _warnings(results: Sequence[Summary], places: Mapping[str, str], names: Names) -> list[Note]:
    """Give each warning once, with the heroes that it is about."""
    heroes: dict[tuple[str, str], list[str]] = {}
    for result in results:
        for text in result.warnings:
            key = places[result.encounter], text
            heroes.setdefault(key, []).append(names.hero(result.hero))
    notes = [f"{place} ({', '.join(who)}): {text}" for (place, text), who in heroes.items()]
    return [Note("\n".join([BOT_WARNING, *notes]), warning=True)] if notes else []


def series_of(name: str, results: Sequence[Figures], metric: Metric = WIN_RATE) -> Series:
    """Give the figures of some results, for a chart."""
    return Series.of(name, [result.figure(metric) for result in results])


def bars_of(results: Sequence[Figures], metric: Metric) -> list[float]:
    """Give the length of each result's bar in a table."""
    shares = [result.figure(metric).value for result in results]
    longest = max([1.0, *shares])
    return [share / longest for share in shares]


def _share(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _details(results: Sequence[Summary], heroes: Sequence[str]) -> Table:
    headings = ["Hero", "Win rate", "Timeouts", "Turns", "Hits", "Searching", "One-shots"]
    rows = [
        [
            hero,
            with_interval(result),
            f"{result.timeouts:,}",
            f"{result.length.median:,}",
            _share(result.hit_rate),
            _share(result.no_enemy_in_view),
            f"{sum(result.one_shots.values()):,}",
        ]
        for hero, result in zip(heroes, results, strict=True)
    ]
    if (band := results[0].band) is None:
        return Table(headings, rows)
    for row, result in zip(rows, results, strict=True):
        row.append(band_verdict(result.win_rate, band))
    return Table([*headings, "Band"], rows, worded=True)


def _matrix(
    results: Sequence[Summary], places: Mapping[str, str], names: Names
) -> tuple[list[Block], Heat | None]:
    """Give a column to each hero who fights in most encounters, and list the others below."""
    cells = {(result.encounter, result.hero): result for result in results}
    heroes = Counter(hero for _, hero in cells)
    columns = [hero for hero, count in heroes.items() if 2 * count > len(places)]
    grid = {name: [cells.get((each, hero)) for hero in columns] for each, name in places.items()}
    grid = {name: row for name, row in grid.items() if any(row)}
    rows = [
        [name, *(with_interval(cell) if cell else "" for cell in row)] for name, row in grid.items()
    ]
    others = [
        [f"{places[place]}: {names.hero(hero)}", with_interval(cell)]
        for (place, hero), cell in cells.items()
        if hero not in columns
    ]
    headings = [names.hero(hero) for hero in columns]
    tables = [
        Table(["Encounter", *headings], rows),
        Table(["Encounter and hero", "Win rate"], others),
    ]
    rates = [[cell.win_rate.value if cell else None for cell in row] for row in grid.values()]
    chart = Heat("Win rates", "", "", headings, list(grid), rates) if grid else None
    return [table for table in tables if table.rows], chart
