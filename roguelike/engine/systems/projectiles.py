"""Projectiles. Each is a mark on the cells of its next move, which it never strays from."""

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS, joined
from roguelike.engine.core.directions import steered
from roguelike.engine.core.limits import NOWHERE, TURN
from roguelike.engine.model.bodies import nearest_cell
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Flight, Mark
from roguelike.engine.model.nodes import Effect, Scope
from roguelike.engine.systems.delayed import owner_of, schedule
from roguelike.engine.systems.rules import run_named
from roguelike.engine.systems.space.bursts import burst_cells, reached


def launch(fight: Fight, owner: Entity, flight: Flight, value: float) -> None:
    """Send a projectile off. The hero's makes its first move at once, since nobody dodges it."""
    mark = _next_move(fight, owner, flight, value)
    if owner is fight.hero:
        fly(fight, owner, mark, flight)
    elif len(mark.cells) > 0:
        _wait(fight, owner, mark)
    else:
        _go_on(fight, owner, mark, flight, None)


def fly(fight: Fight, owner: Entity, mark: Mark, waiting: Flight) -> None:
    """Make the move that a projectile has marked, and mark the next."""
    hero = fight.hero
    harmless = mark.spares(hero.id, hero.faction)
    if not harmless:
        fight.observer.released(fight, mark)
    flight = waiting.copy()
    struck = _meet(fight, owner, mark, flight) if _crosses(mark, flight.cell) else None
    path = vec[i64](capacity=waiting.stride())
    while len(path) < waiting.stride():
        ahead = flight.copy()
        if not (_advance(fight, ahead) and _crosses(mark, ahead.cell)):
            break
        flight = ahead
        path = append(path, flight.cell)
        struck = _meet(fight, owner, mark, flight)
    flight.carried = (flight.carried + flight.fraction) % TURN
    if harmless:
        fight.observer.swept(fight, owner, path, flight.kind)
    _steer(fight, owner, flight)
    _go_on(fight, owner, mark, flight, struck)


def run_into(fight: Fight, creature: Entity) -> None:
    """Let the projectiles on the cells that a creature has come onto hit it now.

    If they waited for their next move, one that is slower than the creature would miss it.
    """
    for mark in fight.delayed:
        flight = mark.flight
        # An earlier hit may have ended this projectile too, by pushing someone into it.
        if flight and _hits_on_arrival(fight, mark, flight, creature) and mark in fight.delayed:
            _collide(fight, mark, flight.copy())


def deflect(fight: Fight, owner: Entity, cells: vec[i64], back: bool) -> None:
    """End the other sides' projectiles on some cells, and perhaps send them back as the owner's."""
    covered = fight.grid.scratch()
    covered.add_all(cells)
    caught: list[Mark] = []
    others: list[Mark] = []
    for mark in fight.delayed:
        flight = mark.flight
        if flight is not None and flight.faction is not owner.faction and covered.has(flight.cell):
            caught.append(mark)
        else:
            others.append(mark)
    if caught:
        fight.delayed = others
    for mark in caught:
        fight.effects += 1
        fight.observer.deflected(fight, owner, mark, back)
        if back and mark.flight is not None:
            flight = mark.flight.reflected(owner.kind, owner.faction, mark.owner)
            _send_back(fight, owner, flight, mark.value)


def _send_back(fight: Fight, owner: Entity, flight: Flight, value: float) -> None:
    """Launch a reflected flight. The hero's hits whoever is on its cell, even before a wall."""
    if owner is fight.hero and not _advance(fight, flight.copy()):
        here = Mark(flight.kind, owner.id, fight.time, vec[i64]([flight.cell]), flight.cell)
        here.value = value
        here.flight = flight
        fly(fight, owner, here, flight)
    else:
        launch(fight, owner, flight, value)


def _hits_on_arrival(fight: Fight, mark: Mark, flight: Flight, creature: Entity) -> bool:
    if fight.occupants[flight.cell] is not creature or not _crosses(mark, flight.cell):
        return False
    return not (creature.id in flight.struck or mark.passes(creature.id, creature.faction))


def _collide(fight: Fight, mark: Mark, flight: Flight) -> None:
    owner = owner_of(fight, mark)
    if fight.occupants[flight.cell] is fight.hero:
        fight.observer.released(fight, mark)
    fight.delayed = [other for other in fight.delayed if other is not mark]
    struck = _meet(fight, owner, mark, flight)
    if flight.left > 0:
        onward = mark.without(flight.cell)
        onward.flight = flight
        schedule(fight, owner, onward)
        fight.observer.narrowed(fight, mark, onward)
    else:
        _go_on(fight, owner, mark, flight, struck)


def _crosses(mark: Mark, cell: i64) -> bool:
    return mark.covers(cell) and cell not in mark.burst


def _next_move(fight: Fight, owner: Entity, flight: Flight, value: float) -> Mark:
    """Mark the cells ahead, the projectile's own so that nobody steps through it, and its burst."""
    ahead = flight.copy()
    cells = vec[i64]([flight.cell], capacity=1 + flight.stride())
    while len(cells) <= flight.stride() and _advance(fight, ahead):
        cells = append(cells, ahead.cell)
    occupant = fight.occupants[flight.cell]
    if len(cells) == 1 or occupant is owner or occupant is fight.hero:
        cells = cells[1:]
    if ahead.bounces < flight.bounces:
        cells = fight.grid.distinct(cells)
    burst = NO_CELLS
    if owner is not fight.hero:
        last = ahead.cell
        ends = not _advance(fight, ahead) and (flight.returning or not flight.kind.returns)
        burst = burst_cells(fight, owner, flight, value, cells, last if ends else NOWHERE)
    due = fight.time + flight.interval
    mark = Mark(flight.kind, owner.id, due, joined(cells, burst), flight.cell)
    mark.value = value
    mark.flight = flight
    mark.burst = burst
    return mark


def _go_on(fight: Fight, owner: Entity, made: Mark, flight: Flight, struck: Entity | None) -> None:
    """After the move that one mark announced, mark the next or end the flight."""
    if flight.kind.returns and not flight.returning and not _advance(fight, flight.copy()):
        flight.returning = True
        flight.left = 2 * flight.range
        flight.bounces = 0
        flight.struck = vec[i64]() if struck is None else vec[i64]([struck.id])
        _steer(fight, owner, flight)
    if _advance(fight, flight.copy()):
        _wait(fight, owner, _next_move(fight, owner, flight, made.value))
    elif len(flight.kind.landing) > 0:
        _run(_scope(fight, owner, made, flight, struck), made, flight.kind.landing)


def _wait(fight: Fight, owner: Entity, mark: Mark) -> None:
    schedule(fight, owner, mark)
    if not mark.spares(fight.hero.id, fight.hero.faction):
        fight.observer.warned(fight, owner, mark)


def _advance(fight: Fight, flight: Flight) -> bool:
    """Move a flight on by a cell, off walls if it can. Tell whether there was one to go to."""
    ground = fight.ground
    while flight.left > 0:
        offsets = fight.grid.ray(flight.dx, flight.dy)
        step = flight.step % len(offsets)
        cell = flight.cell + offsets[step] - (offsets[step - 1] if step else i64(0))
        if not ground.solid(cell):
            flight.cell = cell
            flight.step = step + 1
            flight.left = flight.left - 1 if ground.sight.open[cell] else i64(0)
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


def _steer(fight: Fight, owner: Entity, flight: Flight) -> None:
    """Turn a projectile that homes in on its target, or that is on its way back."""
    if not flight.returning and flight.kind.homing <= 0.0:
        return
    goal = owner if flight.returning else fight.find(flight.target)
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


def _meet(fight: Fight, owner: Entity, mark: Mark, flight: Flight) -> Entity | None:
    """Hit whoever is on the projectile's cell, and give that creature."""
    if flight.returning and nearest_cell(fight.grid, owner, flight.cell) == flight.cell:
        flight.left = 0
    creature = fight.occupants[flight.cell]
    if creature is None or creature.id in flight.struck:
        return None
    if mark.passes(creature.id, creature.faction):
        return None
    flight.struck = joined(flight.struck, vec[i64]([creature.id]))
    if not flight.kind.pierces:
        flight.left = 0
    _run(_scope(fight, owner, mark, flight, creature), mark, flight.kind.effects)
    return creature


def _scope(fight: Fight, owner: Entity, mark: Mark, flight: Flight, target: Entity | None) -> Scope:
    scope = Scope(fight, owner, target)
    scope.cell = flight.cell
    scope.value = mark.value
    return scope


def _run(scope: Scope, mark: Mark, effects: vec[Effect]) -> None:
    """Run a projectile's steps. A burst spares a hero whose cell was not marked, or was freed."""
    hero = scope.fight.hero
    here = hero.position.cell
    warned = scope.owner is hero or scope.target is hero or mark.covers(here)
    if not warned and here in reached(effects, scope):
        scope.spared = hero.id
    run_named(mark.cause, effects, scope)
