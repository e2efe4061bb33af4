"""How a large creature looks: two columns of text for each of its cells."""

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Figure
from roguelike.ui.fight.display.tiles import CELL
from roguelike.ui.toolkit.text import pad, width


def body_faces(figure: Figure) -> dict[Point, str]:
    """Give the text of each cell of a square, or of each segment behind a head."""
    if figure.size == 1:
        return dict.fromkeys(figure.body[1:], pad(figure.segment_glyph, CELL))
    rows = figure.art or _box(figure)
    faces = (row[at : at + CELL] for row in rows for at in range(0, CELL * figure.size, CELL))
    return dict(zip(figure.body, faces, strict=False))


def _box(figure: Figure) -> list[str]:
    """Draw a frame that is filled with the glyph. At size 2 the frame has the glyph in it."""
    glyph = figure.glyph if width(figure.glyph) == 1 else "#"
    inner = CELL * figure.size - 2
    edge = glyph * inner if figure.size == 2 else "─" * inner
    return [f"┌{edge}┐", *[f"│{glyph * inner}│"] * (figure.size - 2), f"└{edge}┘"]
