"""Judging a position by playing it out, many times, as the hero imagines it."""

import math
from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.candidates import every_command
from roguelike.bots.runner import Runner
from roguelike.engine import codes
from roguelike.engine.commands import Command
from roguelike.engine.dice import Dice, derive_seed
from roguelike.engine.view import View

_TRUSTED_ROLLOUTS: Final = 16
"""A command is never preferred to the bot's own on fewer."""
_CONFIDENCE: Final = 1.5
"""Standard errors by which it must then be ahead."""
_FINALISTS: Final = 4
_LARGEST_WORD: Final = (1 << 31) - 1


@final
class Effort:
    """How hard an appraisal tries. The counts are rollouts for one command."""

    def __init__(self, first_heat: int, last_heat: int, horizon: int) -> None:
        self.first_heat: Final = first_heat
        self.last_heat: Final = last_heat
        self.horizon: Final = horizon
        """The hero turns after which a rollout counts as not won."""


THOROUGH: Final = Effort(16, 256, 600)


@final
class Rollout:
    """One imagined future: a first command, and then the bot's."""

    def __init__(self, view: View, bot: Bot, first: Command, seed: int, horizon: int) -> None:
        self.fight: Final = view.imagine(seed)
        self._runner: Final = Runner(self.fight, bot)
        self._luck: Final = self.fight.dice.copy()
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
            _reseed(self.fight.dice, self._luck)
            first = self._first
            if first is None:
                self._runner.step()
            else:
                self._first = None
                self._runner.obey(first)


def _reseed(dice: Dice, luck: Dice) -> None:
    """Start each turn's rolls afresh, so that rollouts on one seed keep sharing their luck."""
    dice.a = luck.flat(0, _LARGEST_WORD)
    dice.b = luck.flat(0, _LARGEST_WORD)
    dice.c = luck.flat(0, _LARGEST_WORD)
    dice.d = luck.flat(1, _LARGEST_WORD)


@final
class Candidate:
    """A first command, and which of the rollouts that began with it were won."""

    def __init__(self, command: Command) -> None:
        self.command: Final = command
        self.results: Final[list[bool]] = []
        self.wins = 0

    def lead(self, other: "Candidate") -> float:
        """Give its lead in wins over another on the same seeds, in standard errors."""
        splits = 0
        for index, won in enumerate(self.results):
            splits += int(won != other.results[index])
        return float(self.wins - other.wins) / math.sqrt(float(max(1, splits)))


@final
class Appraisal:
    """The chance of winning from a position and the best command there, refined bit by bit.

    Commands race the bot's own in heats, on the same seeds. Each heat doubles the rollouts, and
    only the best of those that are ahead go on. Without `search` the bot's own runs alone.
    """

    def __init__(
        self, view: View, bot: Bot, seed: int = 0, search: bool = True, effort: Effort = THOROUGH
    ) -> None:
        self.rollouts = 0
        self.done = False
        """Whether the last heat is over."""
        self._view: Final = view.frozen()
        self._bot: Final = bot
        self._seed: Final = seed
        self._effort: Final = effort
        self._own: Final = Candidate(bot.choose(view))
        self._leader = self._own
        commands = every_command(view, self._own.command) if search else []
        self._rivals = [Candidate(command) for command in commands]
        self._heat = effort.first_heat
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
        return float(self._leader.wins) / float(max(1, len(self._leader.results)))

    @property
    def unrivalled(self) -> bool:
        """Whether the bot's own command has seen off all the others."""
        return not self._rivals

    def refine(self, turns: int = 1 << 30) -> None:
        """Play one rollout, or as much of it as fits in some hero turns."""
        candidate = self._playing
        rollout = self._rollout
        if rollout is None:
            seed = derive_seed(self._seed, len(candidate.results))
            horizon = self._effort.horizon
            rollout = Rollout(self._view, self._bot, candidate.command, seed, horizon)
        rollout.play(turns)
        self._rollout = None if rollout.over else rollout
        if rollout.over:
            won = rollout.fight.result == codes.WON
            candidate.results.append(won)
            candidate.wins += int(won)
            self.rollouts += 1
            self._playing = self._next_to_play()

    def _next_to_play(self) -> Candidate:
        own = self._own
        if len(own.results) < self._heat:
            return own
        for rival in self._rivals:
            left = self._heat - len(rival.results)
            if left > 0 and rival.wins + left > own.wins:
                return rival
        self._end_heat()
        return own

    def _end_heat(self) -> None:
        own = self._own
        ahead = [rival for rival in self._rivals if rival.wins > own.wins]
        self._rivals = sorted(ahead, key=_fewest_wins_last)[: self._places]
        self._leader = own
        if self._rivals and self._heat >= _TRUSTED_ROLLOUTS:
            front = self._rivals[0]
            self._leader = front if front.lead(own) >= _CONFIDENCE else own
        self.done = self._heat >= self._effort.last_heat
        self._heat *= 2
        self._places = max(1, self._places // 2)


def _fewest_wins_last(candidate: Candidate) -> int:
    return -candidate.wins


def win_chance(view: View, bot: Bot, rollouts: int, seed: int = 0) -> float:
    """Estimate a bot's chance of winning from a position."""
    appraisal = Appraisal(view, bot, seed, False)
    while appraisal.rollouts < rollouts:
        appraisal.refine()
    return appraisal.win_chance
