"""Pushes. Those of one effect happen at once, so that no side of the map goes first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.bodies import acting_cells, nearest_cell, nearness, square_at
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.movement import relocate_all

_NOTHING_TAKEN: Final[dict[int, Entity | None]] = {}


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Slide:
    """One creature's part in a push from a cell. A negative distance pulls."""

    def __init__(self, fight: Fight, creature: Entity, origin: i64, distance: i64) -> None:
        near = nearest_cell(fight.grid, creature, origin)
        heading = i64(0) if near == origin else fight.grid.heading(origin, near)
        self.creature: Final = creature
        self.origin: Final = origin
        self.heading = -heading if distance < 0 else heading
        """The offset of one cell along its way, or 0 if it has no way to go."""
        self.corner = creature.position.cell
        self.left = abs(distance)
        """The cells that it has yet to cross. Some are left in the end if it was stopped."""
        self.rank: Final = nearness(fight.grid, origin, near)
        self.ceiling: Final = _ceiling(fight, creature)
        """The highest ground that does not stop it."""
        self.moved = False
        self.thrown = False

    def advance(self) -> None:
        """Go on by a cell."""
        self.corner += self.heading
        self.left -= 1
        self.moved = True


def _ceiling(fight: Fight, creature: Entity) -> i64:
    highest: i64 = 0
    for cell in acting_cells(fight.grid, creature):
        highest = max(highest, fight.ground.at(cell).height)
    return highest


def throw_over(fight: Fight, slide: Slide) -> None:
    """Turn a push into a throw over its origin, and over all of the square that may be there."""
    grid = fight.grid
    creature = slide.creature
    origin = slide.origin
    near = nearest_cell(grid, creature, origin)
    slide.heading = grid.heading(near, origin)
    slide.thrown = True
    thrower = fight.occupants[origin]
    far = origin
    while thrower is not None and fight.occupants[far + slide.heading] is thrower:
        far += slide.heading
    # It starts with its hindmost cells there.
    dx, dy = grid.direction(slide.heading)
    last = creature.size - 1
    across, down = grid.between(near, creature.position.cell)
    across = across if dx == 0 and last > 0 else min(0, dx) * last
    down = down if dy == 0 and last > 0 else min(0, dy) * last
    slide.corner = grid.shifted(far, across, down)


def foresee(fight: Fight, slide: Slide) -> None:
    """Work out where one creature ends, by the ground and the creatures that the hero knows of."""
    ground = fight.ground
    fight.ground = fight.memory.ground
    _plan_alone(fight, slide, None)
    fight.ground = ground


def _plan_alone(fight: Fight, slide: Slide, taken: dict[int, Entity | None] | None) -> None:
    while slide.left > 0 and slide.corner != NOWHERE and _can_advance(fight, slide, taken):
        slide.advance()


def _plan(fight: Fight, slides: list[Slide]) -> None:
    """Work out where each creature ends, a cell at a time, and leave the fight as it is."""
    if len(slides) == 1:
        _plan_alone(fight, slides[0], _NOTHING_TAKEN)
        return
    # Who will be on the cells that change hands.
    taken: dict[int, Entity | None] = {}
    going = [slide for slide in slides if slide.left > 0 and slide.corner != NOWHERE]
    while going:
        going = [slide for slide in _advance(fight, going, taken) if slide.left > 0]


def _advance(fight: Fight, waiting: list[Slide], taken: dict[int, Entity | None]) -> list[Slide]:
    """Move each by a cell if it can, those in front first, and list those that moved."""
    moved: list[Slide] = []
    while True:
        free = [slide for slide in waiting if _can_advance(fight, slide, taken)]
        if not free:
            return moved
        waiting = [slide for slide in waiting if slide not in free]
        for slide in _winners(fight, free):
            _shift(fight, slide, taken)
            moved.append(slide)


def _ahead(fight: Fight, slide: Slide) -> vec[i64]:
    return square_at(fight.grid, slide.corner + slide.heading, slide.creature.size)


def _can_advance(fight: Fight, slide: Slide, taken: dict[int, Entity | None] | None) -> bool:
    """Tell whether the next cells are free. Without `taken`, only those in view are in the way."""
    creature = slide.creature
    ground = fight.ground
    for row in range(creature.size):
        for column in range(creature.size):
            cell = slide.corner + slide.heading + row * fight.grid.stride + column
            if ground.solid(cell) or (ground.at(cell).height > slide.ceiling and not slide.thrown):
                return False
            occupant = fight.occupants[cell]
            if taken is not None:
                occupant = taken.get(cell, occupant) if taken else occupant
            elif occupant is not None and occupant is not fight.hero:
                occupant = occupant if occupant in fight.memory.visible else None
            if occupant is not None and occupant is not creature:
                return False
    return True


def _winners(fight: Fight, slides: list[Slide]) -> list[Slide]:
    """Give a cell that several want to the one that began nearest to the origin, or to none."""
    if len(slides) == 1:
        return slides
    rivals: dict[int, list[Slide]] = {}
    for slide in slides:
        for cell in _ahead(fight, slide):
            rivals.setdefault(cell, []).append(slide)
    return [slide for slide in slides if _wins(fight, slide, rivals)]


def _wins(fight: Fight, slide: Slide, rivals: dict[int, list[Slide]]) -> bool:
    for cell in _ahead(fight, slide):
        for rival in rivals[cell]:
            if rival is not slide and rival.rank <= slide.rank:
                return False
    return True


def _shift(fight: Fight, slide: Slide, taken: dict[int, Entity | None]) -> None:
    creature = slide.creature
    # Segments will lie where the head has been.
    if creature.kind.segments == 0:
        behind = slide.corner if slide.moved else creature.position.cell
        for cell in square_at(fight.grid, behind, creature.size):
            taken[cell] = None
    for cell in _ahead(fight, slide):
        taken[cell] = creature
    slide.advance()


def push(fight: Fight, slides: list[Slide]) -> None:
    """Move creatures as far as they get."""
    _plan(fight, slides)
    moved = [slide for slide in slides if slide.moved]
    corners = vec[i64]([slide.corner for slide in moved])
    relocate_all(fight, [slide.creature for slide in moved], corners, "push")
