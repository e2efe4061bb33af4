"""Which enemies are bringing a loss nearer, found by waiting with and without each of them."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.search.valuation import Valuation
from roguelike.engine.core import codes
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.roster import remove_creature
from roguelike.engine.systems.turns.commands import WAITING, perform

_TURNS: Final = 10
_ENEMIES_TRIED: Final = 8
LASTING_HP: Final = 1_000_000


@final
class Threat:
    """An enemy, and what each turn that it lives costs in things that the hero must keep."""

    def __init__(self, number: i64, per_turn: float) -> None:
        self.number: Final = number
        self.per_turn: Final = per_turn


def threats(fight: Fight, valuation: Valuation) -> list[Threat]:
    """List the enemies without which the fight would be further from lost, the worst first."""
    found: list[Threat] = []
    if not valuation.goals.can_be_lost:
        return found
    harm = _harm(fight, valuation, -1)
    if harm <= 0.0:
        return found
    # The latest to appear are the likeliest to have been sent for something.
    enemies = [one for one in fight.creatures if fight.hostile(fight.hero, one)]
    for enemy in enemies[-_ENEMIES_TRIED:]:
        if enemy.kind not in valuation.goals.shielded and not fight.is_boss(enemy):
            saved = harm - _harm(fight, valuation, enemy.id)
            if saved > 0.0:
                found.append(Threat(enemy.id, saved / _TURNS))
    return sorted(found, key=_least_last)


def _least_last(threat: Threat) -> float:
    return -threat.per_turn


def _harm(fight: Fight, valuation: Valuation, absent: i64) -> float:
    """Wait without one enemy. Nobody on the hero's side can die, so that all the harm shows."""
    trial = copy_fight(fight)
    friends = trial.non_monsters
    for friend in friends:
        friend.health.hp += LASTING_HP
    before = [friend.health.hp for friend in friends]
    enemy = trial.find(absent)
    if enemy is not None:
        remove_creature(trial, enemy)
    waited: i64 = 0
    while waited < _TURNS and trial.result == codes.ONGOING:
        perform(trial, WAITING)
        waited += 1
    harm = valuation.progress(fight) - valuation.progress(trial)
    for index, friend in enumerate(friends):
        if valuation.goals.to_protect(friend.kind):
            lost = min(before[index] - friend.health.hp, 2 * friend.health.maximum)
            harm -= valuation.worth(fight, friend).hp * float(lost)
    return harm + (float(_TURNS + 1 - waited) / _TURNS if trial.result == codes.LOST else 0.0)
