"""What the search takes things to be worth. The unit is the hero's full HP."""

from typing import Final, final

from mypy_extensions import i64

_DISCOUNT: Final = 0.9


@final
class Weights:
    """The defaults are for the tree, which sees a few turns and must guess at what follows."""

    def __init__(self) -> None:
        self.goal = 0.8
        """All the HP of the creatures that have to die."""
        self.race = False
        """Whether each side's losses count as shares of what it has left."""
        self.minion = 1.0
        """An HP of any other enemy, against one of the boss's."""
        self.fought = 1.0
        """The same, for one that the policy is fighting."""
        self.target = 1.5
        """The same, for one that the tactics put first."""
        self.spared = -0.5
        """The same, for one that is better left alone."""
        self.setback = 2.0
        """An HP that a boss regains. That is sure, and the gain that it is traded for is not."""
        self.kill = 0.01
        self.life = 0.2
        """Ending one of a boss's lives."""
        self.turns_needed = 90.0
        """With fewer turns left for a whole fight's work, progress counts for more."""
        self.ally = 0.2
        self.protected = 1.5
        """All the HP of a creature whose death can lose the fight."""
        self.counter = 0.5
        """Bringing a number that decides the fight all the way."""
        self.pain = 2.0
        """What an announced wound costs on top of its HP, so that none is taken to win sooner."""
        self.last_hp = 1.0
        """What the last HP are worth beyond the others. This is what makes the hero drink."""
        self.close_call = 0.4
        """In a rollout: what it costs to come within an HP of death."""
        self.win = 0.05
        self.idle = 0.15
        """How much more progress is worth for each turn without any, so that stalling ends."""
        self.affliction = 0.003
        """A turn that a harmful status has left."""
        self.cooldown = 0.001
        """A turn that an ability's cooldown has left."""
        self.resource = 0.03
        """Enough of a resource for one use of an ability, which may be the way out of a corner."""


def discounted(gain: float, turns: i64) -> float:
    """Give what a gain counts for if it comes so many turns later, and so is less sure."""
    for _turn in range(turns):
        gain *= _DISCOUNT
    return gain


def _for_rollouts() -> Weights:
    """Weigh a plain exchange, which is the least noisy. The policy drinks within a rollout."""
    weights = Weights()
    weights.race = True
    weights.goal = weights.target = weights.setback = 1.0
    weights.minion = weights.spared = weights.kill = weights.last_hp = weights.idle = 0.0
    weights.affliction = weights.cooldown = weights.resource = 0.0
    weights.life = 0.0
    weights.win = 0.5
    return weights


FOR_TREE: Final = Weights()
FOR_ROLLOUTS: Final = _for_rollouts()
