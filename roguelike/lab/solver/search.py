"""The search for a plan: rounds of racing, each of which adds the ideas that proved better."""

import itertools
import json
import statistics

from roguelike.lab.execution.batches import Batch
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.solver.idea import GivenTactics, Idea, Plan, extended
from roguelike.lab.solver.ideas import Ideas
from roguelike.lab.solver.plan_job import SCALE, PlanJob, Score
from roguelike.lab.solver.race import Lead, Race, Seeds, StoppedError, race
from roguelike.lab.stats.totals import Totals

_RACES = 6
"""A race may use one part in this many of the budget."""
_ROUND_STRIDE = 10**9
"""Each round has fights of its own, so that the plan does not come to fit a few."""
_SURVEY_FIGHTS = 24
_SURE = 1.6
"""The standard errors by which an idea must lead to be taken. The confirmation is stricter."""
_DECISIVE = 4.0
"""A lead of this many standard errors needs no further fights."""
_HOPELESS = -0.2 * SCALE
_SHORTEST_CUT = 500
_LONGEST_CUT = 1500
_PAIRED_BEST = 9
_MOST_PAIRS = 150


class Search:
    """Builds a plan within a budget of fights. At any moment it holds the best so far."""

    def __init__(self, dispatcher: Dispatcher, trial: Trial, seed: int, budget: int) -> None:
        self.plan: Plan = ()
        self.gains: dict[Idea, Lead] = {}
        """Each idea's lead when it was taken."""
        self.leads: dict[Plan, Lead] = {}
        """Each candidate's lead when it was last tried."""
        self.baseline: list[Score] = []
        self.scores: list[Score] = []
        """The latest fights of the plan."""
        self._dispatcher = dispatcher
        self._trial = trial
        self._seed = seed
        self._race_budget = budget // _RACES
        self._end = dispatcher.fights + budget
        self._given = GivenTactics(trial)
        self._ideas = Ideas(trial, self._given)
        self._seen = Totals()
        self._last_turn = _LONGEST_CUT

    def run(self) -> None:
        """Search until single ideas and then pairs gain nothing, or the budget is spent."""
        seeds = self._seeds(0)
        seeds.play([()], _SURVEY_FIGHTS)
        self.baseline = self.scores = seeds.scores(())
        # An idea that gets the bot stuck would cost as much as a hundred others.
        usual = round(statistics.median(score.turns for score in self.baseline))
        self._last_turn = max(_SHORTEST_CUT, min(_LONGEST_CUT, 4 * usual))
        stuck = False
        for number in itertools.count(1):
            if number > 1 and self._end - self._dispatcher.fights < self._race_budget:
                return
            seeds = self._seeds(number)
            candidates = self._pairs() if stuck else self._singles(number)
            result = race(seeds, self.plan, candidates, self._race_budget)
            self.leads |= result.leads
            self.scores = seeds.scores(self.plan)
            if not self.plan:
                self.baseline = self.scores
            improved = self._take_winners(seeds, result)
            if stuck and not improved:
                return
            stuck = not improved

    def _seeds(self, number: int) -> Seeds:
        first = number * _ROUND_STRIDE
        return Seeds(self._dispatcher, self._trial, self._seed, first, self._last_turn)

    def _singles(self, number: int) -> list[Plan]:
        """List the fight's ideas, having seen how far the plan gets into it."""
        tactics = json.dumps(self._given.with_plan(self.plan))
        job = PlanJob(self._trial, self._seed, tactics, self._last_turn, surveys=True)
        batch = Batch(job, number * _ROUND_STRIDE)
        self._dispatcher.run([(batch, _SURVEY_FIGHTS)])
        if self._dispatcher.interrupted:
            raise StoppedError
        self._seen.absorb(batch.totals)
        return [each for each in self._ideas.candidates(self._seen) if self._is_open(each)]

    def _is_open(self, candidate: Plan) -> bool:
        lead = self.leads.get(candidate)
        hopeless = lead is not None and lead.credit.mean < _HOPELESS and lead.certainty < -3.0
        return not hopeless and not set(candidate) <= set(self.plan)

    def _pairs(self) -> list[Plan]:
        """Pair the best ideas with each other, and with those that have so far done nothing."""
        singles = [each for each in self.leads if len(each) == 1 and self._is_open(each)]
        ranked = sorted(singles, key=lambda each: -self.leads[each].credit.mean)
        best = _first_on_each_topic([each for each in ranked if not self.leads[each].same])
        idle = _first_on_each_topic([each for each in singles if self.leads[each].same])
        pairs = [
            *itertools.combinations(best[:_PAIRED_BEST], 2),
            *itertools.product(best[:_PAIRED_BEST], idle),
        ]
        # The best get a second chance by themselves, since a race can miss a small gain.
        alone = [each for each in ranked if not self.leads[each].same][: _MOST_PAIRS // 4]
        return [*alone, *(one + other for one, other in pairs[:_MOST_PAIRS])]

    def _take_winners(self, seeds: Seeds, result: Race) -> bool:
        """Add each finalist that still leads after those before it, and tell whether any did."""
        taken: set[str] = set()
        for candidate in result.finalists:
            topics = {idea.topic for idea in candidate}
            if result.leads[candidate].certainty < _SURE / 2 or topics & taken:
                continue
            plan = extended(self.plan, candidate)
            lead = self._settle(seeds, plan, result.fights)
            if lead.certainty >= _SURE and lead.wins.total >= 0:
                self.plan = plan
                self.scores = seeds.scores(plan)
                self.gains |= dict.fromkeys(candidate, lead)
                taken |= topics
        return bool(taken)

    def _settle(self, seeds: Seeds, plan: Plan, fights: int) -> Lead:
        """Compare a plan with the best, on twice the fights if it leads but not decisively."""
        seeds.play([plan, self.plan], fights)
        lead = seeds.lead(plan, self.plan)
        if _SURE / 2 <= lead.certainty < _DECISIVE:
            seeds.play([plan, self.plan], 2 * fights)
            lead = seeds.lead(plan, self.plan)
        return lead


def _first_on_each_topic(singles: list[Plan]) -> list[Plan]:
    first: dict[str, Plan] = {}
    for single in singles:
        first.setdefault(single[0].topic, single)
    return list(first.values())
