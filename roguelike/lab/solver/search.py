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
from roguelike.lab.solver.race import DECISIVE, Lead, Race, Seeds, StoppedError, race
from roguelike.lab.stats.totals import Totals

_RACES = 12
"""A race may use one part in this many of the budget."""
_SMALL_RACE = 1000
"""A smaller race tells few ideas apart, so a small budget has fewer races, down to half."""
_ROUND_STRIDE = 10**9
"""Each round has fights of its own, so that the plan does not come to fit a few."""
_SURVEY_FIGHTS = 24
_SURE = 1.6
"""The standard errors by which an idea must lead to be taken. The confirmation is stricter."""
_HOPELESS = -0.2 * SCALE
_SHORTEST_CUT = 500
_LONGEST_CUT = 1500
_PAIRED_BEST = 9
_SECOND_CHANCES = 37
_PROBE_FIGHTS = 4
_PROBE_PARTS = 6
"""Looking for idle ideas that act beside another may use one part in this many of a race."""
_LAST_PROBES = 150
"""The pairs that are probed before the search gives up, however small the budget."""


class PlanSearch:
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
        self._race_budget = max(budget // _RACES, min(_SMALL_RACE, 2 * budget // _RACES))
        self._end = dispatcher.fights + budget
        self._given = GivenTactics(trial)
        self._ideas = Ideas(trial, self._given)
        self._seen = Totals()
        self._finalists: list[list[Plan]] = [[]]
        """Those of each race so far."""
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
            candidates += self._acting_together(seeds, stuck=stuck)
            result = race(seeds, self.plan, list(dict.fromkeys(candidates)), self._race_budget)
            self._finalists.append(result.finalists)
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

    def _open_singles(self, *, idle: bool) -> list[Plan]:
        """List the ideas that changed no fight when last tried, or the others, the best first."""
        singles = [
            each
            for each, lead in self.leads.items()
            if len(each) == 1 and lead.same == idle and self._is_open(each)
        ]
        return sorted(singles, key=lambda each: -self.leads[each].credit.mean)

    def _pairs(self) -> list[Plan]:
        """Pair the best ideas with each other."""
        ranked = self._open_singles(idle=False)
        pairs = itertools.combinations(_first_on_each_topic(ranked)[:_PAIRED_BEST], 2)
        # The best get a second chance, since a race can miss a small gain.
        again = [*filter(self._is_open, self._finalists[-1]), *ranked[:_SECOND_CHANCES]]
        return [*again, *(one + other for one, other in pairs)]

    def _acting_together(self, seeds: Seeds, *, stuck: bool) -> list[Plan]:
        """Pair the last race's runners-up with the idle ideas that begin to act beside them."""
        ranked, idle = self._open_singles(idle=False), self._open_singles(idle=True)
        runners_up = [each for each in self._finalists[-1] if each in ranked]
        most = self._race_budget // (_PROBE_PARTS * _PROBE_FIGHTS)
        if stuck:
            runners_up += ranked
            most = max(most, _LAST_PROBES)
        pairs = [
            (one, other)
            for one in _first_on_each_topic(runners_up)[:_PAIRED_BEST]
            for other in idle
            if one[0].topic != other[0].topic
        ]
        # A probe can miss an idea that seldom acts, so one that once led goes without it.
        once_led = set(itertools.chain(*self._finalists))
        trusted = [one + other for one, other in pairs if other in once_led]
        plans = {
            one + other: (extended(self.plan, one + other), extended(self.plan, one))
            for one, other in pairs[:most]
        }
        seeds.play(itertools.chain(*plans.values()), _PROBE_FIGHTS)
        return [*trusted, *(pair for pair, both in plans.items() if not seeds.lead(*both).same)]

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
        if _SURE / 2 <= lead.certainty < DECISIVE:
            seeds.play([plan, self.plan], 2 * fights)
            lead = seeds.lead(plan, self.plan)
        return lead


def _first_on_each_topic(singles: list[Plan]) -> list[Plan]:
    first: dict[str, Plan] = {}
    for single in singles:
        first.setdefault(single[0].topic, single)
    return list(first.values())
