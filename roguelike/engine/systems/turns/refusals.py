"""Refusals in full, with their numbers. Bots ask only whether there is one, and skip this work."""

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import Ability, Cost
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.templates import number_text
from roguelike.engine.systems.rules import turns_until_ready


def _counted(count: i64, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def failed_condition(ability: Ability, scope: Scope, otherwise: str) -> str:
    """Give the first of an ability's refusals that fits."""
    for line in ability.refusals:
        if line.condition is None or line.condition.holds(scope):
            return line.text.fill(scope)
    return otherwise


def cooling_down(ability: Ability, scope: Scope) -> str:
    """Say when an ability is ready again."""
    if ability.cooldown is None:
        return "That works only once a fight."
    turns = turns_until_ready(scope.fight, scope.owner, ability)
    return f"That is ready again in {_counted(turns, 'turn')}."


def too_few_charges(ability: Ability, item: Item, scope: Scope) -> str:
    """Say how many charges an ability takes."""
    needed = number_text(ability.charges.value(scope))
    noun = "charge" if needed == "1" else "charges"
    return f"It takes {needed} {noun}, and has {int(item.charges + 1e-9)}."


def too_costly(cost: Cost, scope: Scope) -> str:
    """Say what an ability costs."""
    amount, held = number_text(cost.amount.value(scope)), number_text(cost.held.value(scope))
    left = " You must have 1 left." if cost.kept > 0.0 else ""
    return f"It costs {amount} {cost.name}, and you have {held}.{left}"


def too_far(distance: i64, reach: i64) -> str:
    """Say how far an ability reaches."""
    return f"That is {_counted(distance, 'cell')} away, and it reaches {reach}."


def held_in_place(hero: Entity) -> str:
    """Name the status that keeps the hero from stepping."""
    for status in hero.buffs.active:
        if status.kind.trait.flags & codes.ROOTED and not status.kind.hidden:
            name = status.kind.name
            return f"You cannot move while you {'are' if name.endswith('ed') else 'have'} {name}."
    return "You cannot move."
