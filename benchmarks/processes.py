"""Figures of whole `bossrush` processes: workers, memory and start-up. Times are by the clock."""

import json
import os
import pty
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest import mock

from arenas import DUEL
from figures import Figure, Plan

# -P keeps a checkout in the working folder from hiding the installed copy.
BOSSRUSH = (sys.executable, "-P", "-m", "roguelike")
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
TITLE_TEXT = b"Practice"
IMPORT_TCOD = [sys.executable, "-c", "import tcod"]
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024
"""The bytes that `ru_maxrss` counts in."""
# The game ends each question to its terminal with this one, which real terminals answer.
_WHERE_IS_THE_CURSOR = b"\x1b[6n"
_IN_THE_CORNER = b"\x1b[1;1R"
_PATIENCE_SECONDS = 60
# A child's peak starts at its parent's, so the parent must be a new, small process.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
if status := subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL):
    sys.exit(status)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _sim(encounter: str, fights: int, *options: str) -> list[str]:
    return [*BOSSRUSH, "sim", encounter, "--fights", str(fights), "--seed", "0", *options]


@contextmanager
def own_home() -> Iterator[Path]:
    """Keep the user's mods, settings and saves out of what is measured, here and in children."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ):
        os.environ.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
        os.environ.update(HOME=home, XDG_DATA_HOME=f"{home}/data", XDG_CONFIG_HOME=f"{home}/config")
        yield Path(home)


def output(command: list[str]) -> str:
    """Run a command, and stop the benchmark if it fails."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done.stdout


def seconds(command: list[str]) -> float:
    """Time a command."""
    start = time.perf_counter()
    output(command)
    return time.perf_counter() - start


def workers(plan: Plan) -> Iterator[Figure]:
    """Time one batch on one worker and on two, start-up included."""
    sample = plan.count(10_000)
    run = json.loads(output(_sim("goo", sample, "--jobs", "1", "--json")))["run"]
    fights = plan.count(round(20 * sample / run["seconds"]))
    # In this order, a drift in the machine's speed cancels.
    taken = [seconds(_sim("goo", fights, "--jobs", jobs)) for jobs in "1221"]
    one, two = statistics.mean(taken[::3]), statistics.mean(taken[1:3])
    detail = f"{fights:,} fights in {two:.1f} and {one:.1f} s"
    yield Figure("two workers / one", one / two, "x", detail, at_least=1.8)


def _peak_megabytes(encounter: str, fights: int, *options: str) -> float:
    command = _sim(encounter, fights, "--jobs", "1", *options)
    return int(output([sys.executable, "-c", _PEAK_OF_CHILD, *command])) * PEAK_UNIT / 1e6


def memory(plan: Plan) -> Iterator[Figure]:
    """Find the peak resident memory of a process that plays a whole batch by itself."""
    duels = plan.count(1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "duel.yaml")
        mod.write_text(DUEL, encoding="utf-8")
        tenth, whole = (
            _peak_megabytes("duel", size, "--mod", str(mod)) for size in (duels // 10, duels)
        )
    detail = f"{tenth:.0f} MB over a tenth as many"
    yield Figure(f"peak over {duels:,} duels", whole, "MB", detail, at_most=300)
    fights = plan.count(1000)
    peak = _peak_megabytes("all", fights, "--hero", "warrior", "--bot", "tactician")
    yield Figure(f"peak over {fights:,} fights of each", peak, "MB", "`sim all`", at_most=300)


def seconds_to_screen(text: bytes, *arguments: str) -> float:
    """Time `bossrush play` until some text is on its terminal. Saves go to the working folder."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    start = time.perf_counter()
    with subprocess.Popen(
        [*BOSSRUSH, "play", *arguments, "--save-dir", "saves"],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm-256color"},
    ) as game:
        try:
            _await_text(screen, text, game)
            return time.perf_counter() - start
        finally:
            game.kill()
            os.close(terminal)
            os.close(screen)


def _await_text(screen: int, text: bytes, game: subprocess.Popen[bytes]) -> None:
    shown = b""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while text not in shown:
        if select.select([screen], [], [], 0.5)[0]:
            answered = shown.count(_WHERE_IS_THE_CURSOR)
            shown += os.read(screen, 65536)
            os.write(screen, _IN_THE_CORNER * (shown.count(_WHERE_IS_THE_CURSOR) - answered))
        elif game.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"{text!r} never came. The game wrote: {shown[-2000:]!r}")


def _without_cache() -> float:
    with tempfile.TemporaryDirectory() as empty, mock.patch.dict(os.environ, XDG_CACHE_HOME=empty):
        return seconds_to_screen(TITLE_TEXT)


def start_up(plan: Plan) -> Iterator[Figure]:
    """Time the start of the game and of a small batch, beside importing tcod."""
    timers: dict[str, tuple[Callable[[], float], float | None]] = {
        "import tcod": (lambda: seconds(IMPORT_TCOD), None),
        "title screen": (lambda: seconds_to_screen(TITLE_TEXT), 2.5),
        "title screen, first start": (_without_cache, None),
        "sim goo --fights 100": (lambda: seconds(_sim("goo", 100)), 3.5),
    }
    with own_home() as home, chdir(home):
        rounds = [[timer() for timer, _ in timers.values()] for _ in range(1 + plan.count(10))]
    # The first round fills the caches.
    tcod, *medians = map(statistics.median, zip(*rounds[1:], strict=True))
    for name, taken in zip([*timers][1:], medians, strict=True):
        detail = f"{taken * 1000:.0f} and {tcod * 1000:.0f} ms"
        yield Figure(f"{name} / import tcod", taken / tcod, "x", detail, at_most=timers[name][1])
