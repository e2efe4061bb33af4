"""What the marks of a position will do, found by landing them at once on a copy."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.fingerprint import mix
from roguelike.bots.search.foresight.memo import Memo
from roguelike.bots.search.foresight.outlook import FARTHEST, steps_to
from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.core.limits import TURN
from roguelike.engine.knowledge.mark_trials import land_at_once
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.movement import immobile, vacant

LASTING_HP: Final = 1_000_000
_ASIDE: Final = 3
_SURE: Final = 0.8
"""What a mark's effect counts for before it lands."""
_UNSURE: Final = 0.3
"""The same, if someone in it has time to walk out."""
LEAST_TO_STAND: Final = 0.08
"""A place to stand is worth this much even if its good does not show at once."""
_STEP_TO_STAND: Final = 0.16
"""By how much more its good is divided for each step to it."""


@final
class Landings:
    """Marks of one rule, over the same creatures and ground, are landed only once."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation: Final = valuation
        self._effects: Final = Memo()
        self._on_hero: Final = Memo()

    def value(self, fight: Fight) -> float:
        """Value what the marks will do to others than the hero, or for a hero who gets to them."""
        total = 0.0
        for mark in fight.delayed:
            total += self._of_mark(fight, mark)
        for creature in fight.creatures:
            if creature.brain.windup is not None:
                total += self._of_mark(fight, creature.brain.windup)
        return total

    def _of_mark(self, fight: Fight, mark: Mark) -> float:
        if mark.cause.stand_here:
            return self._to_stand(fight, mark)
        key = mix(1, mark.cause.index)
        share = _SURE
        ground: i64 = 0
        cell: i64
        for cell in mark.cells:
            ground |= 1 << (fight.ground.cells[cell] % 40)
            occupant = fight.occupants[cell]
            if occupant is not None and occupant is not fight.hero:
                key = mix(mix(key, occupant.id), occupant.health.hp)
                if share == _SURE and _may_leave(fight, occupant, mark):
                    share = _UNSURE
        key = mix(key, ground)
        if not self._effects.has(key):
            self._effects.keep(key, self._land(fight, mark, False)[0])
        return share * self._effects.get(key)

    def on_hero(self, fight: Fight, mark: Mark) -> float:
        """Give what the hero gains by being in a mark as it lands. A blow's is below 0."""
        key = mix(mix(1, mark.cause.index), len(fight.hero.buffs.active))
        if not self._on_hero.has(key):
            others, own = self._land(fight, mark, True)
            gain = own
            if mark.cause.stand_here:
                without = self._land(fight, mark, False)
                gain = max(LEAST_TO_STAND, others + own - without[0] - without[1])
            self._on_hero.keep(key, gain)
        return self._on_hero.get(key)

    def _to_stand(self, fight: Fight, mark: Mark) -> float:
        away: i64 = FARTHEST
        for cell in mark.cells:
            if fight.occupants[cell] is None or fight.occupants[cell] is fight.hero:
                away = min(away, steps_to(fight, cell))
        spare = 1 + (mark.due - fight.time) // TURN - away
        if spare < 0:
            return 0.0
        # A turn in hand is worth having, since a blow may bar the way.
        steps = float(away + int(away > 0 and spare == 0))
        return self.on_hero(fight, mark) * _SURE / (1.0 + _STEP_TO_STAND * steps)

    def _land(self, fight: Fight, mark: Mark, with_hero: bool) -> tuple[float, float]:
        """Give what others lose, and what the hero gains, with the hero in the mark or not."""
        trial = copy_fight(fight)
        hero = trial.hero
        hero.health.hp += LASTING_HP
        cast = trial.creatures.copy()
        land_at_once(trial, mark, _cell_for_hero(trial, mark, with_hero))
        valuation = self._valuation
        others = valuation.dealt(fight, cast, trial)
        others += valuation.progress(trial) - valuation.progress(fight)
        lost = fight.hero.health.hp + LASTING_HP - hero.health.hp
        own = -float(max(0, min(lost, hero.health.maximum))) / float(hero.health.maximum)
        others -= float(trial.result == codes.LOST and hero.alive)
        recycle(trial)
        return others, own


def _may_leave(fight: Fight, creature: Entity, mark: Mark) -> bool:
    windup = creature.brain.windup
    if mark.due < fight.time + TURN or (windup is not None and windup.due >= mark.due):
        return False
    return not immobile(fight, creature)


def _cell_for_hero(fight: Fight, mark: Mark, marked: bool) -> i64:
    """Give a free cell in a mark, or a near one outside it. If there is none, the hero stays."""
    here = fight.hero.position.cell
    if mark.covers(here) != marked and not fight.hero.large:
        for cell in mark.cells if marked else fight.grid.square(here, _ASIDE):
            if vacant(fight, cell) and mark.covers(cell) == marked:
                return cell
    return here
