"""What the screen shows of a creature besides its HP: shown variables, intent, and turns left."""

from mypy_extensions import i64

from roguelike.engine.core.codes import SHOW_BAR, SHOW_NOTHING
from roguelike.engine.core.limits import NEVER, TURN, whole
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.components import Variables
from roguelike.engine.model.definitions import Kind, Rule
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.rules import turns_until_ready
from roguelike.engine.systems.stats import duration
from roguelike.engine.systems.statuses import turns_left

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


def gauges_of(fight: Fight, creature: Entity, by_item: bool = False) -> list[Reading]:
    """List the shown variables of a creature, and for the hero those of its items.

    With `by_item`, an item's only one has the item's name.
    """
    scope = Scope(fight, creature, None)
    gauges = _gauges(creature.kind, creature.variables, scope)
    if creature is fight.hero:
        for item in creature.inventory.items:
            if item.kind.variables and (item.equipped or not item.kind.slot):
                scope.item = item
                own = _gauges(item.kind, item.variables, scope)
                if by_item and len(own) == 1:
                    own = [(item.kind.name, own[0][1], own[0][2], own[0][3])]
                gauges += own
    return gauges


def item_timers(fight: Fight) -> list[tuple[str, int]]:
    """Give each of the hero's items whose rules wait, with the turns to wait for the first.

    A rule with `every` has 1 on the turn that it runs. One that has had its only time has -1.
    """
    timers: list[tuple[str, int]] = []
    for item in fight.hero.inventory.working:
        waits = [
            _turns_to_wait(fight, rule)
            for rules in item.kind.trait.rules
            for rule in rules
            if rule.timer >= 0 or rule.every > 1
        ]
        if waits:
            timers.append((item.kind.name, min([one for one in waits if one >= 0], default=-1)))
    return timers


def _turns_to_wait(fight: Fight, rule: Rule) -> int:
    turns = turns_until_ready(fight, fight.hero, rule)
    if rule.cooldown is None and turns > 0:
        return -1
    if rule.every > 1:
        turns += rule.every - (fight.time // TURN + turns) % rule.every
    return int(turns)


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


def status_turns(fight: Fight, status: Status) -> int | None:
    """Count the ticks left to a status that has them, or else the turns that it will cover."""
    if status.until == NEVER:
        return None
    if status.next_tick != NEVER:
        return int(max(1, turns_left(fight, status)))
    # Creatures act before statuses expire, so the turn on which one ends still counts.
    return int(max(0, status.until - fight.time) // TURN + 1)


def mark_turns(fight: Fight, mark: Mark) -> i64:
    """Count the actions of one turn each that the hero gets before a mark lands."""
    # At equal times the hero acts first.
    return max(0, mark.due - fight.time) // duration(fight, fight.hero, 1.0) + 1
