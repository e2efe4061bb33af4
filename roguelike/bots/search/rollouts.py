"""Judging a position by rollouts: many simulations of the rest of the fight."""

import math
from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.runner import BotRunner
from roguelike.bots.search.candidates import every_command
from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice, derive_seed
from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.commands import Command

_CONFIDENCE: Final = 1.5
"""Standard errors by which a command must be ahead of the bot's own."""
_FINALISTS: Final = 4
_FIRST_ROUND: Final = 16
_LAST_ROUND: Final = 256
_LAST_RANKED_ROUND: Final = 64
_HORIZON: Final = 600
"""The hero turns after which a rollout counts as not won."""
_LARGEST_WORD: Final = (1 << 31) - 1


@final
class Rollout:
    """One simulation of the rest of the fight: a first command, and then the bot's."""

    def __init__(self, view: View, bot: Bot, first: Command, seed: int, horizon: int) -> None:
        self.fight: Final = view.guess_fight(seed)
        self._runner: Final = BotRunner(self.fight, bot)
        self._seeds: Final = self.fight.dice.copy()
        self._first: Command | None = first
        self._last_turn: Final = view.hero_turns + horizon

    @property
    def over(self) -> bool:
        """Whether it has been played to its end."""
        return self.fight.result != codes.ONGOING or self.fight.hero_turns >= self._last_turn

    def play(self, commands: int) -> None:
        """Play on for up to this many commands."""
        while commands > 0 and not self.over:
            commands -= 1
            _reseed(self.fight.dice, self._seeds)
            first = self._first
            if first is None:
                self._runner.step()
            else:
                self._first = None
                self._runner.obey(first)


def _reseed(dice: Dice, seeds: Dice) -> None:
    """Reseed on every turn, so that rollouts on one seed get similar rolls after they diverge."""
    dice.a = seeds.flat(0, _LARGEST_WORD)
    dice.b = seeds.flat(0, _LARGEST_WORD)
    dice.c = seeds.flat(0, _LARGEST_WORD)
    dice.d = seeds.flat(1, _LARGEST_WORD)


@final
class Candidate:
    """A first command, and which of the rollouts that began with it were won."""

    def __init__(self, command: Command) -> None:
        self.command: Final = command
        self.results: Final[list[bool]] = []
        self.wins = 0
        self.turns = 0
        """The hero turns that its wins took, less those that it held out in the others."""

    @property
    def win_chance(self) -> float:
        """The share of its rollouts that were won."""
        return float(self.wins) / float(max(1, len(self.results)))

    def lead(self, other: "Candidate") -> float:
        """Give its lead in wins over another on the same seeds, in standard errors."""
        splits = 0
        for index, won in enumerate(self.results):
            splits += int(won != other.results[index])
        return float(self.wins - other.wins) / math.sqrt(float(max(1, splits)))


@final
class Evaluation:
    """The chance of winning from a position and the best command there, refined step by step.

    Each command is simulated on the same seeds as the bot's own. Each round drops the weaker
    commands and doubles the rollouts. Without `search`, only the bot's own is simulated.
    `runners_up` is how many commands after the best to give figures for.
    """

    def __init__(
        self, view: View, bot: Bot, seed: int = 0, search: bool = True, runners_up: int = 0
    ) -> None:
        self.rollouts = 0
        self.done = False
        """Whether the last round is over."""
        self._view: Final = view.frozen()
        self._bot: Final = bot
        self._seed: Final = seed
        self._own: Final = Candidate(bot.choose(view))
        self._leader = self._own
        commands = every_command(view, self._own.command) if search else []
        self._rivals = [Candidate(command) for command in commands]
        self._contenders = [self._own, *self._rivals] if runners_up else []
        self._ranked: Final = runners_up
        self.runners_up: list[Candidate] = []
        """The next best commands as of the last round that is over, the better first."""
        self._round = _FIRST_ROUND
        self._places = _FINALISTS
        self._playing = self._own
        self._rollout: Rollout | None = None

    @property
    def best(self) -> Command:
        """The bot's own command, unless another has proved clearly better."""
        return self._leader.command

    @property
    def win_chance(self) -> float:
        """The share of the rollouts after the best command that were won."""
        return self._leader.win_chance

    def refine(self, turns: int = 1 << 30) -> None:
        """Play one rollout, or as much of it as fits in some hero turns."""
        candidate = self._playing
        rollout = self._rollout
        if rollout is None:
            seed = derive_seed(self._seed, len(candidate.results))
            rollout = Rollout(self._view, self._bot, candidate.command, seed, _HORIZON)
        rollout.play(turns)
        self._rollout = None if rollout.over else rollout
        if rollout.over:
            won = rollout.fight.result == codes.WON
            candidate.results.append(won)
            candidate.wins += int(won)
            candidate.turns += rollout.fight.hero_turns * (1 if won else -1)
            self.rollouts += 1
            self._playing = self._next_to_play()

    def _next_to_play(self) -> Candidate:
        own = self._own
        if len(own.results) < self._round:
            return own
        for rival in self._rivals:
            left = self._round - len(rival.results)
            if left > 0 and rival.wins + left > own.wins:
                return rival
        for contender in self._contenders:
            if len(contender.results) < min(self._round, _LAST_RANKED_ROUND):
                return contender
        self._end_round()
        return own

    def _end_round(self) -> None:
        own = self._own
        ahead = [rival for rival in self._rivals if rival.wins > own.wins]
        self._rivals = sorted(ahead, key=_fewest_wins_last)[: self._places]
        self._leader = own
        if self._rivals:
            front = self._rivals[0]
            self._leader = front if front.lead(own) >= _CONFIDENCE else own
        self._contenders = sorted(self._contenders, key=_worst_last)[: self._ranked + 1]
        others = [one for one in self._contenders if one is not self._leader]
        self.runners_up = others[: self._ranked]
        self.done = self._round >= _LAST_ROUND
        self._round *= 2
        self._places = max(1, self._places // 2)


def _fewest_wins_last(candidate: Candidate) -> int:
    return -candidate.wins


def _worst_last(candidate: Candidate) -> tuple[float, float]:
    """Of two commands that win as often, the better wins sooner and loses later."""
    return -candidate.win_chance, float(candidate.turns) / float(max(1, len(candidate.results)))


def win_chance(view: View, bot: Bot, rollouts: int, seed: int = 0) -> float:
    """Estimate a bot's chance of winning from a position."""
    evaluation = Evaluation(view, bot, seed, False)
    while evaluation.rollouts < rollouts:
        evaluation.refine()
    return evaluation.win_chance
