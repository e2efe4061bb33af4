"""Coloured text, measured and wrapped in columns of the screen."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

import wcwidth

from roguelike.ui.toolkit.palette import Color

Span = tuple[str, Color | None]
"""Some text and its colour. None stands for the colour that the whole is drawn in."""
Text = str | Sequence[str | Span]

_JOINERS = "\u200c\u200d"


def spans(text: Text) -> list[Span]:
    """Bring either form of text into the one."""
    if isinstance(text, str):
        return [(text, None)]
    return [(part, None) if isinstance(part, str) else part for part in text]


def plain(text: Text) -> str:
    """Drop the colours."""
    return "".join(words for words, _ in spans(text))


def clean(words: str) -> str:
    """Remove all that could steer a terminal: controls, direction marks, unassigned codes."""
    if words.isprintable():
        return words
    return "".join(
        " " if char.isspace() else char
        for char in words
        if char.isprintable() or char.isspace() or char in _JOINERS
    )


@lru_cache(maxsize=4096)
def clusters(words: str) -> tuple[tuple[str, int], ...]:
    """Split text into what a reader takes for characters, each with its 1 or 2 columns."""
    words = unicodedata.normalize("NFC", clean(words))
    measured = ((cluster, wcwidth.wcswidth(cluster)) for cluster in wcwidth.iter_graphemes(words))
    return tuple((cluster, min(columns, 2)) for cluster, columns in measured if columns > 0)


def width(text: Text) -> int:
    """Count the columns that text takes."""
    total = 0
    for words, _ in spans(text):
        simple = words.isascii() and words.isprintable()
        total += len(words) if simple else sum(columns for _, columns in clusters(words))
    return total


def pad(words: str, columns: int) -> str:
    """Add spaces up to a width."""
    return words + " " * (columns - width(words))


def range_text(low: int, high: int) -> str:
    """Write `3-5`, or one number if the ends are the same."""
    return f"{low}-{high}" if high > low else str(low)


def flow(parts: Iterable[Span], columns: int, gap: str = " ") -> list[list[Span]]:
    """Set parts in lines, breaking none that would fit on a line of its own."""
    lines: list[list[Span]] = []
    room = 0
    for part in parts:
        needed = width([part])
        if lines and needed + len(gap) <= room:
            lines[-1] += [(gap, part[1]), part]
            room -= needed + len(gap)
        else:
            lines += map(list, wrap([part], columns))
            room = columns - width(lines[-1])
    return lines


def wrap(text: Text, columns: int) -> list[tuple[Span, ...]]:
    """Break text into lines. A line that starts with spaces or a dash keeps that indent."""
    return list(_wrap(tuple(spans(text)), max(columns, 2)))


def rows_needed(paragraphs: Iterable[Text], columns: int) -> int:
    """Count the lines that some paragraphs break into."""
    return sum(len(wrap(text, columns)) for text in paragraphs)


@lru_cache(maxsize=2048)
def _wrap(parts: tuple[Span, ...], columns: int) -> tuple[tuple[Span, ...], ...]:
    paragraphs: list[list[Span]] = [[]]
    for words, color in parts:
        first, *others = words.split("\n")
        paragraphs[-1].append((clean(first), color))
        paragraphs += [[(clean(other), color)] for other in others]
    return tuple(line for paragraph in paragraphs for line in _wrap_paragraph(paragraph, columns))


def _wrap_paragraph(parts: list[Span], columns: int) -> list[tuple[Span, ...]]:
    if width(parts) <= columns:
        return [tuple(parts)]
    whole = plain(parts)
    colors = [color for words, color in parts for _ in words]
    indent = min(len(whole) - len(whole.lstrip(" -")), columns // 2)
    lines: list[tuple[Span, ...]] = []
    position = indent
    for line in wcwidth.wrap(whole[indent:], columns - indent):
        start = max(position, whole.find(line, position))
        position = start + len(line)
        runs = groupby(zip(line, colors[start:], strict=False), key=lambda pair: pair[1])
        margin = (" " * indent if lines else whole[:indent], colors[0])
        lines.append((margin, *(("".join(char for char, _ in run), ink) for ink, run in runs)))
    return lines or [()]
