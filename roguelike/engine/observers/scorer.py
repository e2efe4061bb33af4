"""How far a fight has got: the partial credit by which `solve` compares tactics."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.nodes import Blow
from roguelike.engine.model.observer import Observer

_LOSS_CREDIT: Final = 0.4
"""The most that a fight which is not won can earn."""
_WIN_CREDIT: Final = 0.75
"""The least that a win earns."""
_STALLING: Final = 12
"""Turns with no enemy hurt, from which on the hero counts as stalling."""
_HEALING: Final = "heal"


def _share(part: i64, rest: i64) -> float:
    return float(part) / float(part + rest) if part > 0 else 0.0


def _reserve(hero: Entity) -> float:
    """Add the hero's share of its HP to the number of its consumables that heal."""
    reserve = float(hero.health.hp) / float(hero.health.maximum)
    for item in hero.inventory.items:
        for ability in item.kind.trait.abilities:
            for advice in ability.advice:
                if ability.consumes and advice.occasion.name == _HEALING:
                    reserve += 0.5 * float(item.count)
    return reserve


@final
class Scorer(Observer):
    """Watches one fight."""

    def __init__(self) -> None:
        super().__init__()
        self.boss_attacks: i64 = 0
        """The times that a boss attacked or hurt the hero, or marked its cell."""
        self.stalled_turns: i64 = 0
        self._boss_lost: i64 = 0
        self._others_lost: i64 = 0

    def credit(self, fight: Fight) -> float:
        """Rate the fight from 0 to 1: a win by what the hero has left, else by the HP it took."""
        if fight.result == codes.WON:
            reserve = _reserve(fight.hero)
            return _WIN_CREDIT + (1.0 - _WIN_CREDIT) * reserve / (1.0 + reserve)
        boss_left: i64 = 0
        others_left: i64 = 0
        for creature in fight.creatures:
            if fight.is_boss(creature):
                boss_left += creature.health.hp
            elif fight.hostile(fight.hero, creature):
                others_left += creature.health.hp
        boss = _share(self._boss_lost, boss_left)
        # Minions count too, since a boss may be safe until they fall.
        everyone = _share(self._boss_lost + self._others_lost, boss_left + others_left)
        return _LOSS_CREDIT * (2.0 * boss + everyone) / 3.0

    def attacked(
        self, fight: Fight, attacker: Entity, defender: Entity, blow: Blow, hit: bool
    ) -> None:
        if defender is fight.hero and fight.is_boss(attacker):
            self.boss_attacks += 1

    def warned(self, fight: Fight, owner: Entity, mark: Mark) -> None:
        if fight.is_boss(owner) and mark.covers(fight.hero.position.cell):
            self.boss_attacks += 1

    def damaged(
        self, fight: Fight, attacker: Entity | None, victim: Entity, blow: Blow, amount: i64
    ) -> None:
        if victim is not fight.hero:
            self._note_loss(fight, victim, amount + min(0, victim.health.hp))
        elif attacker is not None and fight.is_boss(attacker):
            self.boss_attacks += 1

    def healed(self, fight: Fight, creature: Entity, amount: i64, cause: EffectSource) -> None:
        self._note_loss(fight, creature, -amount)

    def _note_loss(self, fight: Fight, creature: Entity, hp: i64) -> None:
        if fight.is_boss(creature):
            self._boss_lost += hp
        elif creature.faction is not fight.hero.faction:
            self._others_lost += hp

    def hero_acted(self, fight: Fight) -> None:
        if fight.memory.history.idle() >= _STALLING:
            self.stalled_turns += 1
