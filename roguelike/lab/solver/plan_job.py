"""The fights of a plan as a job for an executor."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from roguelike.bots.bot import Bot
from roguelike.bots.runner import play_out
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NEVER, RuleError
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.scorer import Scorer
from roguelike.engine.observers.statistics import Statistics
from roguelike.lab.execution.jobs import Chunk, FightError, PackedContent
from roguelike.lab.simulation.pools import draws_of
from roguelike.lab.simulation.trials import ResolvedTrial, Trial, bot_among, resolve_trial
from roguelike.lab.stats.layouts import Layout

SCALE = 1000
"""Credit is counted in thousandths, so that sums do not depend on their order."""
_STUCK_AFTER = 250
"""Turns with no enemy hurt."""


class Score(NamedTuple):
    """How one fight went."""

    won: bool
    credit: int
    turns: int
    stalled_turns: int
    boss_attacks: int
    layouts: tuple[Layout, ...] = ()
    """Its layout, if that was generated."""


@lru_cache(maxsize=64)
def _bot(packed_content: PackedContent, encounter: str, tactics: str, bot: str) -> Bot:
    return packed_content.content.make_bot(bot, encounter, json.loads(tactics))


@dataclass(frozen=True)
class PlanJob:
    """A trial's fights under other tactics. Each gives a `Score` as its row."""

    trial: Trial
    seed: int
    tactics: str
    """As JSON."""
    last_turn: int = NEVER
    """The hero turn at which a fight is cut short, as not won."""
    surveys: bool = False
    """Whether it counts what the fights hold, in place of scoring them."""

    def run(self, start: int, stop: int) -> Chunk:
        """Play the fights numbered from `start` up to `stop`."""
        trial = self.trial
        find_bot = partial(_bot, trial.packed_content, trial.encounter, self.tactics)
        resolved = replace(resolve_trial(trial), bot=bot_among(trial, find_bot))
        draws = draws_of(trial, self.seed)
        chunk = Chunk()
        statistics = Statistics()
        for number in range(start, stop):
            try:
                if self.surveys:
                    self._survey(resolved, number, statistics)
                else:
                    chunk.rows.append(self._score(resolved, number, draws))
            except RuleError as error:
                where = f"{trial.encounter}, {trial.hero}, with the tactics {self.tactics}"
                chunk.error = FightError(str(error), where, self.seed, number)
                break
        if self.surveys:
            chunk.totals.add_statistics(statistics, trial.content.book)
        return chunk

    def _play(self, fight: Fight, bot: Bot) -> None:
        """Play to the end. One that may be cut short also stops once the bot is stuck."""
        while fight.result == codes.ONGOING:
            stuck_at = fight.memory.history.progress_turn + _STUCK_AFTER
            last_turn = NEVER if self.last_turn == NEVER else min(self.last_turn, stuck_at)
            if fight.hero_turns >= last_turn:
                return
            play_out(fight, bot, last_turn)

    def _survey(self, resolved: ResolvedTrial, number: int, statistics: Statistics) -> None:
        statistics.begin(number)
        fight = resolved.open(self.seed, number, statistics)
        self._play(fight, resolved.bot)
        statistics.close(fight)

    def _score(
        self,
        resolved: ResolvedTrial,
        number: int,
        draws: Callable[[Fight, int], tuple[Layout, ...]],
    ) -> Score:
        scorer = Scorer()
        fight = resolved.open(self.seed, number, scorer)
        self._play(fight, resolved.bot)
        credit = round(SCALE * scorer.credit(fight))
        won = fight.result == codes.WON
        layouts = draws(fight, number)
        return Score(
            won, credit, fight.hero_turns, scorer.stalled_turns, scorer.boss_attacks, layouts
        )
