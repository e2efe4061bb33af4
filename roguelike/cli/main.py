"""The `bossrush` command: finds the subcommand, and turns faults into messages."""

import atexit
import gc
import importlib
import os
import pkgutil
import sys

import typer

from roguelike.cli import commands
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UsageError, UserError
from roguelike.memory import ALLOCATIONS_PER_COLLECTION

_HELP = "A roguelike boss rush to play, mod and simulate. With no command, the title screen."


def _application(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        help=_HELP,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    for name in names:
        app.command(name)(importlib.import_module(f"{commands.__name__}.{name}").command)
    return app


def _with_command(arguments: list[str], names: list[str]) -> list[str]:
    """Read `bossrush`, alone or with options such as `--window`, as `bossrush play`."""
    options_only = not arguments or (arguments[0].startswith("--") and arguments[0] != "--help")
    return ["play", *arguments] if options_only and not set(arguments) & set(names) else arguments


def main(arguments: list[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    # Loading makes many objects and no garbage, and nothing needs collecting on the way out.
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    arguments = _with_command(sys.argv[1:] if arguments is None else arguments, names)
    # Importing only the command that was asked for keeps the start quick.
    app = _application([arguments[0]] if arguments[0] in names else names)
    try:
        app(arguments, prog_name="bossrush")
    except BrokenPipeError:
        # Python flushes stdout again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (UserError, RuleError, OSError) as error:
        print(f"bossrush: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
