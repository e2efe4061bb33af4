"""Who is in the fight: keeps the list of creatures and its indexes in step."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from roguelike.engine.core.codes import ON_CLOCK, ON_TURN, PASSIVE
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight


def add_creature(fight: Fight, creature: Entity) -> None:
    """Put a creature on its cells, which must be empty."""
    enrol(fight, creature)
    fill_cells(fight, creature, creature)


def enrol(fight: Fight, creature: Entity) -> None:
    """Add a creature to the list and its indexes, but to no cell."""
    fight.creatures.append(creature)
    if creature.kind.conditional:
        fight.conditional = [*fight.conditional, creature]
    if creature.faction is not fight.book.monsters:
        fight.non_monsters = [*fight.non_monsters, creature]
    _count(fight, creature, 1)


def clear_roster(fight: Fight) -> None:
    """Undo `enrol` for every creature."""
    for creature in fight.creatures:
        _count(fight, creature, -1)
    fight.creatures = []
    fight.conditional = []
    fight.non_monsters = []


def remove_creature(fight: Fight, creature: Entity) -> None:
    """Take a creature out of the fight."""
    creature.alive = False
    creature.brain.windup = None
    creature.brain.enemy = None
    fill_cells(fight, creature, None)
    if creature.kind.conditional:
        fight.conditional = _without(fight.conditional, creature)
    fight.creatures = _without(fight.creatures, creature)
    if creature.faction is not fight.book.monsters:
        fight.non_monsters = _without(fight.non_monsters, creature)
    for other in fight.creatures:
        if other.brain.enemy is creature:
            other.brain.enemy = None
    _count(fight, creature, -1)
    if fight.delayed and _has_marks(fight, creature):
        keep_departed(fight, creature)


def _without(creatures: list[Entity], gone: Entity) -> list[Entity]:
    """Give a new list, since a loop may be going over the old one."""
    others = creatures.copy()
    for index, creature in enumerate(creatures):
        if creature is gone:
            others.pop(index)
            break
    return others


def keep_departed(fight: Fight, owner: Entity) -> None:
    """Keep a creature that is gone for its marks, and drop those that have none left."""
    if owner is not fight.hero:
        others = [one for one in fight.departed if one.id != owner.id and _has_marks(fight, one)]
        fight.departed = [*others, owner]


def _has_marks(fight: Fight, creature: Entity) -> bool:
    for mark in fight.delayed:  # noqa: SIM110
        if mark.owner == creature.id:
            return True
    return False


def fill_cells(fight: Fight, creature: Entity, occupant: Entity | None) -> None:
    """Set who is on the cells of a creature's body."""
    occupants = fight.occupants
    position = creature.position
    for row in range(creature.size):
        for column in range(creature.size):
            occupants[position.cell + row * fight.grid.stride + column] = occupant
    for cell in position.tail:
        occupants[cell] = occupant


def _count(fight: Fight, creature: Entity, change: i64) -> None:
    for label in creature.kind.labels.members:
        if label.tally < 0:
            label.tally = fight.book.tallies
            fight.book.tallies += 1
        lacking = label.tally + 1 - len(fight.count_by_label)
        if lacking > 0:
            fight.count_by_label = extend(fight.count_by_label, vec[i64]([0] * lacking))
        fight.count_by_label[label.tally] += change
    fight.awake_stale = True
    fight.roster_changed = True


def dormant(creature: Entity) -> bool:
    """Tell whether a creature has nothing to do with its turns, so that it can skip them."""
    if creature.brain.state != PASSIVE or creature.triggers & (1 << ON_TURN | 1 << ON_CLOCK):
        return False
    if (
        creature.buffs.active
        or creature.brain.windup is not None
        or creature.phase.next is not None
    ):
        return False
    for move in creature.phase.moves:  # noqa: SIM110
        if move.states & PASSIVE:
            return False
    return True


def end_dormancy(fight: Fight, creature: Entity) -> None:
    """Schedule a creature again, because it is about to stop being dormant."""
    if creature.brain.state == PASSIVE:
        creature.brain.next_time = max(creature.brain.next_time, fight.time)
        fight.awake_stale = True


def awake(fight: Fight) -> list[Entity]:
    """List the creatures that the scheduler has to look at, the hero first."""
    if fight.awake_stale:
        _list_awake(fight)
    return fight.awake


def _list_awake(fight: Fight) -> None:
    fight.awake_stale = False
    if not _lists_the_awake(fight.awake, fight.creatures):
        if any(creature.brain.state == PASSIVE for creature in fight.creatures):
            fight.awake = [creature for creature in fight.creatures if not dormant(creature)]
        else:
            fight.awake = fight.creatures.copy()


def _lists_the_awake(listed: list[Entity], creatures: list[Entity]) -> bool:
    """Tell whether the old list still holds, as it mostly does. That saves making another."""
    count: i64 = 0
    for creature in creatures:
        if creature.brain.state != PASSIVE or not dormant(creature):
            if count == len(listed) or listed[count] is not creature:
                return False
            count += 1
    return count == len(listed)
