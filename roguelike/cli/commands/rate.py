"""`bossrush rate`: how hard a fight is, for whom, and what is wrong with it."""

from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.output import deliver
from roguelike.content.models.bots import NOVICE
from roguelike.errors import UsageError
from roguelike.lab.experiments.peers import at_each_stage, matchups_with_peers, rate_among_peers
from roguelike.lab.rating.page import rate_page
from roguelike.lab.rating.rate import BOTS, rate
from roguelike.lab.rating.result import RateResult
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.peers import peers_page
from roguelike.lab.simulation.trials import Trial, fights_at

Peers = Annotated[
    bool,
    typer.Option(
        "--peers", help="Set a boss beside its campaign's others, by stage and class, instead."
    ),
]


@with_shared_options
def command(shared: Shared, peers: Peers = False) -> None:
    """Rate an encounter, a campaign or `all` encounters, with four bots. --bot adds a fifth."""
    if peers:
        _rate_among_peers(shared)
        return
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


def _rate_among_peers(shared: Shared) -> None:
    if shared.encounter == "all":
        raise UsageError("--peers takes one encounter.")
    shared.hero, shared.bot = shared.hero or "all", shared.bot or NOVICE
    trials = [each for one in shared.trials(allow_campaign=True) for each in at_each_stage(one)]
    with open_run(shared, trials=matchups_with_peers(trials)) as settings:
        result = rate_among_peers(settings, trials)
    deliver(shared, settings, result, peers_page(result, Names(shared.content)))


def _fights_of_stage(shared: Shared) -> list[Trial]:
    stage, shared.stage = shared.stage or 0, None
    runs = shared.trials(allow_campaign=True)
    by_hero = [fights_at(trial, stage) for trial in runs]
    return [trial for of_boss in zip(*by_hero, strict=True) for trial in of_boss]
