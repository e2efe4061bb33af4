"""The map: a scrolling view of the arena and all that is on it."""

from collections.abc import Sequence

import numpy as np

from roguelike.engine.core.geometry import Point, heading
from roguelike.game.frames.picture import Appearance, Figure, Picture, SeenMark
from roguelike.ui.fight.display import tiles, zoom
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.bodies import body_faces, signed_corners, state_sign
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.display.marks import damage_labels, draw_faint, draw_marks, draw_places
from roguelike.ui.fight.display.pad import HITS
from roguelike.ui.fight.display.surface import Surface
from roguelike.ui.fight.display.tiles import CELL, Tiles
from roguelike.ui.fight.display.zoom import SMALL, CellSize
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas, Rect
from roguelike.ui.toolkit.inputs import Mouse
from roguelike.ui.toolkit.palette import Color

_CURSOR: Color = (232, 232, 232)
_WARNING = "!"


class MapView:
    """Follows the hero, or a cursor that leaves the view."""

    def __init__(self) -> None:
        self._tiles: Tiles | None = None
        self._laid: object = None
        self._framed: object = None
        self._origin = (0, 0)
        self._size = SMALL
        self._rect = Rect()

    def cell_at(self, mouse: Mouse) -> Point | None:
        """Give the cell under the mouse, which may be outside the arena."""
        place, (left, top) = self._rect.locate(mouse), self._origin
        return place and (left + place[0] // self._size.columns, top + place[1] // self._size.rows)

    def draw(
        self,
        canvas: Canvas,
        size: CellSize,
        picture: Picture,
        cursor: Point | None,
        overlays: Sequence[Overlay],
        notes: Sequence[Overlay] = (),
        faint: Sequence[SeenMark] = (),
    ) -> None:
        """Draw a picture and what lies over it, scrolled so that the cursor is in view."""
        across, down = canvas.width // size.columns, canvas.height // size.rows
        canvas = canvas.region(0, 0, across * size.columns, down * size.rows)
        self._rect, self._size = canvas.rect, size
        self._scroll(picture, cursor, (across, down))
        small = canvas if size == SMALL else Canvas.blank(across * CELL, down)
        surface = Surface(small, self._origin)
        self._draw_terrain(small, picture)
        taken = picture.occupied() | {one.cell for one in picture.projectiles} if notes else set()
        notes = [note for note in notes if note.cell not in taken]
        draw_faint(surface, picture, faint)
        _draw_things(surface, picture, size != SMALL)
        if size == SMALL:
            _draw_warnings(surface, picture, notes)
        _draw_overlays(surface, picture, overlays, cursor)
        if size != SMALL:
            zoom.enlarge(small, canvas, size, canvas.large_glyphs)
            if not canvas.large_glyphs:
                zoom.draw_figures(canvas, picture, self._origin, size)
            for note in (*damage_labels(picture, size.columns), *notes):
                if place := surface.place(note.cell):
                    x, y = place[0] // CELL * size.columns, (place[1] + 1) * size.rows - 1
                    row = canvas.region(x, y, size.columns, 1)
                    words = note.glyph if len(note.glyph) <= size.columns else _WARNING
                    row.text((size.columns - len(words)) // 2, 0, words, note.color)
        for overlay in overlays:
            if overlay.caption and (place := surface.place(overlay.cell)):
                x, y = place[0] // CELL * size.columns, (place[1] + 1) * size.rows - 1
                canvas.text(x, y, overlay.glyph, overlay.color, palette.BACKGROUND)

    def _scroll(self, picture: Picture, cursor: Point | None, view: tuple[int, int]) -> None:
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

    def _draw_terrain(self, canvas: Canvas, picture: Picture) -> None:
        if self._tiles is None or self._laid != (picture.terrain, picture.ground):
            self._tiles, self._laid = tiles.lay_tiles(picture), (picture.terrain, picture.ground)
        left, top = self._origin[0] * CELL, self._origin[1]
        rows, columns = self._tiles.ch.shape
        area = canvas.region(max(0, -left), max(0, -top), columns, rows)
        left, top = max(0, left), max(0, top)
        part = np.s_[top : top + area.height, left : left + area.width]
        digits = np.frombuffer("".join(picture.lit).encode(), np.uint8).reshape(rows, -1)
        lit = (digits == ord("1")).repeat(CELL, axis=1)[part][..., None]
        area.ch[:] = self._tiles.ch[part]
        area.fg[:] = np.where(lit, self._tiles.fg[1][part], self._tiles.fg[0][part])
        area.bg[:] = np.where(lit, self._tiles.bg[1][part], self._tiles.bg[0][part])


def _draw_warnings(surface: Surface, picture: Picture, notes: Sequence[Overlay]) -> None:
    """Flag the harmful steps that nothing else on the map warns of. The pad has the rest."""
    if not notes:
        return
    filled = picture.marked() | {cell for layer in picture.gases for cell in layer.cells}
    filled |= {cell for mark in picture.places for cell in mark.cells}
    for note in notes:
        if note.glyph != HITS and note.cell not in filled:
            surface.put(note.cell, 1, _WARNING, palette.WARNING)


def _draw_things(surface: Surface, picture: Picture, enlarged: bool) -> None:
    gases = _draw_gases(surface, picture)
    for layer in picture.items:
        for cell in layer.cells:
            surface.put(cell, 0, layer.look.glyph, palette.legible(layer.look.color))
    figures = sorted((*picture.figures, picture.hero), key=lambda each: each.visible)
    for figure in figures:
        if any(map(surface.place, figure.cells)):
            _draw_figure(surface, picture, figure, gases)
            if figure.visible and (figure.body or (enlarged and figure.cell not in gases)):
                paper = palette.backdrop(
                    palette.blend((0, 0, 0), palette.legible(figure.color), 0.3)
                )
                for cell in figure.cells:
                    surface.tint(cell, paper)
    if picture.marks or picture.projectiles or picture.places:
        signed = {one.cells[0] for one in figures if one.cells and state_sign(one)}
        signed |= {cell for one in figures if one.size > 1 for cell in one.body}
        draw_places(surface, picture, signed - {picture.hero.cell})
        marked = picture.marked()
        # Beside the hero, what is coming matters more than its facing or its footing.
        danger = marked & {picture.hero.cell}
        traps = {cell for cell in marked if "hazard" in picture.terrain_at(cell).flags}
        draw_marks(surface, picture, (signed | traps) - danger)
    _point_off_screen(surface, picture)


def _draw_gases(surface: Surface, picture: Picture) -> dict[Point, Appearance]:
    """Draw gas and fire, the most harmful on top. Give the one that shows on each cell."""
    shown: dict[Point, Appearance] = {}
    for layer in sorted(picture.gases, key=lambda each: len(each.look.flags)):
        ink = palette.legible(layer.look.color)
        paper = palette.blend((0, 0, 0), ink, 0.3)
        surface.paint(list(layer.cells), tiles.cloud_face(layer.look), ink, paper)
        shown |= dict.fromkeys(layer.cells, layer.look)
    unsafe = [not {"hazard", "pit"}.isdisjoint(look.flags) for look in picture.terrain]
    for x, y in shown if any(unsafe) or picture.announced else ():
        look, gas = picture.terrain_at((x, y)), shown[x, y]
        if unsafe[picture.ground[y][x]]:
            surface.put((x, y), 0, tiles.face(look), palette.legible(look.color))
        elif picture.announced and tiles.sign(look):
            # In such a fight the ground is part of every plan.
            surface.put((x, y), 0, look.glyph, palette.legible(look.color))
            surface.put((x, y), 1, tiles.sign(gas) or tiles.HAZE, palette.legible(gas.color))
    return shown


def _draw_figure(
    surface: Surface, picture: Picture, figure: Figure, gases: dict[Point, Appearance]
) -> None:
    cell = figure.cells[0]
    ink = palette.legible(figure.color)
    if cell in gases:
        ink = palette.blend(ink, palette.BRIGHT, 0.5)
    if not figure.visible or (figure.dormant and cell not in gases):
        ink = palette.blend(ink, palette.FAINT, 0.5)
    sign = state_sign(figure)
    sign_ink = palette.FAINT if sign in ("?", "z") else palette.ACCENT
    if figure.body:
        for part, face in body_faces(figure).items():
            surface.put(part, 0, face, ink)
    if figure.size > 1:
        for part, column in signed_corners(figure):
            surface.put(part, column, sign, sign_ink)
        return
    if not sign:
        under = gases.get(cell) or picture.terrain_at(cell)
        sign, sign_ink = tiles.sign(under), palette.legible(under.color)
    surface.put(cell, 1, sign or " ", sign_ink)
    surface.put(cell, 0, figure.glyph, palette.BRIGHT if figure is picture.hero else ink)


def _point_off_screen(surface: Surface, picture: Picture) -> None:
    """Show at the edge of the view which way each boss and visible enemy is."""
    left, top = surface.origin
    right, bottom = left + surface.canvas.width // CELL - 1, top + surface.canvas.height - 1
    bosses = picture.boss_ids()
    for figure in picture.figures:
        cell = figure.cell
        if cell and (figure.id in bosses or figure.visible) and surface.place(cell) is None:
            edge = (max(left, min(cell[0], right)), max(top, min(cell[1], bottom)))
            if edge != picture.hero.cell:
                surface.put(edge, 1, ARROWS[heading(edge, cell)], palette.ACCENT)
                surface.put(edge, 0, figure.glyph, palette.legible(figure.color))


def _draw_overlays(
    surface: Surface, picture: Picture, overlays: Sequence[Overlay], cursor: Point | None
) -> None:
    """Draw over the picture. No glyph hides a creature, a projectile or a mark."""
    if not overlays and cursor is None:
        return
    occupied = picture.occupied() | {projectile.cell for projectile in picture.projectiles}
    spared = occupied | picture.marked()
    for overlay in overlays:
        if not overlay.glyph:
            surface.light(overlay.cell, overlay.color)
        elif not overlay.caption and (overlay.on_top or overlay.cell not in spared):
            surface.put(overlay.cell, 0, overlay.glyph, overlay.color)
    if cursor is not None:
        # The cursor is in brackets: without colour, a highlight among highlights is lost.
        surface.light(cursor, _CURSOR)
        x, y = cursor
        surface.put((x - 1, y), 1, "[", palette.BRIGHT)
        if (x + 1, y) not in occupied:
            surface.put((x + 1, y), 0, "]", palette.BRIGHT)
