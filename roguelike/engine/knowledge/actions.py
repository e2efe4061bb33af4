"""How often each creature acts before the hero does again, found by letting it take its turns."""

from typing import Final

from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_NUMBER, NEVER, RuleError
from roguelike.engine.knowledge.chosen_rolls import InFull
from roguelike.engine.knowledge.disguise import shown_kind
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.stats import duration
from roguelike.engine.systems.turns.ai import take_turn

_MOST_ACTIONS: Final = 9
_ENDURANCE: Final = 10_000


def actions_this_turn(view: View) -> dict[int, int]:
    """Count by id the actions of those in view, if the hero waits and chances go as is likelier.

    Those that announce are left out, as their marks say what they do.
    """
    if all(shown_kind(one).announces for one in view.creatures):
        return {}
    fight = view.apparent_fight()
    fight.dice = InFull()
    hero, start = fight.hero, fight.time
    horizon = start + duration(fight, hero, 1.0)
    # The hero's death would end the count.
    scale = max(1, min(_ENDURANCE, MAX_NUMBER // max(1, hero.health.maximum)))
    hero.health.hp *= scale
    hero.health.maximum *= scale
    idle = codes.PASSIVE | codes.SLEEPING
    due = [
        (one, _next_action(fight, one)) for one in fight.memory.visible if not one.kind.announces
    ]
    return {
        one.id: _count(fight, one, first, horizon)
        for one, first in [pair for pair in due if not pair[0].brain.state & idle]
        if first < horizon
    }


def _count(fight: Fight, creature: Entity, first: int, horizon: int) -> int:
    fight.time = first
    count = 1
    while count < _MOST_ACTIONS and creature.alive and fight.hero.alive:
        fight.effects = 0
        try:
            take_turn(fight, creature)
        except RuleError:
            # The turn that meets a fault names it.
            fight.depth = 0
            break
        fight.time = creature.brain.next_time
        if fight.time >= horizon or not creature.alive:
            break
        count += 1
    return count


def _next_action(fight: Fight, creature: Entity) -> int:
    """Give the time of the first of a creature's turns on which it will not be helpless."""
    due = max(creature.brain.next_time, fight.time)
    if not creature.flags & codes.HELPLESS:
        return due
    holding = [one for one in creature.buffs.active if one.kind.trait.flags & codes.HELPLESS]
    until = max([status.until for status in holding], default=NEVER)
    # Creatures act before statuses expire, so a turn at `until` is lost too.
    wait = duration(fight, creature, 1.0)
    return due + max(0, (until - due) // wait + 1) * wait
