"""Cheap copies of a fight, for search, the coach and undo.

A search makes thousands of copies that are nearly alike. It hands each back with `recycle`, and the
next copy is written over that one, which costs far less than making a fight and freeing it.
"""

from typing import Final

from mypy_extensions import i64

from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Cloud, Fight
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.systems.roster import clear_roster, enrol, fill_cells
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.stats import refresh

_SPARES: Final[list[Fight]] = []
"""Recycled fights, all of one arena and hero."""
_MOST_SPARE_CELLS: Final = 500_000
"""A limit on the memory that they keep, which mostly goes by the size of their grid."""


def copy_fight(fight: Fight, observer: Observer = SILENT) -> Fight:
    """Copy a fight between two commands. The copy plays on exactly as the original would."""
    clone = _copy_over(_spare_for(fight), fight, observer)
    if not _has_roster_of(clone, fight):
        _take_roster(clone, fight)
    for index, creature in enumerate(fight.creatures):
        copied = clone.creatures[index]
        if copied is not clone.hero:
            _copy_creature(clone, copied, creature)
        fill_cells(clone, copied, copied)
    for index, creature in enumerate(fight.creatures):
        enemy = creature.brain.enemy
        if enemy is not None:
            clone.creatures[index].brain.enemy = clone.occupants[enemy.position.cell]
    if clone.clouds or fight.clouds:
        clone.clouds = [_copy_cloud(clone, cloud) for cloud in fight.clouds if len(cloud.cells) > 0]
    if clone.floor or fight.floor:
        clone.floor = [item.copy() for item in fight.floor]
    perceive(clone)
    return clone


def recycle(copy: Fight) -> None:
    """Hand back what `copy_fight` gave, once. Nothing in it may be read afterwards."""
    if _SPARES and not _same_setting(_SPARES[-1], copy):
        _SPARES.clear()
    if len(_SPARES) * copy.grid.size < _MOST_SPARE_CELLS:
        for creature in copy.creatures:
            fill_cells(copy, creature, None)
        _SPARES.append(copy)


def copy_world(fight: Fight, observer: Observer) -> Fight:
    """Copy a fight without its creatures, gases and floor items. The hero is not placed yet."""
    return _copy_over(_blank_like(fight), fight, observer)


def copy_entity(clone: Fight, creature: Entity) -> Entity:
    """Copy a creature for another fight, all but its choice of enemy."""
    copied = _blank(creature)
    _copy_creature(clone, copied, creature)
    return copied


def _spare_for(fight: Fight) -> Fight:
    return _SPARES.pop() if _SPARES and _same_setting(_SPARES[-1], fight) else _blank_like(fight)


def _same_setting(a: Fight, b: Fight) -> bool:
    return a.encounter is b.encounter and a.arena is b.arena and _same_creature(a.hero, b.hero)


def _same_creature(a: Entity, b: Entity) -> bool:
    """Compare what never changes about two creatures."""
    return a.id == b.id and a.kind is b.kind and a.faction is b.faction


def _blank(creature: Entity) -> Entity:
    return Entity(creature.id, creature.kind, creature.faction, creature.position.cell)


def _blank_like(fight: Fight) -> Fight:
    return Fight(fight.encounter, fight.arena, _blank(fight.hero), fight.dice, SILENT)


def _copy_over(clone: Fight, fight: Fight, observer: Observer) -> Fight:
    clone.dice = fight.dice.copy()
    clone.observer = observer
    clone.copy_from(fight)
    _copy_creature(clone, clone.hero, fight.hero)
    return clone


def _copy_creature(clone: Fight, copied: Entity, creature: Entity) -> None:
    copied.copy_from(creature, creature)
    refresh(clone, copied)


def _has_roster_of(clone: Fight, fight: Fight) -> bool:
    if len(clone.creatures) != len(fight.creatures):
        return False
    for index, creature in enumerate(fight.creatures):
        if not _same_creature(clone.creatures[index], creature):
            return False
    return True


def _take_roster(clone: Fight, fight: Fight) -> None:
    """Give a copy the creatures of a fight, keeping those that it has. Both are in order of age."""
    had = clone.creatures
    clear_roster(clone)
    index: i64 = 0
    for creature in fight.creatures:
        while index < len(had) and had[index].id < creature.id:
            index += 1
        if creature is fight.hero:
            enrol(clone, clone.hero)
        elif index < len(had) and _same_creature(had[index], creature):
            enrol(clone, had[index])
            index += 1
        else:
            enrol(clone, _blank(creature))


def _copy_cloud(clone: Fight, cloud: Cloud) -> Cloud:
    had = next((own for own in clone.clouds if own.gas is cloud.gas), None)
    copied = Cloud(cloud.gas, clone.grid.size) if had is None else had
    copied.copy_from(cloud)
    return copied
