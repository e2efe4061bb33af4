"""The page of `tune`."""

from collections.abc import Iterator
from dataclasses import replace

import yaml

from roguelike.lab.experiments.axes import number_of
from roguelike.lab.experiments.tuning_result import Tuning, TuningOfEach
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Bars, Block, Curves, Facts, Note, Page, Series, Snippet, Table
from roguelike.lab.report.pages.batch import band_verdict, figure_facts
from roguelike.lab.report.pages.matrix import extremes, series_of
from roguelike.lab.report.pages.sweep import Lines, curves, points_table, value_text
from roguelike.lab.results.rates import Figures
from roguelike.lab.stats.formatting import band_text, percent, percent_range
from roguelike.lab.stats.metrics import HP_LOST, Metric
from roguelike.wording import capitalized, counted

_OPENINGS = {
    "found": "Set",
    "nearest": "No value meets the target. The nearest sets",
    "unconfirmed": "Not confirmed. The best so far sets",
    "out_of_reach": "The target is out of reach. The nearest sets",
}
_STATUSES = {"found": "on target", "out_of_reach": "out of reach"}


def tune_page(result: Tuning, names: Names) -> Page:
    """Lay out the values, their win rates, the patch and the search."""
    heroes, metric = result.heroes, result.metric
    article = "an" if metric == HP_LOST else "a"
    goal = band_text(result.band) if result.band else f"{100 * result.target:g}%"
    page = Page(
        names.title(result, [each.hero for each in heroes]),
        f"tuning for {article} {metric.name} of {goal}, seed {result.seed}",
    )
    if result.peers:
        peers = ", ".join(names.places(result.peers).values())
        page.blocks.append(Facts([("Target", f"{goal}, as measured for its peers: {peers}")]))
    if isinstance(result, TuningOfEach):
        _lay_out_each_hero(page, result, names)
    else:
        _lay_out_one_search(page, result, names)
    page.blocks += [Note(text, warning=True) for text in result.warnings]
    # Where each hero has a search, the patch already leaves out those that failed.
    if result.patch and not (result.points and result.status == "out_of_reach"):
        patch = {"patch": result.patch}
        text = yaml.safe_dump(patch, allow_unicode=True, width=2000, sort_keys=False)
        page.blocks.append(Snippet("To keep it, paste this into a mod", text.rstrip()))
    return page


def _lay_out_one_search(page: Page, result: Tuning, names: Names) -> None:
    heroes, metric = result.heroes, result.metric
    labels = [names.hero(each.hero) for each in heroes]
    paths = names.values(result.paths, result.encounter)
    values = zip(paths, result.patch.values(), strict=True)
    settings = " and ".join(f"{name} to {value}" for name, value in values)
    outcome = extremes(heroes or [result], labels, metric=metric)
    page.answer = f"{_OPENINGS[result.status]} {settings}.\n{outcome}"
    page.chart = _curves(result, paths, labels)
    page.blocks.append(Facts(list(_facts(result, names))))
    if heroes:
        page.blocks.append(_heroes_table(result, labels))
    tried = result.points
    rows = [", ".join(value_text(point, at) for at in range(len(paths))) for point in tried]
    heading = f"Tried: {', '.join(paths)}"
    fights = f"{names.unit(result).title()}s", [point.fights for point in tried]
    table = points_table(heading, rows, tried, fights, metric)
    columns = ["Fitted", *(percent(point.fitted) for point in tried)]
    headings, *cells = (
        [*row, cell] for row, cell in zip([table.headings, *table.rows], columns, strict=True)
    )
    page.blocks.append(replace(table, headings=headings, rows=cells, detail=True))


def _curves(result: Tuning, paths: list[str], heroes: list[str]) -> Curves | None:
    tried = result.points
    lines: Lines = {hero: [point.heroes[at] for point in tried] for at, hero in enumerate(heroes)}
    name = f"{paths[0]}, with the others in step" if paths[1:] else paths[0]
    chart = curves(name, tried, lines or {"measured": tried}, result.metric)
    if chart is None:
        return None
    in_order = sorted(tried, key=lambda point: number_of(point.labels[0]) or 0)
    series = [*chart.series, Series("fitted curve", [point.fitted for point in in_order], [])]
    target = None if result.band else result.target
    return replace(chart, series=series, band=result.band, target=target)


def _facts(result: Tuning, names: Names) -> Iterator[tuple[str, str]]:
    heroes, metric = result.heroes, result.metric
    yield from figure_facts(result, metric, "Mean rate" if heroes else "Win rate")
    fights = counted(sum(point.fights for point in result.points), names.unit(result))
    yield "Search", f"one curve through {fights} at {counted(len(result.points), 'value')}"
    if result.confirmation_seed is None:
        return
    count = min(each.fights for each in heroes or [result])
    fresh = f"on {counted(count, f'fresh {names.unit(result)}')}{' each' if heroes else ''}"
    fresh += f", seed {result.confirmation_seed}"
    if band := result.band:
        intervals = [each.figure(metric).interval for each in heroes or [result]]
        holds = all(band[0] <= low and high <= band[1] for low, high in intervals)
        doubt = "; an interval reaches outside the band"
    else:
        low, high = result.figure(metric).interval
        holds = low <= result.target <= high
        doubt = ", whose interval excludes the target"
    is_confirmed = holds and result.status == "found"
    yield "Confirmed" if is_confirmed else "Measured", fresh if holds else f"{fresh}{doubt}"


def _cells(result: Figures, metric: Metric) -> list[str]:
    return [percent(result.figure(metric).value), percent_range(result.figure(metric).interval)]


def _heroes_table(result: Tuning, labels: list[str]) -> Table:
    band, metric = result.band, result.metric
    rows = [
        [
            label,
            *_cells(hero, metric),
            *([band_verdict(hero.figure(metric), band)] if band else []),
        ]
        for label, hero in zip(labels, result.heroes, strict=True)
    ]
    headings = ["Hero", capitalized(metric.name), "95% interval", *(["Band"] if band else [])]
    return Table(headings, rows, worded=bool(band))


def _lay_out_each_hero(page: Page, result: TuningOfEach, names: Names) -> None:
    heroes, metric = result.heroes, result.metric
    title = capitalized(metric.name)
    labels = [names.hero(each.hero) for each in heroes]
    own = f".heroes.{heroes[0].hero}."
    paths = names.values([path.replace(own, ".") for path in heroes[0].paths], result.encounter)
    values = [", ".join(map(str, each.patch.values())) for each in heroes]
    reached = [
        f"{value} for {label}"
        for label, value, each in zip(labels, values, heroes, strict=True)
        if each.status != "out_of_reach"
    ]
    missed = [label for label, each in zip(labels, heroes, strict=True) if each.status != "found"]
    answer = [f"Set {' and '.join(paths)} to {'; '.join(reached)}."] if reached else []
    answer += [f"Not on target: {', '.join(missed)}."] if missed else []
    page.answer = "\n".join([*answer, extremes(heroes, labels, metric=metric)])
    series = [series_of("", heroes, metric)]
    page.chart = Bars(f"{title}, once tuned", labels, series, result.band, metric.name)
    rows = [
        [label, value, *_cells(each, metric), _STATUSES.get(each.status, each.status)]
        for label, value, each in zip(labels, values, heroes, strict=True)
    ]
    blocks: list[Block] = [Table(["Hero", "Value", title, "95% interval", ""], rows, worded=True)]
    for label, each in zip(labels, heroes, strict=True):
        if chart := _curves(each, paths, []):
            blocks.append(replace(chart, title=f"The search for {label}"))
    page.blocks += blocks
