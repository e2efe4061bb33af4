"""The Typer application for one command line."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from roguelike.cli import commands
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UserError

_HELP = "A roguelike boss rush to play, mod and simulate. With no command, the title screen."


def _print_version(wanted: bool) -> None:
    if wanted:
        from roguelike.installation import version

        print(f"bossrush {version()}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def _with_command(arguments: list[str], names: list[str]) -> list[str]:
    """Read `bossrush` with only options, such as `--window`, as `bossrush play`."""
    first = arguments[0]
    options_only = first.startswith("--") and first not in ("--help", "--version")
    return ["play", *arguments] if options_only and not set(arguments) & set(names) else arguments


def _command(name: str) -> Callable[..., None]:
    command: Callable[..., None] = importlib.import_module(f"{commands.__name__}.{name}").command
    return command


def _parsing(arguments: list[str]) -> Callable[[], None]:
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    arguments = _with_command(arguments, names)
    app = typer.Typer(
        help=_HELP,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    # Importing only the command that was asked for keeps the start quick.
    for name in [arguments[0]] if arguments[0] in names else names:
        app.command(name)(_command(name))
    return partial(app, arguments, prog_name="bossrush")


def application(arguments: list[str]) -> Callable[[], None]:
    """Import what a command line needs, and give the function that runs it."""
    # Typer's parser imports pydantic, which the title screen would have to wait for.
    start = _parsing(arguments) if arguments else _command("play")

    def run() -> None:
        try:
            start()
        except RuleError as error:
            raise UserError(str(error)) from None

    return run
