"""A trial's fights as a job for an executor: playing them, counting them, and keeping rows."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from roguelike.engine.core import codes
from roguelike.engine.core.limits import TURN, RuleError
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.observers.statistics import FULL, Statistics, boss_health
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.simulation.amounts import AmountLog, ChunkWithAmounts
from roguelike.lab.simulation.pools import draws_of
from roguelike.lab.simulation.trials import ResolvedTrial, Trial, resolve_trial
from roguelike.lab.stats.hp_lost import note_hp_lost, share_lost
from roguelike.lab.stats.layouts import Played
from roguelike.wording import seed_keys

CHARTED_FIGHTS = 1000
"""How many of a batch's first fights keep their HP turn by turn, for the report."""


class Row(NamedTuple):
    """How one fight went."""

    fight: int
    result: str
    outcome: str
    hero_turns: int
    time: float
    hp: int
    max_hp: int
    boss_health: float
    damage_dealt: int
    damage_taken: int
    killed_by: str


def _row(fight: Fight, statistics: Statistics) -> Row:
    return Row(
        statistics.number,
        codes.RESULT_NAMES[fight.result],
        fight.outcome,
        fight.hero_turns,
        round(fight.time / TURN, 3),
        fight.hero.health.hp,
        fight.hero.health.maximum,
        boss_health(fight) / FULL,
        statistics.dealt,
        statistics.taken,
        "" if statistics.fatal is None else statistics.fatal.path,
    )


@dataclass(frozen=True)
class FightJob:
    """The fights of a trial under one seed, and what to keep of each beyond the totals."""

    trial: Trial
    seed: int
    rows: bool = False
    curves: bool = False
    trace: bool = False
    why: bool = False
    """Whether the trace says why moves were passed over."""
    variant: str = ""
    """What tells it from the other batches of a command, in traces, rows and errors."""
    amounts: bool = False
    mods: tuple[str, ...] = ()
    """Their ids, for the trace. A worker's content does not know them."""

    def names(self) -> dict[str, str]:
        """Say whose fights these are."""
        return self.trial.ids(self.variant)

    def run(self, start: int, stop: int) -> Chunk:
        """Play the fights numbered from `start` up to `stop`."""
        resolved = resolve_trial(self.trial)
        chunk = self._new_chunk()
        statistics = Statistics()
        log = AmountLog(statistics) if self.amounts else None
        draws = draws_of(self.trial, self.seed)
        lines: list[str] = []
        hp_lost: list[int] = []
        for number in range(start, stop):
            statistics.begin(number, self.curves and number < CHARTED_FIGHTS)
            try:
                if self.trace:
                    self._trace(resolved, number, lines)
                # Fights that are slow enough to hold up Ctrl-C come one to a chunk.
                fight = self._play(resolved, statistics, chunk, stepwise=number == start)
            except RuleError as error:
                chunk.error = self.trial.fight_error(error, self.seed, number, self.variant)
                break
            statistics.close(fight)
            if fight.outcome:
                chunk.totals.note("outcomes", fight.outcome, number)
            hp_lost.append(share_lost(statistics.taken, fight.hero.health.maximum))
            if fight.result == codes.WON and not statistics.taken:
                chunk.totals.note("unhurt", codes.WON, number)
            if layouts := draws(fight, number):
                lost_at = None if fight.result == codes.WON else self.trial.encounter
                chunk.played.append(Played(layouts, fight.hero_turns, lost_at, hp_lost[-1]))
            if self.rows:
                chunk.rows.append(_row(fight, statistics))
            if log is not None:
                log.note()
            if statistics.curve is not None:
                import numpy as np

                chunk.curves.append(np.array(statistics.curve, np.uint16))
        note_hp_lost(chunk.totals, hp_lost, start)
        chunk.totals.add_statistics(statistics, self.trial.content.book)
        if log is not None:
            chunk.amounts = log.amounts(self.trial.content.book)
        chunk.trace = "".join(lines)
        return chunk

    def _new_chunk(self) -> ChunkWithAmounts:
        return ChunkWithAmounts()

    def _play(
        self, resolved: ResolvedTrial, statistics: Statistics, chunk: Chunk, stepwise: bool
    ) -> Fight:
        """Play the fight that the statistics have begun. A subclass may add to the chunk."""
        return resolved.play(self.seed, statistics.number, statistics, stepwise=stepwise)

    def _trace(self, resolved: ResolvedTrial, number: int, lines: list[str]) -> None:
        """Play a fight a second time, for a recorder. Events that lead to an error are kept."""
        recorder = Recorder(self.why)
        try:
            resolved.play(self.seed, number, recorder)
        finally:
            heading = {"event": "fight", "time": 0.0, **seed_keys(self.seed), **self.names()}
            events = [
                heading | {"mods": self.mods},
                *(trace_line(event) for event in recorder.events),
            ]
            lines += [json.dumps({"fight": number, **event}) + "\n" for event in events]
