"""The map: a scrolling view of the arena and all that is on it."""

from collections.abc import Iterable

import numpy as np

from roguelike.engine.core.geometry import Point, heading
from roguelike.game.frames.picture import Appearance, Figure, Picture
from roguelike.ui.fight.display import tiles
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.bodies import body_faces
from roguelike.ui.fight.display.tiles import CELL, Tiles
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Mouse
from roguelike.ui.toolkit.palette import Color

ARROWS = dict(
    zip(
        ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
        "↑↗→↘↓↙←↖",
        strict=True,
    )
)
_CURSOR: Color = (232, 232, 232)


class MapView:
    """Follows the hero, or a cursor that leaves the view."""

    def __init__(self) -> None:
        self._tiles: Tiles | None = None
        self._laid: object = None
        self._framed: object = None
        self._origin = (0, 0)
        """The map cell at the top left corner. It is negative when the arena is smaller."""
        self._rect = Rect()
        self._canvas = Canvas.blank(1, 1)

    def cell_at(self, mouse: Mouse) -> Point | None:
        """Give the cell under the mouse, which may be outside the arena."""
        place = self._rect.locate(mouse)
        return place and (self._origin[0] + place[0] // CELL, self._origin[1] + place[1])

    def draw(self, canvas: Canvas, picture: Picture, cursor: Point | None) -> None:
        """Draw a picture, scrolled so that the cursor is in view."""
        self._canvas = canvas.region(0, 0, canvas.width // CELL * CELL)
        self._rect = self._canvas.rect
        self._scroll(picture, cursor)
        self._draw_terrain(picture)
        signs = self._draw_gases(picture)
        for patch in picture.items:
            for cell in patch.cells:
                self._put(cell, 0, patch.look.glyph, palette.legible(patch.look.color))
        for layer in picture.projectiles:
            for cell in layer.cells:
                self._put(cell, 0, layer.look.glyph, palette.legible(layer.look.color))
        for figure in sorted((*picture.figures, picture.hero), key=lambda each: each.visible):
            self._draw_figure(picture, figure, signs)
        facing = {figure.cells[0] for figure in picture.figures if figure.facing and figure.cells}
        facing |= {cell for figure in picture.figures if figure.size > 1 for cell in figure.body}
        for cell, turns in _threats(picture).items():
            self.light(cell, palette.DANGER)
            if cell not in facing:
                self._put(cell, 1, "!" if turns <= 1 else str(min(turns, 9)), palette.DANGER_SIGN)
        self._point_off_screen(picture)

    def _scroll(self, picture: Picture, cursor: Point | None) -> None:
        view = (self._rect.width // CELL, self._rect.height)
        arena = (len(picture.ground[0]), len(picture.ground))
        hero = picture.hero.cell or (0, 0)
        # While there is a cursor the view keeps still, or it would slide away under the mouse.
        still = cursor is not None and self._framed == (hero, view)
        self._framed = (hero, view)
        origin = []
        for axis in (0, 1):
            first = self._origin[axis] if still else hero[axis] - view[axis] // 2
            if cursor is not None:
                first = max(min(first, cursor[axis]), cursor[axis] - view[axis] + 1)
            spare = arena[axis] - view[axis]
            origin.append(-(-spare // 2) if spare <= 0 else max(0, min(first, spare)))
        self._origin = (origin[0], origin[1])

    def _draw_terrain(self, picture: Picture) -> None:
        if self._tiles is None or self._laid != (picture.terrain, picture.ground):
            self._tiles, self._laid = tiles.lay_tiles(picture), (picture.terrain, picture.ground)
        left, top = self._origin[0] * CELL, self._origin[1]
        rows, columns = self._tiles.ch.shape
        area = self._canvas.region(max(0, -left), max(0, -top), columns, rows)
        left, top = max(0, left), max(0, top)
        part = np.s_[top : top + area.height, left : left + area.width]
        digits = np.frombuffer("".join(picture.lit).encode(), np.uint8).reshape(rows, -1)
        lit = (digits == ord("1")).repeat(CELL, axis=1)[part][..., None]
        area.ch[:] = self._tiles.ch[part]
        area.fg[:] = np.where(lit, self._tiles.fg[1][part], self._tiles.fg[0][part])
        area.bg[:] = np.where(lit, self._tiles.bg[1][part], self._tiles.bg[0][part])

    def _draw_gases(self, picture: Picture) -> dict[Point, Appearance]:
        """Draw gas and fire, the most harmful on top. Give the one that shows on each cell."""
        shown: dict[Point, Appearance] = {}
        for patch in sorted(picture.gases, key=lambda each: len(each.look.flags)):
            look = patch.look
            shown |= dict.fromkeys(patch.cells, look)
            places = [place for place in map(self._place, patch.cells) if place is not None]
            if not places:
                continue
            xs, ys = np.array(places).T
            ink = palette.legible(look.color)
            codes = glyphs.encode(tiles.cloud_face(look))
            for column in range(CELL):
                self._canvas.ch[ys, xs + column] = codes[column]
                self._canvas.fg[ys, xs + column] = ink
                self._canvas.bg[ys, xs + column] = palette.blend((0, 0, 0), ink, 0.3)
        return shown

    def _draw_figure(
        self, picture: Picture, figure: Figure, gases: dict[Point, Appearance]
    ) -> None:
        if not figure.cells:
            return
        cell = figure.cells[0]
        ink = palette.legible(figure.color)
        if cell in gases:
            ink = palette.blend(ink, palette.BRIGHT, 0.5)
        elif figure.dormant:
            ink = palette.blend(ink, palette.FAINT, 0.5)
        if not figure.visible:
            sign, ink = "?", palette.blend(ink, palette.FAINT, 0.5)
            sign_ink = palette.FAINT
        elif figure.facing in ARROWS:
            sign, sign_ink = ARROWS[figure.facing], palette.ACCENT
        elif figure.winding:
            sign, sign_ink = "*", palette.ACCENT
        elif figure.state == "sleeping":
            sign, sign_ink = "z", palette.FAINT
        else:
            under = gases.get(cell) or picture.terrain_at(cell)
            sign, sign_ink = tiles.sign(under), palette.legible(under.color)
        for part, face in body_faces(figure).items():
            self._put(part, 0, face, ink)
        if figure.size > 1:
            if not figure.visible or figure.facing or figure.winding or figure.state == "sleeping":
                self._put(figure.body[figure.size - 1], 1, sign, sign_ink)
            return
        self._put(cell, 1, sign or " ", sign_ink)
        self._put(cell, 0, figure.glyph, palette.BRIGHT if figure is picture.hero else ink)

    def _point_off_screen(self, picture: Picture) -> None:
        """Show at the edge of the view which way each boss and visible enemy is."""
        left, top = self._origin
        right, bottom = left + self._rect.width // CELL - 1, top + self._rect.height - 1
        for figure in picture.figures:
            cell = figure.cell
            if cell and (figure.boss or figure.visible) and self._place(cell) is None:
                edge = (max(left, min(cell[0], right)), max(top, min(cell[1], bottom)))
                if edge != picture.hero.cell:
                    outward = heading(edge, cell)
                    self._put(edge, 1, ARROWS[outward], palette.ACCENT)
                    self._put(edge, 0, figure.glyph, palette.legible(figure.color))

    def _place(self, cell: Point) -> tuple[int, int] | None:
        x, y = (cell[0] - self._origin[0]) * CELL, cell[1] - self._origin[1]
        return (x, y) if 0 <= x < self._rect.width and 0 <= y < self._rect.height else None

    def _put(self, cell: Point, column: int, text: str, ink: Color) -> None:
        place = self._place(cell)
        if place is not None:
            x, y = place[0] + column, place[1]
            for offset, code in enumerate(glyphs.encode(text).tolist()[: CELL - column]):
                self._canvas.ch[y, x + offset] = code
                self._canvas.fg[y, x + offset] = ink

    def light(self, cell: Point, color: Color) -> None:
        """Give a cell a background, and keep what is on it readable."""
        place = self._place(cell)
        if place is not None:
            x, y = place
            self._canvas.bg[y, x : x + CELL] = color
            ink = self._canvas.fg[y, x : x + CELL]
            ink[:] = palette.BACKGROUND if min(color) > 160 else ink // 2 + 127

    def draw_overlays(self, overlays: Iterable[Overlay], spare: set[Point]) -> None:
        """Draw over the picture. No glyph goes on the cells to spare."""
        for cell, glyph, color in overlays:
            if not glyph:
                self.light(cell, color)
            elif cell not in spare:
                self._put(cell, 0, glyph, color)

    def point(self, cell: Point, spare: set[Point]) -> None:
        """Draw the cursor, in brackets: without colour, a highlight among highlights is lost."""
        self.light(cell, _CURSOR)
        x, y = cell
        self._put((x - 1, y), 1, "[", palette.BRIGHT)
        if (x + 1, y) not in spare:
            self._put((x + 1, y), 0, "]", palette.BRIGHT)


def _threats(picture: Picture) -> dict[Point, int]:
    """Give the turns until each marked cell is first hit."""
    marks = sorted(picture.marks, key=lambda mark: -mark.turns)
    return {cell: mark.turns for mark in marks for cell in mark.cells}
