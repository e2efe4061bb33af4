"""The page of `solve`."""

from collections.abc import Iterator, Sequence

from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Estimates, Facts, Note, Page, Series, Snippet, Table
from roguelike.lab.report.pages.batch import measured
from roguelike.lab.solver.mod_text import patch_text, worth
from roguelike.lab.solver.solve import Solution
from roguelike.lab.stats.formatting import percent, points
from roguelike.wording import counted


def solve_page(results: Sequence[Solution], names: Names) -> Page:
    """Lay out how one fight is won, or several."""
    page = _one(results[0], names) if len(results) == 1 else _several(results, names)
    played = counted(sum(result.fights_played for result in results), "fight")
    page.subtitle = f"searched in {played}, seed {results[0].seed}"
    if any(result.patch for result in results):
        page.blocks.append(Snippet("As a mod, which --out writes", patch_text(results).rstrip()))
    return page


def _one(result: Solution, names: Names) -> Page:
    rate, before = percent(result.win_rate.value), percent(result.baseline_win_rate.value)
    tried = counted(result.ideas_tried, "idea")
    if result.ideas:
        answer = f"Other tactics win {rate} of fights, where those given win {before}."
    elif result.win_rate.value > 0.0:
        answer = (
            f"The tactics as given win {rate} of fights, and none of {tried} clearly beat them."
        )
    else:
        answer = f"The {names.bot(result.bot)} found no way to win among {tried}."
        if result.bot == DEFAULT_BOT:
            answer += " The planner needs no tactics, and may still win: `sim --bot planner`."
    rate = measured(result.win_rate)
    if result.confirmation_seed is not None:
        fresh = counted(result.fights, "fresh fight")
        rate += f", on {fresh} of seed {result.confirmation_seed}"
    blocks = [
        Facts([*_advice(result), ("Win rate", rate)]),
        *_warnings(result),
        *_chart(result),
    ]
    return Page(names.title(result), "", blocks, answer)


def _several(results: Sequence[Solution], names: Names) -> Page:
    fights = names.matchups(results)
    gains = [result.win_rate.value - result.baseline_win_rate.value for result in results]
    rows = [
        [
            fight,
            percent(result.baseline_win_rate.value),
            percent(result.win_rate.value),
            points(gain),
        ]
        for fight, result, gain in zip(fights, results, gains, strict=True)
    ]
    rates = [result.win_rate.value for result in results]
    blocks: list[Block] = [Table(["Matchup", "As given", "Solved", "Points"], rows, rates)]
    for fight, result in zip(fights, results, strict=True):
        if result.ideas or result.degenerate:
            blocks += [Facts([("Matchup", fight), *_advice(result)]), *_warnings(result)]
    improved = sum(bool(result.ideas) for result in results)
    answer = f"Better tactics were found for {improved} of {len(results)} matchups."
    if improved:
        best = gains.index(max(gains))
        answer += f" The largest gain is {points(gains[best])} points ({fights[best]})."
    return Page(f"{counted(len(results), 'matchup')}, solved", "", blocks, answer)


def _advice(result: Solution) -> Iterator[tuple[str, str]]:
    for label, ideas in (("Wins", result.ideas), ("Loses", result.losing_ideas)):
        for index, idea in enumerate(ideas):
            yield "" if index else label, worth(idea)


def _warnings(result: Solution) -> list[Block]:
    return [Note(text, warning=True) for text in result.degenerate]


def _chart(result: Solution) -> Iterator[Block]:
    if ideas := [*result.ideas, *result.losing_ideas]:
        series = Series.of("", [idea.gain for idea in ideas])
        label = "points of win rate (95% interval)"
        texts = [idea.text for idea in ideas]
        yield Estimates("What each idea adds to the others", label, texts, series, signed=True)
