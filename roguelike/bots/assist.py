"""The player's attack key and travel, made of the bots' own targeting, paths and search."""

from typing import Final, final

from mypy_extensions import i64

from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.navigation.places import Loot
from roguelike.bots.situation import Situation, move_to
from roguelike.bots.tactics.attacking import Attack, Search
from roguelike.bots.targeting import Targeting, TargetPriority
from roguelike.engine.core import codes
from roguelike.engine.core.limits import FAR, NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.nodes import Expr, Scope
from roguelike.engine.systems.turns.commands import WAITING, Command

# Priorities, in steps. They are further apart than any path is long.
_ACTIVE: Final = 300_000.0
_UNSEEN_BOSS: Final = 200_000.0
_PASSIVE: Final = 100_000.0
_TIE_BREAK: Final = 0.6
"""More than low HP can add, and less than a step."""

_PATHS: Final = Pathfinder()


@final
class _PlayerPriority(Expr):
    """Enemies that are fighting come first, then a boss out of sight, then passive ones."""

    def __init__(self, latest: i64, boss: bool) -> None:
        self.latest: Final = latest
        self.boss: Final = boss

    def value(self, scope: Scope) -> float:
        enemy = scope.target
        if enemy is None:
            return _UNSEEN_BOSS if self.boss else 0.0
        if enemy.id == self.latest:
            return _ACTIVE + _TIE_BREAK
        return _ACTIVE if self.boss or enemy.brain.state != codes.PASSIVE else _PASSIVE


def _situation(view: View) -> Situation:
    situation = Situation(view, True, None, None)
    # A bot puts up with some harm. The player should get to decide that.
    situation.weighs = False
    return situation


def path_to(view: View, goal: i64) -> list[int]:
    """List the cells of the safest known way to a cell. Give [] if there is none."""
    situation = _situation(view)
    if not situation.passability.open[goal] and view.creature_at(goal) is None:
        return []
    return _PATHS.path(situation, goal)


def attack_command(view: View, latest: i64) -> Command | None:
    """Strike or approach the best target, or else fetch an item, or search.

    `latest` is the creature that the player last attacked. A hero who cannot move waits.
    """
    situation = _situation(view)
    targeting = Targeting(
        [
            TargetPriority(view.encounter.boss, _PlayerPriority(latest, True)),
            TargetPriority(None, _PlayerPriority(latest, False)),
        ]
    )
    targeting.aim(situation)
    stuck = view.step_ticks() == 0 or not situation.can_step()
    strike = Attack(targeting, stuck).command(situation)
    if strike is not None or stuck:
        return strike or WAITING
    cell = NOWHERE if situation.goal == NOWHERE else _PATHS.toward(situation, situation.goal)
    if cell == NOWHERE:
        cell = _PATHS.into(situation, Loot(None), FAR)
    if cell == NOWHERE and situation.target is None:
        cell = Search(_PATHS).next_cell(situation)
    return move_to(cell)
