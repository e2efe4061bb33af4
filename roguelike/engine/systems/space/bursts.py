"""The cells that a projectile's steps can reach beyond its path, found without running them."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.dice import WIDEST
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Flight
from roguelike.engine.model.nodes import Effect, Scope, in_turn, reach_of

_ANYONE: Final[list[Entity]] = []
"""The latest of `_anyone`, as making a creature costs more than the rest of a projectile's move."""


def reached(effects: vec[Effect], scope: Scope) -> vec[i64]:
    """List the cells on which some steps could act on the hero. This rolls no dice."""
    fight = scope.fight
    dice = fight.dice
    fight.dice = WIDEST
    cells = reach_of(effects, scope)
    fight.dice = dice
    return cells


def burst_cells(
    fight: Fight, owner: Entity, flight: Flight, value: float, path: vec[i64], end: i64
) -> vec[i64]:
    """List the cells off a move's path that could be hit. `end` is where the flight ends, if so."""
    kind = flight.kind
    cells = NO_CELLS
    if len(kind.landing) > 0 and fight.grid.holds(end):
        cells = extend(cells, _at(kind.landing, Scope(fight, owner, None), end, value))
    # The hero could be hit only on the path, but anyone else may step into it.
    if flight.returning or _has_bystanders(fight, owner, flight):
        lands = flight.returning or not (kind.pierces or kind.returns)
        steps = in_turn(kind.effects, kind.landing) if lands else kind.effects
        struck = _anyone(fight)
        for cell in path:
            struck.position.cell = cell
            cells = extend(cells, _at(steps, Scope(fight, owner, struck), cell, value))
    return cells if len(cells) == 0 else fight.grid.without(fight.grid.distinct(cells), path)


def _anyone(fight: Fight) -> Entity:
    """Give a creature like a new hero, to stand for whoever a projectile may hit."""
    hero = fight.hero
    if not (_ANYONE and _ANYONE[0].kind is hero.kind and _ANYONE[0].faction is hero.faction):
        _ANYONE[:] = [Entity(-1, hero.kind, hero.faction, NOWHERE)]
    return _ANYONE[0]


def _at(effects: vec[Effect], scope: Scope, cell: i64, value: float) -> vec[i64]:
    scope.cell = cell
    scope.value = value
    return reached(effects, scope)


def _has_bystanders(fight: Fight, owner: Entity, flight: Flight) -> bool:
    for creature in fight.creatures:
        passed = flight.kind.spares_allies and creature.faction is flight.faction
        if not (passed or creature is owner or creature is fight.hero):
            return True
    return False
