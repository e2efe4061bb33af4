"""Choosing between a blow, a missile, a wand and another weapon, by the damage to expect."""

from typing import Final, final

from roguelike.bots.abilities import UsableAbility
from roguelike.bots.situation import Situation, move_to
from roguelike.bots.tactics.aiming import Aim
from roguelike.bots.tactics.attacking import Attack
from roguelike.bots.tactics.base import Tactic
from roguelike.engine.core import codes
from roguelike.engine.core.labels import Label
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.items import Item
from roguelike.engine.systems.turns.commands import EQUIP, Command

_WORTH_A_SHOT: Final = 0.2
"""A shot that does less than this share of a blow is made only while the target is on its way."""
_WORTH_A_SHOT_UNDER_FIRE: Final = 0.5
_WAITING_TURNS: Final = 4
"""Idle turns after which the target is no longer thought to be on its way."""
_WORTH_A_CHANGE: Final = 0.75
"""Another weapon is taken up if that cuts the time to kill to this share."""
_CHANGE_EVERY: Final = 8
"""The turns between looks at the other weapons, while the target stays the same."""


@final
class BestAttack(Tactic):
    """Make the attack that takes the most HP a turn from the target.

    Advice says which abilities may be used. The one that it rates highest is used outright if it
    does more than damage, since that cannot be weighed.
    """

    def __init__(self, aim: Aim, occasion: Label, strike: Attack) -> None:
        self.aim: Final = aim
        self.occasion: Final = occasion
        self.strike: Final = strike
        self.usable: list[UsableAbility] = []

    def select_abilities(self, abilities_at_hand: list[UsableAbility]) -> bool:
        self.usable = [
            usable
            for usable in abilities_at_hand
            if usable.advice is not None and usable.advice.occasion is self.occasion
        ]
        return True

    def command(self, situation: Situation) -> Command | None:
        target = situation.target
        if target is None:
            return self.strike.command(situation)
        best: Command | None = None
        best_rate = 0.0
        special: Command | None = None
        top_score = 0.0
        for usable in self.usable:
            command = self.aim.command(situation, usable, 0.0)
            if command is None:
                continue
            victim = situation.view.creature_at(command.cell) if command.cell >= 0 else None
            harm = situation.view.estimate(victim or target)
            harm.of_move(situation.hero, usable.ability, usable.item)
            if usable.score > top_score:
                top_score = usable.score
                special = command if harm.incomplete else None
            if harm.rate() > best_rate:
                best = command
                best_rate = harm.rate()
        if special is not None:
            return special
        return self._or_blow(situation, target, best, best_rate)

    def _or_blow(
        self, situation: Situation, target: Entity, shot: Command | None, rate: float
    ) -> Command | None:
        if situation.beside(situation.goal):
            if shot is not None and rate > _blow_rate(situation, target, None):
                return shot
            return _change_weapon(situation, target) or move_to(situation.goal)
        worth = _WORTH_A_SHOT_UNDER_FIRE if situation.view.history.wound else _WORTH_A_SHOT
        if shot is not None and (
            situation.holding
            or _on_its_way(situation, target)
            or not situation.can_step()
            or rate >= worth * _blow_rate(situation, target, None)
        ):
            return shot
        return self.strike.command(situation)


def _on_its_way(situation: Situation, target: Entity) -> bool:
    unhurt = situation.view.history.wound == 0
    return unhurt and target.brain.state == codes.HUNTING and situation.idle < _WAITING_TURNS


def _blow_rate(situation: Situation, target: Entity, weapon: Item | None) -> float:
    """Give the damage a turn of blows with a weapon, or with what is in hand."""
    hero = situation.hero
    return situation.view.estimate(target).of_melee(hero, weapon or hero.inventory.weapon).rate()


def _change_weapon(situation: Situation, target: Entity) -> Command | None:
    history = situation.view.history
    if situation.keeps_gear or (history.attacked == target.id and history.turn % _CHANGE_EVERY):
        return None
    hp = float(situation.view.health(target)[0])
    best: Command | None = None
    quickest = -1.0
    for index, item in enumerate(situation.hero.inventory.items):
        kind = item.kind
        if item.equipped or kind.damage is None or not kind.slot or kind.binds:
            continue
        command = Command(EQUIP, item=index)
        if situation.view.refusal(command) is not None:
            continue
        if quickest < 0.0:
            quickest = _WORTH_A_CHANGE * hp / max(_blow_rate(situation, target, None), 1e-6)
        rate = _blow_rate(situation, target, item)
        # One turn goes on taking it up, and one on changing back.
        if rate > 0.0 and 2.0 + hp / rate < quickest:
            best = command
            quickest = 2.0 + hp / rate
    return best
