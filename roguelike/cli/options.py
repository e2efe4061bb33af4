"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.engine.core.dice import MAX_SEED
from roguelike.lab.stats.limits import MAX_JOBS

Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="PATH", help="Load a mod: a file, folder or zip. Repeatable."),
]
NoMods = Annotated[bool, typer.Option("--no-mods", help="Leave the installed mods out.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="PATH=VALUE", help="Change a value: creatures.ID.hp=300. Repeatable."
    ),
]
Mutators = Annotated[
    list[str] | None,
    typer.Option("--mutator", metavar="ID", help="Switch a mutator on. Repeatable."),
]
Hero = Annotated[
    str | None, typer.Option("--hero", metavar="ID", help="The hero, if not the encounter's own.")
]
Phase = Annotated[
    str | None, typer.Option("--phase", metavar="ID", help="Start the boss in this phase.")
]
Rank = Annotated[
    int,
    typer.Option(
        "--rank", metavar="N", min=0, show_default=False, help="A campaign's rank, if not 0."
    ),
]
Kit = Annotated[
    int,
    typer.Option(
        "--kit", metavar="N", min=1, show_default=False, help="The hero's starting kit, if not 1."
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", min=0, max=MAX_SEED, help="The same seed, the same rolls."),
]
BOT_HELP = "Who plays, if not the encounter's own bot: an id, or FILE.py:FUNCTION."
Bot = Annotated[str | None, typer.Option("--bot", metavar="ID", help=BOT_HELP)]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=MAX_JOBS, help="Processes: all cores by default."
    ),
]
Cluster = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Or run on this Dask scheduler's workers."),
]
MetricName = Annotated[
    str | None,
    typer.Option("--metric", metavar="NAME", help="What to go by: win_rate or hp_lost."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SaveDir = Annotated[
    Path | None, typer.Option("--save-dir", metavar="DIR", help="Where saves are kept.")
]
