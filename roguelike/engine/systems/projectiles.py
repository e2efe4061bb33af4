"""Projectiles. Each is a mark on the cells of its next move, which it never strays from."""

from mypy_extensions import i64

from roguelike.engine.core.directions import steered
from roguelike.engine.core.geometry import distinct, includes
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Flight, Mark
from roguelike.engine.model.nodes import Effect, Scope
from roguelike.engine.systems.rules import run_named


def launch(fight: Fight, owner: Entity, flight: Flight, value: float) -> None:
    """Send a projectile off. The hero's makes its first move at once, since nobody dodges it."""
    mark = _next_move(fight, owner.id, flight, value)
    if owner is fight.hero:
        fly(fight, mark, flight)
    else:
        _wait_or_end(fight, mark, flight, None)


def fly(fight: Fight, mark: Mark, waiting: Flight) -> None:
    """Make the move that a projectile has marked, and mark the next."""
    hero = fight.hero
    harmless = mark.spares(hero.id, hero.faction)
    if not harmless:
        fight.observer.released(fight, mark)
    flight = waiting.copy()
    struck = _meet(fight, mark, flight) if mark.covers(flight.cell) else None
    path: list[int] = []
    while len(path) < flight.speed:
        ahead = flight.copy()
        if not (_advance(fight, ahead) and mark.covers(ahead.cell)):
            break
        flight = ahead
        path.append(flight.cell)
        struck = _meet(fight, mark, flight)
    if harmless:
        fight.observer.swept(fight, _owner(fight, mark, flight), path, flight.kind)
    _steer(fight, mark.owner, flight)
    _wait_or_end(fight, _next_move(fight, mark.owner, flight, mark.value), flight, struck)


def _next_move(fight: Fight, owner: i64, flight: Flight, value: float) -> Mark:
    """Mark the cells ahead, and the projectile's own so that nobody steps through it."""
    ahead = flight.copy()
    cells: list[int] = []
    while len(cells) < flight.speed and _advance(fight, ahead):
        cells.append(ahead.cell)
    if cells and fight.occupants[flight.cell] is None:
        cells = [flight.cell, *cells]
    mark = Mark(flight.kind, owner, fight.time + flight.interval, distinct(cells), flight.cell)
    mark.value = value
    mark.flight = flight
    return mark


def _wait_or_end(fight: Fight, mark: Mark, flight: Flight, struck: Entity | None) -> None:
    if not mark.cells and flight.kind.returns and not flight.returning:
        flight.returning = True
        flight.left = 2 * flight.range
        flight.bounces = 0
        flight.struck = [] if struck is None else [struck.id]
        _steer(fight, mark.owner, flight)
        mark = _next_move(fight, mark.owner, flight, mark.value)
    if mark.cells:
        fight.delayed.append(mark)
        if not mark.spares(fight.hero.id, fight.hero.faction):
            fight.observer.warned(fight, _owner(fight, mark, flight), mark)
    elif flight.kind.landing:
        _run(fight, mark, flight, flight.kind.landing, struck)


def _advance(fight: Fight, flight: Flight) -> bool:
    """Move a flight on by a cell, off walls if it can. Tell whether there was one to go to."""
    ground = fight.ground
    while flight.left > 0:
        offsets = fight.grid.ray(flight.dx, flight.dy)
        step = flight.step % len(offsets)
        cell: i64 = flight.cell + offsets[step] - (offsets[step - 1] if step else 0)
        if not ground.solid(cell):
            flight.cell = cell
            flight.step = step + 1
            flight.left = flight.left - 1 if ground.sight.open[cell] else 0
            return True
        if flight.bounces <= 0:
            return False
        flight.bounces -= 1
        across, down = fight.grid.between(flight.cell, cell)
        side_wall = across != 0 and ground.solid(flight.cell + across)
        end_wall = down != 0 and ground.solid(flight.cell + down * fight.grid.stride)
        flight.dx = flight.dx if end_wall and not side_wall else -flight.dx
        flight.dy = flight.dy if side_wall and not end_wall else -flight.dy
    return False


def _steer(fight: Fight, owner: i64, flight: Flight) -> None:
    """Turn a projectile that homes in on its target, or that is on its way back."""
    if not flight.returning and flight.kind.homing <= 0.0:
        return
    goal = fight.find(owner if flight.returning else flight.target)
    dx: i64 = 0
    dy: i64 = 0
    if goal is not None:
        dx, dy = fight.grid.between(flight.cell, nearest_cell(fight.grid, goal, flight.cell))
    if dx != 0 or dy != 0:
        most = 180.0 if flight.returning else flight.kind.homing
        flight.dx, flight.dy = steered(flight.dx, flight.dy, dx, dy, most)
        flight.step = 0
    elif flight.returning:
        flight.left = 0


def _meet(fight: Fight, mark: Mark, flight: Flight) -> Entity | None:
    """Hit whoever is on the projectile's cell, and give that creature."""
    creature = fight.occupants[flight.cell]
    if creature is None or includes(flight.struck, creature.id):
        return None
    if mark.spares(creature.id, creature.faction):
        if flight.returning and creature.id == mark.owner:
            flight.left = 0
        return None
    flight.struck = [*flight.struck, creature.id]
    if not flight.kind.pierces:
        flight.left = 0
    _run(fight, mark, flight, flight.kind.effects, creature)
    return creature


def _run(
    fight: Fight, mark: Mark, flight: Flight, effects: list[Effect], target: Entity | None
) -> None:
    scope = Scope(fight, _owner(fight, mark, flight), target)
    scope.cell = flight.cell
    scope.value = mark.value
    run_named(flight.kind, effects, scope)


def _owner(fight: Fight, mark: Mark, flight: Flight) -> Entity:
    """Give who launched a projectile. For one that is gone, a dead one of its kind stands in."""
    owner = fight.find(mark.owner)
    if owner is None:
        owner = Entity(mark.owner, flight.launcher, flight.faction, flight.cell)
        owner.alive = False
    return owner
