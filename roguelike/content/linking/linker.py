"""Hands out the engine's definitions: blank at first, and filled in from a worklist."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from roguelike.content.declaring.base import Model
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.declaring.validation import fault_at, validate
from roguelike.content.errors import ContentError, Fault
from roguelike.content.linking import creatures, encounters, simple_kinds
from roguelike.content.linking.arenas import build_arenas
from roguelike.content.linking.traits import build_rules
from roguelike.content.linking.valid_part import valid_part
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.names import Names
from roguelike.content.models.arenas import Arena
from roguelike.content.models.kinds import Reactive
from roguelike.content.models.sections import MODELS
from roguelike.engine.core.limits import MAX_TERRAINS
from roguelike.engine.model.definitions import (
    CreatureKind,
    Enchantment,
    Gas,
    ItemKind,
    Kind,
    StatusKind,
    Terrain,
)
from roguelike.engine.model.encounter import Encounter
from roguelike.engine.model.rulebook import Rulebook

_K = TypeVar("_K", bound=Kind)


class Linker:
    """Definitions refer to each other in cycles and long chains, so none is built by recursion."""

    def __init__(
        self, resolved: Resolved, names: Names, model: Callable[[str, str], Model]
    ) -> None:
        self.resolved = resolved
        self.names = names
        self.book = Rulebook(self._load)
        self.faults: dict[Fault, None] = {}
        self._model = model
        self._sound_arenas: set[str] = set()
        self._unfilled: deque[Callable[[], None]] = deque()

    def context(self, *keys: str | int) -> BuildContext:
        """Give the context at a path."""
        return BuildContext(self, keys)

    def fault(self, keys: Sequence[str | int], message: str) -> None:
        """Note a fault at a path."""
        definition = self.resolved.sections[str(keys[0])].get(str(keys[1]))
        self.faults[fault_at(definition, keys[:2], keys[2:], message)] = None

    def model(self, section: str, name: str) -> Any:
        """Give a definition's model, or note its faults and give None."""
        try:
            return self._model(section, name)
        except ContentError as error:
            self.faults.update(dict.fromkeys(error.faults))
            return None

    def _valid_part(self, model: type[Model], section: str, name: str) -> Any:
        try:
            return self._model(section, name)
        except ContentError as error:
            definition = self.resolved.sections[section][name]
            return valid_part(model, definition, error.faults, self.names)

    def finish(self) -> None:
        """Fill in all that has been handed out blank."""
        while self._unfilled:
            self._unfilled.popleft()()

    def link(self, section: str, name: str) -> None:
        """Build a definition, and all that it needs."""
        builders: dict[str, Callable[[str], object]] = {
            "creatures": self.creature,
            "heroes": self.hero,
            "items": self.item,
            "enchantments": self.enchantment,
            "buffs": self.status,
            "gases": self.gas,
            "terrain": self.terrain,
            "encounters": self.encounter,
        }
        if section in builders:
            builders[section](name)
        self.finish()

    def _load(self, path: str) -> None:
        section, _, rest = path.partition(".")
        name = rest.partition(".")[0]
        if name in self.resolved.sections.get(section, {}):
            self.link(section, name)
            if self.faults:
                raise ContentError(self.faults)

    def _kind(self, blank: type[_K], section: str, name: str, fill: Callable[..., None]) -> _K:
        kind = self.book.by_path.get(f"{section}.{name}")
        if isinstance(kind, blank):
            return kind
        kind = self.book.add(blank(f"{section}.{name}"))
        model = self.model(section, name) or self._valid_part(MODELS[section], section, name)
        if model is not None:
            if isinstance(kind, Terrain):
                simple_kinds.describe_terrain(kind, model)
            self._unfilled.append(partial(fill, kind, model, self.context(section, name)))
        return kind

    def creature(self, name: str) -> CreatureKind:
        """Give a monster or ally."""
        return self._kind(CreatureKind, "creatures", name, creatures.fill_creature)

    def hero(self, name: str) -> CreatureKind:
        """Give a hero."""
        return self._kind(CreatureKind, "heroes", name, creatures.fill_creature)

    def item(self, name: str) -> ItemKind:
        """Give an item."""
        return self._kind(ItemKind, "items", name, simple_kinds.fill_item)

    def enchantment(self, name: str) -> Enchantment:
        """Give an enchantment."""
        return self._kind(Enchantment, "enchantments", name, simple_kinds.fill_enchantment)

    def enchantments(self, labels: Sequence[str]) -> list[Enchantment]:
        """Give the enchantments with some ids or tags. A word that is an id is not also a tag."""
        defined = self.resolved.sections["enchantments"] if labels else {}
        tags = set(labels) - set(defined)
        return [
            self.enchantment(name)
            for name in defined
            if name in labels or tags & self.names.labels_of("enchantments", name)
        ]

    def status(self, name: str) -> StatusKind:
        """Give a status."""
        return self._kind(StatusKind, "buffs", name, simple_kinds.fill_status)

    def gas(self, name: str) -> Gas:
        """Give a gas."""
        return self._kind(Gas, "gases", name, simple_kinds.fill_gas)

    def terrain(self, name: str) -> Terrain:
        """Give a terrain. What blocks and hides is there at once, since maps need it."""
        if f"terrain.{name}" not in self.book.by_path and len(self.book.terrains) >= MAX_TERRAINS:
            self.fault(("terrain", name), f"At most {MAX_TERRAINS} terrains can be in use.")
            return self.book.terrains[0]
        return self._kind(Terrain, "terrain", name, simple_kinds.fill_terrain)

    def encounter(self, name: str) -> Encounter | None:
        """Give an encounter, or None if it has faults."""
        known = self.book.by_path.get(f"encounters.{name}")
        if isinstance(known, Encounter):
            return known
        model = self.model("encounters", name)
        context = self.context("encounters", name)
        if model is None:
            self._check_map(name)
        elif built := encounters.build_encounter(model, context, self._sound_arenas):
            return built
        # Its rules are built all the same, for their faults.
        if rules := self._valid_part(Reactive, "encounters", name):
            build_rules(rules, Kind(context.path), context)
        return None

    def _check_map(self, encounter: str) -> None:
        """Find the faults in a map too, when others keep its encounter from being built."""
        keys = ("encounters", encounter, "arena")
        written = self.resolved.sections["encounters"][encounter].get("arena")
        with suppress(ContentError):
            build_arenas(validate(Arena, written, keys, self.names), self.context(*keys), None)
