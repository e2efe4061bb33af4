"""A few fights by the planner, where the tactician has no tactics and does badly."""

from collections.abc import Sequence
from dataclasses import replace

from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.lab.execution.jobs import FightError
from roguelike.lab.results.rates import Rates
from roguelike.lab.simulation.cost import affordable, cost_of
from roguelike.lab.simulation.exports import Exports
from roguelike.lab.simulation.run_settings import FightBatch, RunSettings
from roguelike.lab.simulation.trials import Trial

Opinion = FightBatch | FightError
"""Nobody asked for these fights, so a rule that fails in one must not cost the result."""
PLANNER = "planner"
STOPPED = "The planner was tried too, and a fight stopped:"
_BADLY = 0.5
_LEAST_FIGHTS = 5
_MOST_FIGHTS = 20
_STALEMATES = 2
"""If its first fights all time out, it stops: such fights cost far more than the estimate."""
_SECONDS = 5.0
"""What the planner's fights in one matchup may cost."""


def _is_unadvised(trial: Trial, encounter: str) -> bool:
    """Tell whether the tactician plays an encounter of a trial without tactics, and unnamed."""
    content = trial.content
    return (
        trial.bot == DEFAULT_BOT
        and content.model(trial.section, trial.encounter).bot is None
        and content.model("encounters", encounter).tactics is None
        and PLANNER in content.ids("bots")
    )


def _is_doubtful(batch: FightBatch) -> bool:
    trial = batch.trial
    if batch.fights < _LEAST_FIGHTS or batch.win_rate >= _BADLY:
        return False
    if trial.is_campaign:
        reached = sorted(batch.totals["reached"].items())
        deadliest, _ = max(reached, key=lambda stop: stop[1].times - stop[1].amount)
        route = trial.content.campaign(trial.encounter).route
        return _is_unadvised(trial, route[deadliest].encounter)
    band = trial.band
    return _is_unadvised(trial, trial.encounter) and (band is None or batch.win_rate < band[0])


def doubts(trial: Trial, win_rates: Sequence[float]) -> list[str]:
    """Warn of an experiment in which the tactician has no tactics, and does badly throughout."""
    if max(win_rates, default=1.0) >= _BADLY or not any(
        _is_unadvised(trial, each) for each in trial.encounters
    ):
        return []
    return [f"The tactician has no tactics here, and may be the limit. Try --bot {PLANNER}."]


def second_opinions(
    run_settings: RunSettings, batches: Sequence[FightBatch]
) -> dict[FightBatch, Opinion]:
    """Give the planner's batch for each doubtful one. Its fights are written to no file."""
    unwritten = replace(run_settings, exports=Exports())
    opinions: dict[FightBatch, Opinion] = {}
    for batch in filter(_is_doubtful, batches):
        trial = replace(batch.trial, bot=PLANNER)
        fights = affordable(_SECONDS, cost_of(trial), _MOST_FIGHTS, _LEAST_FIGHTS)
        opinion = unwritten.batch(trial)
        try:
            run_settings.dispatcher.run([(opinion, _STALEMATES)])
            if opinion.timeouts < _STALEMATES:
                run_settings.dispatcher.run([(opinion, min(fights, batch.fights))])
        except FightError as error:
            opinions[batch] = error
        else:
            if not run_settings.dispatcher.interrupted:
                opinions[batch] = opinion
    return opinions


def does_better(planner: Rates, tactician: Rates) -> bool:
    """Tell whether the planner won more than luck explains."""
    return planner.win_rate.interval[0] > tactician.win_rate.value


def advice(*, is_campaign: bool) -> str:
    """Say what to do about a planner that does better."""
    place = "campaign" if is_campaign else "encounter"
    return f"To measure the fight and not the tactician, add `bot: {PLANNER}` to the {place}."
