"""Record which branches the compiled engine takes, for a build with BOSSRUSH_PROFILE=use.

It builds the checkout with GCC's counters, and plays on that build. The counts are left in
`build/`, beside the object files, where the next build of the same source finds them.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]

# GCC optimises for size whatever never ran, so each use of the engine is here.
_COMMANDS = (
    "sim all --bot tactician --fights 300",
    "sim goo --fights 2000",
    "sim descent --hero all --fights 2",
    "sim goo --bot planner --fights 1",
    "sim descent_dm300 --hero all --bot planner --fights 1",
    "solve goo --fights 1000",
)
_ENVIRONMENT = """
import gymnasium
env = gymnasium.make("roguelike.gym:bossrush/Fight-v0", encounter="goo")
_, info = env.reset(seed=0)
for _ in range(20_000):
    *_, info = env.step(env.action_space.sample(info["action_mask"]))
    if "result" in info:
        _, info = env.reset()
"""


def main() -> None:
    """Build, install and play."""
    for earlier in CHECKOUT.glob("build/**/*.gcda"):
        earlier.unlink()
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "bin", "python")
        install = [python, "-m", "pip", "install", "--quiet", f"{CHECKOUT}[gym]"]
        subprocess.run(install, env=os.environ | {"BOSSRUSH_PROFILE": "generate"}, check=True)
        runs = [["-m", "roguelike", *each.split(), "--no-mods", "--jobs=1"] for each in _COMMANDS]
        for arguments in [*runs, ["-c", _ENVIRONMENT]]:
            subprocess.run([python, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    if not any(CHECKOUT.glob("build/**/*.gcda")):
        sys.exit("No profile was written. Was the engine compiled, and with GCC?")


if __name__ == "__main__":
    main()
