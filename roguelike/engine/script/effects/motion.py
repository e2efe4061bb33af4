"""Effects that move or turn a creature."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.bodies import acting_cell, acting_cells, aimed_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import HAZARDOUS
from roguelike.engine.model.nodes import NO_EFFECTS, Area, Effect, Expr, Scope, Selector
from roguelike.engine.script.effects.base import OnCreatures, run_on
from roguelike.engine.systems.movement import can_stand, corner_over, teleport, walk
from roguelike.engine.systems.pushes import Slide, foresee, push, throw_over
from roguelike.engine.systems.rules import fire, run_effects
from roguelike.engine.systems.space.pathing import step_away, step_toward

FACE_TOWARD: Final = 0
FACE_AWAY: Final = 1
FACE_BACK: Final = 2
FACE_ANYWHERE: Final = 3


def _immovable(scope: Scope, creature: Entity) -> bool:
    return creature.flags & codes.ANCHORED != 0 and creature is not scope.owner


@final
class Walk(Effect):
    """The owner takes one step towards a place, or away from it."""

    def __init__(self, place: Area, away: bool, if_blocked: vec[Effect]) -> None:
        self.place: Final = place
        self.away: Final = away
        self.if_blocked: Final = if_blocked

    def children(self) -> vec[Effect]:
        return self.if_blocked

    def runs(self, scope: Scope) -> float:
        # A step is seldom blocked, and finding out takes a search for a path.
        return 0.0

    def run(self, scope: Scope) -> None:
        owner = scope.owner
        if not owner.alive:
            return
        cell = self._choose(scope, owner, self.place.anchor(scope))
        if cell == NOWHERE:
            if self.away:
                fire(scope.fight, codes.ON_CORNERED, owner, scope.target)
            if len(self.if_blocked) > 0:
                run_effects(self.if_blocked, scope)
        scope.spend(walk(scope.fight, owner, cell))

    def _choose(self, scope: Scope, owner: Entity, goal: i64) -> i64:
        fight = scope.fight
        if goal == NOWHERE:
            return NOWHERE
        if self.away:
            return step_away(fight, owner, goal)
        if not owner.large and fight.grid.distance(owner.position.cell, goal) == 1:
            return goal if can_stand(fight, owner.flags, goal) else NOWHERE
        return step_toward(fight, owner, goal)


@final
class Teleport(OnCreatures):
    """Moves a creature to a random free cell of an area, a safe one if there is any."""

    def __init__(self, who: Selector, place: Area) -> None:
        super().__init__(who)
        self.place: Final = place

    def act(self, scope: Scope, creature: Entity) -> None:
        if _immovable(scope, creature):
            return
        fight = scope.fight
        footing = fight.ground.passability_for(creature.flags).open
        place = self.place.cells(scope)
        if creature.size > 1:
            _teleport_body(scope, creature, place)
            return
        occupants = fight.occupants
        free = vec[i64](
            [cell for cell in place if footing[cell] and occupants[cell] is None],
            capacity=len(place),
        )
        _teleport_to_any(fight, creature, _safest(fight, free, 1))


def _teleport_body(scope: Scope, creature: Entity, place: vec[i64]) -> None:
    """Move a square so that it covers a random cell of an area."""
    fight = scope.fight
    corners = NO_CELLS
    for cell in place:
        corner = corner_over(fight, creature.flags, cell, creature.size, creature)
        if corner != NOWHERE and corner != creature.position.cell:
            corners = append(corners, corner)
    _teleport_to_any(fight, creature, _safest(fight, fight.grid.distinct(corners), creature.size))


def _safest(fight: Fight, corners: vec[i64], size: i64) -> vec[i64]:
    """Keep the places where a square is clear of hazards, if there are any."""
    features = fight.ground.features
    safe = vec[i64](capacity=len(corners))
    for corner in corners:
        under: i64 = 0
        for row in range(size):
            for column in range(size):
                under |= features[corner + row * fight.grid.stride + column]
        if not under & HAZARDOUS:
            safe = append(safe, corner)
    return safe if len(safe) > 0 else corners


def _teleport_to_any(fight: Fight, creature: Entity, corners: vec[i64]) -> None:
    if len(corners) > 0:
        teleport(fight, creature, corners[fight.dice.flat(0, len(corners) - 1)])


@final
class Push(OnCreatures):
    """Knocks a creature away from a place. A negative distance pulls it."""

    def __init__(self, who: Selector, origin: Area, distance: Expr) -> None:
        super().__init__(who)
        self.origin: Final = origin
        self.distance: Final = distance
        self.over = False
        """Whether it is thrown over the origin, to fly on from there."""
        self.if_blocked = NO_EFFECTS
        self.has_attacker = True

    def children(self) -> vec[Effect]:
        return self.if_blocked

    def runs(self, scope: Scope) -> float:
        slides: list[Slide] = []
        if scope.target is not None:
            self._add_slide(scope, scope.target, slides)
        if not slides:
            return 0.0
        foresee(scope.fight, slides[0])
        return 1.0 if slides[0].left > 0 else 0.0

    def run(self, scope: Scope) -> None:
        target = scope.target
        crowd = self.who.party(scope) < 0
        slides: list[Slide] = []
        for creature in self.who.select(scope):
            if scope.may_act_on(creature):
                scope.fight.effects += 1
                scope.target = creature if crowd else target
                self._add_slide(scope, creature, slides)
        push(scope.fight, slides)
        for slide in slides:
            scope.target = slide.creature if crowd else target
            self._react(scope, slide)
        scope.target = target

    def _add_slide(self, scope: Scope, creature: Entity, slides: list[Slide]) -> None:
        origin = self.origin.anchor(scope)
        distance = whole(self.distance.value(scope))
        if origin == NOWHERE or _immovable(scope, creature):
            return
        slide = Slide(scope.fight, creature, origin, distance)
        if slide.heading != 0:
            if self.over:
                throw_over(scope.fight, slide)
            slides.append(slide)

    def _react(self, scope: Scope, slide: Slide) -> None:
        creature = slide.creature
        if slide.left > 0 and creature.alive:
            run_on(self.if_blocked, scope, creature)
        if creature is not scope.owner:
            pusher = scope.owner if self.has_attacker else None
            if creature.alive:
                fire(scope.fight, codes.ON_PUSHED, creature, pusher)
            if pusher is not None and pusher.alive:
                fire(scope.fight, codes.ON_PUSH, pusher, creature)


@final
class Swap(OnCreatures):
    """The owner changes places with a creature, or goes to the far side of one that stays put."""

    def act(self, scope: Scope, creature: Entity) -> None:
        fight = scope.fight
        owner = scope.owner
        if creature is owner or owner.large or not owner.alive:
            return
        cell = creature.position.cell
        if creature.large or _immovable(scope, creature):
            cell = _far_side(fight, owner, creature)
        if cell != NOWHERE:
            teleport(fight, owner, cell)


def _far_side(fight: Fight, owner: Entity, creature: Entity) -> i64:
    """Give the free cell beside a creature that is most nearly opposite to the owner."""
    grid = fight.grid
    body = acting_cells(grid, creature)
    near = acting_cell(grid, creature, owner.position.cell)
    opposite = body[0] + body[-1] - near + grid.heading(owner.position.cell, near)
    best = NOWHERE
    for cell in grid.grown(body, 1):
        nearer = best == NOWHERE or grid.squared(cell, opposite) < grid.squared(best, opposite)
        if nearer and can_stand(fight, owner.flags, cell):
            best = cell
    return best


@final
class Face(OnCreatures):
    """Turns a creature."""

    def __init__(self, who: Selector, way: i64, straight: bool) -> None:
        super().__init__(who)
        self.way: Final = way
        self.straight: Final = straight
        """Whether it faces only along rows and columns."""

    def act(self, scope: Scope, creature: Entity) -> None:
        grid = scope.fight.grid
        position = creature.position
        if self.way == FACE_BACK:
            position.facing = -position.facing
            return
        if self.way == FACE_ANYWHERE:
            position.facing = grid.around[scope.fight.dice.flat(0, 3 if self.straight else 7)]
            return
        other = scope.target if creature is scope.owner else scope.owner
        goal = scope.here() if other is None else aimed_cell(grid, creature, other)
        start = acting_cell(grid, creature, goal)
        if self.straight:
            x = grid.x(start)
            y = grid.y(start)
            across = abs(grid.x(goal) - x) >= abs(grid.y(goal) - y)
            goal = grid.cell(grid.x(goal), y) if across else grid.cell(x, grid.y(goal))
        heading = grid.heading(start, goal)
        if heading != 0:
            position.facing = heading if self.way == FACE_TOWARD else -heading
