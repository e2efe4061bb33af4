"""The list of marks: whose each one is, its damage, and when it lands."""

from collections import defaultdict
from collections.abc import Iterator

from roguelike.engine.core.geometry import Point, distance
from roguelike.game.frames.picture import Figure, Picture, SeenMark
from roguelike.ui.fight.display import marks, tiles
from roguelike.ui.fight.display.compass import short_bearing
from roguelike.ui.fight.display.labels import cost_label
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.canvas import Canvas
from roguelike.ui.toolkit.text import Span, Text, width

Row = tuple[Text, str]
"""What goes at the left of a row, and at its right."""


def draw_mark_list(canvas: Canvas, picture: Picture) -> None:
    """Draw the marks, the nearest to the hero first."""
    rows = [*_dangers(picture, canvas.width), *place_rows(picture)]
    if len(rows) >= canvas.height:
        rows = [*place_rows(picture), *_dangers(picture, canvas.width)]
        kept = max(0, canvas.height - 2)
        rows = [*rows[:kept], ([(f"and {len(rows) - kept} more", palette.DIM)], "")]
    canvas.rule(0, "Marks" if rows else "No marks")
    for y, (left, right) in enumerate(rows, 1):
        canvas.text_apart(y, left, right)


def place_rows(picture: Picture) -> Iterator[Row]:
    """List the places to stand."""
    for turns, name in sorted({(mark.turns, mark.name) for mark in picture.places if mark.cells}):
        yield [(f"{marks.PLACE} ", palette.GOOD), name], f"in {turns}"


def _dangers(picture: Picture, columns: int) -> Iterator[Row]:
    hero = picture.hero.cell or (0, 0)
    groups: dict[tuple[str, str, int, str, bool], list[SeenMark]] = defaultdict(list)
    for mark in sorted((one for one in picture.marks if one.cells), key=lambda m: _order(m, hero)):
        owner = picture.maker_of(mark)
        cost = _cost(picture, mark)
        groups[owner.id if owner else "", mark.name, mark.turns, cost, mark.projectile].append(mark)
    for (_, name, turns, cost, projectile), group in groups.items():
        owner = picture.maker_of(group[0])
        ink = palette.BAD if turns <= 1 else palette.WARNING
        face = _projectile_face(picture, name) if projectile else ""
        face = face or marks.face_of(turns)
        count = f" x{len(group)}" if len(group) > 1 else ""
        left: Text = [(f"{face} ", ink), *_whose(owner, hero, len(group) == 1), name + count]
        right = f"{cost} in {turns}".lstrip() if turns > 1 else cost
        # The face has the countdown too, so the words for it give way before the name does.
        yield left, right if projectile or width(left) + len(right) < columns else cost
        if owner is not None and any(mark.landing for mark in group):
            sign = marks.LANDING * tiles.CELL
            yield [(f"{sign} ", ink), *_whose(owner, hero, False), "lands here"], ""


def _cost(picture: Picture, mark: SeenMark) -> str:
    """Give a mark's cost. A projectile with no free cell ahead has that of others like it."""
    alike = (one for one in picture.marks if (one.owner, one.name) == (mark.owner, mark.name))
    costs = (
        cost_label(one.damage, one.spent)
        for one in (mark, *alike)
        if one is mark or mark.projectile
    )
    return next(filter(None, costs), "")


def _order(mark: SeenMark, hero: Point) -> tuple[int, int]:
    return max(1, min(distance(cell, hero) for cell in mark.cells)), mark.turns


def _whose(owner: Figure | None, hero: Point, with_bearing: bool) -> list[Span]:
    """Give an owner's glyph. A minion, of which there may be several, has its direction too."""
    if owner is None:
        return []
    points = with_bearing and not (owner.boss and not owner.in_doubt) and owner.cell is not None
    way = f" {short_bearing(hero, owner.cell or hero)}" if points else ""
    return [(owner.glyph, palette.legible(owner.color)), (f"{way} ", palette.DIM)]


def _projectile_face(picture: Picture, name: str) -> str:
    flying = (one for one in picture.projectiles if one.look.name == name)
    return next(map(marks.projectile_face, flying), "")
