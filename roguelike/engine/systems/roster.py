"""Who is in the fight: keeps the list of creatures and its indexes in step."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from roguelike.engine.core.codes import ON_CLOCK, ON_TURN, PASSIVE
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight


def add_creature(fight: Fight, creature: Entity) -> None:
    """Put a creature on its cells, which must be empty."""
    fight.creatures.append(creature)
    fill_cells(fight, creature, creature)
    if creature.kind.conditional:
        fight.conditional = [*fight.conditional, creature]
    if creature.faction is not fight.book.monsters:
        fight.non_monsters = [*fight.non_monsters, creature]
    _count(fight, creature, 1)


def remove_creature(fight: Fight, creature: Entity) -> None:
    """Take a creature out of the fight."""
    creature.alive = False
    creature.brain.windup = None
    creature.brain.enemy = None
    fill_cells(fight, creature, None)
    if creature.kind.conditional:
        fight.conditional = [other for other in fight.conditional if other is not creature]
    fight.creatures = [other for other in fight.creatures if other is not creature]
    if creature.faction is not fight.book.monsters:
        fight.non_monsters = [other for other in fight.non_monsters if other is not creature]
    for other in fight.creatures:
        if other.brain.enemy is creature:
            other.brain.enemy = None
    _count(fight, creature, -1)
    if fight.delayed and _has_marks(fight, creature):
        keep_departed(fight, creature)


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
    if creature.large:
        for cell in cells_of(fight.grid, creature):
            fight.occupants[cell] = occupant
    else:
        fight.occupants[creature.position.cell] = occupant


def _count(fight: Fight, creature: Entity, change: i64) -> None:
    for label in creature.kind.labels.members:
        lacking = label.index + 1 - len(fight.count_by_label)
        if lacking > 0:
            fight.count_by_label = extend(fight.count_by_label, vec[i64]([0] * lacking))
        fight.count_by_label[label.index] += change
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
        fight.awake = [creature for creature in fight.creatures if not dormant(creature)]
        fight.awake_stale = False
    return fight.awake
