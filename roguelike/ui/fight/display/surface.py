"""The part of the arena that is in view, drawn two columns to a cell."""

from roguelike.engine.core.geometry import Point
from roguelike.ui.fight.display.tiles import CELL
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.palette import Color


class Surface:
    """A canvas that is addressed by the cells of the map. What is out of view is not drawn."""

    def __init__(self, canvas: Canvas, origin: Point) -> None:
        self.canvas = canvas
        self.origin = origin
        """The map cell at the top left corner. It is negative when the arena is smaller."""

    def place(self, cell: Point) -> tuple[int, int] | None:
        """Give the column and row of a cell."""
        x, y = (cell[0] - self.origin[0]) * CELL, cell[1] - self.origin[1]
        return (x, y) if 0 <= x < self.canvas.width and 0 <= y < self.canvas.height else None

    def put(self, cell: Point, column: int, text: str, ink: Color) -> None:
        """Write in a cell, from its first column or its second."""
        place = self.place(cell)
        if place is not None:
            x, y = place[0] + column, place[1]
            for offset, code in enumerate(glyphs.encode(text).tolist()[: CELL - column]):
                self.canvas.ch[y, x + offset] = code
                self.canvas.fg[y, x + offset] = ink

    def paint(self, cells: list[Point], face: str, ink: Color, paper: Color) -> None:
        """Give many cells the same two columns."""
        places = [place for place in map(self.place, cells) if place is not None]
        if places:
            xs, ys = [x for x, _ in places], [y for _, y in places]
            for column, code in enumerate(glyphs.encode(face).tolist()[:CELL]):
                at = ys, [x + column for x in xs]
                self.canvas.ch[at], self.canvas.fg[at], self.canvas.bg[at] = code, ink, paper

    def tint(self, cell: Point, color: Color) -> None:
        """Give a cell a background."""
        place = self.place(cell)
        if place is not None:
            self.canvas.bg[place[1], place[0] : place[0] + CELL] = color

    def light(self, cell: Point, color: Color) -> None:
        """Give a cell a background, and keep what is on it readable."""
        place = self.place(cell)
        if place is not None:
            self.tint(cell, color)
            ink = self.canvas.fg[place[1], place[0] : place[0] + CELL]
            ink[:] = palette.BACKGROUND if min(color) > 160 else ink // 2 + 127
