"""Who is in the fight: keeps the list of creatures and its indexes in step."""

from mypy_extensions import i64

from roguelike.engine.codes import ON_CLOCK, ON_TURN, PASSIVE
from roguelike.engine.components import Entity
from roguelike.engine.fight import Fight


def enlist(fight: Fight, creature: Entity) -> None:
    """Put a creature on its cell, which must be empty."""
    fight.creatures.append(creature)
    fight.occupants[creature.position.cell] = creature
    if creature.faction is not fight.book.monsters:
        fight.outsiders = [*fight.outsiders, creature]
    _count(fight, creature, 1)


def delist(fight: Fight, creature: Entity) -> None:
    """Take a creature out of the fight."""
    creature.alive = False
    creature.brain.windup = None
    creature.brain.enemy = None
    fight.occupants[creature.position.cell] = None
    fight.creatures = [other for other in fight.creatures if other is not creature]
    if creature.faction is not fight.book.monsters:
        fight.outsiders = [other for other in fight.outsiders if other is not creature]
    for other in fight.creatures:
        if other.brain.enemy is creature:
            other.brain.enemy = None
    _count(fight, creature, -1)


def _count(fight: Fight, creature: Entity, change: i64) -> None:
    census = fight.census
    for label in creature.kind.labels.members:
        while len(census) <= label.index:
            census.append(0)
        # Compiled, `+=` on a list's item goes through the interpreter.
        census[label.index] = census[label.index] + change
    fight.awake_stale = True
    fight.census_changed = True


def dormant(creature: Entity) -> bool:
    """Tell whether a creature has nothing to do with its turns, so that it can skip them."""
    if creature.brain.state != PASSIVE or creature.triggers & (1 << ON_TURN | 1 << ON_CLOCK):
        return False
    if creature.buffs.active or creature.brain.windup is not None or creature.form.next is not None:
        return False
    for move in creature.form.moves:  # noqa: SIM110
        if move.states & PASSIVE:
            return False
    return True


def rouse(fight: Fight, creature: Entity) -> None:
    """Give back its turns to a creature that is about to stop being dormant."""
    if creature.brain.state == PASSIVE:
        creature.brain.next_time = max(creature.brain.next_time, fight.time)
        fight.awake_stale = True


def awake(fight: Fight) -> list[Entity]:
    """List the creatures that the scheduler has to look at, the hero first."""
    if fight.awake_stale:
        fight.awake = [creature for creature in fight.creatures if not dormant(creature)]
        fight.awake_stale = False
    return fight.awake
