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
from pathlib import Path

from arenas import DUEL
from figures import Figure, Plan

# -P keeps a checkout in the working folder from hiding the installed copy.
_BOSSRUSH = (sys.executable, "-P", "-m", "roguelike")
_TITLE_TEXT = b"Practice"
# The game ends each question to its terminal with this one, which real terminals answer.
_WHERE_IS_THE_CURSOR = b"\x1b[6n"
_IN_THE_CORNER = b"\x1b[1;1R"
_PATIENCE_SECONDS = 60
# A child's peak starts at its parent's, so the parent must be a new, small process.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
if status := subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL):
    sys.exit(status)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak if sys.platform == "darwin" else peak * 1024)
"""


def _sim(encounter: str, fights: int, *options: str) -> list[str]:
    return [*_BOSSRUSH, "sim", encounter, "--fights", str(fights), "--seed", "0", *options]


def _output(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done.stdout


def _seconds(command: list[str]) -> float:
    start = time.perf_counter()
    _output(command)
    return time.perf_counter() - start


def workers(plan: Plan) -> Iterator[Figure]:
    """Time one batch on one worker and on two, start-up included."""
    sample = plan.count(10_000)
    run = json.loads(_output(_sim("goo", sample, "--jobs", "1", "--json")))["run"]
    fights = plan.count(round(30 * sample / run["seconds"]))
    # In this order, a drift in the machine's speed cancels.
    seconds = [_seconds(_sim("goo", fights, "--jobs", jobs)) for jobs in "1221"]
    one, two = statistics.mean(seconds[::3]), statistics.mean(seconds[1:3])
    detail = f"{fights:,} fights in {two:.1f} and {one:.1f} s"
    yield Figure("two workers / one", one / two, "x", detail, at_least=1.8)


def _peak_megabytes(encounter: str, fights: int, *options: str) -> float:
    command = _sim(encounter, fights, "--jobs", "1", *options)
    return int(_output([sys.executable, "-c", _PEAK_OF_CHILD, *command])) / 1e6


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
    fights = plan.count(10_000)
    peaks = {encounter: _peak_megabytes(encounter, fights) for encounter in plan.encounters}
    largest = max(peaks, key=peaks.__getitem__)
    detail = f"{largest}, the largest of {len(peaks)}"
    yield Figure(f"peak over {fights:,} fights", peaks[largest], "MB", detail, at_most=300)


def _seconds_to_title() -> float:
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with tempfile.TemporaryDirectory() as saves:
        start = time.perf_counter()
        with subprocess.Popen(
            [*_BOSSRUSH, "play", "--save-dir", saves],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            env=os.environ | {"TERM": "xterm-256color"},
        ) as game:
            try:
                _await_text(screen, _TITLE_TEXT, game)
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
            sys.exit(f"The title screen never came. The game wrote: {shown[-2000:]!r}")


def start_up(plan: Plan) -> Iterator[Figure]:
    """Time the start of the game and of a small batch, beside importing tcod."""
    timers: list[Callable[[], float]] = [
        lambda: _seconds([sys.executable, "-c", "import tcod"]),
        _seconds_to_title,
        lambda: _seconds(_sim("goo", 100)),
    ]
    rounds = [[timer() for timer in timers] for _ in range(1 + plan.count(20))]
    # The first round fills the disk cache.
    tcod, title, sim = map(statistics.median, zip(*rounds[1:], strict=True))
    for name, seconds, target in ("title screen", title, 3), ("sim goo --fights 100", sim, 4):
        detail = f"{seconds * 1000:.0f} and {tcod * 1000:.0f} ms"
        yield Figure(f"{name} / import tcod", seconds / tcod, "x", detail, at_most=target)
