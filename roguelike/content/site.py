"""Where in the content something is being built, and what its words can refer to there."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from roguelike.engine import groups
from roguelike.engine.definitions import Cause
from roguelike.engine.labels import Label, Labels
from roguelike.engine.nodes import Expr

if TYPE_CHECKING:
    from roguelike.content.linking.linker import Linker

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


@dataclass(frozen=True)
class Site:
    """A place in the content. `at` and `but` give the sites within it."""

    linker: Linker
    keys: tuple[str | int, ...]
    has: frozenset[str] = frozenset()
    """Which of `blow`, `item` and `status` there is to refer to."""
    fair: bool = False
    """Whether formulas are to read only what the hero knows."""
    on_spot: bool = False
    """Whether areas lie around the cell that the rule is about, not around its owner."""
    blamed: Cause | None = None
    source: tuple[str, ...] = ()
    """The id and tags that damage from here carries."""
    rolls: list[Expr] | None = None
    """In a creature's stat: where to put the ranges, which are rolled once."""
    bell: bool = False

    @property
    def path(self) -> str:
        """The dotted path."""
        return ".".join(map(str, self.keys))

    @property
    def cause(self) -> Cause:
        """The rule, move or phase that effects here belong to."""
        assert self.blamed is not None
        return self.blamed

    def at(self, *keys: str | int) -> Site:
        """Go down to a key."""
        return replace(self, keys=(*self.keys, *keys))

    def but(self, **changes: Any) -> Site:
        """Stay here, with some fields changed."""
        return replace(self, **changes)

    def having(self, *things: str) -> Site:
        """Stay here, with more to refer to."""
        return replace(self, has=self.has | set(things))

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
            return groups.Group(SIDES[name], None, self.fair)
        return groups.Group(groups.EVERYONE, self.label(name), self.fair)
