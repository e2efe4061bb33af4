"""Where in the content something is being built, and what its words can refer to there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from roguelike.content.errors import Fault
from roguelike.content.loading.merge import Resolved
from roguelike.content.loading.names import Names
from roguelike.engine.core.labels import Label, Labels
from roguelike.engine.model.definitions import (
    CreatureKind,
    EffectSource,
    Enchantment,
    Gas,
    ItemKind,
    StatusKind,
    Terrain,
)
from roguelike.engine.model.nodes import Expr
from roguelike.engine.model.rulebook import Rulebook
from roguelike.engine.script import groups

SIDES = {
    "enemies": groups.ENEMIES,
    "allies": groups.ALLIES,
    "others": groups.OTHERS,
    "everyone": groups.EVERYONE,
}
_NEEDS = {
    "blow": "in a rule about an attack or damage, such as `when: hit` or `when: taking_damage`",
    "item": "in an item, an enchantment or `with_item`",
    "status": "in a status",
    "camp": "in a campaign",
}


class Definitions(Protocol):
    """What a declaration needs of the linker: other definitions, and a place for faults."""

    resolved: Resolved
    names: Names
    book: Rulebook
    faults: dict[Fault, None]

    def fault(self, keys: Sequence[str | int], message: str) -> None: ...
    def finish(self) -> None: ...
    def model(self, section: str, name: str) -> Any: ...
    def creature(self, name: str) -> CreatureKind: ...
    def item(self, name: str) -> ItemKind: ...
    def enchantment(self, name: str) -> Enchantment: ...
    def enchantments(self, labels: Sequence[str]) -> list[Enchantment]: ...
    def status(self, name: str) -> StatusKind: ...
    def gas(self, name: str) -> Gas: ...
    def terrain(self, name: str) -> Terrain: ...


@dataclass(frozen=True)
class BuildContext:
    """A place in the content. `at` and `replace` give the contexts within it."""

    linker: Definitions
    keys: tuple[str | int, ...]
    has: frozenset[str] = frozenset()
    """Which of `blow`, `item`, `status` and `camp` there is to refer to."""
    hero_knowledge_only: bool = False
    """Whether formulas are to read only what the hero knows."""
    around_spot: bool = False
    """Whether areas lie around the cell that the rule is about, not around its owner."""
    triggers: frozenset[str] = frozenset()
    """Those of the rule that is being built."""
    source: EffectSource | None = None
    source_tags: tuple[str, ...] = ()
    """The id and tags that damage from here carries."""
    rolls: list[Expr] | None = None
    """In a creature's stat: where to put the ranges, which are rolled once."""
    bell: bool = False

    @property
    def path(self) -> str:
        """The dotted path."""
        return ".".join(map(str, self.keys))

    @property
    def cause(self) -> EffectSource:
        """The rule, move or phase that effects here belong to."""
        assert self.source is not None
        return self.source

    def at(self, *keys: str | int) -> BuildContext:
        """Give the context of a key within this one."""
        return self.replace(keys=(*self.keys, *keys))

    def replace(self, **changes: Any) -> BuildContext:
        """Give this context with some fields changed."""
        # A context is copied for each key that is built, and `dataclasses.replace` is slow.
        assert changes.keys() <= vars(self).keys()
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def having(self, *things: str) -> BuildContext:
        """Give this context with more things that words can refer to."""
        return self.replace(has=self.has | set(things))

    def need(self, thing: str, word: str) -> None:
        """Report a word that has nothing to refer to here."""
        if thing and thing not in self.has:
            self.fault(f"`{word}` means something only {_NEEDS[thing]}.")

    def fault(self, message: str) -> None:
        """Report a fault here, and go on."""
        self.linker.fault(self.keys, message)

    def label(self, name: str) -> Label:
        """Give the engine's label for an id or tag."""
        return self.linker.book.label(name)

    def labels(self, names: Iterable[str]) -> Labels:
        """Give a set of labels."""
        return Labels([self.label(name) for name in names])

    def group(self, name: str) -> groups.Group:
        """Give the creatures of a side, or those with an id or tag."""
        if name in SIDES:
            return groups.Group(SIDES[name], None, self.hero_knowledge_only)
        return groups.Group(groups.EVERYONE, self.label(name), self.hero_knowledge_only)
