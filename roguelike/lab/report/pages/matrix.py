"""The page of `sim` for several matchups: encounters against heroes."""

import math
from collections import Counter
from collections.abc import Sequence

from roguelike.lab.report.page import Block, Estimates, Note, Page, Series, Table
from roguelike.lab.report.pages.batch import BOT_WARNING, Result, band_verdict
from roguelike.wording import counted

_LEGEND = "Each win rate has its 95% interval in brackets."


def with_interval(result: Result) -> str:
    """Write a win rate briefly, with its interval rounded outwards."""
    low, high = result["win_rate_interval"]
    span = f"({math.floor(100 * low)}-{math.ceil(100 * high)})"
    rate = result["win_rate"]
    # Rounding must not claim that all were won, or none.
    shown = min(max(rate, 0.01), 0.99) if 0.0 < rate < 1.0 else rate
    return f"{shown:.0%} {span:>7}"


def fights_each(results: Sequence[Result]) -> str:
    """Say how many fights there were in each batch."""
    fewest, most = (extreme(each["fights"] for each in results) for extreme in (min, max))
    return f"{'' if fewest == most else f'{fewest:,} to '}{counted(most, 'fight')} each"


def matrix_page(results: Sequence[Result]) -> Page:
    """Lay out several matchups: a row for each hero of one encounter, or else a matrix."""
    first = results[0]
    encounters = list(dict.fromkeys(result["encounter"] for result in results))
    blocks: list[Block] = [_details(results)] if len(encounters) == 1 else _matrix(results)
    blocks.append(Note(_LEGEND))
    blocks += _warnings(results)
    blocks.append(
        Estimates(
            "Win rates",
            "win rate (95% interval)",
            [f"{result['encounter']}: {result['hero']}" for result in results],
            series_of("", results),
        )
    )
    title = encounters[0] if len(encounters) == 1 else counted(len(encounters), "encounter")
    subtitle = f"{fights_each(results)}, seed {first['seed']}"
    return Page(f"{title}, played by {first['bot']}", subtitle, blocks)


def _warnings(results: Sequence[Result]) -> list[Note]:
    """Give each warning once, with the heroes that it is about."""
    heroes: dict[tuple[str, str], list[str]] = {}
    for result in results:
        for text in result["warnings"]:
            heroes.setdefault((result["encounter"], text), []).append(result["hero"])
    notes = [f"{place} ({', '.join(who)}): {text}" for (place, text), who in heroes.items()]
    return [Note("\n".join([BOT_WARNING, *notes]), warning=True)] if notes else []


def series_of(name: str, results: Sequence[Result]) -> Series:
    """Give the win rates of some results, for a chart."""
    intervals = [tuple(result["win_rate_interval"]) for result in results]
    return Series(name, [result["win_rate"] for result in results], intervals)


def _share(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _details(results: Sequence[Result]) -> Table:
    headings = ["Hero", "Win rate", "Timeouts", "Turns", "Hits", "Searching", "One-shots"]
    rows = [
        [
            result["hero"],
            with_interval(result),
            f"{result['timeouts']:,}",
            f"{result['length']['median']:,}",
            _share(result["hit_rate"]),
            _share(result["no_enemy_in_view"]),
            f"{sum(result['one_shots'].values()):,}",
        ]
        for result in results
    ]
    if results[0]["band"] is None:
        return Table(headings, rows)
    rows = [[*row, band_verdict(result)] for row, result in zip(rows, results, strict=True)]
    return Table([*headings, "Band"], rows, worded=True)


def _matrix(results: Sequence[Result]) -> list[Block]:
    """Give a column to each hero who fights in most encounters, and list the others below."""
    cells = {(result["encounter"], result["hero"]): with_interval(result) for result in results}
    encounters = dict.fromkeys(encounter for encounter, _ in cells)
    heroes = Counter(hero for _, hero in cells)
    columns = [hero for hero, count in heroes.items() if 2 * count > len(encounters)]
    rows = [[each, *(cells.get((each, hero), "") for hero in columns)] for each in encounters]
    others = [[": ".join(key), cell] for key, cell in cells.items() if key[1] not in columns]
    tables = [
        Table(["Encounter", *columns], [row for row in rows if any(row[1:])]),
        Table(["Encounter and hero", "Win rate"], others),
    ]
    return [table for table in tables if table.rows]
