"""The shapes of areas, and the direction in which a shape or a projectile points."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, USUAL_CELLS, sorted_by
from roguelike.engine.core.codes import SELF
from roguelike.engine.core.directions import along_ring, eighths, turned
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.geometry import ACROSS, DOWN, nearest_of_eight
from roguelike.engine.core.limits import MAX_ARENA_SIDE, NOWHERE, whole
from roguelike.engine.model.bodies import acting_cell, acting_cells, edge_cell, nearness_to
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Area, Expr, Scope
from roguelike.engine.script.areas import CELLS_PER_EFFECT, Under
from roguelike.engine.systems.movement import nearby
from roguelike.engine.systems.rules import count_effects
from roguelike.engine.systems.space.sight import crosses, with_trace

RADIUS: Final = 0
RING: Final = 1
CROSS: Final = 2
STAR: Final = 3
LINE: Final = 4
SHOT: Final = 5
CONE: Final = 6
NEARBY: Final = 7

_KEEPS_START: Final = 45.0
"""A ray that is turned by more degrees than this leaves a large body on another side."""


@final
class Pointing:
    """Towards a place or a point of the compass, and then turned."""

    def __init__(self, place: Area | None, dx: i64, dy: i64, rotation: Expr | None) -> None:
        self.place: Final = place
        self.dx: Final = dx
        self.dy: Final = dy
        self.rotation: Final = rotation
        self.eight_ways = False

    def aim(self, scope: Scope) -> i64:
        """Give the cell that it points at before it is turned, or NOWHERE."""
        return NOWHERE if self.place is None else self.place.anchor(scope)

    def degrees(self, scope: Scope) -> float:
        """Give how far it is turned, clockwise."""
        return 0.0 if self.rotation is None else self.rotation.value(scope)

    def ray(
        self, fight: Fight, start: i64, body: Entity | None, aim: i64, degrees: float
    ) -> tuple[i64, i64, i64]:
        """Give the cell that a ray starts from, and its direction, which is (0, 0) without one."""
        grid = fight.grid
        dx = self.dx
        dy = self.dy
        if aim != NOWHERE:
            start = start if body is None else acting_cell(grid, body, aim)
            dx, dy = grid.between(start, aim)
        if self.eight_ways:
            # Before the turn too, so that the rays of a fan stay evenly apart.
            dx, dy = nearest_of_eight(dx, dy)
            dx, dy = turned(dx, dy, degrees)
            dx, dy = nearest_of_eight(dx, dy)
        else:
            dx, dy = turned(dx, dy, degrees)
        if body is not None and (aim == NOWHERE or abs(degrees) > _KEEPS_START):
            start = edge_cell(grid, body, dx, dy)
        return start, dx, dy


def count_cells(fight: Fight, count: i64) -> None:
    """Count work on cells towards the limit of one action. Many centres multiply it."""
    count_effects(fight, count // CELLS_PER_EFFECT)


@final
class Shape(Area):
    """A shape of some size around a place, or from it in a direction."""

    def __init__(self, shape: i64, size: Expr, around: Area, pointing: Pointing) -> None:
        self.shape: Final = shape
        self.size: Final = size
        self.around: Final = around
        self.pointing: Final = pointing
        self.width: Expr | None = None

    def is_shot(self) -> bool:
        around = self.around
        return LINE <= self.shape <= CONE and isinstance(around, Under) and around.who == SELF

    def cells(self, scope: Scope) -> vec[i64]:
        fight = scope.fight
        centre = self.around.anchor(scope)
        size = whole(self.size.value(scope))
        if centre == NOWHERE or size < 0:
            return NO_CELLS
        if self.shape == NEARBY:
            return nearby(fight, centre, size, 0)
        size = min(size, MAX_ARENA_SIDE)
        width: i64 = 1
        if self.width is not None:
            width = min(MAX_ARENA_SIDE, whole(self.width.value(scope)))
        centres = self.around.centres(scope)
        has_centres = len(centres) > 0
        if self.shape <= RING:
            inner = size - width if self.shape == RING else i64(-1)
            if has_centres:
                return fight.grid.grown(centres, size, inner)
            return fight.grid.square(centre, size, inner)
        if self.shape <= STAR:
            return self._spokes(scope, centres if has_centres else vec[i64]([centre]), size, width)
        if not has_centres:
            aim = self.pointing.aim(scope)
            start, dx, dy = self.pointing.ray(
                fight, centre, None, aim, self.pointing.degrees(scope)
            )
            return self._with_ray(_new_list(), fight, start, dx, dy, size, width)
        body = self.around.body(scope)
        if body is None:
            return self._rays(scope, centres, size, width)
        return self._ray_from_body(scope, body, size, width)

    def _spokes(self, scope: Scope, centres: vec[i64], size: i64, width: i64) -> vec[i64]:
        degrees = self.pointing.degrees(scope)
        cells = extend(_new_list(), centres)
        count: i64 = 4 if self.shape == CROSS else 8
        for centre in centres:
            for index in range(count):
                dx, dy = turned(ACROSS[index], DOWN[index], degrees)
                cells = _with_band(cells, scope.fight, centre, dx, dy, size, width, True)
        may_overlap = len(centres) > 1 or width > 1 or degrees != 0.0
        return scope.fight.grid.distinct(cells) if may_overlap else cells

    def _rays(self, scope: Scope, centres: vec[i64], size: i64, width: i64) -> vec[i64]:
        aim = self.pointing.aim(scope)
        degrees = self.pointing.degrees(scope)
        cells = _new_list()
        for centre in centres:
            start, dx, dy = self.pointing.ray(scope.fight, centre, None, aim, degrees)
            cells = self._with_ray(cells, scope.fight, start, dx, dy, size, width)
        return scope.fight.grid.distinct(cells)

    def _ray_from_body(self, scope: Scope, body: Entity, size: i64, width: i64) -> vec[i64]:
        """Give a ray from the side of a square. One at least as wide comes from all of it."""
        fight = scope.fight
        grid = fight.grid
        aim = self.pointing.aim(scope)
        start, dx, dy = self.pointing.ray(fight, NOWHERE, body, aim, self.pointing.degrees(scope))
        starts = vec[i64]([start])
        if width >= body.size:
            starts = acting_cells(grid, body)
            width -= body.size - 1
        cells = _new_list()
        for each in starts:
            cells = self._with_ray(cells, fight, each, dx, dy, size, width)
        cells = _off_body(fight, cells, body)
        if len(starts) == 1:
            return cells
        # So `last` is the far end, and of lanes that end together, that nearest to the aim.
        ranks = vec[i64]([nearness_to(grid, body, cell) << 20 for cell in cells])
        if aim != NOWHERE:
            for index, cell in enumerate(cells):
                ranks[index] -= grid.squared(cell, aim)
        return sorted_by(cells, ranks)

    def _with_ray(
        self, cells: vec[i64], fight: Fight, start: i64, dx: i64, dy: i64, size: i64, width: i64
    ) -> vec[i64]:
        if dx == 0 and dy == 0:
            return cells
        if self.shape == CONE:
            return extend(cells, _cone(fight, start, dx, dy, size))
        return _with_band(cells, fight, start, dx, dy, size, width, self.shape == LINE)


def _new_list() -> vec[i64]:
    return vec[i64](capacity=USUAL_CELLS)


def _off_body(fight: Fight, cells: vec[i64], body: Entity | None) -> vec[i64]:
    """List each cell once, but none that a body fills."""
    seen = fight.grid.scratch()
    kept = vec[i64](capacity=len(cells))
    for cell in cells:
        if seen.add(cell) and (body is None or fight.occupants[cell] is not body):
            kept = append(kept, cell)
    return kept


def _with_band(
    cells: vec[i64],
    fight: Fight,
    start: i64,
    dx: i64,
    dy: i64,
    length: i64,
    width: i64,
    pierce: bool,
) -> vec[i64]:
    """Add the cells of rays that run side by side to a list that is being made."""
    offsets = fight.grid.ray(dx, dy)
    before = len(cells)
    if width == 1:
        cells = with_trace(cells, fight, start, offsets, length, pierce)
    else:
        for side in range(-((width - 1) // 2), width // 2 + 1):
            across, down = _to_the_right(dx, dy, side)
            origin = fight.grid.shifted(start, across, down)
            if origin != NOWHERE:
                cells = with_trace(cells, fight, origin, offsets, length, pierce)
    count_cells(fight, len(cells) - before)
    return cells


def _to_the_right(dx: i64, dy: i64, side: i64) -> tuple[i64, i64]:
    """Give where a lane starts that is so many cells to the right of a ray."""
    x: i64 = 1 if dx > 0 else -1
    y: i64 = 1 if dy > 0 else -1
    if abs(dx) == abs(dy):
        # Each side starts back along its own axis, so that neither reaches further.
        if x * y * side > 0:
            return -y * side, 0
    elif abs(dx) < abs(dy):
        return -y * side, 0
    return 0, x * side


def _cone(fight: Fight, start: i64, dx: i64, dy: i64, size: i64) -> vec[i64]:
    view = fight.ground.sight.view(start)
    square = fight.grid.square(start, size)
    count_cells(fight, len(square))
    cells = _new_list()
    walls = NO_CELLS
    for cell in square:
        across, down = fight.grid.between(start, cell)
        dot = dx * across + dy * down
        within = 2 * dot * dot >= (dx * dx + dy * dy) * (across * across + down * down)
        if dot > 0 and within and view[cell] != UNSEEN:
            cells = append(cells, cell)
            # A wall that can be seen through stops it too.
            if fight.ground.solid(cell) and fight.ground.sight.open[cell]:
                walls = append(walls, cell)
    if len(walls) == 0:
        return cells
    return vec[i64]([cell for cell in cells if not crosses(fight.grid, start, cell, walls)])


@final
class Pattern(Area):
    """Drawn offsets around a place. They are drawn facing north, and turn by eighths."""

    def __init__(self, offsets: list[tuple[int, int]], around: Area, pointing: Pointing) -> None:
        self.around: Final = around
        self.pointing: Final = pointing
        each_way = [[along_ring(dx, dy, turns) for dx, dy in offsets] for turns in range(8)]
        self._across: Final = vec[vec[i64]]([vec[i64]([dx for dx, _ in way]) for way in each_way])
        self._down: Final = vec[vec[i64]]([vec[i64]([dy for _, dy in way]) for way in each_way])

    def cells(self, scope: Scope) -> vec[i64]:
        fight = scope.fight
        centre = self.around.anchor(scope)
        if centre == NOWHERE:
            return NO_CELLS
        body = self.around.body(scope)
        aim = self.pointing.aim(scope)
        turns = whole(self.pointing.degrees(scope) / 45.0 + 0.5)
        centres = self.around.centres(scope)
        if len(centres) == 0:
            centres = vec[i64]([centre])
        cells = _new_list()
        _: i64
        for each in centres:
            _, dx, dy = self.pointing.ray(fight, each if body is None else centre, None, aim, 0.0)
            way = (eighths(dx, dy) + turns) % 8
            across = self._across[way]
            down = self._down[way]
            count_cells(fight, len(across))
            for index in range(len(across)):
                cell = fight.grid.shifted(each, across[index], down[index])
                if cell != NOWHERE:
                    cells = append(cells, cell)
        return _off_body(fight, cells, body)
