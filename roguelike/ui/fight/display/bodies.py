"""How a large creature looks: two columns of text for each of its cells."""

from roguelike.engine.core.geometry import Point
from roguelike.game.frames.picture import Figure
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.display.tiles import CELL
from roguelike.ui.toolkit.text import pad, width


def body_faces(figure: Figure) -> dict[Point, str]:
    """Give the text of each cell of a square, or of each segment behind a head."""
    if figure.size == 1:
        return dict.fromkeys(figure.body[1:], pad(figure.segment_glyph, CELL))
    rows = figure.art or _box(figure, CELL * figure.size, figure.size)
    faces = (row[at : at + CELL] for row in rows for at in range(0, CELL * figure.size, CELL))
    return dict(zip(figure.body, faces, strict=False))


def framed(figure: Figure, columns: int, rows: int) -> list[str]:
    """Draw a square body larger than its art, which goes in the middle of a frame."""
    box = _box(figure, columns, rows)
    if figure.art:
        above = (rows - 2 - len(figure.art)) // 2
        inside = [*[""] * above, *figure.art, *[""] * rows][: rows - 2]
        box[1:-1] = [f"│{row.center(columns - 2)}│" for row in inside]
    return box


def signed_edge(figure: Figure, columns: int, rows: int) -> list[Point]:
    """Give the places on a body's frame that show its sign: from corner to corner."""
    corners = [(right * (columns - 1), bottom * (rows - 1)) for right, bottom in _corners(figure)]
    (left, top), (right, bottom) = corners[0], corners[-1]
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


def signed_corners(figure: Figure) -> list[tuple[Point, int]]:
    """Give the cells of a square body that show its sign, each with the column."""
    last = figure.size - 1
    return [
        (figure.body[last * (right + bottom * figure.size)], right)
        for right, bottom in _corners(figure)
    ]


def _corners(figure: Figure) -> list[tuple[int, int]]:
    """List the corners on the side that it faces, or else the top right. Right and bottom are 1."""
    facing = figure.facing if figure.visible and figure.facing in ARROWS else None
    across, down = ([0, 1] if step == 0 else [int(step > 0)] for step in facing or (1, -1))
    return [(right, bottom) for right in across for bottom in down]


def state_sign(figure: Figure) -> str:
    """Give the sign for a creature that is out of sight, facing, winding up or asleep."""
    if not figure.visible:
        return "?"
    if figure.facing in ARROWS:
        return ARROWS[figure.facing]
    return "*" if figure.winding else "z" if figure.state == "sleeping" else ""


def _box(figure: Figure, columns: int, rows: int) -> list[str]:
    """Draw a frame that is filled with the glyph. With no inside, the frame has the glyph in it."""
    glyph = figure.glyph if width(figure.glyph) == 1 else "#"
    inner = columns - 2
    edge = glyph * inner if rows == 2 else "─" * inner
    return [f"┌{edge}┐", *[f"│{glyph * inner}│"] * (rows - 2), f"└{edge}┘"]
