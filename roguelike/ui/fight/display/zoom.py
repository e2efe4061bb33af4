"""Drawing the map with larger cells, on a screen that has the room."""

from typing import NamedTuple

import numpy as np

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Figure, Picture
from roguelike.ui.fight.display import marks
from roguelike.ui.fight.display.bodies import framed, signed_edge, state_sign
from roguelike.ui.fight.display.tiles import CELL, HAZE
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas


class CellSize(NamedTuple):
    """The columns and rows of one cell of the map."""

    columns: int
    rows: int


SMALL = CellSize(CELL, 1)
_LARGER = (CellSize(6, 3), CellSize(4, 2), CellSize(3, 2))
_PATTERNS = [ord(char) for char in (HAZE, marks.NEXT.hatch, marks.LATER.hatch, marks.LANDING)]


def largest_fit(picture: Picture, columns: int, rows: int) -> CellSize:
    """Choose the largest cells that show the whole arena, or all but its outer wall."""
    across, down = len(picture.ground[0]), len(picture.ground)
    for edge in (0, 2):
        for size in _LARGER:
            if (across - edge) * size.columns <= columns and (down - edge) * size.rows <= rows:
                return size
    return SMALL


def enlarge(small: Canvas, large: Canvas, size: CellSize, large_glyphs: bool) -> None:
    """Copy a map to a canvas that has as many cells, of a larger size."""
    large.bg[:] = small.bg[:, ::CELL].repeat(size.rows, 0).repeat(size.columns, 1)
    (_magnify if large_glyphs else _spread)(small, large, size)


def _magnify(small: Canvas, large: Canvas, size: CellSize) -> None:
    pairs = small.ch[:, ::CELL].astype(np.int64) << 32 | small.ch[:, 1::CELL]
    found, places = np.unique(pairs, return_inverse=True)
    faces = (
        glyphs.decode(pair >> 32) + glyphs.decode(pair & 0xFFFFFFFF) for pair in found.tolist()
    )
    blocks = np.array([glyphs.magnified(face, *size) for face in faces])
    large.ch[:] = blocks[places.reshape(pairs.shape)].swapaxes(1, 2).reshape(large.ch.shape)
    # A column that both glyphs share takes the colour of the first.
    source = (np.arange(large.width) * CELL) // size.columns
    large.fg[:] = small.fg[:, source].repeat(size.rows, 0)


def _spread(small: Canvas, large: Canvas, size: CellSize) -> None:
    """Keep a glyph and its sign together in the middle. What fills a cell still fills it."""
    glyph, sign = small.ch[:, ::CELL], small.ch[:, 1::CELL]
    by_sign = (glyph == sign) | np.isin(sign, _PATTERNS)
    fill = np.where(by_sign, sign, np.where(np.isin(glyph, _PATTERNS), glyph, glyphs.SPACE))
    ink = np.where(by_sign[..., None], small.fg[:, 1::CELL], small.fg[:, ::CELL])
    large.ch[:] = fill.repeat(size.rows, 0).repeat(size.columns, 1)
    large.fg[:] = ink.repeat(size.rows, 0).repeat(size.columns, 1)
    for column in range(CELL):
        at = np.s_[
            (size.rows - 1) // 2 :: size.rows, (size.columns - 1) // 2 + column :: size.columns
        ]
        large.ch[at], large.fg[at] = small.ch[:, column::CELL], small.fg[:, column::CELL]


def draw_figures(canvas: Canvas, picture: Picture, origin: Point, size: CellSize) -> None:
    """Make up for glyphs that stay small: frame each large body, and underline the others."""
    for figure in (*picture.figures, picture.hero):
        if figure.visible and figure.cells:
            x, y = figure.cells[0]
            place = (x - origin[0]) * size.columns, (y - origin[1]) * size.rows
            (_draw_body if figure.size > 1 else _draw_health)(canvas, figure, place, size)
    framed_cells = {cell for one in picture.figures if one.size > 1 for cell in one.body}
    for projectile in (one for one in picture.projectiles if one.cell in framed_cells):
        x = (projectile.cell[0] - origin[0]) * size.columns + (size.columns - 1) // 2
        y = (projectile.cell[1] - origin[1]) * size.rows + (size.rows - 1) // 2
        canvas.text(x, y, marks.projectile_face(projectile), palette.BRIGHT)


def _draw_body(canvas: Canvas, figure: Figure, place: tuple[int, int], size: CellSize) -> None:
    rows = framed(figure, figure.size * size.columns, figure.size * size.rows)
    x, top = place
    for y, row in enumerate(rows, top):
        shown = row[max(0, -x) : max(0, canvas.width - x)]
        canvas.text(x, y, shown, palette.legible(figure.color))
    for across, down in signed_edge(figure, figure.size * size.columns, len(rows)):
        if 0 <= x + across < canvas.width:
            canvas.text(x + across, top + down, state_sign(figure), palette.ACCENT)


def _draw_health(canvas: Canvas, figure: Figure, place: tuple[int, int], size: CellSize) -> None:
    x, y = place[0], place[1] + size.rows - 1
    if x >= 0 and y >= 0 and not figure.dormant:
        bar = canvas.region(x, y, size.columns, 1)
        filled = bar.filled(figure.hp / max(1, figure.max_hp))
        ink = palette.BAD if figure.hostile else palette.GOOD
        bar.text(0, 0, [("━" * filled, ink), ("─" * (bar.width - filled), palette.FAINT)])
