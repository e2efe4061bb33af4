"""`bossrush rate`: how hard a fight is, for whom, and what is wrong with it."""

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.output import deliver
from roguelike.errors import UsageError
from roguelike.lab.rating.page import rate_page
from roguelike.lab.rating.rate import BOTS, rate
from roguelike.lab.rating.result import RateResult
from roguelike.lab.report.names import Names
from roguelike.lab.simulation.trials import Trial, fights_at


@with_shared_options
def command(shared: Shared) -> None:
    """Rate an encounter, a campaign or `all` encounters, with four bots. --bot adds a fifth."""
    if shared.encounter == "all":
        shared.hero = shared.hero or "all"
    is_one_stage = shared.stage is not None and shared.is_campaign
    trials = _fights_of_stage(shared) if is_one_stage else shared.trials(allow_campaign=True)
    is_one = shared.is_one and not is_one_stage
    extra_bot = None if shared.bot is None else trials[0].bot
    if extra_bot in BOTS:
        raise UsageError(f"--bot adds a bot to those that `rate` plays, and it has `{extra_bot}`.")
    is_sized = shared.fights is not None or shared.precision is not None
    with open_run(shared) as settings:
        ratings = rate(settings, trials, settings.size if is_sized else None, extra_bot)
    results = [RateResult(settings, rating).end() for rating in ratings]
    page = rate_page(ratings, Names(shared.content), settings.seed, is_one)
    deliver(shared, settings, results[0] if is_one else results, page)


def _fights_of_stage(shared: Shared) -> list[Trial]:
    stage, shared.stage = shared.stage or 0, None
    runs = shared.trials(allow_campaign=True)
    by_hero = [fights_at(trial, stage) for trial in runs]
    return [trial for of_boss in zip(*by_hero, strict=True) for trial in of_boss]
