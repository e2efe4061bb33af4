"""Questions about a picture of the fight: how far, which way, who is in view, what lies where."""

from roguelike.game.picture import Actor, Figure, Look, Picture, Point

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


def distance(a: Point | None, b: Point | None) -> int:
    """Count the steps between two cells on open ground."""
    return 0 if a is None or b is None else max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def in_view(picture: Picture) -> list[Figure]:
    """List the creatures in view: enemies first, the active before the still, nearest first."""
    return sorted(
        (figure for figure in picture.figures if figure.visible),
        key=lambda figure: (
            not figure.hostile,
            figure.state == "passive" and not figure.boss,
            distance(figure.cell, picture.hero.cell),
        ),
    )


def is_dormant(figure: Figure) -> bool:
    """Tell whether a creature is a bystander that has not yet been disturbed."""
    calm = figure.state == "passive" and not (figure.boss or figure.winding)
    return calm and figure.hp == figure.max_hp


def heading(start: Point, goal: Point) -> Point:
    """Give the step that points most nearly from one cell to another."""
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    return (
        (dx > 0) - (dx < 0) if 2 * abs(dx) >= abs(dy) else 0,
        (dy > 0) - (dy < 0) if 2 * abs(dy) >= abs(dx) else 0,
    )


def bearing(start: Point, goal: Point) -> str:
    """Name the direction from one cell to another."""
    return _COMPASS.get(heading(start, goal), "")


def is_hero(actor: Actor | None) -> bool:
    """Tell whether a party to a happening is the hero."""
    return actor is not None and actor.id == "hero"


def on_map(picture: Picture, cell: Point) -> bool:
    """Tell whether a cell is in the arena."""
    return 0 <= cell[1] < len(picture.lit) and 0 <= cell[0] < len(picture.lit[cell[1]])


def terrain_at(picture: Picture, cell: Point) -> Look:
    """Give the terrain of a cell."""
    return picture.terrain[picture.ground[cell[1]][cell[0]]]
