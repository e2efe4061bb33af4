"""The page of `sweep --omens`."""

from collections.abc import Iterator

from roguelike.lab.experiments.omens import BossUnderOmens, OmenTable
from roguelike.lab.report.names import Names, told_apart
from roguelike.lab.report.page import Note, Page, Table
from roguelike.lab.report.pages.compare import CLEAR, differences_chart, in_points
from roguelike.lab.stats.formatting import points, points_range, whole_percent
from roguelike.lab.stats.metrics import Metric
from roguelike.wording import capitalized, counted

_COLUMNS = 4
"""So many bosses fit side by side in 80 columns."""


def omens_page(result: OmenTable, names: Names) -> Page:
    """Lay out what each omen does to each boss, and to all of them."""
    metric = result.metric
    labels = told_apart({one.omen: names.mutator(one.omen) for one in result.ranking})
    page = Page(
        names.title(result),
        f"each omen against none, {counted(result.fights, 'fight')} each on the same seeds, "
        f"seed {result.seed}",
        answer=f"No omen clearly makes the {metric.name} worse.",
    )
    hardest = result.ranking[0]
    if hardest.verdict_on(metric) in CLEAR and metric.sign * hardest.gap(metric).value < 0:
        change = in_points(hardest.gap(metric), f" of {metric.name}")
        page.answer = f"The hardest omen is {labels[hardest.omen]}: {change}."
    rows = [
        [labels[one.omen], points(one.gap(metric).value), points_range(one.gap(metric).interval)]
        for one in result.ranking
    ]
    heading = "Omen, over all bosses" if result.bosses[1:] else "Omen"
    page.blocks = [Table([heading, f"Change in {metric.name}", "95% interval"], rows)]
    if result.bosses[1:]:
        page.blocks += _grid(result, labels, names)
        key = "* marks a change whose 95% interval leaves out 0, as one in twenty does by luck."
        page.blocks.append(Note(f"{key} A boss never gets an omen that has a dash."))
    named = [(labels[one.omen], one) for one in result.ranking]
    page.chart = differences_chart("Against no omen", named, metric)
    return page


def _grid(result: OmenTable, labels: dict[str, str], names: Names) -> Iterator[Table]:
    metric, places = result.metric, names.places(boss.encounter for boss in result.bosses)
    for start in range(0, len(result.bosses), _COLUMNS):
        bosses = result.bosses[start : start + _COLUMNS]
        rows = [["No omen", *(f"{whole_percent(boss.figure(metric).value)}" for boss in bosses)]]
        rows += [
            [label, *(_cell(boss, omen, metric) for boss in bosses)]
            for omen, label in labels.items()
        ]
        yield Table([capitalized(metric.name), *(places[boss.encounter] for boss in bosses)], rows)


def _cell(boss: BossUnderOmens, omen: str, metric: Metric) -> str:
    if (under := boss.omens.get(omen)) is None:
        return "-"
    star = "*" if under.verdict_on(metric) in CLEAR else ""
    return f"{star}{100 * under.gap(metric).value:+z.0f}"
