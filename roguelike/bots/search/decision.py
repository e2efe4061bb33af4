"""One decision of the search, which can be worked on a little at a time."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from roguelike.bots.policy import Policy
from roguelike.bots.search.candidates import blows, changes_of_gear, steps, uses
from roguelike.bots.search.option import Option
from roguelike.bots.search.strength import Strength
from roguelike.bots.search.valuation import Valuation
from roguelike.bots.search.weights import Weights
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import Observer
from roguelike.engine.systems.turns.commands import Command

CONFIDENCE: Final = 1.75
"""Standard errors by which one command must lead another for that to be evidence."""
_CLEARLY: Final = 0.025
"""The least that a command must lose, of the hero's full HP, to be clearly worse."""
_FRESH_SEEDS: Final = 1_000_000
"""The number of the first seed that no choice has used."""
_CREATURES_AIMED_AT: Final = 6


class Decision:
    """Starts from the policy's command, and leaves it only for one that proves better."""

    def __init__(
        self, view: View, root: Fight, policy: Policy, strength: Strength, weights: Weights
    ) -> None:
        self.view: Final = view
        self.root: Final = root
        """The guess at the fight."""
        self.policy: Final = policy
        self.strength: Final = strength
        self.seed: Final = seed_of(view)
        move, command = policy.move_and_command(view)
        self.move: Final = move
        """The policy's move, if one fits."""
        self.own: Final = Option(command)
        self.best = self.own
        self.runners_up: list[Option] = []
        """The next best options that were tried, the better first."""
        followed = policy.for_hero(view)
        self.situation: Final = followed.assess(view)
        self.valuation: Final = Valuation(root, followed.targeting, self.situation, weights)

    def steps(self, thorough: bool = False) -> Iterator[None]:
        """Do the work, in short steps. If `thorough`, look for runners-up even in a quiet turn."""
        raise NotImplementedError

    def play(self, option: Option, number: int) -> Iterator[None]:
        """Add to an option's values that on the seed with this number."""
        raise NotImplementedError

    def seeds_for_evidence(self) -> int:
        """Count the seeds on which two commands can be told apart."""
        raise NotImplementedError

    def replay(self, observer: Observer) -> list[Fight]:
        """Play the best line for an observer. Give the position before each of its commands."""
        return [self.root]

    def shortfall(self, option: Option) -> float:
        """Give the HP by which an option was worse than the best. Without evidence that is 0."""
        return max(0.0, self.best.lead(option)) * float(self.root.hero.health.maximum)

    def clearly_worse(self, command: Command) -> bool:
        """Tell whether a command is worse than the best, on seeds that did not choose that."""
        if command.same_as(self.best.command):
            return False
        best = Option(self.best.command)
        other = Option(command)
        for number in range(_FRESH_SEEDS, _FRESH_SEEDS + self.seeds_for_evidence()):
            finish(self.play(best, number))
            finish(self.play(other, number))
        return best.lead(other) >= max(_CLEARLY, CONFIDENCE * best.error(other))

    def rivals(self, cells: i64) -> list[Option]:
        """List the commands other than the policy's, but for those that are overlooked."""
        root = self.root
        commands = blows(root) + steps(root) + uses(root, _CREATURES_AIMED_AT, cells)
        dice = seeded(self.seed)
        rivals: list[Option] = []
        for command in commands + changes_of_gear(root):
            overlooked = dice.chance(self.strength.overlooked_options)
            if not (overlooked or command.same_as(self.own.command)):
                rivals.append(Option(command))
        return rivals


def seed_of(view: View) -> int:
    """Give a seed that follows from what the hero knows."""
    hero = view.hero
    return derive_seed(derive_seed(view.time, hero.health.hp), hero.position.cell)


def finish(work: Iterator[None]) -> None:
    """Do all the steps of some work."""
    for _ in work:
        pass
