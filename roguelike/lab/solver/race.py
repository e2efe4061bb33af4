"""Playing plans on common seeds, and picking the best by successive halving."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from roguelike.engine.core.limits import NEVER
from roguelike.lab.execution.batches import Batch
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.execution.jobs import Chunk
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.solver.idea import GivenTactics, Plan, extended
from roguelike.lab.solver.plan_job import SCALE, PlanJob, Score
from roguelike.lab.stats.differences import Differences
from roguelike.lab.stats.layouts import Played

DECISIVE = 4.0
"""A lead of this many standard errors needs no further fights."""
_FIELDS = (60, 18, 6)
"""How many candidates go on after each stage."""
_ON_ONE_TOPIC = (4, 3, 2)
_FEWEST_FIGHTS = 4
_FIRST_TASK = 16


class StoppedError(Exception):
    """Ctrl-C was pressed."""


@dataclass(frozen=True)
class Lead:
    """How one plan did against another on the same seeds."""

    wins: Differences
    credit: Differences
    same: bool
    """Whether every fight went exactly alike."""

    @property
    def certainty(self) -> float:
        """The lead in credit, in standard errors."""
        credit = self.credit
        variance = credit.squares / credit.pairs - credit.mean**2 if credit.pairs else 0.0
        return credit.mean / math.sqrt((variance + SCALE) / max(1, credit.pairs))


def _keep_rows(scores: list[Score], chunk: Chunk) -> None:
    scores += chunk.rows


class Seeds:
    """A run of fight numbers, on which any plan can be played. No fight is played twice."""

    def __init__(
        self,
        dispatcher: Dispatcher,
        trial: Trial,
        seed: int,
        first: int = 0,
        last_turn: int = NEVER,
    ) -> None:
        self._dispatcher = dispatcher
        self._given = GivenTactics(trial)
        self._job = partial(PlanJob, trial, seed, last_turn=last_turn)
        self._first = first
        self._played: dict[Plan, tuple[Batch, list[Score]]] = {}

    def play(self, plans: Iterable[Plan], fights: int) -> None:
        """Play each plan until it has so many fights. Raise StoppedError on Ctrl-C."""
        self._dispatcher.run([(self._entry(plan)[0], fights) for plan in dict.fromkeys(plans)])
        if self._dispatcher.interrupted:
            raise StoppedError

    def _entry(self, plan: Plan) -> tuple[Batch, list[Score]]:
        if plan not in self._played:
            scores: list[Score] = []
            job = self._job(json.dumps(self._given.with_plan(plan)))
            batch = Batch(job, self._first, partial(_keep_rows, scores))
            batch.task_size = _FIRST_TASK
            self._played[plan] = batch, scores
        return self._played[plan]

    def scores(self, plan: Plan) -> list[Score]:
        """Give the fights that a plan has had."""
        return self._entry(plan)[1]

    def lead(self, plan: Plan, other: Plan) -> Lead:
        """Compare two plans on the fights that both have had."""
        wins, credit, same = Differences(bound=1.0), Differences(), True
        for new, old in zip(self.scores(plan), self.scores(other), strict=False):
            wins.add(new.won - old.won, new.layouts)
            if new.layouts:
                wins.sample.add(Played(new.layouts, new.turns))
            credit.add(new.credit - old.credit)
            same = same and new == old
        return Lead(wins, credit, same)


@dataclass
class Race:
    """What a race showed."""

    leads: dict[Plan, Lead]
    """Each candidate's lead over the plan without it, on as many fights as it got."""
    finalists: list[Plan]
    """The best first."""
    fights: int
    """How many fights each finalist had."""


def race(seeds: Seeds, plan: Plan, candidates: Sequence[Plan], budget: int) -> Race:
    """Try adding each candidate to a plan. Each stage gives fewer of them more fights."""
    leads: dict[Plan, Lead] = {}
    field = list(candidates)
    fights = 0
    for stage in range(len(_FIELDS) + 1):
        # The first stage has the most to tell apart.
        share = budget * (3 if stage == 0 else 2) // 9
        fights += max(_FEWEST_FIGHTS, min(budget // 16, share // max(1, len(field))))
        seeds.play([plan, *(extended(plan, each) for each in field)], fights)
        leads |= {each: seeds.lead(extended(plan, each), plan) for each in field}
        field = [each for each in field if not leads[each].same]
        field.sort(key=lambda each: -leads[each].credit.total)
        if stage < len(_FIELDS):
            field = _varied(seeds, plan, field, _ON_ONE_TOPIC[stage])[: _FIELDS[stage]]
        # Large gains come first, and need few fights. That leaves more for the small ones.
        if stage == len(_FIELDS) - 1 and field and leads[field[0]].certainty >= DECISIVE:
            break
    return Race(leads, field, fights)


def _varied(seeds: Seeds, plan: Plan, field: list[Plan], most: int) -> list[Plan]:
    """Keep the best few on each topic, and one of those that play exactly alike."""
    topics: Counter[tuple[str, ...]] = Counter()
    kept: dict[tuple[Score, ...], Plan] = {}
    for candidate in field:
        topic = tuple(idea.topic for idea in candidate)
        scores = tuple(seeds.scores(extended(plan, candidate)))
        if topics[topic] < most and scores not in kept:
            topics[topic] += 1
            kept[scores] = candidate
    return list(kept.values())
