"""What a creature appears to be. One with a `disguise` passes for another until it is hurt."""

from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight


def shown_kind(creature: Entity) -> CreatureKind:
    """Give the kind that the hero takes a creature for."""
    disguise = creature.kind.disguise
    sighting = creature.sighting
    return creature.kind if disguise is None or sighting.hp < sighting.max_hp else disguise


def in_doubt(fight: Fight, creature: Entity) -> bool:
    """Tell whether a creature is a double that still passes, or has one."""
    kind = shown_kind(creature)
    return any(one.kind is not kind and shown_kind(one) is kind for one in fight.creatures)


def shown_health(fight: Fight, creature: Entity) -> tuple[int, int]:
    """Give the HP and the full HP that the hero knows of. A double shows its original's."""
    if creature is fight.hero:
        return max(0, int(creature.health.hp)), int(creature.health.maximum)
    sighting = creature.sighting
    kind = shown_kind(creature)
    if kind is not creature.kind:
        for other in fight.creatures:
            if other.kind is kind and other.sighting.known:
                sighting = other.sighting
                break
    return int(sighting.hp), int(sighting.max_hp)
