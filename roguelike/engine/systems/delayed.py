"""What delayed effects and projectiles share: their limit, and an owner that may be gone."""

from mypy_extensions import i64

from roguelike.engine.core.limits import MAX_DELAYED, NOWHERE
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.phases import fill_health, roll_stats
from roguelike.engine.systems.resources import start_variables
from roguelike.engine.systems.roster import keep_departed
from roguelike.engine.systems.rules import run_named
from roguelike.engine.systems.stats import refresh


def room_for(fight: Fight, projectiles: bool) -> i64:
    """Count the projectiles, or else the delayed effects, that can still be added."""
    room: i64 = MAX_DELAYED
    for mark in fight.delayed:
        if (mark.flight is not None) == projectiles:
            room -= 1
    return room


def schedule(fight: Fight, owner: Entity, mark: Mark) -> None:
    """Let a new mark wait for its time."""
    mark.owner_hp = owner.health.hp
    fight.delayed.append(mark)
    if not owner.alive:
        keep_departed(fight, owner)


def land(fight: Fight, owner: Entity, mark: Mark) -> None:
    """Run a delayed effect that has been taken off the list."""
    scope = Scope(fight, owner, None)
    scope.cell = mark.aim
    scope.area = mark.cells
    scope.value = mark.value
    fight.observer.released(fight, mark)
    run_named(mark.cause, mark.cause.effects, scope)


def owner_of(fight: Fight, mark: Mark) -> Entity:
    """Give who made a mark. One that is gone is as it last was, and where it last was."""
    owner = fight.hero if mark.owner == fight.hero.id else fight.find(mark.owner)
    if owner is not None:
        return owner
    for gone in fight.departed:
        if gone.id == mark.owner:
            # The mark's steps may change it, and other copies of the fight hold it too.
            owner = gone.copy()
            owner.health.hp = mark.owner_hp
            refresh(fight, owner)
            keep_departed(fight, owner)
            return owner
    return _stand_in(fight, mark)


def _stand_in(fight: Fight, mark: Mark) -> Entity:
    """Make up an owner that is not known, as in a guess at the fight that has never seen it."""
    flight = mark.flight
    kind = mark.cause.holder if flight is None else flight.launcher
    if not isinstance(kind, CreatureKind):
        return fight.hero
    faction = (kind.faction or fight.book.monsters) if flight is None else flight.faction
    grid = fight.grid
    near = fight.hero.position.cell if mark.aim == NOWHERE else mark.aim
    x = min(grid.x(near), grid.width - kind.size)
    y = min(grid.y(near), grid.height - kind.size)
    owner = Entity(mark.owner, kind, faction, grid.cell(x, y))
    owner.alive = False
    recompute_inventory(fight, owner)
    start_variables(kind, owner.variables, Scope(fight, owner, None))
    roll_stats(fight, owner)
    fill_health(fight, owner)
    return owner
