"""Install the last commit in each way that a user might, and check that all play the same fights.

Each route gets a new virtual environment and is run from an empty folder. Most compile the engine,
so this is for before a release rather than for every change. Needs a POSIX system with git.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from same_fights import BATCHES, Played, difference, play

CHECKOUT = Path(__file__).resolve().parents[1]


def _run(*command: object, **environment: str) -> None:
    subprocess.run([str(word) for word in command], env=os.environ | environment, check=True)


def _pip_install(python: Path, *what: object, **environment: str) -> None:
    quiet = ["--quiet", "--disable-pip-version-check"]
    _run(python, "-m", "pip", "install", *quiet, *what, **environment)


def _from_folder(python: Path, clone: Path) -> None:
    _pip_install(python, clone)


def _from_sdist(python: Path, clone: Path) -> None:
    _pip_install(python, "build")
    # With no options, `build` makes the sdist and then makes the wheel from that.
    _run(python, "-m", "build", "--quiet", clone)
    _pip_install(python, *clone.glob("dist/*.whl"))


def _from_git(python: Path, clone: Path) -> None:
    _pip_install(python, f"git+{clone.as_uri()}")


def _without_compiler(python: Path, clone: Path) -> None:
    _pip_install(python, clone, CC="false")


class Route(NamedTuple):
    """A way to install, and whether it should give a compiled engine."""

    install: Callable[[Path, Path], None]
    compiles: bool


ROUTES = {
    "no-compiler": Route(_without_compiler, compiles=False),
    "folder": Route(_from_folder, compiles=True),
    "sdist": Route(_from_sdist, compiles=True),
    "git": Route(_from_git, compiles=True),
}


def try_route(route: Route, base_python: str) -> Played:
    """Install a fresh clone, delete the clone, and play a batch."""
    with tempfile.TemporaryDirectory() as folder:
        programs = Path(folder, "venv", "bin")
        _run(base_python, "-m", "venv", programs.parent)
        with tempfile.TemporaryDirectory(prefix="a clone ") as clone:
            _run("git", "clone", "--quiet", CHECKOUT, clone)
            route.install(programs / "python", Path(clone))
        return play(programs / "bossrush", BATCHES[0])


def main() -> None:
    """Exit with a message at the first route that fails."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", action="append", help="repeatable; default: this one")
    parser.add_argument("--route", action="append", choices=ROUTES, help="repeatable; default: all")
    given = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    reference = None
    for python in given.python or [sys.executable]:
        for name in given.route or ROUTES:
            try:
                played = try_route(ROUTES[name], python)
            except (subprocess.CalledProcessError, OSError) as error:
                sys.exit(f"{python}, {name}: {error}")
            mode = "compiled" if played.compiled else "interpreted"
            if played.compiled != ROUTES[name].compiles:
                sys.exit(f"{python}, {name}: the engine should not be {mode}")
            reference = reference or played
            if found := difference(reference, played):
                sys.exit(f"{python}, {name}: {found}")
            print(f"{python}, {name}: {mode}, {len(played.events):,} events", flush=True)


if __name__ == "__main__":
    main()
