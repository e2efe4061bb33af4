"""The pad beside the map: what each of the eight steps, and waiting, would cost and hit."""

from collections.abc import Mapping
from typing import NamedTuple

from roguelike.engine.core.geometry import Point
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.inputs import key_label
from roguelike.ui.toolkit.palette import Color
from roguelike.ui.toolkit.text import Span, Text, width

_SQUARE_COLUMNS = 6
_SQUARE_ROWS = 2
COLUMNS = 3 * _SQUARE_COLUMNS + 2
ROWS = 3 * _SQUARE_ROWS + 3
"""With its title."""
KILL = "✗"
_NO_DAMAGE = "*"
HITS = "hit"
"""On the map, the label of a safe step that hits."""


class Struck(NamedTuple):
    """What a choice does to one creature."""

    glyph: str
    damage: int
    kills: bool
    certain: bool
    """If not, `damage` is the least that it takes."""
    hostile: bool
    double: bool = False
    """Whether the player takes it for a double."""


class Square(NamedTuple):
    """One choice on the pad."""

    key: str
    verdict: str
    """In up to six columns, such as `safe` or `-8`."""
    paper: Color | None
    """The background of a choice that does the hero harm."""
    struck: tuple[Struck, ...] = ()


class Pad(NamedTuple):
    """The choices by their offset. One that is left out would be refused."""

    title: str
    squares: Mapping[Point, Square]
    chosen: Point | None = None
    legend: str = ""
    """What the costs in brackets are paid from."""


def draw_pad(canvas: Canvas, pad: Pad) -> None:
    """Draw the choices as they lie round the hero. A click on one presses its key."""
    canvas.rule(0, pad.title)
    across = "┼".join(["─" * _SQUARE_COLUMNS] * 3)
    down = "│".join([" " * _SQUARE_COLUMNS] * 3)
    for y in range(1, ROWS):
        canvas.text(0, y, down if y % (_SQUARE_ROWS + 1) else across, palette.FAINT)
    if pad.legend:
        canvas.text(1, 2 * (_SQUARE_ROWS + 1), f" ( ) is {pad.legend} ", palette.INFO)
    for offset, square in pad.squares.items():
        x, y = (offset[0] + 1) * (_SQUARE_COLUMNS + 1), (offset[1] + 1) * (_SQUARE_ROWS + 1) + 1
        _draw_square(canvas.region(x, y, _SQUARE_COLUMNS, _SQUARE_ROWS), offset, square, pad)


def _draw_square(canvas: Canvas, offset: Point, square: Square, pad: Pad) -> None:
    if square.paper is not None:
        canvas.fill(square.paper)
    if offset == pad.chosen:
        canvas.region(0, 0, 1).fill(palette.SELECTED)
    label = key_label(square.key)
    label = label if width(label) == 1 else ARROWS.get(offset, "·")
    harmful = square.paper is not None
    # A key would run into a word, but not into a figure.
    gap = int(square.verdict[:1].isalpha())
    if width(square.verdict) + gap < canvas.width:
        canvas.text(0, 0, label, palette.TEXT if harmful else palette.DIM)
    canvas.text_right(0, square.verdict, palette.BRIGHT if harmful else palette.GOOD)
    canvas.text_right(1, struck_text(square.struck, canvas.width), palette.BRIGHT)
    for y in range(canvas.height if square.key else 0):
        canvas.button(0, y, canvas.width, square.key)


def struck_text(struck: tuple[Struck, ...], columns: int) -> Text:
    """Give each creature's glyph with its damage or its death. If too long, give less."""
    if any(one.double for one in struck):
        return [("double", palette.BAD)]
    each = [_span(one.glyph, [one]) for one in struck]
    sides = ([one for one in struck if one.hostile == hostile] for hostile in (True, False))
    sums = [_span("+" if side[0].hostile else "", side) for side in sides if side]
    # The first is the boss, if that is hit. Harm to an ally is never left out.
    others = _deaths(sum(one.kills for one in struck[1:])) or "…"
    first = [*each[:1], (others, palette.ACCENT)] if all(one.hostile for one in struck) else sums
    for spans in (each, first, sums):
        spaced = [part for span in spans for part in ((" ", None), span)][1:]
        if width(spaced) <= columns:
            return spaced
    return sums


def _deaths(kills: int) -> str:
    return KILL * kills if kills <= 2 else f"{KILL}{kills}"


def _span(glyph: str, struck: list[Struck]) -> Span:
    damage = sum(one.damage for one in struck if not one.kills)
    amount = "" if not damage else str(damage) if struck[0].hostile else f"-{damage}"
    doubt = "" if all(one.certain for one in struck) else "?"
    deaths = _deaths(sum(one.kills for one in struck))
    return f"{glyph}{amount + deaths + doubt or _NO_DAMAGE}", palette.ACCENT if struck[
        0
    ].hostile else palette.BAD
