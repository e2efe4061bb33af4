"""A trial's fights as work for a crew: playing them, counting them, and keeping rows."""

import json
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from roguelike.engine import codes
from roguelike.engine.events import Recorder
from roguelike.engine.fight import Fight
from roguelike.engine.limits import TURN, RuleError
from roguelike.engine.tally import FULL, Tally, boss_health
from roguelike.lab.trials import Stage, Trial, stage
from roguelike.lab.work import Chunk, FightError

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


def _row(fight: Fight, tally: Tally) -> Row:
    return Row(
        tally.number,
        codes.RESULT_NAMES[fight.result],
        fight.outcome,
        fight.hero_turns,
        round(fight.time / TURN, 3),
        fight.hero.health.hp,
        fight.hero.health.maximum,
        boss_health(fight) / FULL,
        tally.dealt,
        tally.taken,
        "" if tally.fatal is None else tally.fatal.path,
    )


@dataclass(frozen=True)
class Fights:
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

    def names(self) -> dict[str, str]:
        """Say whose fights these are."""
        trial = self.trial
        names = {"encounter": trial.encounter, "hero": trial.hero, "bot": trial.bot_name}
        return names | {"variant": self.variant} if self.variant else names

    def run(self, start: int, stop: int) -> Chunk:
        """Play the fights numbered from `start` up to `stop`."""
        staged = stage(self.trial)
        chunk = Chunk()
        tally = Tally()
        lines: list[str] = []
        for number in range(start, stop):
            tally.begin(number, self.curves and number < CHARTED_FIGHTS)
            try:
                if self.trace:
                    self._trace(staged, number, lines)
                # Fights that are slow enough to hold up Ctrl-C come one to a chunk.
                fight = staged.play(self.seed, number, tally, stepwise=number == start)
            except RuleError as error:
                where = ", ".join(self.names().values())
                chunk.error = FightError(str(error), where, self.seed, number)
                break
            tally.close(fight)
            if fight.outcome:
                chunk.totals.note("outcomes", fight.outcome, number)
            if self.rows:
                chunk.rows.append(_row(fight, tally))
            if tally.curve is not None:
                chunk.curves.append(np.array(tally.curve, np.uint16))
        chunk.totals.absorb_tally(tally, self.trial.content.book)
        chunk.trace = "".join(lines)
        return chunk

    def _trace(self, staged: Stage, number: int, lines: list[str]) -> None:
        """Play a fight a second time, for a recorder. Events that lead to an error are kept."""
        recorder = Recorder(self.why)
        try:
            staged.play(self.seed, number, recorder)
        finally:
            heading = {"event": "fight", "time": 0.0, "seed": self.seed, **self.names()}
            events = [heading, *(event.as_json() for event in recorder.events)]
            lines += [json.dumps({"fight": number, **event}) + "\n" for event in events]
