"""The `bossrush` command: finds the subcommand, and turns faults into messages.

It imports next to nothing before it can handle Ctrl-C.
"""

import atexit
import gc
import io
import os
import signal
import sys

from roguelike.errors import INTERRUPTED, UsageError, UserError
from roguelike.runtime import interpreter_settings


def main(arguments: list[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    # Nothing needs collecting on the way out.
    atexit.register(gc.freeze)
    _set_encoding()
    # The search for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        with interpreter_settings():
            _run(sys.argv[1:] if arguments is None else arguments, owns_process=arguments is None)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes stdout again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (UserError, OSError) as error:
        print(f"bossrush: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)


def _set_encoding() -> None:
    """Escape what the output cannot encode. In the C locale, Python would assume UTF-8."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
    chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    encoding = "ascii" if locale in ("C", "POSIX") and sys.flags.utf8_mode and not chosen else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _run(arguments: list[str], *, owns_process: bool) -> None:
    usual = signal.getsignal(signal.SIGINT)
    # A library that is interrupted while it is imported may raise anything.
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    # What is imported stays for good, so the collector need never walk it.
    if owns_process:
        gc.disable()
    try:
        from roguelike.cli.application import application

        run = application(arguments)
    finally:
        if usual is signal.default_int_handler:
            signal.signal(signal.SIGINT, usual)
    if owns_process:
        gc.freeze()
        gc.enable()
    run()
