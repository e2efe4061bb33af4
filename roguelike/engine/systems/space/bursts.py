"""The cells that a projectile's steps can reach beyond its path, found without running them."""

from mypy_extensions import i64

from roguelike.engine.core.dice import WIDEST
from roguelike.engine.core.geometry import distinct, includes
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Flight
from roguelike.engine.model.nodes import Effect, Scope, reach_of


def reached(effects: list[Effect], scope: Scope) -> list[int]:
    """List the cells on which some steps could act on the hero. This rolls no dice."""
    fight = scope.fight
    dice = fight.dice
    fight.dice = WIDEST
    cells = reach_of(effects, scope)
    fight.dice = dice
    return cells


def burst_cells(
    fight: Fight, owner: Entity, flight: Flight, value: float, path: list[int], end: i64
) -> list[int]:
    """List the cells off a move's path that could be hit. `end` is where the flight ends, if so."""
    kind = flight.kind
    cells: list[int] = []
    if kind.landing and fight.grid.holds(end):
        cells += _at(kind.landing, Scope(fight, owner, None), end, value)
    # The hero could be hit only on the path, but anyone else may step into it.
    if flight.returning or _has_bystanders(fight, owner, flight):
        lands = flight.returning or not (kind.pierces or kind.returns)
        steps = kind.effects + kind.landing if lands else kind.effects
        struck = Entity(-1, fight.hero.kind, fight.hero.faction, flight.cell)
        for cell in path:
            struck.position.cell = cell
            cells += _at(steps, Scope(fight, owner, struck), cell, value)
    return [cell for cell in distinct(cells) if not includes(path, cell)]


def _at(effects: list[Effect], scope: Scope, cell: i64, value: float) -> list[int]:
    scope.cell = cell
    scope.value = value
    return reached(effects, scope)


def _has_bystanders(fight: Fight, owner: Entity, flight: Flight) -> bool:
    for creature in fight.creatures:
        passed = flight.kind.spares_allies and creature.faction is flight.faction
        if not (passed or creature is owner or creature is fight.hero):
            return True
    return False
