"""What a creature appears to be. One with a `disguise` passes for another until it is hurt."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import CreatureKind, EffectSource, Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark

Lookalikes = dict[str, list[Entity]]
"""By the id of a kind that a double passes for: the known creatures that look like it."""


_NO_LOOKALIKES: Final[Lookalikes] = {}
_NOBODY: Final[list[Entity]] = []


def shown_kind(creature: Entity) -> CreatureKind:
    """Give the kind that the hero takes a creature for."""
    disguise = creature.kind.disguise
    sighting = creature.sighting
    return creature.kind if disguise is None or sighting.hp < sighting.max_hp else disguise


def passes(creature: Entity) -> bool:
    """Tell whether a creature is a double that has not been found out."""
    return shown_kind(creature) is not creature.kind


def lookalikes(fight: Fight) -> Lookalikes:
    """Group the doubles that the hero knows of with those that they pass for."""
    if all(creature.kind.disguise is None for creature in fight.creatures):
        return _NO_LOOKALIKES
    groups: Lookalikes = {}
    for creature in fight.creatures:
        if creature.sighting.known and passes(creature):
            groups[shown_kind(creature).id] = []
    if groups:
        for creature in sorted(fight.creatures, key=_last_seen):
            group = groups.get(shown_kind(creature).id)
            if group is not None and creature.sighting.known:
                group.append(creature)
    return groups


def _last_seen(creature: Entity) -> int:
    return creature.sighting.cell


def in_shown_order(creatures: list[Entity], groups: Lookalikes) -> list[Entity]:
    """Put lookalikes in the order of their cells, since an original is older than its doubles."""
    if not groups:
        return creatures
    alike = [one for one in creatures if shown_kind(one).id in groups]
    return [one for one in creatures if one not in alike] + sorted(alike, key=_last_seen)


def move_like(creature: Entity, cause: EffectSource) -> Move | None:
    """Give a creature's own version of another's move."""
    for move in creature.phase.moves:
        if move.id == cause.id:
            return move
    return None


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Guise:
    """What shows of a creature that the hero knows of. For most, that is what they are.

    A double keeps its own cell, facing and state, so a mod can make those its tell.
    """

    def __init__(self, fight: Fight, creature: Entity, groups: Lookalikes) -> None:
        self.kind: Final = shown_kind(creature)
        group = groups.get(self.kind.id, _NOBODY) if groups else _NOBODY
        originals = [one for one in group if not passes(one)] if group else _NOBODY
        original = originals[0] if originals and passes(creature) else creature
        self.phase: Final = original.phase if original is fight.hero else original.sighting.phase
        self.model: Final = original if original.sighting.visible else creature
        """Whose shown variables, intent and flags it shows."""
        self.in_doubt: Final = sum(one.sighting.cell != NOWHERE for one in group) > 1
        """Whether the hero has seen both it and another, of which one is a double."""
        # Among several originals a status or a wind-up singles out nobody.
        seen = [one for one in group if one.sighting.visible] if len(originals) == 1 else _NOBODY
        self.statuses: Final = (
            _longest(seen) if len(seen) > 1 else _shown(seen[0] if seen else creature)
        )
        self.windup: Final = creature.brain.windup or _telling_windup(seen)


def _shown(creature: Entity) -> list[Status]:
    statuses = creature.buffs.active
    if any(status.kind.hidden for status in statuses):
        return [status for status in statuses if not status.kind.hidden]
    return statuses


def _longest(creatures: list[Entity]) -> list[Status]:
    """List the statuses that any of some creatures shows, each at its longest."""
    longest: dict[str, Status] = {}
    for creature in creatures:
        for status in _shown(creature):
            other = longest.get(status.kind.id)
            if other is None or status.until > other.until:
                longest[status.kind.id] = status
    return [longest[one] for one in sorted(longest)]


def _telling_windup(group: list[Entity]) -> Mark | None:
    """Give a wind-up that not all of some lookalikes could have begun."""
    for creature in group:
        windup = creature.brain.windup
        if windup is not None and any(move_like(one, windup.cause) is None for one in group):
            return windup
    return None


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
