"""Marks as hatched fields with one countdown each, and projectiles with arrows on their paths."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from roguelike.engine.core.geometry import Point, distance, heading
from roguelike.game.frames.picture import Picture, SeenMark, SeenProjectile
from roguelike.ui.fight.display import tiles
from roguelike.ui.fight.display.animation import Overlay
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.display.labels import cost_label
from roguelike.ui.fight.display.surface import Surface
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.palette import Color


class Field(NamedTuple):
    """How marked cells look. The hatching tells the two kinds apart without colour."""

    hatch: str
    ink: Color
    paper: Color


NEXT = Field("╳", palette.DANGER_HATCH, palette.DANGER)  # noqa: RUF001
LATER = Field("╱", palette.COMING_HATCH, palette.COMING)  # noqa: RUF001
PLACE = "{}"
LANDING = "▼"
FAINT = "××"  # noqa: RUF001


def field_of(turns: int) -> Field:
    """Give the look of a mark that lands in so many turns."""
    return NEXT if turns <= 1 else LATER


def face_of(turns: int) -> str:
    """Give a marked cell in a fight of announced blows, where each has its countdown."""
    return NEXT.hatch * tiles.CELL if turns <= 1 else LATER.hatch + _digit(turns)


def _digit(turns: int) -> str:
    return str(min(turns, 9))


def _filled(picture: Picture) -> set[Point]:
    """Give the cells whose first column shows a creature, a projectile, a gas or an item."""
    flying = {projectile.cell for projectile in picture.projectiles}
    layers = (*picture.gases, *picture.items)
    return picture.occupied() | flying | {cell for layer in layers for cell in layer.cells}


def _bare(picture: Picture, cells: Iterable[Point], filled: set[Point]) -> list[Point]:
    signs = [tiles.sign(look) for look in picture.terrain]
    return [c for c in cells if c not in filled and not signs[picture.ground[c[1]][c[0]]]]


def draw_places(surface: Surface, picture: Picture, signed: set[Point]) -> None:
    """Draw the places to stand, each with its countdown. Dangers are drawn over them."""
    filled, marked = (_filled(picture), picture.marked()) if picture.places else (set(), set())
    for mark in (one for one in picture.places if one.cells):
        bare = set(_bare(picture, mark.cells, filled))
        surface.paint(list(bare), PLACE, palette.GOOD, palette.PLACE)
        for cell in set(mark.cells) - bare:
            surface.tint(cell, palette.PLACE)
            if cell not in signed:
                surface.put(cell, 1, PLACE[1], palette.GOOD)
        if free := [cell for cell in mark.cells if cell not in signed]:
            cell = _countdown_cell(picture, free, bare - marked)
            surface.put(cell, 1, _digit(mark.turns), palette.GOOD)


def draw_faint(surface: Surface, picture: Picture, marks: Sequence[SeenMark]) -> None:
    """Draw the marks of supposed doubles, on bare ground only. All else goes over them."""
    for cell in _bare(picture, {cell for mark in marks for cell in mark.cells}, set()):
        surface.put(cell, 0, FAINT, palette.FAINT)


def draw_marks(surface: Surface, picture: Picture, signed: set[Point]) -> None:
    """Draw over all else. `signed` cells keep their second column."""
    standing = picture.occupied()
    flying = {projectile.cell for projectile in picture.projectiles}
    filled = _filled(picture) | {cell for mark in picture.places for cell in mark.cells}
    landings = {cell for mark in picture.marks for cell in mark.landing} - standing - flying
    fields = _fields(picture)
    countdowns: set[Point] = set()
    for mark, cells in fields.items():
        field = _field(picture, mark)
        bare = _bare(picture, cells, filled)
        face = "  " if mark.projectile else field.hatch * tiles.CELL
        surface.paint(bare, face, field.ink, field.paper)
        for cell in set(cells).difference(bare):
            surface.light(cell, field.paper)
            if cell not in signed and not mark.projectile:
                # Beside a creature, hatching would make its glyph hard to read.
                surface.put(cell, 1, " " if cell in standing else field.hatch, field.ink)
        if not (picture.announced or mark.projectile):
            free = [cell for cell in cells if cell not in signed and cell not in flying]
            countdowns.add(_draw_countdown(surface, picture, mark.turns, free or cells, set(bare)))
    for cell in landings - signed:
        column = 0 if _bare(picture, [cell], filled) else 1
        surface.put(cell, column, LANDING * tiles.CELL, palette.BRIGHT)
    if picture.announced:
        # Where one column is all that shows of a cell's marks, the next one keeps it.
        urgent = picture.marked(next_only=True) | landings
        crowded = urgent.difference(_bare(picture, urgent, filled))
        _draw_every_countdown(surface, picture, signed | crowded)
    hatched = {cell for mark, cells in fields.items() if not mark.projectile for cell in cells}
    _draw_headings(surface, picture, signed | countdowns, hatched | filled)


def _draw_every_countdown(surface: Surface, picture: Picture, spared: set[Point]) -> None:
    later = (mark for mark in picture.marks if mark.turns > 1 and not mark.projectile)
    for mark in sorted(later, key=lambda one: -one.turns):
        for cell in set(mark.cells) - spared:
            surface.put(cell, 1, _digit(mark.turns), palette.ACCENT)


def _field(picture: Picture, mark: SeenMark) -> Field:
    """Give a mark's look. Where all blows are announced, its hatching has its owner's colour."""
    field = field_of(mark.turns)
    owner = picture.maker_of(mark) if picture.announced else None
    if owner is None:
        return field
    return field._replace(ink=palette.blend(field.ink, palette.legible(owner.color), 0.7))


def damage_labels(picture: Picture, columns: int) -> list[Overlay]:
    """Label each mark with its owner and its damage, away from the cells that steps lead to."""
    hero = picture.hero.cell or (0, 0)
    labels: list[Overlay] = []
    taken = picture.occupied() | {one.cell for one in picture.projectiles}
    for mark, cells in _fields(picture).items() if picture.announced else ():
        owner = picture.maker_of(mark)
        free = [cell for cell in cells if cell not in taken and distance(cell, hero) > 1]
        if free and (cost := cost_label(mark.damage, mark.spent)):
            near = (owner and owner.cell) or hero
            cell = min(free, key=lambda c: (c[0] - near[0]) ** 2 + (c[1] - near[1]) ** 2)
            glyph = "" if owner is None else owner.glyph
            labels.append(
                Overlay(cell, glyph + cost if len(cost) < columns else cost, palette.BRIGHT)
            )
    return labels


def _fields(picture: Picture) -> dict[SeenMark, list[Point]]:
    """Give each cell to the mark that hits it first. Like marks of one owner make one field."""
    own = {one.entity: one.cells for one in picture.figures if one.visible}
    first: dict[Point, SeenMark] = {}
    for mark in sorted(picture.marks, key=lambda mark: (-mark.turns, not mark.projectile)):
        key = mark._replace(cells=())
        spared = (
            own.get(mark.owner, ())
            if mark.windup or (mark.projectile and picture.announced)
            else ()
        )
        first |= {cell: key for cell in mark.cells if cell not in spared}
    fields: dict[SeenMark, list[Point]] = defaultdict(list)
    for cell, mark in first.items():
        fields[mark].append(cell)
    return fields


def _countdown_cell(picture: Picture, cells: list[Point], bare: set[Point]) -> Point:
    x, y = hero = picture.hero.cell or (0, 0)
    return min(
        cells, key=lambda c: (c != hero and c not in bare, (c[0] - x) ** 2 + (c[1] - y) ** 2)
    )


def _draw_countdown(
    surface: Surface, picture: Picture, turns: int, cells: list[Point], bare: set[Point]
) -> Point:
    """Put the turns left by the hero, or on the empty cell nearest to it. Give the cell."""
    cell = _countdown_cell(picture, cells, bare)
    digit = _digit(turns)
    if cell in bare:
        surface.put(cell, 0, f" {digit}", palette.BRIGHT)
    else:
        surface.put(cell, 1, digit, palette.BRIGHT)
    return cell


def _draw_headings(
    surface: Surface, picture: Picture, signed: set[Point], taken: set[Point]
) -> None:
    """Point from each projectile along the cells of its next move, in the projectile's colour."""
    for projectile in picture.projectiles:
        ink = palette.blend(palette.legible(projectile.look.color), palette.BRIGHT, 0.4)
        for before, cell in pairwise((projectile.cell, *projectile.path)):
            arrow = ARROWS.get(heading(before, cell), " ")
            if cell not in signed:
                if cell not in taken and not tiles.sign(picture.terrain_at(cell)):
                    surface.put(cell, 0, " ", ink)
                surface.put(cell, 1, arrow, ink)
    # A creature of one cell keeps its glyph, and has the projectile for its sign.
    small = {
        one.cells[0] for one in (picture.hero, *picture.figures) if one.size == 1 and one.cells
    }
    # The sign of one that may be a double is its tell, and has to stay.
    kept = small & {one.cell for one in picture.figures if one.in_doubt}
    if picture.announced:
        # There the list of marks names the projectile, so it need hide nothing of a creature.
        kept = {cell for one in picture.figures if one.visible for cell in one.cells}
    for projectile in (one for one in picture.projectiles if one.cell not in kept):
        ink = palette.blend(palette.legible(projectile.look.color), palette.BRIGHT, 0.4)
        if projectile.cell in small:
            surface.put(projectile.cell, 1, projectile.look.glyph, ink)
        else:
            surface.put(projectile.cell, 0, projectile_face(projectile), ink)


def projectile_face(projectile: SeenProjectile) -> str:
    """Give a projectile's glyph and heading."""
    return projectile.look.glyph + ARROWS.get(projectile.heading, " ")
