"""How many fights each bot plays by default. It follows from counted work, and never a clock."""

from dataclasses import dataclass

from roguelike.lab.rating.studied_job import PLANNER
from roguelike.lab.simulation.cost import affordable, cost_of
from roguelike.lab.simulation.trials import Trial

_PLANNER_SECONDS = 15.0
_OTHER_SECONDS = 2.0
"""For greedy, the novice, and a further bot that searches."""
_PLAIN_SECONDS = 0.5
_BRIEF = 0.25
"""The share of these seconds that a fight gets when it is one of many."""
_RUNS = 2.0
"""And the share that a campaign's whole runs get."""
_MOST_FIGHTS = 200
_LEAST_FIGHTS = 4
_STUDIED = 1.6
"""Judging greedy's commands makes the planner's fights cost so many times more."""
_PLAIN_STUDIED = 6.0
"""The same for a bot that does not search, as each of its turns is copied and each hit judged."""
RULE_SECONDS = 1.5
"""For each rule that changes no command. The test of any other ends at its first change."""
_LEAST_POSITIONS = 100
_MOST_POSITIONS = 300


@dataclass(frozen=True)
class Effort:
    """What one bot's batch is by default. Costs are in the seconds of `cost_of`."""

    fights: int
    cost: float
    """Of one fight, with its study."""

    def positions(self, turns: float) -> int:
        """Give the most positions to test a rule in, where the planner's fights are so long."""
        fitting = int(RULE_SECONDS * turns * _STUDIED / self.cost)
        return min(_MOST_POSITIONS, max(_LEAST_POSITIONS, fitting))


def effort_for(trial: Trial, is_brief: bool) -> Effort:
    """Size the batch of a trial's bot."""
    if trial.bot == PLANNER:
        seconds, studied = _PLANNER_SECONDS, _STUDIED
    elif trial.searches:
        seconds, studied = _OTHER_SECONDS, 1.0
    else:
        seconds, studied = _PLAIN_SECONDS, _PLAIN_STUDIED
    if trial.is_campaign:
        cost = cost_of(trial)
        return Effort(affordable(_RUNS * seconds, cost, _MOST_FIGHTS, _LEAST_FIGHTS), cost)
    cost = studied * cost_of(trial)
    share = _BRIEF if is_brief else 1.0
    fights = affordable(share * seconds, cost, _MOST_FIGHTS, _LEAST_FIGHTS)
    return Effort(fights, cost)
