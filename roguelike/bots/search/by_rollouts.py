"""Deciding by rollouts, where dice decide the blows and a tree would only chase its luck."""

import math
from collections.abc import Iterator
from typing import Final, final

from roguelike.bots.navigation.pathfinding import Pathfinder
from roguelike.bots.policy import Policy
from roguelike.bots.search.decision import CONFIDENCE, Decision, finish
from roguelike.bots.search.fingerprint import fingerprint
from roguelike.bots.search.foresight.survey import Survey
from roguelike.bots.search.option import Option, best_first
from roguelike.bots.search.rollouts import Rollout
from roguelike.bots.search.strength import Strength
from roguelike.bots.search.weights import FOR_ROLLOUTS
from roguelike.bots.situation import move_to
from roguelike.engine.core.codes import WON
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.systems.turns.commands import Command, perform

_FIRST_ROUND: Final = 4
_SECOND_ROUND_PLACES: Final = 8
_TRUSTED: Final = 16
"""A command is never preferred to the policy's on fewer rollouts."""
_AT_STAKE: Final = 0.005
"""The share of its reserve that the hero must stand to lose each turn, for a search to pay."""
_CLOSE_CALL: Final = 0.35
"""The share of its HP below which the hero might as well have died on other dice."""
_HIGHEST_RATE: Final = 3.0
_SURE: Final = 3.0
"""Standard errors from which on more rollouts would change nothing."""
_STALLING: Final = 8
"""Idle turns after which the policy plays. A rollout cannot see that stalling only delays harm."""
_CELLS_AIMED_AT: Final = 2
_PATHS: Final = Pathfinder()


@final
class _Exchange:
    """What each side lost in one rollout, as a share of what it had."""

    def __init__(self, dealt: float, spent: float, rest: float) -> None:
        self.dealt: Final = dealt
        self.spent: Final = spent
        self.rest: Final = rest

    def value(self, rate: float) -> float:
        return rate * self.dealt - self.spent + self.rest


@final
class RolloutDecision(Decision):
    """Plays each command on the same seeds. Each round drops the weaker and doubles the rest."""

    def __init__(self, view: View, root: Fight, policy: Policy, strength: Strength) -> None:
        super().__init__(view, root, policy, strength, FOR_ROLLOUTS)
        self._guesses: Final[dict[int, Fight]] = {}
        self._rate = 1.0
        """What harm to the enemy counts for. While the hero is losing the exchange, it is raised
        until that is even, or else wasting a turn would look like a gain."""

    def _is_blind(self) -> bool:
        """Tell whether the hero is only looking for its target, so that the guess is a poor one."""
        return self.situation.target is None and (self.move is None or self.move.priority < 0)

    def _step_on_errand(self) -> Command | None:
        """Go for a threat or a lever, as no rollout would, unless the policy knows better."""
        policy = self.policy.for_hero(self.view)
        if any(move.from_encounter for move in policy.moves):
            return None
        survey = Survey(self.root, self.valuation, self.seed, 0)
        finish(survey.steps())
        cell = survey.outlook.first_stop(self.root)
        if cell == NOWHERE or (self.move is not None and self.move.priority > 0):
            return None
        return move_to(_PATHS.toward(self.situation, cell))

    def steps(self, thorough: bool = False) -> Iterator[None]:
        step = self._step_on_errand()
        if step is not None:
            self.best = Option(step)
            return
        own = self.own
        trusts_policy = self._is_blind() or self.view.history.idle() >= _STALLING
        if trusts_policy and not thorough:
            return
        rollouts = _FIRST_ROUND
        exchanges: list[_Exchange] = []
        for number in range(rollouts):
            exchanges.append(self._exchange(own, number))
            yield None
        most_spent = max([each.spent for each in exchanges])
        if most_spent < _AT_STAKE * float(self.strength.horizon) and not thorough:
            return
        spent = math.fsum([each.spent for each in exchanges])
        dealt = math.fsum([each.dealt for each in exchanges])
        self._rate = max(1.0, spent / max(dealt, spent / _HIGHEST_RATE, 1e-9))
        for each in exchanges:
            own.add(each.value(self._rate))
        rivals = self._distinct_rivals()
        left = self.strength.budget - rollouts
        places = _SECOND_ROUND_PLACES
        dropped: list[Option] = []
        while rivals and left > 0:
            for option in [own, *rivals]:
                for number in range(len(option.values), rollouts):
                    # The first round is free, or a full pack would leave none for the others.
                    left -= int(rollouts > _FIRST_ROUND)
                    yield from self.play(option, number)
            rivals = best_first(rivals)
            count = min(places, len([one for one in rivals if one.lead(own) > 0.0]))
            dropped = rivals[count:] + dropped
            rivals = rivals[:count]
            lead = rivals[0].lead(own) / rivals[0].error(own) if rivals else 0.0
            if rollouts >= _TRUSTED and not trusts_policy:
                self.best = rivals[0] if lead >= CONFIDENCE else own
                if lead >= _SURE or (rollouts > _TRUSTED and lead < CONFIDENCE / 2.0):
                    break
            places = max(1, places // 2)
            rollouts *= 2
        self.runners_up = [one for one in [own, *rivals, *dropped] if one is not self.best]

    def _distinct_rivals(self) -> list[Option]:
        """Add the commands of the policy's other moves, which aim with more care, and merge."""
        options = [self.own, *self.rivals(_CELLS_AIMED_AT)]
        options += [Option(command) for command in self.policy.alternatives(self.view)]
        distinct: dict[int, Option] = {}
        for option in options:
            fight = copy_fight(self.root)
            perform(fight, option.command)
            # Two attacks can both miss, and still differ.
            rolled = option.command.cell + 1 if fight.dice.a != self.root.dice.a else 0
            distinct.setdefault(fingerprint(fight) + rolled, option)
            recycle(fight)
        return list(distinct.values())[1:]

    def play(self, option: Option, number: int) -> Iterator[None]:
        option.add(self._exchange(option, number).value(self._rate))
        yield None

    def _exchange(self, option: Option, number: int) -> _Exchange:
        if number not in self._guesses:
            self._guesses[number] = self.view.guess_fight(derive_seed(self.seed, number))
        before = self._guesses[number]
        fight = copy_fight(before)
        cast = fight.creatures.copy()
        rollout = Rollout(fight, self.policy, option.command, self.strength.horizon)
        rollout.play()
        valuation = self.valuation
        won = valuation.win if fight.result == WON else 0.0
        spent = valuation.standing(before) - valuation.standing(fight) + won
        dealt = valuation.dealt(before, cast, fight)
        # A few rollouts seldom show a small risk of death, but they do show close calls.
        lowest = float(rollout.lowest_hp) / float(fight.hero.health.maximum)
        closeness = max(0.0, 1.0 - lowest / _CLOSE_CALL)
        rest = won / valuation.reserve - FOR_ROLLOUTS.close_call * closeness * closeness
        recycle(fight)
        return _Exchange(dealt / valuation.reserve, spent / valuation.reserve, rest)

    def seeds_for_evidence(self) -> int:
        return 16
