"""`solve`: search for a plan, confirm it on fresh seeds, and say what each idea is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.engine.core.dice import MAX_SEED
from roguelike.errors import UsageError
from roguelike.lab.simulation.cost import affordable, cost_of
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import Trial, takes_tactics
from roguelike.lab.solver.degenerate import degenerate_signs
from roguelike.lab.solver.idea import GivenTactics, Idea, Plan, extended
from roguelike.lab.solver.plan_job import Score
from roguelike.lab.solver.race import Lead, Seeds, StoppedError
from roguelike.lab.solver.search import Search
from roguelike.lab.stats.layouts import LayoutSample, Played
from roguelike.wording import seed_keys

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
) -> list[dict[str, Any]]:
    """Give the JSON of `solve` for each trial that was begun before any Ctrl-C."""
    dispatcher = run_settings.dispatcher
    results = []
    for index, trial in enumerate(trials):
        budget = given_budget or _default_budget(trial)
        dispatcher.expected = dispatcher.fights + (len(trials) - index) * budget * 5 // 4
        if not dispatcher.interrupted and (result := _solve(run_settings, trial, budget)):
            results.append(result)
    run_settings.require(len(results))
    return results


def _solve(run_settings: RunSettings, trial: Trial, budget: int) -> dict[str, Any] | None:
    """After Ctrl-C, the answer holds the search's own figures, which are not confirmed."""
    dispatcher = run_settings.dispatcher
    fights = max(_FEWEST_FIGHTS, budget // _CONFIRMING)
    began = dispatcher.fights, dispatcher.seconds
    search = Search(dispatcher, trial, run_settings.seed, budget)
    try:
        search.run()
        result = _confirm(run_settings, trial, search, fights)
    except StoppedError:
        if not search.scores:
            return None
        gains = {idea: search.gains[idea] for idea in search.plan}
        result = _answer(trial, search.baseline, search.scores, gains)
    keys = run_settings.run_keys()
    keys["run"]["seconds"] = round(dispatcher.seconds - began[1], 6)
    return {
        **run_settings.heading(trial),
        **result,
        "ideas_tried": len(search.leads),
        "fights_played": dispatcher.fights - began[0],
        **keys,
    }


def _confirm(
    run_settings: RunSettings, trial: Trial, search: Search, fights: int
) -> dict[str, Any]:
    # The search favours ideas that were lucky, so its own fights overstate them.
    seed = (run_settings.seed + 1) & MAX_SEED
    seeds = Seeds(run_settings.dispatcher, trial, seed)
    gains = _pruned(seeds, search.plan, fights)
    plan = tuple(gains)
    losers = _losers(seeds, plan, search.leads, fights // 2)
    unskilled = Seeds(run_settings.dispatcher, replace(trial, bot=_UNSKILLED_BOT), seed)
    if _UNSKILLED_BOT in trial.content.ids("bots"):
        unskilled.play([()], _UNSKILLED_FIGHTS)
    return _answer(trial, seeds.scores(()), seeds.scores(plan), gains) | {
        "losing_ideas": _described(losers),
        "degenerate": list(degenerate_signs(seeds.scores(plan), unskilled.scores(()))),
        **seed_keys(seed, "confirmation_seed"),
    }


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


def _described(leads: Mapping[Idea, Lead]) -> list[dict[str, Any]]:
    ideas = sorted(leads, key=lambda idea: -abs(leads[idea].wins.mean))
    return [
        {
            "text": idea.text,
            "gain": leads[idea].wins.mean,
            "gain_interval": list(leads[idea].wins.interval()),
        }
        for idea in ideas
    ]


def _rate(key: str, scores: Sequence[Score]) -> dict[str, Any]:
    wins = sum(score.won for score in scores)
    sample = LayoutSample()
    for score in scores:
        sample.add(Played(score.layouts, score.turns, None if score.won else "fight"))
    return {key: wins / len(scores), f"{key}_interval": list(sample.interval(wins, len(scores)))}


def _answer(
    trial: Trial, baseline: Sequence[Score], scores: Sequence[Score], gains: Mapping[Idea, Lead]
) -> dict[str, Any]:
    given = GivenTactics(trial)
    return {
        **_rate("baseline_win_rate", baseline),
        **_rate("win_rate", scores),
        "fights": len(scores),
        "ideas": _described(gains),
        "losing_ideas": [],
        "degenerate": [],
        "patch": {given.path: given.changes(tuple(gains))} if gains else {},
        "confirmation_seed": None,
        "confirmation_seed_text": None,
    }
