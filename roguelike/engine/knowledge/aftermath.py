"""What a command or a mark would do if every blow landed in full, tried in a guess at the fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core.dice import Dice
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.commands import Command, perform
from roguelike.engine.systems.moves import continue_windup
from roguelike.engine.systems.perception import perceive
from roguelike.engine.systems.scheduler import land_delayed
from roguelike.engine.systems.statuses import tick_statuses

_MOST_TICKS: Final = 50
"""The most times that the hero's statuses are brought forward before one mark lands."""


@final
class _FullDice(Dice):
    """Every blow that can land does so, in full and past any armor."""

    def __init__(self, chances_succeed: bool) -> None:
        super().__init__(1, 1, 1, 1)
        self.chances_succeed: Final = chances_succeed
        self.gambled = False

    def hits(self, probability: float, on_hero: bool) -> bool:
        return probability > 0.0

    def armor(self, most: i64, of_hero: bool) -> i64:
        return 0

    def chance(self, probability: float) -> bool:
        if 0.0 < probability < 1.0:
            self.gambled = True
            return self.chances_succeed
        return probability >= 1.0

    def flat(self, low: i64, high: i64) -> i64:
        return max(low, high)

    def bell(self, low: i64, high: i64) -> i64:
        return max(low, high)


class _Done(Exception):  # noqa: N818
    """Ends the try before anyone else acts."""


@final
class Aftermath(Observer):
    """The fight just after the hero's action."""

    def __init__(self, fight: Fight) -> None:
        super().__init__()
        self.fight: Final = fight
        self.pushed: Final[dict[int, list[int]]] = {}
        """For each creature that was pushed, the cells on which it came down."""

    def moved(self, fight: Fight, creature: Entity, origin: i64, manner: str) -> None:
        if manner == "push":
            self.pushed[creature.id] = cells_of(fight.grid, creature).copy()

    def hero_acted(self, fight: Fight) -> None:
        raise _Done


def aftermath_of(view: View, command: Command) -> Aftermath:
    """Carry a command out, and stop there. What depends on a rule's chance does not happen."""
    trial = view.guess_fight(0)
    found = Aftermath(trial)
    trial.dice = _FullDice(False)
    trial.observer = found
    try:
        perform(trial, command)
    except _Done:
        perceive(trial)
    trial.observer = SILENT
    return found


@final
class _Harms(Observer):
    def __init__(self) -> None:
        super().__init__()
        self.landing: Mark | None = None
        self.amounts: Final[dict[tuple[int, str], int]] = {}

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        if self.landing is not None and amount > 0:
            key = (int(victim.id), self.landing.cause.shown_name())
            self.amounts[key] = self.amounts.get(key, 0) + int(amount)


def mark_harms(known: Fight) -> dict[tuple[int, str], int]:
    """Give the most damage that marks do if nobody moves, by creature and by the mark's name.

    Whether a rule's chance adds to the damage or takes from it is not known, so both are tried.
    """
    most: dict[tuple[int, str], int] = {}
    for chances_succeed in (True, False):
        harms = _Harms()
        dice = _FullDice(chances_succeed)
        trial = copy_fight(known, harms)
        trial.dice = dice
        for mark in sorted(_occupied_marks(trial), key=_due):
            if trial.hero.alive:
                _land(trial, mark, harms)
        for key, amount in harms.amounts.items():
            most[key] = max(amount, most.get(key, 0))
        if not dice.gambled:
            break
    return most


def _due(mark: Mark) -> int:
    return mark.due


def _occupied_marks(fight: Fight) -> list[Mark]:
    marks = [one.brain.windup for one in fight.creatures if one.brain.windup is not None]
    return [
        mark
        for mark in marks + fight.delayed
        if any(fight.occupants[cell] is not None for cell in mark.cells)
    ]


def _land(fight: Fight, mark: Mark, harms: _Harms) -> None:
    hero = fight.hero
    # A status that ends before the mark lands is no protection.
    for _ in range(_MOST_TICKS):
        if hero.buffs.due >= mark.due or not hero.alive:
            break
        fight.time = max(fight.time, hero.buffs.due)
        tick_statuses(fight, hero)
    fight.time = max(fight.time, mark.due)
    fight.effects = 0
    harms.landing = mark
    owner = fight.find(mark.owner)
    if mark in fight.delayed:
        land_delayed(fight, mark)
    elif owner is not None and owner.brain.windup is mark:
        continue_windup(fight, owner, mark)
    harms.landing = None
