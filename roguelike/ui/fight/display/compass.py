"""The names and arrows of directions."""

from roguelike.engine.core.geometry import Point, heading

_COMPASS = {
    (0, -1): "north",
    (1, -1): "north-east",
    (1, 0): "east",
    (1, 1): "south-east",
    (0, 1): "south",
    (-1, 1): "south-west",
    (-1, 0): "west",
    (-1, -1): "north-west",
}
ARROWS = dict(zip(_COMPASS, "↑↗→↘↓↙←↖", strict=True))


def bearing(start: Point, goal: Point) -> str:
    """Name the direction from one cell to another."""
    return _COMPASS.get(heading(start, goal), "")


def short_bearing(start: Point, goal: Point) -> str:
    """Give that name's initials. An arrow beside a glyph would read as the way that it faces."""
    return "".join(word[:1] for word in bearing(start, goal).split("-")).upper()
