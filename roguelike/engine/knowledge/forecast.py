"""The harm that the hero can foresee, found by playing ahead in a guess of the fight."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import NEVER
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import Observer
from roguelike.engine.systems.commands import WAITING, Command, perform


@final
class WorstDice(Dice):
    """Every blow on the hero lands in full, and the hero's own miss if they can."""

    def __init__(self, chances_succeed: bool) -> None:
        super().__init__(1, 1, 1, 1)
        self.chances_succeed: Final = chances_succeed

    def hits(self, probability: float, on_hero: bool) -> bool:
        return probability > 0.0 if on_hero else probability >= 1.0

    def armor(self, most: i64, of_hero: bool) -> i64:
        return 0 if of_hero else most

    def chance(self, probability: float) -> bool:
        return probability >= 1.0 or (probability > 0.0 and self.chances_succeed)

    def flat(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return max(low, high)


@final
class Forecast(Observer):
    """What could befall the hero."""

    def __init__(self, others_act: bool) -> None:
        super().__init__()
        self._others_act: Final = others_act
        self._until = NEVER
        self.harms: Final[list[str]] = []
        """The names of what deals it damage, and of the harmful statuses that it gains."""
        self.killer = ""
        """The name of what kills it, if anything does."""

    def spawned(self, fight: Fight, creature: Entity) -> None:
        if not self._others_act:
            creature.brain.next_time = NEVER

    def hero_acted(self, fight: Fight) -> None:
        # On the worst rolls, whatever can paralyse would do so again and again, and always kill.
        if self._others_act:
            self._until = fight.hero.brain.next_time

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        if victim is fight.hero and amount > 0:
            self.harms.append(_name(attacker, blow.cause))

    def status_began(
        self, fight: Fight, source: Entity | None, bearer: Entity, status: Status
    ) -> None:
        if bearer is fight.hero and status.kind.harmful:
            self.harms.append(status.kind.name)

    def died(
        self, fight: Fight, killer: Entity | None, victim: Entity, cause: EffectSource
    ) -> None:
        if victim is fight.hero and fight.time <= self._until:
            self.killer = _name(killer, cause)
            self.harms.append(self.killer)


def _name(attacker: Entity | None, cause: EffectSource) -> str:
    return cause.shown_name() if attacker is None else attacker.kind.name


def forecast(view: View, command: Command, waits: int, others_act: bool) -> Forecast:
    """Play a command and then some turns of waiting, with the worst rolls.

    Whether a rule's chance is good or bad for the hero is not known, so both are tried.
    """
    found = Forecast(others_act)
    for chances_succeed in (True, False):
        fight = view.guess_fight(0)
        fight.dice = WorstDice(chances_succeed)
        fight.observer = found
        for creature in fight.creatures:
            if not others_act and creature is not fight.hero:
                creature.brain.next_time = NEVER
        perform(fight, command)
        for _ in range(waits):
            perform(fight, WAITING)
    return found
