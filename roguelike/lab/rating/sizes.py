"""How many fights each bot plays by default. It follows from counted work, and never a clock."""

from dataclasses import dataclass

from roguelike.lab.results.second_opinion import PLANNER
from roguelike.lab.simulation.cost import affordable, cost_of, expected_turns
from roguelike.lab.simulation.trials import Trial

_PLANNER_SECONDS = 12.0
_OTHER_SECONDS = 2.0
"""For greedy, the novice, and a further bot that searches."""
_PLAIN_SECONDS = 0.5
_BRIEF = 0.25
"""The share of these seconds that a fight gets when it is one of many."""
_RUNS = 2.0
"""And the share that a campaign's whole runs get."""
_MOST_FIGHTS = 200
_LEAST_FIGHTS = 4
_OVERRUN = 1.25
"""How many times its expected turns a batch may take."""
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
    turns: float = 0.0
    """The length of such a fight. A run has none."""

    def goal(self, done: int, turns: int) -> int:
        """Give how many fights to have played at the next look, after some that took so long.

        A bot may take far longer than was expected, and its batch then ends early.
        """
        if not self.turns:
            return self.fights
        if not done:
            return max(_LEAST_FIGHTS, self.fights // 4)
        fitting = int(_OVERRUN * self.fights * self.turns * done / max(1, turns))
        return max(done, min(self.fights, fitting, 2 * done + 1))

    def positions(self) -> int:
        """Give the most positions to test a rule in."""
        fitting = int(RULE_SECONDS * self.turns * _STUDIED / self.cost)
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
    return Effort(fights, cost, expected_turns(trial))
