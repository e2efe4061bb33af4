"""Run the tests on this interpreter's installed, compiled copy. Arguments go to pytest.

They run in a copy of the checkout that has no `roguelike/`, so that neither a test nor a process
that it starts can import the sources by mistake.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
_KEPT = (
    "README.md",
    "balance",
    "benchmarks",
    "data",
    "docs",
    "examples",
    "pyproject.toml",
    "tests",
)
_FIND_INTERPRETED = """
import importlib.util, pkgutil, roguelike.bots, roguelike.engine
for package in roguelike.bots, roguelike.engine:
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        origin = importlib.util.find_spec(module.name).origin
        if not module.ispkg and origin.endswith(".py"):
            print(origin)
"""


def main() -> int:
    """Give pytest's exit status."""
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as folder:
        for name in _KEPT:
            copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
            copy(CHECKOUT / name, Path(folder, name))
        probe = [sys.executable, "-c", _FIND_INTERPRETED]
        if interpreted := subprocess.check_output(probe, cwd=folder, text=True).splitlines():
            sys.exit(
                f"{len(interpreted)} modules are not compiled, among them {interpreted[0]}.\n"
                "`pip wheel --verbose --no-deps .` shows why."
            )
        pytest = [sys.executable, "-m", "pytest", "-m", "not checkout", *sys.argv[1:]]
        return subprocess.call(pytest, cwd=folder)


if __name__ == "__main__":
    sys.exit(main())
