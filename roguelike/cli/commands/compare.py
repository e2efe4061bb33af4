"""`bossrush compare`: what a change does to the win rate."""

from itertools import chain
from typing import Annotated

import typer

from roguelike.cli.lab_options import Shared, open_run, with_shared_options
from roguelike.cli.options import MetricName
from roguelike.cli.output import deliver
from roguelike.content.ranks import kit_mutators, rank_mutators
from roguelike.errors import UsageError
from roguelike.lab.experiments.compare import compare, parse_variant
from roguelike.lab.report.names import Names
from roguelike.lab.report.pages.compare import compare_page
from roguelike.lab.stats.metrics import read_metric

Variants = Annotated[
    list[str],
    typer.Option(
        "--variant",
        metavar="CHANGE",
        help="hero=ID, bot=ID, phase=ID, mod=PATH, mutator=ID or PATH=VALUE; join several "
        "with `;`. name=TEXT names it. Repeatable.",
    ),
]


@with_shared_options
def command(shared: Shared, variants: Variants, metric: MetricName = None) -> None:
    """Compare variants with a baseline on the same seeds, in an encounter, a campaign or `all`."""
    asked = read_metric(metric)
    changes = [parse_variant(text) for text in variants]
    if len({change.name for change in changes}) < len(changes):
        raise UsageError("--variant: two variants have the same name.")
    trials = shared.trials(allow_campaign=True)
    mods, settings = shared.mods or [], shared.settings or []
    mutators = [
        *rank_mutators(shared.content, shared.encounter, shared.rank),
        *kit_mutators(shared.content, shared.encounter, shared.hero, shared.kit),
        *(shared.mutators or []),
    ]
    changed = {
        change.name: change.applied(trials, mods, settings, mutators, shared.no_mods)
        for change in changes
    }
    contents = [shared.protected(variant[0].content) for variant in changed.values()]
    played = [*trials, *chain(*changed.values())]
    with open_run(shared, trials=played, metric=asked) as run_settings:
        result = compare(run_settings, trials, changed, watch=True)
    page = compare_page(result, changes, Names(shared.content, *contents))
    deliver(shared, run_settings, result, page)
