"""Drawing a page of the lab's results in the terminal."""

import sys

from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from roguelike.content.errors import printable
from roguelike.lab.report.page import Block, Facts, Histogram, Note, Page, Snippet, Table

_WIDEST_BAR = 16
_NARROWEST_BAR = 6
_GAP = 2
_NAME_WIDTH = 26
"""The least for a table's first column, so that short tables line up."""
_EIGHTHS = " ▏▎▍▌▋▊▉"
_HEIGHTS = " ▁▂▃▄▅▆▇█"
_ASCII_HEIGHTS = " .,:;+*%#"
_PIPE_WIDTH = 120
_KEPT = 5
"""Lines of the screen that the answer, the pace and the prompt take."""


class Printer:
    """Writes pages to standard output. Text is never read as markup."""

    def __init__(self) -> None:
        width = None if sys.stdout.isatty() else _PIPE_WIDTH
        self._console = Console(width=width, highlight=False)
        self._ascii = self._console.options.ascii_only
        self._lines = 0
        """How many have been printed since the answer."""

    def print_page(self, page: Page) -> None:
        """Draw a page, without the charts that need a picture."""
        blocks = page.blocks
        if self._console.is_terminal:
            # A screen keeps what came last, so there the details go first.
            details = [block for block in blocks if isinstance(block, Table) and block.detail]
            blocks = [block for block in blocks if block not in details]
            for table in details:
                self._print(self._table(table))
                self._console.print()
        self._print(self._text(page.title, "bold"))
        self._print(self._text(page.subtitle, "dim"))
        if page.answer:
            self._console.print()
            self._print(self._text(page.answer, "bold"))
        self._lines = 0
        previous: Block | None = None
        for block in blocks:
            drawn = self._draw(block)
            if drawn is None:
                continue
            if not (isinstance(block, Histogram) and isinstance(previous, Histogram)):
                self._console.print()
            self._lines += 1
            self._print(drawn)
            previous = block
        if page.answer and self._console.is_terminal and self._lines > self._console.height - _KEPT:
            # The answer has scrolled off the screen by now.
            self._console.print()
            self._print(self._text(page.answer, "bold"))

    def _print(self, drawn: Grid | Text) -> None:
        """Print with no padding at the ends of lines, which would wrap and clutter files."""
        if isinstance(drawn, Text) and drawn.no_wrap:
            self._lines += len(drawn.plain.splitlines())
            self._console.print(drawn, soft_wrap=True)
            return
        for line in self._console.render_lines(drawn, pad=False):
            self._lines += 1
            text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            self._console.print(text, soft_wrap=True)

    def _text(self, text: str, style: str = "") -> Text:
        return Text(printable(text), style)

    def _draw(self, block: Block) -> Grid | Text | None:
        match block:
            case Facts(lines):
                return self._facts(lines)
            case Note(text, warning):
                note = self._text(f"Warning: {text}", "yellow") if warning else self._text(text)
                note.no_wrap = "`bossrush " in text
                return note
            case Snippet(caption, text):
                # A line break would spoil a command or a patch that is copied.
                return Text(printable(f"{caption}:\n\n{text}"), no_wrap=True)
            case Table():
                return self._table(block)
            case Histogram():
                return self._histogram(block)
        return None

    def _facts(self, lines: list[tuple[str, str]]) -> Grid:
        grid = Grid.grid(padding=(0, 2))
        grid.add_column(style="bold", min_width=9)
        grid.add_column(overflow="fold")
        for label, text in lines:
            grid.add_row(self._text(label), self._text(text))
        return grid

    def _table(self, table: Table) -> Grid:
        grid = Grid(box=None, pad_edge=False, header_style="bold")
        last = len(table.headings) - 1
        for index, heading in enumerate(table.headings):
            is_text = index == 0 or (table.worded and index == last)
            grid.add_column(
                self._text(heading),
                justify="left" if is_text else "right",
                overflow="fold",
                no_wrap=not is_text,
                min_width=_NAME_WIDTH if index == 0 and last < 4 else None,
            )
        width = self._bar_width(table)
        bars = [self._bar(share, width) for share in table.bars or []]
        if bars:
            grid.add_column(style="cyan", width=width, no_wrap=True)
        for index, row in enumerate(table.rows):
            if index in table.groups:
                grid.add_row(self._text(table.groups[index], "cyan"))
            name = f"  {row[0]}" if table.groups else row[0]
            grid.add_row(*map(self._text, [name, *row[1:]]), *bars[index : index + 1])
        return grid

    def _bar_width(self, table: Table) -> int:
        """Shrink the bars to fit, since a cropped bar would mislead."""
        columns = zip(table.headings, *table.rows, strict=True)
        names, *figures = (max(map(len, column)) + _GAP for column in columns)
        spare = self._console.width - max(names, _NAME_WIDTH + _GAP) - sum(figures)
        return max(_NARROWEST_BAR, min(_WIDEST_BAR, spare))

    def _bar(self, share: float, width: int) -> Text:
        whole, part = divmod(round(min(share, 1.0) * width * 8), 8)
        return Text("#" * whole if self._ascii else ("█" * whole + _EIGHTHS[part]).rstrip())

    def _histogram(self, histogram: Histogram) -> Text:
        counts = [sum(column) for column in zip(*histogram.layers.values(), strict=True)]
        heights = _ASCII_HEIGHTS if self._ascii else _HEIGHTS
        end = histogram.start + histogram.width * len(counts)
        return Text.assemble(
            (f"{histogram.title:<16}", "bold"),
            f"{histogram.start:>4} ",
            ("".join(heights[-(-8 * count // max(counts))] for count in counts), "cyan"),
            f" {end} {histogram.label}",
        )
