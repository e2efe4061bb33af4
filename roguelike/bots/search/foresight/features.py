"""The parts of a position that stay as the hero leaves them, such as a lever or a pushed crate."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.fingerprint import mix
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.stats import speed

_FIGHT_VARIABLE: Final = 0
_GROUND: Final = 1
_CELL: Final = 2
_VARIABLE: Final = 3
_STATUSES: Final = 4
_ITEMS: Final = 5


@final
class Feature:
    """One number of a position. `key` is a variable's slot, or a cell."""

    def __init__(self, what: i64, owner: i64, key: i64) -> None:
        self.what: Final = what
        self.owner: Final = owner
        self.key: Final = key
        self.is_items: Final = what == _ITEMS
        self.is_variable: Final = what == _VARIABLE

    def read(self, fight: Fight) -> i64:
        """Give its value."""
        what = self.what
        if what == _FIGHT_VARIABLE:
            return int(fight.variables.get(self.key) * 64.0)
        if what == _GROUND:
            return fight.ground.cells[self.key]
        owner = fight.find(self.owner)
        if owner is None:
            return -1
        if what == _CELL:
            return owner.position.cell
        if what == _VARIABLE:
            return int(owner.variables.get(self.key) * 64.0)
        total: i64 = 0
        if what == _ITEMS:
            for item in owner.inventory.items:
                total += item.count
        else:
            for status in owner.buffs.active:
                total += mix(1, status.kind.index) >> 12
        return total


def is_prop(fight: Fight, creature: Entity) -> bool:
    """Tell whether a creature will not come to the hero, so that the hero must go to it."""
    if creature is fight.hero or creature.summoner == fight.hero.id:
        return False
    return speed(fight, creature) <= 0.0 or not fight.hostile(fight.hero, creature)


def features_of(fight: Fight, cells: list[int]) -> list[Feature]:
    """List those of the fight, of some cells, and of the hero, the bosses and the props."""
    hero = fight.hero
    features = [Feature(_FIGHT_VARIABLE, -1, one.slot) for one in fight.encounter.variables]
    features += [Feature(_GROUND, -1, cell) for cell in cells]
    features.append(Feature(_ITEMS, hero.id, 0))
    for creature in fight.creatures:
        prop = is_prop(fight, creature)
        if prop:
            features.append(Feature(_CELL, creature.id, 0))
        if prop or creature is hero or fight.is_boss(creature):
            features.append(Feature(_STATUSES, creature.id, 0))
            features += [Feature(_VARIABLE, creature.id, v.slot) for v in creature.kind.variables]
    return features


def state_of(fight: Fight, features: list[Feature]) -> i64:
    """Sum some features up in one number. As with a fingerprint, only compare it with others."""
    total: i64 = 1
    for feature in features:
        total = mix(total, feature.read(fight))
    return total
