"""What a fight or a run costs to play, and so how many a default batch has.

A cost is in seconds of one core with the compiled engine, and may be out by a few times. It comes
from counted work and never from a clock, so a default batch is the same on every machine.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from roguelike.bots.runner import BotRunner
from roguelike.bots.search.by_tree import looks_further
from roguelike.bots.search.goals import Goals
from roguelike.bots.search.planner import Planner, blows_can_miss, without_search
from roguelike.bots.search.strength import Strength
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import SILENT
from roguelike.lab.simulation.trials import ResolvedTrial, Trial, resolve_trial

LEAST_FIGHTS = 10
_FIGURE_SECONDS = 20.0
"""What a command with one figure may cost by default."""
_ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 8)

_SAMPLE_FIGHTS = 3
_MOST_TURNS = 500
"""A sample fight stops here. A bot that searches is seldom stuck for as long as its moves are."""
_TURNS_TO_WIN = 50
"""The least that a lost sample fight counts for, since a bot that searches lasts longer."""
_FEW_CREATURES = 12
"""Of more than these, most are asleep or far away."""

_PLAIN_TURN = 15e-6
_TREE_POSITION = 330e-6
"""Playing every command from one position."""
_PUZZLE = 3
_ROLLOUT_START = 0.6e-6
_ROLLOUT_TURN = 0.35e-6
"""These two are for each creature, and for each rollout of the bot's budget."""
_CAMP = 2e-3


def cost_of(trial: Trial) -> float:
    """Estimate what one fight costs, or one whole run. A custom bot counts as the tactician."""
    if not trial.is_campaign:
        return _fight_cost(trial)
    plan = trial.content.campaign(trial.encounter)
    stops = {
        name: _CAMP + _fight_cost(replace(trial, encounter=stop.encounter, is_campaign=False))
        for name, stop in plan.route.items()
    }
    return math.fsum(fmean(stops[boss] for boss in stage.bosses) for stage in plan.stages)


def affordable(seconds: float, cost: float, most: int, least: int = LEAST_FIGHTS) -> int:
    """Give a round number of fights of this cost that fit into so many seconds."""
    sizes = (int(step * 10**power) for power in range(len(str(most))) for step in _ROUND_NUMBERS)
    fitting = [size for size in (*sizes, most) if size * cost <= seconds]
    return min(most, max([least, *fitting]))


def default_fights(trials: Sequence[Trial], usual: int, figures: int = 1) -> int:
    """Give the fights for each figure, where each trial is played for so many figures.

    Bots that do not search get the usual number. A hundred figures may cost ten times as much as
    one, so that each still has enough fights to say something.
    """
    cost = figures * math.fsum(cost_of(trial) for trial in trials if trial.searches)
    return affordable(_FIGURE_SECONDS * math.sqrt(figures * len(trials)), cost, usual)


def expected_turns(trial: Trial) -> float:
    """Give the length of the fight whose cost `cost_of` estimates."""
    return fmean(len(costs) for costs in _samples(trial))


def _fight_cost(trial: Trial) -> float:
    return fmean(math.fsum(costs) for costs in _samples(trial))


def _samples(trial: Trial) -> list[list[float]]:
    resolved = resolve_trial(replace(trial, bot=trial.advised_bot))
    return [_turn_costs(resolved, number) for number in range(_SAMPLE_FIGHTS)]


def _turn_costs(resolved: ResolvedTrial, number: int) -> list[float]:
    """Play a fight with the bot's moves alone, and list what its search would have cost."""
    bot = resolved.bot
    strength = bot.strength if isinstance(bot, Planner) else None
    costs: list[float] = []
    # The batch itself reports a rule that fails, with the fight in which it does.
    with suppress(RuleError):
        fight = resolved.open(0, number, SILENT)
        runner = BotRunner(fight, without_search(bot))
        while fight.result == codes.ONGOING and len(costs) < _MOST_TURNS:
            costs.append(_PLAIN_TURN if strength is None else _search_cost(fight, strength))
            runner.step()
        if costs and fight.result == codes.LOST:
            return costs + [fmean(costs)] * (_TURNS_TO_WIN - len(costs))
    return costs or [_PLAIN_TURN]


def _search_cost(fight: Fight, strength: Strength) -> float:
    count = len(fight.creatures)
    crowd = min(count, math.sqrt(_FEW_CREATURES * count))
    if blows_can_miss(fight):
        return (
            crowd * int(strength.budget) * (_ROLLOUT_START + _ROLLOUT_TURN * int(strength.horizon))
        )
    positions = int(1 + (strength.depth - 1) * strength.width) * (1 + int(strength.samples) / 8)
    positions *= _PUZZLE if looks_further(strength, Goals(fight)) else 1
    return _TREE_POSITION * positions * max(1.0, crowd / 8)
