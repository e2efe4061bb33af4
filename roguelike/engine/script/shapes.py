"""The shapes of areas, and the direction in which a shape or a projectile points."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.codes import SELF
from roguelike.engine.core.directions import along_ring, eighths, turned
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.geometry import DIRECTIONS, distinct, nearest_of_eight
from roguelike.engine.core.limits import MAX_ARENA_SIDE, MAX_EFFECTS, NOWHERE, whole
from roguelike.engine.model.bodies import acting_cell, acting_cells, edge_cell, nearness_to
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Area, Expr, Scope
from roguelike.engine.script.areas import CELLS_PER_EFFECT, Under, grown
from roguelike.engine.systems.movement import nearby
from roguelike.engine.systems.rules import RunawayError
from roguelike.engine.systems.space.sight import crosses, trace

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
    fight.effects += count // CELLS_PER_EFFECT
    if fight.effects > MAX_EFFECTS:
        raise RunawayError(f"one action ran more than {MAX_EFFECTS:,} effects")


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

    def cells(self, scope: Scope) -> list[int]:
        fight = scope.fight
        centre = self.around.anchor(scope)
        size = whole(self.size.value(scope))
        if centre == NOWHERE or size < 0:
            return []
        if self.shape == NEARBY:
            return nearby(fight, centre, size, 0)
        size = min(size, MAX_ARENA_SIDE)
        width: i64 = 1
        if self.width is not None:
            width = min(MAX_ARENA_SIDE, whole(self.width.value(scope)))
        centres = self.around.centres(scope)
        if self.shape <= RING:
            inner = size - width if self.shape == RING else -1
            return _square(fight, centre, centres, size, inner)
        if self.shape <= STAR:
            if centres is None and width == 1 and self.pointing.rotation is None:
                return self._plain_spokes(fight, centre, size)
            return self._spokes(scope, centres or [centre], size, width)
        if centres is None:
            aim = self.pointing.aim(scope)
            _, dx, dy = self.pointing.ray(fight, centre, None, aim, self.pointing.degrees(scope))
            return self._one_ray(fight, centre, dx, dy, size, width)
        body = self.around.body(scope)
        if body is None:
            return self._rays(scope, centres or [centre], size, width)
        return self._ray_from_body(scope, body, size, width)

    def _plain_spokes(self, fight: Fight, centre: i64, size: i64) -> list[int]:
        cells: list[int] = [centre]
        for offset in fight.grid.cross if self.shape == CROSS else fight.grid.around:
            cells += trace(fight, centre, [offset], size, True)
        return cells

    def _spokes(self, scope: Scope, centres: list[int], size: i64, width: i64) -> list[int]:
        degrees = self.pointing.degrees(scope)
        cells = centres.copy()
        for centre in centres:
            for index in range(4 if self.shape == CROSS else 8):
                dx, dy = turned(DIRECTIONS[index][0], DIRECTIONS[index][1], degrees)
                cells += _band(scope.fight, centre, dx, dy, size, width, True)
        return distinct(cells)

    def _rays(self, scope: Scope, centres: list[int], size: i64, width: i64) -> list[int]:
        aim = self.pointing.aim(scope)
        degrees = self.pointing.degrees(scope)
        cells: list[int] = []
        for centre in centres:
            start, dx, dy = self.pointing.ray(scope.fight, centre, None, aim, degrees)
            cells += self._one_ray(scope.fight, start, dx, dy, size, width)
        return distinct(cells)

    def _ray_from_body(self, scope: Scope, body: Entity, size: i64, width: i64) -> list[int]:
        """Give a ray from the side of a square. One at least as wide comes from all of it."""
        fight = scope.fight
        aim = self.pointing.aim(scope)
        start, dx, dy = self.pointing.ray(fight, NOWHERE, body, aim, self.pointing.degrees(scope))
        starts = [start]
        if width >= body.size:
            starts = acting_cells(fight.grid, body)
            width -= body.size - 1
        cells: list[int] = []
        for each in starts:
            cells += self._one_ray(fight, each, dx, dy, size, width)
        cells = [cell for cell in distinct(cells) if fight.occupants[cell] is not body]
        if len(starts) > 1:
            # So `last` is the far end, and of lanes that end together, that nearest to the aim.
            if aim != NOWHERE:
                cells.sort(key=lambda cell: -fight.grid.squared(cell, aim))
            cells.sort(key=lambda cell: nearness_to(fight.grid, body, cell))
        return cells

    def _one_ray(
        self, fight: Fight, start: i64, dx: i64, dy: i64, size: i64, width: i64
    ) -> list[int]:
        if dx == 0 and dy == 0:
            return []
        if self.shape == CONE:
            return _cone(fight, start, dx, dy, size)
        return _band(fight, start, dx, dy, size, width, self.shape == LINE)


def _square(
    fight: Fight, centre: i64, centres: list[int] | None, size: i64, inner: i64
) -> list[int]:
    """List the cells within `size` steps of the centres, but not within `inner`."""
    grid = fight.grid
    if centres is not None:
        return grown(fight, centres, size)[len(grown(fight, centres, inner)) if inner >= 0 else 0 :]
    cells = grid.square(centre, size)
    return cells if inner < 0 else [cell for cell in cells if grid.distance(centre, cell) > inner]


def _band(
    fight: Fight, start: i64, dx: i64, dy: i64, length: i64, width: i64, pierce: bool
) -> list[int]:
    """List the cells of rays that run side by side."""
    offsets = fight.grid.ray(dx, dy)
    if width == 1:
        ray = trace(fight, start, offsets, length, pierce)
        count_cells(fight, len(ray))
        return ray
    cells: list[int] = []
    for side in range(-((width - 1) // 2), width // 2 + 1):
        across, down = _to_the_right(dx, dy, side)
        origin = fight.grid.shifted(start, across, down)
        if origin != NOWHERE:
            cells += trace(fight, origin, offsets, length, pierce)
    count_cells(fight, len(cells))
    return cells


def _to_the_right(dx: i64, dy: i64, side: i64) -> tuple[i64, i64]:
    """Give where a lane starts that is so many cells to the right of a ray."""
    x: i64 = 1 if dx > 0 else -1
    y: i64 = 1 if dy > 0 else -1
    if abs(dx) == abs(dy):
        # Each side starts back along its own axis, so that neither reaches further.
        return (-y * side, 0) if x * y * side > 0 else (0, x * side)
    return (0, x * side) if abs(dx) > abs(dy) else (-y * side, 0)


def _cone(fight: Fight, start: i64, dx: i64, dy: i64, size: i64) -> list[int]:
    view = fight.ground.sight.view(start)
    square = fight.grid.square(start, size)
    count_cells(fight, len(square))
    cells: list[int] = []
    for cell in square:
        across, down = fight.grid.between(start, cell)
        dot = dx * across + dy * down
        within = 2 * dot * dot >= (dx * dx + dy * dy) * (across * across + down * down)
        if dot > 0 and within and view[cell] != UNSEEN:
            cells.append(cell)
    # A wall that can be seen through stops it too.
    walls = [cell for cell in cells if fight.ground.solid(cell) and fight.ground.sight.open[cell]]
    return [cell for cell in cells if not crosses(fight.grid, start, cell, walls)]


@final
class Pattern(Area):
    """Drawn offsets around a place. They are drawn facing north, and turn by eighths."""

    def __init__(self, offsets: list[tuple[int, int]], around: Area, pointing: Pointing) -> None:
        self.around: Final = around
        self.pointing: Final = pointing
        self._turned: Final = [
            [along_ring(dx, dy, turns) for dx, dy in offsets] for turns in range(8)
        ]

    def cells(self, scope: Scope) -> list[int]:
        fight = scope.fight
        centre = self.around.anchor(scope)
        if centre == NOWHERE:
            return []
        body = self.around.body(scope)
        aim = self.pointing.aim(scope)
        turns = whole(self.pointing.degrees(scope) / 45.0 + 0.5)
        cells: list[int] = []
        for each in self.around.centres(scope) or [centre]:
            _, dx, dy = self.pointing.ray(fight, each if body is None else centre, None, aim, 0.0)
            offsets = self._turned[(eighths(dx, dy) + turns) % 8]
            count_cells(fight, len(offsets))
            cells += [fight.grid.shifted(each, across, down) for across, down in offsets]
        return [
            cell
            for cell in distinct(cells)
            if cell != NOWHERE and (body is None or fight.occupants[cell] is not body)
        ]
