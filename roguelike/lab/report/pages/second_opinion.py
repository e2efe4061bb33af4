"""The planner's few fights, at the top of a page of `sim`."""

from collections.abc import Sequence

from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Block, Note, Page, Table
from roguelike.lab.report.pages.matrix import with_interval
from roguelike.lab.results.rates import Rates
from roguelike.lab.results.second_opinion import STOPPED, advice, does_better
from roguelike.lab.results.summary import BatchResult
from roguelike.lab.stats.formatting import percent, percent_range
from roguelike.wording import counted


def lead_with_planner(page: Page, results: Sequence[BatchResult], names: Names) -> None:
    """Put the second opinions of some results, if there are any, before all else on their page."""
    errors = dict.fromkeys(filter(None, (result.planner_error for result in results)))
    page.blocks[:0] = [Note(f"{STOPPED} {error}", warning=True) for error in errors]
    tried = [(result, result.planner) for result in results if result.planner is not None]
    if not tried:
        return
    unit = names.unit(results[0])
    blocks: list[Block] = []
    if results[1:]:
        fights, wins = sum(each.fights for _, each in tried), sum(each.wins for _, each in tried)
        lead = (
            f"The planner wins {wins:,} of {counted(fights, unit)} in the "
            f"{counted(len(tried), 'matchup')} where the tactician has no tactics and does badly."
        )
        lead += f"\nThe other figures are from fights {names.players(results)}."
        blocks.append(_table(tried, unit, names))
    else:
        opinion = tried[0][1]
        lead = (
            f"The planner wins {opinion.wins:,} of {counted(opinion.fights, unit)} "
            f"(95% interval {percent_range(opinion.win_rate.interval)}), and loses "
            f"{percent(opinion.hp_lost.value)} of full HP in each, on average."
            "\nThe rest is about the tactician, which has no tactics here."
        )
    page.answer = f"{lead}\n{page.answer}"
    if any(does_better(planner, result) for result, planner in tried):
        blocks.append(Note(advice(is_campaign=unit == "run"), warning=True))
    page.blocks[:0] = blocks


def _table(tried: Sequence[tuple[BatchResult, Rates]], unit: str, names: Names) -> Table:
    rows = [
        [
            f"{names.place(result.encounter)}: {names.hero(result.hero)}",
            f"{planner.fights:,}",
            with_interval(planner),
            percent(planner.hp_lost.value),
        ]
        for result, planner in tried
    ]
    headings = ["Played by the planner", f"{unit.title()}s", "Win rate", "HP lost"]
    return Table(headings, rows)
