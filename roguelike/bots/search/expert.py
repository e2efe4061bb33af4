"""A bot that checks a policy's command by short rollouts, wherever the choice matters."""

import math
from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.policy import Policy
from roguelike.bots.search.candidates import every_command
from roguelike.bots.search.exchange import Exchange, Stakes, reserve
from roguelike.bots.search.rollouts import Rollout
from roguelike.bots.situation import Situation
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import CreatureKind
from roguelike.engine.model.nodes import Expr
from roguelike.engine.systems.commands import Command

_FIRST_ROUND: Final = 8
_FINALISTS: Final = 4
_TRUSTED_ROLLOUTS: Final = 16
"""A command is never preferred to the policy's on fewer."""
_CONFIDENCE: Final = 1.5
"""Standard errors by which it must then be ahead."""
_SURE: Final = 3.0
"""Standard errors from which on more rollouts would change nothing."""
_AT_STAKE: Final = 0.1
"""The share of its reserve that the hero must stand to lose within the horizon."""


@final
class _Option:
    """A first command, and the value of each rollout that began with it."""

    def __init__(self, command: Command) -> None:
        self.command: Final = command
        self.values: Final[list[float]] = []
        self.total = 0.0
        self.most_spent = 0.0

    def lead(self, other: "_Option") -> float:
        """Give its lead over another on the same seeds, in standard errors."""
        count = float(len(self.values))
        mean = (self.total - other.total) / count
        squares = 0.0
        for index, value in enumerate(self.values):
            deviation = value - other.values[index] - mean
            squares += deviation * deviation
        return mean * count / math.sqrt(squares + 1e-3)


def _lowest_total_last(option: _Option) -> float:
    return -option.total


@final
class Expert(Bot):
    """Its budget is counted in rollouts and its seeds follow from the view, so it repeats."""

    def __init__(self, policy: Policy, critical: Expr, budget: int, horizon: int) -> None:
        self.policy: Final = policy
        self.critical: Final = critical
        self.budget: Final = budget
        self.horizon: Final = horizon

    def choose(self, view: View) -> Command:
        policy = self.policy.for_hero(view)
        own = _Option(policy.choose(view))
        situation = policy.assess(view)
        if not self.critical.holds(situation.scope):
            return own.command
        stakes = _stakes(policy, situation)
        self._play(view, stakes, own, _FIRST_ROUND)
        if own.most_spent < _AT_STAKE:
            return own.command
        return self._race(view, stakes, own).command

    def _race(self, view: View, stakes: Stakes, own: _Option) -> _Option:
        """Play each command on the same seeds. Each round drops the weaker and doubles the rest."""
        rivals = [_Option(command) for command in self._other_commands(view, own.command)]
        best = own
        left = self.budget - _FIRST_ROUND
        rollouts = _FIRST_ROUND
        places = _FINALISTS
        while rivals and left > 0:
            for option in [own, *rivals]:
                left -= self._play(view, stakes, option, rollouts)
            ahead = [rival for rival in rivals if rival.total > own.total]
            rivals = sorted(ahead, key=_lowest_total_last)[:places]
            lead = rivals[0].lead(own) if rivals and rollouts >= _TRUSTED_ROLLOUTS else 0.0
            best = rivals[0] if lead >= _CONFIDENCE else own
            if lead >= _SURE or (rollouts > _TRUSTED_ROLLOUTS and lead < _CONFIDENCE / 2.0):
                break
            rollouts *= 2
            places = max(1, places - 1)
        return best

    def _other_commands(self, view: View, own: Command) -> list[Command]:
        """List the plain commands, and those of the policy's moves, which aim with more care."""
        commands = every_command(view, own)
        for command in self.policy.alternatives(view):
            if not any(command.same_as(other) for other in [own, *commands]):
                commands.append(command)
        return commands

    def _play(self, view: View, stakes: Stakes, option: _Option, rollouts: int) -> int:
        """Give an option this many rollouts in all, and count those that it lacked."""
        had = len(option.values)
        for number in range(had, rollouts):
            seed = derive_seed(view.time, number)
            rollout = Rollout(view, self.policy, option.command, seed, self.horizon)
            exchange = Exchange(stakes)
            rollout.fight.observer = exchange
            rollout.play(1 << 30)
            value = exchange.value(rollout.fight)
            option.values.append(value)
            option.total += value
            if number < _FIRST_ROUND:
                option.most_spent = max(option.most_spent, exchange.spent(rollout.fight))
        return rollouts - had


def _stakes(policy: Policy, situation: Situation) -> Stakes:
    """Count the bosses, and the other enemies that the policy goes for before them."""
    guess = situation.view.guess_fight(0)
    target = situation.target
    kinds: list[CreatureKind] = []
    hp = 0.0
    for creature in guess.creatures:
        kind = creature.kind
        chosen = target is not None and kind is target.kind
        wanted = chosen or guess.is_boss(creature) or policy.targeting.prefers(situation, kind)
        if wanted and guess.hostile(guess.hero, creature):
            hp += float(creature.health.hp)
            if kind not in kinds:
                kinds.append(kind)
    return Stakes(reserve(guess), hp, kinds)
