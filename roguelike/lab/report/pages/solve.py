"""The page of `solve`."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Estimates, Facts, Note, Page, Series, Snippet, Table
from roguelike.lab.report.pages.batch import Result, win_rate_of
from roguelike.lab.solver.mod_text import patch_text, worth
from roguelike.lab.stats.formatting import percent, points
from roguelike.wording import counted


def solve_page(results: Sequence[Result], names: Names) -> Page:
    """Lay out how one fight is won, or several."""
    page = _one(results[0], names) if len(results) == 1 else _several(results, names)
    played = counted(sum(result["fights_played"] for result in results), "fight")
    page.subtitle = f"searched in {played}, seed {results[0]['seed']}"
    if any(result["patch"] for result in results):
        page.blocks.append(Snippet("As a mod, which --out writes", patch_text(results).rstrip()))
    return page


def _one(result: Result, names: Names) -> Page:
    rate, before = percent(result["win_rate"]), percent(result["baseline_win_rate"])
    tried = counted(result["ideas_tried"], "idea")
    if result["ideas"]:
        answer = f"Other tactics win {rate} of fights, where those given win {before}."
    elif result["win_rate"] > 0.0:
        answer = (
            f"The tactics as given win {rate} of fights, and none of {tried} clearly beat them."
        )
    else:
        answer = f"The {names.bot(result['bot'])} found no way to win among {tried}."
        if result["bot"] == DEFAULT_BOT:
            answer += " The planner needs no tactics, and may still win: `sim --bot planner`."
    measured = win_rate_of(result)
    if result["confirmation_seed"] is not None:
        fresh = counted(result["fights"], "fresh fight")
        measured += f", on {fresh} of seed {result['confirmation_seed']}"
    blocks = [
        Facts([*_advice(result), ("Win rate", measured)]),
        *_warnings(result),
        *_chart(result),
    ]
    return Page(names.title(result), "", blocks, answer)


def _several(results: Sequence[Result], names: Names) -> Page:
    places = names.places(result["encounter"] for result in results)
    fights = [f"{places[each['encounter']]}: {names.hero(each['hero'])}" for each in results]
    gains = [result["win_rate"] - result["baseline_win_rate"] for result in results]
    rows = [
        [fight, percent(result["baseline_win_rate"]), percent(result["win_rate"]), points(gain)]
        for fight, result, gain in zip(fights, results, gains, strict=True)
    ]
    rates = [result["win_rate"] for result in results]
    blocks: list[Block] = [Table(["Matchup", "As given", "Solved", "Points"], rows, rates)]
    for fight, result in zip(fights, results, strict=True):
        if result["ideas"] or result["degenerate"]:
            blocks += [Facts([("Matchup", fight), *_advice(result)]), *_warnings(result)]
    improved = sum(bool(result["ideas"]) for result in results)
    answer = f"Better tactics were found for {improved} of {len(results)} matchups."
    if improved:
        best = gains.index(max(gains))
        answer += f" The largest gain is {points(gains[best])} points ({fights[best]})."
    return Page(f"{counted(len(results), 'matchup')}, solved", "", blocks, answer)


def _advice(result: Result) -> Iterator[tuple[str, str]]:
    for label, key in (("Wins", "ideas"), ("Loses", "losing_ideas")):
        for index, idea in enumerate(result[key]):
            yield "" if index else label, worth(idea)


def _warnings(result: Result) -> list[Block]:
    return [Note(text, warning=True) for text in result["degenerate"]]


def _chart(result: Result) -> Iterator[Block]:
    if ideas := [*result["ideas"], *result["losing_ideas"]]:
        intervals = [tuple(idea["gain_interval"]) for idea in ideas]
        series = Series("", [idea["gain"] for idea in ideas], intervals)
        label = "points of win rate (95% interval)"
        texts = [idea["text"] for idea in ideas]
        yield Estimates("What each idea adds to the others", label, texts, series, signed=True)
