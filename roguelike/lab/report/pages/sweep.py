"""The page of `sweep --vary`, and the chart and table of values that `tune` shares."""

from collections.abc import Iterator, Mapping, Sequence

from roguelike.lab.experiments.axes import number_of
from roguelike.lab.experiments.sweep import Sweep, SweepPoint, Tried
from roguelike.lab.report.names import Names, in_words, told_apart
from roguelike.lab.report.page import Bars, Block, Curves, Heat, Note, Page, Table
from roguelike.lab.report.pages.matrix import bars_of, extremes, fights_each, series_of
from roguelike.lab.results.rates import Figures, Rates
from roguelike.lab.stats.formatting import percent, percent_range
from roguelike.lab.stats.intervals import margin
from roguelike.lab.stats.metrics import HP_LOST, WIN_RATE, Metric
from roguelike.wording import capitalized

Lines = Mapping[str, Sequence[Figures]]
"""The figures along the first path, for each hero or each value of a second path."""
_MOST_LINES = 7
"""Beyond this, colours repeat and a map reads better."""
_SECTIONS_OF_VALUES = {"item": "items", "enchantment": "enchantments", "buff": "buffs"}


def value_text(point: Tried, which: int = 0) -> str:
    """Write a point's value as it was asked for, and a factor with what it came to."""
    label, value = point.labels[which], point.values[which]
    return label if label == value or len(value) > 12 else f"{label} ({value})"


def _named_value(point: Tried, which: int, path: str, names: Names) -> str:
    """Write a value, or name the thing whose id it is."""
    text = value_text(point, which)
    if not text.isidentifier() or number_of(text) is not None:
        return text
    section = _SECTIONS_OF_VALUES.get(path.rpartition(".")[2])
    return in_words(text) if section is None else names.of(f"{section}.{text.casefold()}")


def _numbers(line: Sequence[Tried]) -> list[float] | None:
    """Give each point's place on a scale, if the values are numbers of one kind."""
    labels = [point.labels[0] for point in line]
    numbers = [number for number in map(number_of, labels) if number is not None]
    if len(numbers) < len(labels) or len({label.startswith("x") for label in labels}) > 1:
        return None
    return [100 * number if labels[0].endswith("%") else number for number in numbers]


def curves(name: str, longest: Sequence[Tried], lines: Lines, metric: Metric) -> Curves | None:
    """Chart the figures over the first path, unless its values have no order."""
    xs = _numbers(longest)
    if xs is None:
        return None
    label = longest[0].labels[0]
    unit = " (factor)" if label.startswith("x") else " (%)" if label.endswith("%") else ""
    order = sorted(range(len(xs)), key=xs.__getitem__)
    # A line that Ctrl-C cut short is left out.
    series = [
        series_of(key, [line[index] for index in order], metric)
        for key, line in lines.items()
        if len(line) == len(longest)
    ]
    y_label = f"{metric.name} (95% interval)"
    return Curves(capitalized(metric.name), f"{name}{unit}", y_label, sorted(xs), series)


def points_table(
    heading: str,
    labels: Sequence[str],
    tried: Sequence[Rates],
    column: tuple[str, Sequence[int]],
    metric: Metric,
) -> Table:
    """List both metrics for each value tried, with one further column: a heading and counts."""
    other = WIN_RATE if metric == HP_LOST else HP_LOST
    rows = [
        [
            label,
            f"{cell:,}",
            percent(point.figure(other).value),
            f"{point.timeouts:,}",
            percent_range(point.figure(metric).interval),
            percent(point.figure(metric).value),
        ]
        for label, cell, point in zip(labels, column[1], tried, strict=True)
    ]
    headings = [capitalized(heading), column[0], capitalized(other.name), "Timeouts"]
    headings += ["95% interval", capitalized(metric.name)]
    return Table(headings, rows, bars_of(tried, metric))


def sweep_page(results: Sequence[Sweep], names: Names) -> Page:
    """Lay out a sweep of one path, of two, or of one for several heroes."""
    first = results[0]
    metric = HP_LOST if all(result.metric == HP_LOST for result in results) else WIN_RATE
    title = capitalized(metric.name)
    path, *second = first.paths
    if any(result.paths != first.paths for result in results):
        # A `par.` path that led to the own par of some heroes.
        path = path.replace(f".heroes.{first.hero}.", ".")
    down, *named = names.values([path, *second], first.encounter)
    across = named[0] if second else "hero"
    lines = _lines(results, names)
    longest = max(lines.values(), key=len)
    is_single = len(lines) == 1 and not second
    if is_single and _numbers(longest) is None:
        longest.sort(key=lambda point: -metric.sign * point.figure(metric).value)
    labels = [_named_value(point, 0, path, names) for point in longest]

    tried = [point for line in lines.values() for point in line]
    where = [
        label if is_single else f"{label}, {key}"
        for key, line in lines.items()
        for label in labels[: len(line)]
    ]
    warnings = dict.fromkeys(text for result in results for text in result.warnings)
    varying = f"{down} and {across} vary" if second else f"{down} varies"
    size = fights_each([point.fights for point in tried], names.unit(first))
    page = Page(
        names.title(first, [result.hero for result in results]),
        f"{size} on the same seeds, seed {first.seed}",
        [Note(text, warning=True) for text in warnings],
        extremes(tried, where, f"As {varying}, the", metric),
    )
    whole = [
        series_of(key, line, metric) for key, line in lines.items() if len(line) == len(longest)
    ]
    page.chart = curves(down, longest, lines, metric) or Bars(
        f"{title}, by {down}", labels, whole, label=metric.name
    )
    if is_single:
        turns = [point.median_length for point in longest]
        page.blocks.append(points_table(down, labels, longest, ("Turns", turns), metric))
        return page
    rates = [
        [line[row].figure(metric).value if row < len(line) else None for line in lines.values()]
        for row in range(len(labels))
    ]
    heat = Heat(f"{title}, as a map", across, down, list(lines), labels, rates)
    page.blocks += _grid(heat, title, max(margin(point.figure(metric).interval) for point in tried))
    if len(lines) > _MOST_LINES:
        page.chart = heat
    elif second:
        page.blocks.append(heat)
    return page


def _lines(results: Sequence[Sweep], names: Names) -> dict[str, list[SweepPoint]]:
    _, *second = results[0].paths
    if not second:
        return {names.hero(result.hero): list(result.points) for result in results}
    lines: dict[str, list[SweepPoint]] = {}
    for point in results[0].points:
        lines.setdefault(point.labels[1], []).append(point)
    named = {label: _named_value(line[0], 1, second[0], names) for label, line in lines.items()}
    return {name: lines[label] for label, name in told_apart(named).items()}


def _grid(heat: Heat, title: str, widest: float) -> Iterator[Block]:
    yield Note(f"{title} by {heat.y_label} (down) and {heat.x_label} (across).")
    yield Table(
        [capitalized(heat.y_label), *heat.columns],
        [
            [label, *("" if rate is None else percent(rate) for rate in row)]
            for label, row in zip(heat.rows, heat.rates, strict=True)
        ],
    )
    yield Note(f"The widest 95% interval reaches {100 * widest:.1f} points either way.")
