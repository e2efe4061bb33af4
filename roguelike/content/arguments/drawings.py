"""Rows of characters that are written as one text."""

from typing import Annotated

from pydantic import AfterValidator

from roguelike.engine.core.limits import MAX_ARENA_SIDE

MAX_PATTERN_SIDE = 41
CENTRE = "@"
_BLANK = ". "


def rows_of(text: str) -> list[str]:
    """Split a drawing, without the blank lines around it and the spaces that end its rows."""
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n").split("\n")


def _pattern(text: str) -> str:
    rows = rows_of(text)
    if max(len(rows), *map(len, rows)) > MAX_PATTERN_SIDE:
        raise ValueError(f"A pattern can be at most {MAX_PATTERN_SIDE} by {MAX_PATTERN_SIDE}.")
    if text.count(CENTRE) != 1:
        raise ValueError(f"A pattern has one `{CENTRE}` for its centre, and `x` for each cell.")
    return text


def _rectangle(text: str) -> str:
    rows = rows_of(text)
    if max(len(rows), *map(len, rows)) > MAX_ARENA_SIDE:
        raise ValueError(f"A map can be at most {MAX_ARENA_SIDE} by {MAX_ARENA_SIDE}.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or not row:
            raise ValueError(f"The map is ragged: row {number} is {len(row)} long.")
    return text


PatternText = Annotated[str, AfterValidator(_pattern)]
MapText = Annotated[str, AfterValidator(_rectangle)]


def offsets_in(pattern: str) -> list[tuple[int, int]]:
    """List the cells of a pattern, as how far each is across and down from its centre."""
    cells = [(x, y, char) for y, row in enumerate(rows_of(pattern)) for x, char in enumerate(row)]
    left, top = next((x, y) for x, y, char in cells if char == CENTRE)
    return [(x - left, y - top) for x, y, char in cells if char not in CENTRE + _BLANK]
