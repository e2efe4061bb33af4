"""`bossrush test`."""

from pathlib import Path
from typing import Annotated

import typer

from roguelike.cli import options
from roguelike.cli.loading import load_content, print_mods
from roguelike.cli.mod_checks import run_tests
from roguelike.content.errors import did_you_mean
from roguelike.content.models.scenarios import MAX_SEEDS
from roguelike.content.origin import loaded_mods, options_for
from roguelike.errors import UsageError, UserError
from roguelike.lab.debugging.scenes import tests_in

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...", help="Mods and their tests. With none, the installed mods."
    ),
]
Only = Annotated[str | None, typer.Option(metavar="NAME", help="Run the test with this name.")]
Seeds = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=MAX_SEEDS, help="Play each on N seeds.")
]


def command(
    paths: Paths = None,
    only: Only = None,
    seed: options.Seed = None,
    seeds: Seeds = None,
    mods: options.Mods = None,
    settings: options.Settings = None,
    mutators: options.Mutators = None,
    no_mods: options.NoMods = False,
) -> None:
    """Run the scenario tests in mods."""
    given = [*(mods or ()), *(paths or ())]
    content = load_content(given, settings, mutators, no_mods)
    tests = tests_in([mod for mod in loaded_mods(content) if not (given and mod.installed)])
    if not tests:
        where = "These mods have" if given else "No mod was named, and the installed ones have"
        raise UserError(f"{where} no `tests:` section. `bossrush new` writes a mod with one.")
    if only is not None:
        hint = did_you_mean(only, (test.name for test in tests))
        tests = [test for test in tests if test.name == only.casefold()]
        if not tests:
            raise UsageError(f"--only: there is no test `{only}`.{hint}")
    print_mods(content)
    run_tests(content, tests, options_for(content), seed, seeds)
    if content.left_out and not given:
        raise UserError("The tests of the mods that were left out did not run.")
