"""Drawing a page's charts as SVG."""

import io
import re
import warnings
from typing import Any, Final

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from roguelike.content.errors import printable
from roguelike.lab.report.page import (
    ArenaMap,
    Bars,
    Chart,
    Curves,
    Estimates,
    Heat,
    Histogram,
    Series,
    Survival,
)

# Okabe and Ito's colours, which people with any kind of colour blindness can tell apart.
_COLORS: Final = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
_GREY: Final = "#8a8f98"
_LAYER_COLORS: Final = {"wins": _COLORS[0], "losses": _COLORS[1], "timeouts": _GREY}
_WIDTH: Final = 6.4
_MARKED_POINTS: Final = 40
_LETTERED_CELLS: Final = 4000
_LABELLED_CELLS: Final = 24
_LINE_LENGTH: Final = 66
"""About how many characters fit across a chart."""
_TAG: Final = re.compile(r"<[^>]+>")
_ID: Final = re.compile(r' id="|url\(#|href="#')
_STYLE: Final[Any] = {
    # Text stays text: the browser has the fonts, and a `$` in a mod starts no formula.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "svg.hashsalt": "the same ids in every run",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "axes.axisbelow": True,
    "grid.color": "#e6e8eb",
    "legend.frameon": False,
}


def draw(chart: Chart, number: int) -> str:
    """Give a chart's `<svg>` element. The number keeps its ids apart from those of the others."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # A glyph that the measuring font lacks, or a cramped layout, is no fault of the user's.
        warnings.simplefilter("ignore", UserWarning)
        figure = Figure(figsize=(_WIDTH, _height(chart)), layout="constrained")
        _plot(chart, figure.add_subplot())
        text = io.StringIO()
        blank = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", metadata=blank, transparent=True)
    svg = text.getvalue()
    # Matplotlib numbers its groups from 1 in each chart, and ids must be unique in a page.
    return _TAG.sub(lambda tag: _ID.sub(rf"\g<0>chart{number}-", tag[0]), svg[svg.index("<svg") :])


def _height(chart: Chart) -> float:
    match chart:
        case Estimates():
            return 0.9 + 0.26 * len(chart.names)
        case Bars():
            return 1.1 + len(chart.names) * (0.1 + 0.18 * len(chart.series))
        case Heat():
            return max(3.8, 0.9 + 0.26 * min(len(chart.rows), _LABELLED_CELLS))
        case ArenaMap():
            return min(6.0, max(1.6, 0.85 * _WIDTH * len(chart.walls) / len(chart.walls[0])))
        case Histogram():
            return 2.6
    return 3.8


def _plot(chart: Chart, axes: Axes) -> None:
    match chart:
        case Histogram():
            _plot_histogram(chart, axes)
        case Curves():
            _plot_curves(chart, axes)
        case Estimates():
            _plot_estimates(chart, axes)
        case Bars():
            _plot_bars(chart, axes)
        case Survival():
            _plot_survival(chart, axes)
        case Heat():
            _plot_heat(chart, axes)
        case ArenaMap():
            _plot_arena(chart, axes)


def _labels(texts: list[str]) -> list[str]:
    return [printable(text if len(text) <= 44 else f"{text[:41]}...") for text in texts]


def _plot_histogram(chart: Histogram, axes: Axes) -> None:
    below = np.zeros(len(next(iter(chart.layers.values()))))
    edges = chart.start + chart.width * np.arange(len(below))
    for name, counts in chart.layers.items():
        color = _LAYER_COLORS[name]
        axes.bar(edges, counts, 0.92 * chart.width, below, align="edge", label=name, color=color)
        below += counts
    axes.set(xlabel=chart.label, ylabel="fights")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=3, borderpad=0)


def _plot_curves(chart: Curves, axes: Axes) -> None:
    marker = "o" if len(chart.xs) <= _MARKED_POINTS else ""
    for index, series in enumerate(chart.series):
        color = _COLORS[index % len(_COLORS)]
        (label,) = _labels([series.name])
        if not series.intervals:
            axes.plot(chart.xs, series.values, ":", color=_GREY, label=label)
            continue
        axes.plot(chart.xs, series.values, color=color, label=label, marker=marker, markersize=3)
        low, high = zip(*series.intervals, strict=True)
        axes.fill_between(chart.xs, low, high, color=color, alpha=0.18, linewidth=0)
    if chart.target is not None:
        axes.axhline(chart.target, color=_COLORS[1], linestyle="--", linewidth=1)
    if chart.band is not None:
        axes.axhspan(*chart.band, color=_GREY, alpha=0.15, linewidth=0, label="target")
    if chart.ticks is not None:
        axes.set_xticks(chart.xs, _labels(chart.ticks))
    elif all(x == int(x) for x in chart.xs):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel=printable(chart.x_label), ylabel=chart.y_label)
    if chart.shares:
        top = _top(chart.series)
        axes.set_ylim(-0.02 * top, 1.02 * top)
        axes.yaxis.set_major_formatter(PercentFormatter(1.0))
    else:
        axes.set_ylim(bottom=min(0.0, axes.get_ylim()[0]))
    axes.grid()
    if len(chart.series) > 1 or chart.band is not None:
        _legend(axes)


def _top(lines: list[Series]) -> float:
    """Give where an axis of shares ends. The HP lost can pass 100%."""
    return max([1.0, *(high for series in lines for _, high in series.intervals)])


def _legend(axes: Axes) -> None:
    """Put the legend above the plot, in as many columns as fit."""
    widths = [len(label) + 6 for label in axes.get_legend_handles_labels()[1]]
    columns = max(1, len(widths) if sum(widths) <= _LINE_LENGTH else _LINE_LENGTH // max(widths))
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, borderpad=0)


def _plot_bars(chart: Bars, axes: Axes) -> None:
    rows = np.arange(len(chart.names))
    thickness = 0.75 / len(chart.series)
    for index, series in enumerate(chart.series):
        places = rows + thickness * (index - (len(chart.series) - 1) / 2)
        (label,) = _labels([series.name if len(chart.series) > 1 else ""])
        color = _COLORS[index % len(_COLORS)]
        axes.barh(places, series.values, 0.9 * thickness, color=color, alpha=0.8, label=label)
        low, high = zip(*series.intervals, strict=True)
        axes.hlines(places, low, high, color="black", linewidth=1)
    if chart.band is not None:
        axes.axvspan(*chart.band, color=_GREY, alpha=0.2, linewidth=0, zorder=0, label="intended")
    axes.set_yticks(rows, _labels(chart.names))
    axes.set(xlabel=f"{chart.label} (95% interval)", ylim=(len(rows) - 0.4, -0.6))
    axes.set_xlim(0, _top(chart.series))
    axes.xaxis.set_major_formatter(PercentFormatter(1.0))
    axes.grid(axis="x")
    if len(chart.series) > 1 or chart.band is not None:
        _legend(axes)


def _plot_survival(chart: Survival, axes: Axes) -> None:
    # Each stop has a stretch of its own, at the height of the runs that got past it.
    edges = np.arange(len(chart.stops) + 1)
    for index, series in enumerate(chart.series):
        color = _COLORS[index % len(_COLORS)]
        (label,) = _labels([series.name])
        xs, ys = [-0.5, *edges], [1.0, *series.values, series.values[-1]]
        axes.step(xs, ys, where="post", color=color, label=label, linewidth=2)
        # Side by side, so that one series does not hide another.
        middles = edges[:-1] + 0.5 + 0.6 * ((index + 0.5) / len(chart.series) - 0.5)
        low, high = zip(*series.intervals, strict=True)
        axes.vlines(middles, low, high, color=color, alpha=0.45, linewidth=1.5)
        axes.plot(middles, series.values, "o", color=color, markersize=4)
    labels = _labels(chart.stops)
    is_crowded = len(labels) * max(map(len, labels)) > _LINE_LENGTH
    slant: dict[str, Any] = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
    axes.set_xticks(edges[:-1] + 0.5, labels, **(slant if is_crowded else {}))
    axes.set(ylabel="runs not yet lost (95% interval)", xlim=(-0.5, edges[-1]), ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1.0))
    axes.grid(axis="y")
    if len(chart.series) > 1:
        _legend(axes)


def _plot_estimates(chart: Estimates, axes: Axes) -> None:
    rows = range(len(chart.names))
    low, high = zip(*chart.series.intervals, strict=True)
    axes.hlines(rows, low, high, color=_COLORS[0], linewidth=2)
    axes.plot(chart.series.values, rows, "o", color=_COLORS[0], markersize=5)
    axes.set_yticks(rows, _labels(chart.names))
    axes.set(xlabel=chart.label, ylim=(len(rows) - 0.4, -0.6))
    if chart.signed:
        axes.axvline(0.0, color=_GREY, linewidth=1)
        axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{round(100 * x, 6) + 0:g}"))
    else:
        axes.set_xlim(-0.02, 1.02)
        axes.xaxis.set_major_formatter(PercentFormatter(1.0))
    axes.grid()


def _plot_heat(chart: Heat, axes: Axes) -> None:
    rates = np.array(chart.rates, dtype=float)
    top = np.nanmax(rates, initial=1.0)
    axes.pcolormesh(rates, cmap="cividis", vmin=0.0, vmax=top)
    if len(chart.rows) <= _LABELLED_CELLS and len(chart.columns) <= 14:
        for row, column in np.argwhere(~np.isnan(rates)):
            rate = rates[row, column]
            color = "black" if rate > top / 2 else "white"
            axes.text(column + 0.5, row + 0.5, f"{rate:.0%}", ha="center", va="center", color=color)
    sides = ((axes.xaxis, chart.columns, 15), (axes.yaxis, chart.rows, _LABELLED_CELLS))
    for axis, names, most in sides:
        stride = 1 + len(names) // (most + 1)
        axis.set_ticks(np.arange(0.5, len(names), stride), _labels(names[::stride]))
    axes.set(xlabel=printable(chart.x_label), ylabel=printable(chart.y_label))
    axes.invert_yaxis()


def _plot_arena(chart: ArenaMap, axes: Axes) -> None:
    walls = np.array(chart.walls)
    counts = np.full(walls.shape, np.nan)
    for (x, y), count in chart.counts.items():
        counts[y, x] = count
    axes.imshow(walls, cmap=ListedColormap(["#f3f4f6", "#565c66"]), interpolation="none", vmin=0)
    heat = ListedColormap(matplotlib.colormaps["YlOrRd"](np.linspace(0.06, 0.85, 64)))
    image = axes.imshow(counts, cmap=heat, interpolation="none", vmin=0)
    axes.figure.colorbar(image, label=chart.label, shrink=0.8, ticks=MaxNLocator(5, integer=True))
    if walls.size <= _LETTERED_CELLS:
        size = min(12.0, 250 / max(walls.shape))
        for (x, y), glyph in chart.glyphs.items():
            if glyph != ".":
                axes.text(x, y, printable(glyph), ha="center", va="center", size=size, color="#333")
    axes.set_axis_off()
