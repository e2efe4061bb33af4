"""What the screen shows of a creature besides its HP: its shown variables, and its intent."""

from roguelike.engine.core.codes import SHOW_BAR, SHOW_NOTHING
from roguelike.engine.core.limits import whole
from roguelike.engine.model.components import Variables
from roguelike.engine.model.definitions import Kind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope

Reading = tuple[str, int, int, bool]
"""A variable's name, its value, its maximum or 0, and whether it is shown as a bar."""


def _gauges(kind: Kind, variables: Variables, scope: Scope) -> list[Reading]:
    return [
        (
            declared.name,
            int(whole(variables.get(declared.slot))),
            0 if declared.maximum is None else int(whole(declared.maximum.value(scope))),
            declared.show == SHOW_BAR,
        )
        for declared in kind.variables
        if declared.show != SHOW_NOTHING
    ]


def gauges_of(fight: Fight, creature: Entity) -> list[Reading]:
    """List the shown variables of a creature, and for the hero those of its items."""
    scope = Scope(fight, creature, None)
    gauges = _gauges(creature.kind, creature.variables, scope)
    if creature is fight.hero:
        for item in creature.inventory.items:
            if item.equipped or not item.kind.slot:
                scope.item = item
                gauges += _gauges(item.kind, item.variables, scope)
    return gauges


def fight_gauges(fight: Fight) -> list[Reading]:
    """List the shown variables of a fight."""
    return _gauges(fight.encounter, fight.variables, Scope(fight, fight.hero, None))


def intent_of(fight: Fight, creature: Entity) -> str:
    """Give the first of a creature's lines of intent whose condition holds."""
    scope = Scope(fight, creature, creature.brain.enemy)
    for intent in creature.phase.intents:
        if intent.condition is None or intent.condition.holds(scope):
            return intent.text.fill(scope)
    return ""
