"""The page of `solve`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from roguelike.content.catalog import Content
from roguelike.lab.report.page import Block, Estimates, Facts, Note, Page, Series, Snippet, Table
from roguelike.lab.solver.mod_text import patch_text, worth
from roguelike.lab.stats.formatting import percent, percent_range, points
from roguelike.wording import counted

Result = Mapping[str, Any]


def solve_page(results: Sequence[Result], content: Content) -> Page:
    """Lay out how one fight is won, or several."""
    first = results[0]
    names = [
        f"{content.encounter(each['encounter']).name}, as the {content.hero(each['hero']).name}"
        for each in results
    ]
    played = counted(sum(result["fights_played"] for result in results), "fight")
    subtitle = f"{played}, seed {first['seed']}"
    blocks: list[Block] = []
    if len(results) == 1:
        title, subtitle = names[0], f"{counted(first['ideas_tried'], 'idea')} in {subtitle}"
        blocks += [Facts([*_answer(first), *_advice(first)]), *_warnings(first)]
        blocks += _chart(first)
    else:
        title = f"How {counted(len(results), 'fight')} are won"
        blocks += _overview(names, results)
        for name, result in zip(names, results, strict=True):
            if result["ideas"] or result["degenerate"]:
                blocks += [Facts([("Fight", name), *_advice(result)]), *_warnings(result)]
    if any(result["patch"] for result in results):
        blocks.append(Snippet("As a mod, which --out writes", patch_text(results).rstrip()))
    return Page(title, subtitle, blocks)


def _answer(result: Result) -> Iterator[tuple[str, str]]:
    rate = (
        f"{percent(result['win_rate'])} (95% interval {percent_range(result['win_rate_interval'])})"
    )
    if result["ideas"]:
        before = percent(result["baseline_win_rate"])
        yield "Win rate", f"{rate}, up from {before} with the tactics as given"
    elif result["win_rate"] > 0.0:
        yield "Win rate", f"{rate}; no idea beat the tactics as given"
    else:
        yield "Win rate", f"{rate}; no way to win was found"
    if result["confirmation_seed"] is not None:
        fresh = counted(result["fights"], "fresh fight")
        yield "Confirmed", f"on {fresh}, seed {result['confirmation_seed']}"


def _advice(result: Result) -> Iterator[tuple[str, str]]:
    for label, key in (("Do", "ideas"), ("Do not", "losing_ideas")):
        for index, idea in enumerate(result[key]):
            yield "" if index else label, worth(idea)


def _warnings(result: Result) -> list[Block]:
    return [Note(text, warning=True) for text in result["degenerate"]]


def _chart(result: Result) -> Iterator[Block]:
    if ideas := [*result["ideas"], *result["losing_ideas"]]:
        intervals = [tuple(idea["gain_interval"]) for idea in ideas]
        series = Series("", [idea["gain"] for idea in ideas], intervals)
        label = "points of win rate, given the other ideas (95% interval)"
        names = [idea["text"] for idea in ideas]
        yield Estimates("What each idea is worth", label, names, series, signed=True)


def _overview(names: list[str], results: Sequence[Result]) -> Iterator[Block]:
    rows = [
        [
            name,
            percent(result["baseline_win_rate"]),
            percent(result["win_rate"]),
            points(result["win_rate"] - result["baseline_win_rate"]),
        ]
        for name, result in zip(names, results, strict=True)
    ]
    rates = [result["win_rate"] for result in results]
    yield Table(["Fight", "As given", "Solved", "Points"], rows, rates)
