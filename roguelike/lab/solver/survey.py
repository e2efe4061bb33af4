"""What a fight holds: the creatures, items, abilities and places that ideas are made of."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from roguelike.content.loading.names import values_under
from roguelike.content.paths import value_at
from roguelike.engine.model.definitions import (
    Ability,
    CreatureKind,
    ItemKind,
    Named,
    StatusKind,
    Terrain,
)
from roguelike.engine.model.observer import SILENT
from roguelike.engine.model.rulebook import look_up
from roguelike.lab.simulation.trials import Trial, resolve_trial
from roguelike.lab.stats.totals import Totals

MAX_OF_A_KIND = 12
"""The most enemies, items, statuses, terrains or regions that get ideas, of each."""
_N = TypeVar("_N", bound=Named)


@dataclass(frozen=True)
class Group:
    """One kind of enemy, or the kinds that share a tag."""

    label: str
    name: str
    members: tuple[CreatureKind, ...]
    several: bool
    is_boss: bool

    @property
    def the(self) -> str:
        """How a sentence refers to all of it."""
        return f"every {self.name}" if self.several else self.one

    @property
    def one(self) -> str:
        """How a sentence refers to one of it."""
        return f"the {self.name}"


@dataclass(frozen=True)
class Usable:
    """An ability, and the item that has it, if one does."""

    ability: Ability
    item: ItemKind | None
    needs: str
    """The id of the item or status that the hero must get first, if any."""
    statuses: tuple[str, ...]
    """The statuses that it applies, other than harmful ones, which are for the enemy."""


class Survey:
    """Reads a fight's content, and the totals of some fights that were played."""

    def __init__(self, trial: Trial, totals: Totals) -> None:
        self.content = trial.content
        self._totals = totals
        self._start = resolve_trial(trial).open(0, 0, SILENT)
        self.encounter = self._start.encounter
        self.boss = self.encounter.boss.name
        self.enemies = [
            kind
            for kind in self._seen("enemies", CreatureKind)
            if kind.faction is not self.content.book.neutral
        ][:MAX_OF_A_KIND]
        self.hero_statuses = self._shown("hero_statuses")
        self.boss_statuses = self._shown("boss_statuses")
        self.carried = list(dict.fromkeys(item.kind for item in self._start.hero.inventory.items))
        self.worn = {item.kind for item in self._start.hero.inventory.items if item.equipped}
        lying = [*(item.kind for item in self._start.floor), *self._seen("drops", ItemKind)]
        self.lying = list(dict.fromkeys(lying))[:MAX_OF_A_KIND]
        self.winds_up = any(self._seen("marks_shown", Named))
        self.regions = list(self._start.arena.regions)[:MAX_OF_A_KIND]

    def _seen(self, table: str, expected: type[_N]) -> list[_N]:
        """List what a table counted, the most frequent first."""
        counts = self._totals[table]
        paths = sorted(counts, key=lambda path: (-counts[path].fights, path))
        return [look_up(self.content.book, path, expected) for path in paths]

    def _shown(self, table: str) -> list[StatusKind]:
        seen = self._seen(table, StatusKind)
        return [kind for kind in seen if not (kind.hidden or kind.lasting)][:MAX_OF_A_KIND]

    @cached_property
    def groups(self) -> list[Group]:
        """Each kind of enemy, and each tag that several kinds but not all of them share."""
        labelled: dict[str, list[CreatureKind]] = {}
        for kind in self.enemies:
            for label in sorted(self.content.names.labels_of("creatures", kind.id)):
                labelled.setdefault(label, []).append(kind)
        return [
            self._group(label, kinds)
            for label, kinds in labelled.items()
            if label == kinds[0].id or 1 < len(kinds) < len(self.enemies)
        ]

    def _group(self, label: str, kinds: list[CreatureKind]) -> Group:
        counts = [self._totals.count("enemies", kind.path) for kind in kinds]
        several = len(kinds) > 1 or counts[0].times > counts[0].fights
        name = kinds[0].name
        if len(kinds) > 1 or sum(other.name == name for other in self.enemies) > 1:
            name = self.content.names.bare(label).replace("_", " ")
        is_boss = all(kind.labels.has(self.encounter.boss) for kind in kinds)
        return Group(label, name, tuple(kinds), several, is_boss)

    @cached_property
    def terrains(self) -> list[Terrain]:
        """The arena's terrain as it looks, and what its rules make, less the plainest ground."""
        arena = self._start.arena
        counts = Counter(arena.appearance.at(cell) for cell in arena.cells)
        plain = [
            max((kind for kind in counts if kind.solid == solid), key=counts.__getitem__, default=0)
            for solid in (False, True)
        ]
        named = set().union(*(self.words(kind) for kind in (self.encounter, *self.enemies)))
        made = [
            look_up(self.content.book, f"terrain.{name}", Terrain)
            for name in self.content.ids("terrain")
            if name in named
        ]
        kinds = dict.fromkeys(kind.appearance() for kind in (*counts, *made))
        return [kind for kind in kinds if kind not in plain][:MAX_OF_A_KIND]

    @cached_property
    def usables(self) -> list[Usable]:
        """The abilities that the hero has, or could get from the floor or from a status."""
        hero = self._start.hero
        found = [self._usable(ability, None, "") for ability in hero.phase.trait.abilities]
        for status in hero.buffs.active:
            found += [self._usable(each, None, "") for each in status.kind.trait.abilities]
        for item in dict.fromkeys([*self.carried, *self.lying]):
            needs = "" if item in self.carried else item.id
            found += [self._usable(each, item, needs) for each in item.trait.abilities]
        for name in dict.fromkeys(name for usable in found for name in usable.statuses):
            granted = self.content.status(name).trait.abilities
            found += [self._usable(ability, None, name) for ability in granted]
        return found

    def _usable(self, ability: Ability, item: ItemKind | None, needs: str) -> Usable:
        applied = values_under(value_at(self.content, ability.path), "apply")
        names = (each.get("buff") if isinstance(each, dict) else each for each in applied)
        known = self.content.names.of("buffs")
        ids = (name for name in names if isinstance(name, str) and name in known)
        statuses = tuple(name for name in ids if not self.content.status(name).harmful)
        return Usable(ability, item, needs, statuses)

    def words(self, named: Named) -> set[str]:
        """Give every word of a definition's rules, as a sign of what it has to do with."""
        definition = dict(value_at(self.content, named.path) or {})
        for key in ("description", "arena", "tactics", "par"):
            definition.pop(key, None)
        return set(re.findall(r"\w+", json.dumps(definition, ensure_ascii=False)))

    def mentions(self, named: Named, terrain: Terrain) -> bool:
        """Tell whether a definition has a terrain's id or one of its tags."""
        labels = self.content.names.labels_of("terrain", terrain.id)
        return not labels.isdisjoint(self.words(named))
