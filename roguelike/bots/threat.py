"""What the enemies in view could do to the hero in a turn, going by their known stats."""

from typing import Final

from roguelike.engine.core import codes
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import gap
from roguelike.engine.model.entity import Entity

_LIKELY_SHARE: Final = 0.8
"""The share of the maximum damage to expect, since every roll is rarely at its top."""
_MOST_BLOWS: Final = 4.0


def is_active(enemy: Entity) -> bool:
    """Tell whether an enemy is neither passive nor helpless."""
    return enemy.brain.state != codes.PASSIVE and not enemy.flags & codes.HELPLESS


def bad_turn(view: View) -> float:
    """Give the HP that a bad turn could cost.

    That is the worst of the strongest enemy, half the worst of the other neighbours, and the usual
    damage of the other shooters.
    """
    neighbours = 0.0
    volley = 0.0
    extra = 0.0
    for enemy in view.enemies:
        if not is_active(enemy):
            continue
        if _adjacent(view, enemy):
            worst = _blows(view, enemy, True)
            neighbours += worst / 2.0
            extra = max(extra, worst / 2.0)
        else:
            worst = _shots(view, enemy, True)
            usual = min(worst, _shots(view, enemy, False)) if worst > 0.0 else 0.0
            volley += usual
            extra = max(extra, worst - usual)
    return _LIKELY_SHARE * (neighbours + volley + extra)


def usual_turn(view: View) -> float:
    """Give the HP that a turn here costs on average. Whoever is winding up does nothing in it."""
    total = 0.0
    for enemy in view.enemies:
        if is_active(enemy) and enemy.brain.windup is None:
            near = _adjacent(view, enemy)
            total += _blows(view, enemy, False) if near else _shots(view, enemy, False)
    return total


def _adjacent(view: View, enemy: Entity) -> bool:
    return gap(view.grid, enemy, view.hero) <= 1


def _in_one_turn(damage: float, turns: float, worst: bool) -> float:
    turns = max(turns, 1.0 / _MOST_BLOWS)
    return damage / (min(1.0, turns) if worst else turns)


def _blows(view: View, enemy: Entity, worst: bool) -> float:
    blow = view.estimate(view.hero, worst).of_melee(enemy, enemy.inventory.weapon)
    return _in_one_turn(blow.damage, blow.turns, worst)


def _shots(view: View, enemy: Entity, worst: bool) -> float:
    """Give the damage of the strongest move that an enemy could make from there with no warning."""
    most = 0.0
    for move in enemy.phase.moves:
        if move.windup is None and move.states & enemy.brain.state:
            shot = view.estimate(view.hero, worst).of_move(enemy, move, None)
            most = max(most, _in_one_turn(shot.damage, shot.turns, worst))
    return most
