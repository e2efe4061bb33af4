"""Where the systems report what happens. No rule depends on what a sink does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

if TYPE_CHECKING:
    from roguelike.engine.components import Buff, Entity, Item, Pending
    from roguelike.engine.definitions import Ability, Cause, Move, Rule, Terrain
    from roguelike.engine.fight import Fight
    from roguelike.engine.nodes import Blow


class Sink:
    """Ignores everything. `Tally` counts, and `Recorder` builds events."""

    def __init__(self) -> None:
        self.curious = False
        """Whether it wants to hear why moves were passed over."""

    def spawned(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature appeared."""

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        """Note a `step`, `teleport` or `push`."""

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        """Note a hit roll."""

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        """Note damage. The victim's HP have dropped, below 0 if it was more than enough."""

    def blocked(self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow) -> None:
        """Note that a rule or an immunity stopped a blow."""

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: Cause) -> None:
        """Note HP regained."""

    def buffed(self, fight: Fight, source: Entity | None, bearer: Entity, buff: Buff) -> None:
        """Note that a status began."""

    def unbuffed(self, fight: Fight, bearer: Entity, buff: Buff) -> None:
        """Note that a status ended."""

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature took its next form."""

    def died(self, fight: Fight, killer: Entity | None, victim: Entity, cause: Cause) -> None:
        """Note a death."""

    def left(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature left without dying."""

    def state_changed(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature woke, fled or began to hunt."""

    def levelled(self, fight: Fight, creature: Entity) -> None:
        """Note a new experience level."""

    def dropped(self, fight: Fight, source: Entity | None, item: Item) -> None:
        """Note new loot on the floor."""

    def handled(self, fight: Fight, creature: Entity, item: Item, action: str) -> None:
        """Note a `pickup`, `equip`, `unequip` or `discard`."""

    def used(self, fight: Fight, user: Entity, ability: Ability, item: Item | None) -> None:
        """Note the use of an ability."""

    def consumed(self, fight: Fight, item: Item, count: i64) -> None:
        """Note that items were used up."""

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        """Note that a rule or move is about to run its effects."""

    def passed_over(self, fight: Fight, owner: Entity, move: Move, reason: str) -> None:
        """Note why a move was not made. Only a curious sink is told."""

    def warned(self, fight: Fight, owner: Entity, pending: Pending) -> None:
        """Note that cells were marked."""

    def released(self, fight: Fight, pending: Pending) -> None:
        """Note that marked cells are about to be hit."""

    def interrupted(self, fight: Fight, owner: Entity, pending: Pending) -> None:
        """Note that a wind-up was lost."""

    def swept(self, fight: Fight, owner: Entity, cells: list[int], cause: Cause) -> None:
        """Note the cells that a beam, blast or thrown thing covered."""

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        """Note new terrain."""

    def said(self, fight: Fight, owner: Entity, target: Entity | None, text: str) -> None:
        """Note a line for the log."""

    def hero_acted(self, fight: Fight) -> None:
        """Note that a command has taken time, before the world answers it."""

    def ended(self, fight: Fight) -> None:
        """Note the result."""


SILENT: Final = Sink()
