"""The effect that brings creatures into a fight."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.dice import take
from roguelike.engine.core.labels import Label
from roguelike.engine.core.limits import MAX_CREATURES, NOWHERE, ticks, whole
from roguelike.engine.model.definitions import CreatureKind, EffectSource
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.nodes import NO_EFFECTS, ONE, Area, Effect, Expr, Scope
from roguelike.engine.script.effects.base import run_on
from roguelike.engine.systems.movement import corner_over, nearby
from roguelike.engine.systems.spawning import create, run_spawn_rules, spawn


@final
class Summon(Effect):
    """Puts as many creatures as fit on an area's free cells, or else on the nearest ones."""

    def __init__(
        self, cause: EffectSource, kinds: list[CreatureKind], near: Area, delay: Expr
    ) -> None:
        self.cause: Final = cause
        self.kinds: Final = kinds
        self.near: Final = near
        self.delay: Final = delay
        self.count: Expr = ONE
        self.place: Area | None = None
        self.state: i64 = 0
        self.faction: Label | None = None
        self.hp: Expr | None = None
        self.level: Expr | None = None
        self.regular = False
        """Whether they count as if the map had placed them, and so always pay their rewards."""
        self.effects = NO_EFFECTS

    def run(self, scope: Scope) -> None:
        fight = scope.fight
        count = min(whole(self.count.value(scope)), MAX_CREATURES - len(fight.creatures))
        if count <= 0:
            return
        cells = self._cells(scope, count)
        left = len(cells)
        while left > 0 and count > 0 and len(fight.creatures) < MAX_CREATURES:
            cell = take(fight.dice, cells, left)
            left -= 1
            kind = self.kinds[fight.dice.flat(0, len(self.kinds) - 1)]
            cell = corner_over(fight, kind.phases[0].trait.flags, cell, kind.size, None)
            if cell != NOWHERE:
                count -= 1
                fight.effects += 1
                creature = self._bring(scope, kind, cell)
                run_on(self.effects, scope, creature)
                run_spawn_rules(fight, creature)

    def _cells(self, scope: Scope, count: i64) -> vec[i64]:
        if self.place is not None:
            return self.place.cells(scope)[:]
        origin = self.near.anchor(scope)
        size: i64 = 1
        for kind in self.kinds:
            size = max(size, kind.size)
        # Many of the nearest cells have no room for a square.
        wanted = count if size == 1 else 4 * size * size * count
        return NO_CELLS if origin == NOWHERE else nearby(scope.fight, origin, wanted, 0)

    def _bring(self, scope: Scope, kind: CreatureKind, cell: i64) -> Entity:
        fight = scope.fight
        faction = self.faction or kind.faction
        if faction is None:
            faction = scope.owner.faction if self.cause.has_attacker else fight.book.monsters
        creature = create(fight, kind, faction, cell, self.state)
        if not self.regular:
            creature.summoner = scope.owner.id
        creature.brain.next_time = fight.time + ticks(self.delay.value(scope))
        level = 0 if self.level is None else max(1, whole(self.level.value(scope)))
        hp = 0 if self.hp is None else max(1, whole(self.hp.value(scope)))
        spawn(fight, creature, kind.outfit, level, hp)
        return creature
