"""`solve`: search for a plan, confirm it on fresh seeds, and say what each idea is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UsageError
from roguelike.lab.results.heading import TrialResult
from roguelike.lab.simulation.cost import affordable, cost_of
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, takes_tactics
from roguelike.lab.solver.degenerate import degenerate_signs
from roguelike.lab.solver.idea import GivenTactics, Idea, Plan, extended
from roguelike.lab.solver.plan_job import Score
from roguelike.lab.solver.race import Lead, Seeds, StoppedError
from roguelike.lab.solver.search import PlanSearch
from roguelike.lab.stats.intervals import Estimate
from roguelike.lab.stats.layouts import LayoutSample, Played

DEFAULT_BUDGET = 80_000
LEAST_BUDGET = 1000
MOST_BUDGET = 10**7
_SEARCH_SECONDS = 200.0
"""What the default budget may cost, with a bot that searches."""
_CONFIRMING = 40
"""Each figure of the confirmation gets one part in this many of the budget."""
_FEWEST_FIGHTS = 100
_EARNS = 1.3
"""The standard errors of wins that an idea must be worth on the fresh seeds, to be kept."""
_LEAST_GAIN = 0.01
_MOST_LOSERS = 4
_UNSKILLED_BOT = "brawler"
_UNSKILLED_FIGHTS = 20


class MeasuredIdea(NamedTuple):
    """An idea, and what it adds to the win rate of the others."""

    text: str
    gain: Estimate


def _measured(leads: Mapping[Idea, Lead]) -> list[MeasuredIdea]:
    ideas = [MeasuredIdea(idea.text, lead.wins.estimate()) for idea, lead in leads.items()]
    return sorted(ideas, key=lambda idea: -abs(idea.gain.value))


def _win_rate(scores: Sequence[Score]) -> Estimate:
    wins = sum(score.won for score in scores)
    sample = LayoutSample()
    for score in scores:
        sample.add(Played(score.layouts, score.turns, None if score.won else "fight"))
    return Estimate(wins / len(scores), sample.interval(wins, len(scores)))


class Solution(TrialResult):
    """The result of `solve`."""

    def __init__(
        self,
        run_settings: RunSettings,
        trial: Trial,
        baseline: Sequence[Score],
        scores: Sequence[Score],
        gains: Mapping[Idea, Lead],
    ) -> None:
        super().__init__(run_settings, trial)
        given = GivenTactics(trial)
        self.baseline_win_rate = _win_rate(baseline)
        self.win_rate = _win_rate(scores)
        self.fights = len(scores)
        self.ideas = _measured(gains)
        self.losing_ideas: list[MeasuredIdea] = []
        self.degenerate: list[str] = []
        self.patch = {given.path: given.changes(tuple(gains))} if gains else {}
        self.confirmation_seed: int | None = None
        self.ideas_tried = self.fights_played = 0


def solvable(trial: Trial, *, bot_given: bool) -> Trial:
    """Give the trial to search on. Refuse a bot that was asked for, if no idea would change it.

    An encounter's own bot gives way to the tactician if it searches or ignores tactics.
    """
    if not bot_given and (trial.searches or not takes_tactics(trial)):
        return replace(trial, bot=DEFAULT_BOT)
    # A custom bot may ask one that takes tactics.
    if isinstance(trial.bot, str) and not takes_tactics(trial):
        raise UsageError(f"--bot: the {trial.bot_name} ignores tactics, so `solve` cannot help it.")
    return trial


def _default_budget(trial: Trial) -> int:
    cost = cost_of(trial) if trial.searches else 0.0
    return affordable(_SEARCH_SECONDS, cost, DEFAULT_BUDGET, LEAST_BUDGET)


def solve_each(
    run_settings: RunSettings, trials: Sequence[Trial], given_budget: int | None
) -> list[Solution]:
    """Solve each trial that was begun before any Ctrl-C."""
    dispatcher = run_settings.dispatcher
    results = []
    for index, trial in enumerate(trials):
        budget = given_budget or _default_budget(trial)
        dispatcher.expected = dispatcher.fights + (len(trials) - index) * budget * 5 // 4
        if not dispatcher.interrupted and (result := _solve(run_settings, trial, budget)):
            results.append(result)
    run_settings.require(len(results))
    return results


def _solve(run_settings: RunSettings, trial: Trial, budget: int) -> Solution | None:
    """After Ctrl-C, the answer holds the search's own figures, which are not confirmed."""
    dispatcher = run_settings.dispatcher
    fights = max(_FEWEST_FIGHTS, budget // _CONFIRMING)
    began = dispatcher.fights, dispatcher.seconds
    search = PlanSearch(dispatcher, trial, run_settings.seed, budget)
    try:
        search.run()
        result = _confirm(run_settings, trial, search, fights)
    except StoppedError:
        if not search.scores:
            return None
        gains = {idea: search.gains[idea] for idea in search.plan}
        result = Solution(run_settings, trial, search.baseline, search.scores, gains)
    result.ideas_tried, result.fights_played = len(search.leads), dispatcher.fights - began[0]
    return result.end(dispatcher.seconds - began[1])


def _confirm(run_settings: RunSettings, trial: Trial, search: PlanSearch, fights: int) -> Solution:
    # The search favours ideas that were lucky, so its own fights overstate them.
    seed = (run_settings.seed + 1) & MAX_SEED
    seeds = Seeds(run_settings.dispatcher, trial, seed)
    gains = _pruned(seeds, search.plan, fights)
    plan = tuple(gains)
    losers = _losers(seeds, plan, search.leads, fights // 2)
    unskilled = Seeds(run_settings.dispatcher, replace(trial, bot=_UNSKILLED_BOT), seed)
    if _UNSKILLED_BOT in trial.content.ids("bots"):
        unskilled.play([()], _UNSKILLED_FIGHTS)
    result = Solution(run_settings, trial, seeds.scores(()), seeds.scores(plan), gains)
    result.losing_ideas = _measured(losers)
    result.degenerate = list(degenerate_signs(seeds.scores(plan), unskilled.scores(())))
    result.confirmation_seed = seed
    return result


def _without(plan: Plan, idea: Idea) -> Plan:
    return tuple(other for other in plan if other != idea)


def _earns(lead: Lead) -> bool:
    return lead.wins.mean >= _LEAST_GAIN and lead.wins.pool_interval(_EARNS)[0] > 0.0


def _pruned(seeds: Seeds, plan: Plan, fights: int) -> dict[Idea, Lead]:
    """Drop the ideas that earn nothing, and give what each of the rest adds to the others.

    They go one at a time, since two that do the same job each seem to be worth nothing.
    """
    while True:
        seeds.play([(), plan, *(_without(plan, idea) for idea in plan)], fights)
        gains = {idea: seeds.lead(plan, _without(plan, idea)) for idea in plan}
        idle = [idea for idea, lead in gains.items() if not _earns(lead)]
        if not idle:
            return gains if seeds.lead(plan, ()).wins.total > 0 else {}
        plan = _without(plan, min(idle, key=lambda idea: gains[idea].wins.total))


def _losers(seeds: Seeds, plan: Plan, leads: Mapping[Plan, Lead], fights: int) -> dict[Idea, Lead]:
    """Measure the tempting ideas that lost in the search, and give those that clearly lose."""
    tempting: dict[str, Idea] = {}
    for (idea, *others), lead in leads.items():
        if idea.tempting and not others and lead.certainty < -1.0 and idea not in plan:
            tempting.setdefault(idea.topic, idea)
    plans = {idea: extended(plan, (idea,)) for idea in list(tempting.values())[:_MOST_LOSERS]}
    seeds.play(plans.values(), fights)
    measured = {idea: seeds.lead(worse, plan) for idea, worse in plans.items()}
    return {idea: lead for idea, lead in measured.items() if lead.wins.interval()[1] < 0.0}
