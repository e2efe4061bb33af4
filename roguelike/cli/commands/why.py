"""`bossrush why`."""

from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.cli.lab_options import Shared
from roguelike.cli.loading import print_mods
from roguelike.cli.progress import ProgressBar
from roguelike.content.errors import printable
from roguelike.content.loading.tree import locate
from roguelike.errors import UsageError
from roguelike.lab.debugging.why import explain, watch_for
from roguelike.lab.simulation.cost import default_fights
from roguelike.wording import counted

_FIGHTS = 20
_PATH = "A rule, a move, a phase or a bot's move: its path, or just its name."


def command(
    encounter: Annotated[str, typer.Argument(metavar="ENCOUNTER", help="An encounter's id.")],
    path: Annotated[str, typer.Argument(metavar="RULE_PATH", help=_PATH)],
    hero: options.Hero = None,
    bot: options.Bot = None,
    phase: options.Phase = None,
    fights: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many to play: up to 20 by default.")
    ] = None,
    seed: options.Seed = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    rank: options.Rank = 0,
    kit: options.Kit = 1,
    no_mods: options.NoMods = False,
) -> None:
    """Play some fights, and say how often a rule had its chance and what stopped it."""
    shared = Shared(
        encounter,
        hero,
        bot,
        phase,
        rank=rank,
        kit=kit,
        mods=mods,
        settings=settings,
        mutators=mutators,
        no_mods=no_mods,
    )
    if "all" in (shared.encounter, shared.hero):
        raise UsageError("`why` takes one encounter and one hero.")
    (trial,) = shared.trials()
    watch = watch_for(trial, path)
    fights = fights or default_fights([trial], _FIGHTS)
    with ProgressBar() as bar:
        sentences = explain(trial, watch, seed or 0, fights, bar.update)
    section, name, *keys = watch.path.split(".")
    location = locate(trial.content.resolved.sections[section][name], keys, key=True)
    played = f"{counted(fights, 'fight')} of {trial.encounter} as {trial.hero}"
    print(printable(f"{location}: {watch.path}" if location else watch.path))
    print_mods(trial.content)
    print(printable(f"In {played}, played by {trial.bot_name}:"))
    print(printable("\n".join(f"  {sentence}" for sentence in sentences)))
