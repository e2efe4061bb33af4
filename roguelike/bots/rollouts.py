"""Judging a position by playing it out, many times, as the hero imagines it."""

import math
from typing import Final, final

from roguelike.bots.bot import Bot
from roguelike.bots.candidates import every_command
from roguelike.bots.runner import Runner
from roguelike.engine import codes
from roguelike.engine.commands import Command
from roguelike.engine.dice import Dice, derive_seed
from roguelike.engine.fight import Fight
from roguelike.engine.view import View

HORIZON: Final = 600
"""Hero turns after which a rollout counts as not won."""
_ROUNDS: Final = 200
_ROUNDS_TO_SIFT: Final = 8
_CONFIDENCE: Final = 1.5
"""Standard errors by which a command must beat the bot's own."""
_WORD: Final = 0xFFFFFFFF


@final
class Rollout:
    """One imagined future."""

    def __init__(self, view: View, bot: Bot, first: Command, seed: int) -> None:
        self.fight = view.imagine(seed)
        self._runner = Runner(self.fight, bot)
        self._luck = self.fight.dice.copy()
        self._first: Command | None = first
        self._last_turn = view.hero_turns + HORIZON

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
    dice.a = luck.flat(0, _WORD >> 1)
    dice.b = luck.flat(0, _WORD >> 1) << 1 | luck.flat(0, 1)
    dice.c = luck.flat(0, _WORD >> 1)
    dice.d = luck.flat(1, _WORD >> 1)


def merit(fight: Fight) -> float:
    """Rate the end of a rollout. How well it was won or lost tells commands apart sooner."""
    if fight.result == codes.WON:
        health = fight.hero.health
        return 1.0 + 0.5 * float(health.hp) / float(health.maximum)
    left = 0.0
    for creature in fight.creatures:
        if fight.is_boss(creature):
            left += float(creature.health.hp) / float(creature.health.maximum)
    return 0.5 / (1.0 + left)


@final
class Candidate:
    """A first command, and how the rollouts that began with it went."""

    def __init__(self, command: Command) -> None:
        self.command = command
        self.wins = 0
        self.merits: list[float] = []

    def lead(self, other: "Candidate", errors: float) -> float:
        """Give its mean lead over another on the same seeds, plus some standard errors."""
        count = min(len(self.merits), len(other.merits))
        if count < 2:
            return 0.0
        total = 0.0
        squares = 0.0
        for index in range(count):
            lead = self.merits[index] - other.merits[index]
            total += lead
            squares += lead * lead
        mean = total / float(count)
        variance = max(0.0, squares - total * mean) / float(count - 1)
        return mean + errors * math.sqrt(variance / float(count))


@final
class Appraisal:
    """The chance of winning from a position and the best command there, refined bit by bit.

    Each round gives every command still in the running one rollout, all on the same seed.
    Without `search` there is only the bot's own.
    """

    def __init__(self, view: View, bot: Bot, seed: int = 0, search: bool = True) -> None:
        self.rollouts = 0
        self._view = view.frozen()
        self._bot = bot
        self._seed = seed
        own = bot.choose(view)
        self._own = Candidate(own)
        others = every_command(view, own) if search else []
        self._running = [self._own] + [Candidate(command) for command in others]
        self._rounds = 0
        self._next = 0
        self._rollout: Rollout | None = None

    @property
    def done(self) -> bool:
        """Whether enough rollouts have been played for the figures to be steady."""
        return self._rounds >= _ROUNDS

    @property
    def best(self) -> Command:
        """The bot's own command, unless another is clearly better."""
        return self._leader().command

    @property
    def win_chance(self) -> float:
        """The share of the rollouts after the best command that were won."""
        leader = self._leader()
        return float(leader.wins) / float(max(1, len(leader.merits)))

    def refine(self, turns: int = 2 * HORIZON) -> None:
        """Play one rollout, or as much of it as fits in some hero turns."""
        candidate = self._running[self._next]
        rollout = self._rollout
        if rollout is None:
            seed = derive_seed(self._seed, self._rounds)
            rollout = Rollout(self._view, self._bot, candidate.command, seed)
        rollout.play(turns)
        self._rollout = None if rollout.over else rollout
        if rollout.over:
            candidate.wins += int(rollout.fight.result == codes.WON)
            candidate.merits.append(merit(rollout.fight))
            self.rollouts += 1
            self._next += 1
            if self._next == len(self._running):
                self._end_round()

    def _end_round(self) -> None:
        self._next = 0
        self._rounds += 1
        if self._rounds % _ROUNDS_TO_SIFT == 0:
            own = self._own
            rivals = sorted(self._running[1:], key=lambda rival: -rival.lead(own, 0.0))
            hopeful = [rival for rival in rivals if rival.lead(own, _CONFIDENCE) > 0.0]
            self._running = [own, *hopeful[: max(2, len(rivals) // 2)]]

    def _leader(self) -> Candidate:
        leader = self._own
        best = 0.0
        if self._rounds >= _ROUNDS_TO_SIFT:
            for rival in self._running[1:]:
                lead = rival.lead(self._own, -_CONFIDENCE)
                if lead > best:
                    leader = rival
                    best = lead
        return leader


def win_chance(view: View, bot: Bot, rollouts: int, seed: int = 0) -> float:
    """Estimate a bot's chance of winning from a position."""
    appraisal = Appraisal(view, bot, seed, False)
    while appraisal.rollouts < rollouts:
        appraisal.refine()
    return appraisal.win_chance
