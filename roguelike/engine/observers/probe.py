"""The observer that follows one rule, move or phase, for `bossrush why`."""

from collections.abc import Callable
from typing import Final, final

from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import EffectSource, Move, Named, Rule
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.observer import Observer


@final
class Probe(Observer):
    """Counts what becomes of `watched`, and calls back each time that something stops it."""

    def __init__(
        self,
        watched: EffectSource,
        on_passed_over: Callable[[Scope, str], None],
        on_other_move: Callable[[Move], None],
    ) -> None:
        super().__init__()
        self.wants_reasons = True
        self.watched: Final = watched
        self.ran = 0
        self.chosen = 0
        self.lost_windups = 0
        self.met: Final[set[Named]] = set()
        """The creatures, phases and statuses that have been in a fight."""
        self._on_passed_over: Final = on_passed_over
        self._on_other_move: Final = on_other_move
        self._latest_choice: Scope | None = None
        """The scope of the latest choice of a move in which `watched` was passed over."""

    def spawned(self, fight: Fight, creature: Entity) -> None:
        self.met.add(creature.kind)

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        self.met.add(status.kind)

    def phase_began(self, fight: Fight, creature: Entity) -> None:
        self.met.add(creature.phase)
        if creature.phase is self.watched:
            self.ran += 1

    def fired(self, fight: Fight, owner: Entity, rule: Rule) -> None:
        if rule is self.watched:
            self.ran += 1

    def passed_over(self, scope: Scope, source: EffectSource, reason: str) -> None:
        if source is not self.watched:
            return
        if isinstance(source, Move):
            # One with a `weight` can be looked at twice in one choice.
            if scope is self._latest_choice:
                return
            self._latest_choice = scope
        self._on_passed_over(scope, reason)

    def chose(self, scope: Scope, move: Move) -> None:
        if move is self.watched:
            self.chosen += 1
        elif scope is not self._latest_choice and self.watched in scope.owner.phase.moves:
            self._on_other_move(move)

    def interrupted(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        if mark.cause is self.watched:
            self.lost_windups += 1
