"""The race and the search, apart from the ideas that they end at."""

from collections import defaultdict

from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.solver import search
from roguelike.lab.solver.idea import Idea
from roguelike.lab.solver.plan_job import PlanJob, Score
from roguelike.lab.solver.race import Seeds, race
from tests.lab.duel import DUEL
from tests.scenario import content_of


class KnownSeeds(Seeds):
    """An idea's text is the credit that it adds to every fight."""

    def __init__(self):
        self.fights = defaultdict(int)

    def play(self, plans, fights):
        for plan in plans:
            self.fights[plan] = max(self.fights[plan], fights)

    def scores(self, plan):
        return [Score(False, sum(int(idea.text) for idea in plan), 1, 0, 0)] * self.fights[plan]


def test_a_race_keeps_the_best_ideas_in_order_and_gives_them_the_most_fights():
    ideas = {gain: (Idea(str(gain), f"topic {gain}", {}),) for gain in range(-50, 50)}
    seeds = KnownSeeds()
    result = race(seeds, (), sorted(ideas.values(), key=lambda plan: plan[0].text), 6000)
    assert result.finalists == [ideas[gain] for gain in range(49, 43, -1)]
    assert seeds.fights[ideas[49]] > seeds.fights[ideas[1]] > seeds.fights[ideas[-50]]


def test_each_round_of_the_search_plays_fights_of_its_own(monkeypatch):
    played, rounds, run = set(), [], PlanJob.run

    def noted_run(job, start, stop):
        played.update(range(start, stop))
        return run(job, start, stop)

    def noted_race(*arguments):
        played.clear()
        result = race(*arguments)
        rounds.append(played.copy())
        return result

    monkeypatch.setattr(PlanJob, "run", noted_run)
    monkeypatch.setattr(search, "race", noted_race)
    with Dispatcher(1) as dispatcher:
        search.PlanSearch(dispatcher, plan_trials(content_of(DUEL), "bout")[0], 0, 1000).run()
    assert len(rounds) >= 2 and all(rounds)
    assert len(set().union(*rounds)) == sum(map(len, rounds))
