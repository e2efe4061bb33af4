"""A result as people read it. The terminal and the HTML report both draw these blocks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from roguelike.lab.stats.intervals import Estimate, Interval


@dataclass
class Facts:
    """Labelled lines."""

    lines: list[tuple[str, str]]


@dataclass
class Note:
    """A sentence or two."""

    text: str
    warning: bool = False


@dataclass
class Snippet:
    """Text to copy as it is, under a line that says what it is for."""

    caption: str
    text: str


@dataclass
class Table:
    """Rows of text. The first column names the row, and the first heading names the table."""

    headings: list[str]
    rows: list[list[str]]
    bars: list[float] | None = None
    """For each row, a bar's length from 0 to 1."""
    worded: bool = False
    """Whether the last column holds words rather than figures."""
    detail: bool = False
    """Whether a report puts it after the charts."""
    groups: dict[int, str] = field(default_factory=dict)
    """Headings within the table, by the index of the row that each stands above."""


@dataclass
class Histogram:
    """Counts in bins of equal width, with one layer for each kind of result."""

    title: str
    label: str
    start: int
    width: int
    layers: dict[str, list[int]]


@dataclass
class Series:
    """A line through points, each with an interval."""

    name: str
    values: Sequence[float]
    intervals: Sequence[Interval]

    @classmethod
    def of(cls, name: str, points: Sequence[Estimate]) -> Self:
        """Make one from measured figures."""
        return cls(name, [each.value for each in points], [each.interval for each in points])


@dataclass
class Curves:
    """Lines over one axis. Shares get an axis from 0 to at least 1."""

    title: str
    x_label: str
    y_label: str
    xs: Sequence[float]
    series: list[Series]
    ticks: list[str] | None = None
    """What to call the `xs`, if they are not plain numbers."""
    target: float | None = None
    band: Interval | None = None
    shares: bool = True


@dataclass
class Estimates:
    """Named shares, or differences of shares, each with an interval."""

    title: str
    label: str
    names: list[str]
    series: Series
    signed: bool = False


@dataclass
class Bars:
    """Shares for things that have no order. Each name has a bar for each series."""

    title: str
    names: list[str]
    series: list[Series]
    band: Interval | None = None
    label: str = "win rate"


@dataclass
class Survival:
    """The share of runs that are not yet lost, after each stop of a route."""

    title: str
    stops: list[str]
    series: list[Series]


@dataclass
class Heat:
    """A share, such as a win rate, for each pair of values."""

    title: str
    x_label: str
    y_label: str
    columns: list[str]
    rows: list[str]
    rates: list[list[float | None]]


@dataclass
class ArenaMap:
    """Counts on the cells of an arena."""

    title: str
    walls: list[list[bool]]
    glyphs: dict[tuple[int, int], str]
    counts: Mapping[tuple[int, int], int]
    label: str
    """What is counted."""


Chart = Histogram | Curves | Estimates | Bars | Survival | Heat | ArenaMap
Block = Facts | Note | Snippet | Table | Chart


@dataclass
class Page:
    """A title and blocks. The terminal leaves out the charts that it cannot draw."""

    title: str
    subtitle: str
    blocks: list[Block] = field(default_factory=list)
    answer: str = ""
    """What the reader came for, in a sentence or two. It goes before the blocks."""
    chart: Chart | None = None
    """The chart that shows the answer. A report puts it first, and the others after the blocks."""
