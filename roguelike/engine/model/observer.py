"""Where the systems report what happens. No rule depends on what an observer does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Literal

from librt.vecs import vec
from mypy_extensions import i64

if TYPE_CHECKING:
    from roguelike.engine.model.buffs import Status
    from roguelike.engine.model.definitions import (
        Ability,
        EffectSource,
        Move,
        ProjectileKind,
        Rule,
        StatusKind,
        Terrain,
    )
    from roguelike.engine.model.entity import Entity
    from roguelike.engine.model.fight import Fight
    from roguelike.engine.model.items import Item
    from roguelike.engine.model.mark import Mark
    from roguelike.engine.model.nodes import Blow, Scope
    from roguelike.engine.model.templates import Template

# The reasons for `passed_over`. Traces hold these texts.
WRONG_STATE: Final = "not in this state"
OUT_OF_SEQUENCE: Final = "not next in the sequence"
ALREADY_MADE: Final = "already made this turn"
ON_COOLDOWN: Final = "on cooldown"
CANNOT_PAY: Final = "it cannot pay the cost"
CONDITION_FALSE: Final = "its condition is false"
CHANCE_FAILED: Final = "its chance failed"
CANCELLED: Final = "the blow was cancelled"
NOT_DUE: Final = "not its turn"

Handling = Literal["pickup", "equip", "unequip", "discard"]


class Observer:
    """Ignores everything. `Statistics` counts, and `Recorder` builds events."""

    def __init__(self) -> None:
        self.wants_reasons = False
        """Whether it is told why rules, moves and phases were passed over."""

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

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        """Note HP regained."""

    def status_applied(
        self,
        fight: Fight,
        source: Entity | None,
        bearer: Entity,
        kind: StatusKind,
        cause: EffectSource,
    ) -> None:
        """Note that a status is about to begin, or to be added to."""

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        """Note that a status began."""

    def status_ended(self, fight: Fight, bearer: Entity, status: Status) -> None:
        """Note that a status ended."""

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature entered its next phase."""

    def died(
        self, fight: Fight, killer: Entity | None, victim: Entity, cause: EffectSource
    ) -> None:
        """Note a death. A victim that was killed outright still has its HP."""

    def left(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature left without dying."""

    def state_changed(self, fight: Fight, creature: Entity) -> None:
        """Note that a creature woke, fled or began to hunt."""

    def levelled(self, fight: Fight, creature: Entity) -> None:
        """Note a new experience level."""

    def dropped(self, fight: Fight, source: Entity | None, item: Item) -> None:
        """Note new loot on the floor."""

    def handled(self, fight: Fight, creature: Entity, item: Item, action: Handling) -> None:
        """Note what a creature did with an item."""

    def used(self, fight: Fight, user: Entity, ability: Ability, item: Item | None) -> None:
        """Note the use of an ability."""

    def consumed(self, fight: Fight, item: Item, count: i64) -> None:
        """Note that items were used up."""

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        """Note that a rule or move is about to run its effects."""

    def passed_over(self, scope: Scope, source: EffectSource, reason: str) -> None:
        """Note why a rule, move or phase did not run. This needs `wants_reasons`."""

    def chose(self, scope: Scope, move: Move) -> None:
        """Note the move that a creature has picked for its turn. This needs `wants_reasons`."""

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        """Note that cells were marked."""

    def shifted(self, fight: Fight, owner: Entity, old: Mark, new: Mark) -> None:
        """Note that a wind-up moved with its owner."""

    def narrowed(self, fight: Fight, old: Mark, new: Mark) -> None:
        """Note that a mark gave up a cell, so that the hero has a way out."""

    def launched(self, fight: Fight, owner: Entity, kind: ProjectileKind, count: i64) -> None:
        """Note that projectiles set off."""

    def deflected(self, fight: Fight, creature: Entity, mark: Mark, back: bool) -> None:
        """Report that a creature has struck a projectile down, or sent it back."""

    def released(self, fight: Fight, mark: Mark) -> None:
        """Note that marked cells are about to be hit."""

    def interrupted(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        """Note that a wind-up was lost."""

    def swept(self, fight: Fight, owner: Entity, cells: vec[i64], cause: EffectSource) -> None:
        """Note the cells that a beam, blast or thrown thing covered."""

    def terrain_changed(self, fight: Fight, cell: i64, terrain: Terrain) -> None:
        """Note new terrain."""

    def said(self, scope: Scope, text: Template) -> None:
        """Note a line for the log."""

    def quieted(self, change: i64) -> None:
        """Note that the effects of a quiet rule begin (1) or end (-1)."""

    def hero_acted(self, fight: Fight) -> None:
        """Note that a command has taken time, before anyone else acts."""

    def ended(self, fight: Fight) -> None:
        """Note the result."""


SILENT: Final = Observer()
