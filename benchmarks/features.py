"""Each feature through each interface, on a small and a large input, against importing tcod."""

import multiprocessing
import os
import pkgutil
import resource
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any, NamedTuple

from figures import Figure, Plan
from processes import EXAMPLES, IMPORT_TCOD, PEAK_UNIT, own_home, seconds

_KEY_SECONDS = 0.016


class Case(NamedTuple):
    """One input: what it is, and the call that times it. The function is imported only to run."""

    label: str
    function: str
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]


@dataclass(frozen=True)
class Row:
    """One feature through one interface."""

    small: Case
    large: Case
    tenfold: bool = False
    """Whether the large input is ten times the small."""
    most_seconds: float | None = None


def _cli(line: str, mods: int = 0) -> Case:
    label = f"`{line}`" + (f", with {mods} installed" if mods else "")
    line = line.replace("examples/", f"'{EXAMPLES}'/")
    return Case(label, "timed_commands:command", (line, mods), {})


def _case(label: str, function: str, *arguments: Any, **keywords: Any) -> Case:
    return Case(label, f"timed_{function}", arguments, keywords)


def _tenfold_cli(line: str, size: int) -> Row:
    return Row(_cli(line.format(size)), _cli(line.format(10 * size)), tenfold=True)


def _tenfold(label: str, function: str, size: str, small: int, *given: Any, **more: Any) -> Row:
    """Give a row in which the keyword named by `size` grows."""
    cases = (
        _case(label.format(f"{one:,}"), function, *given, **more, **{size: one})
        for one in (small, 10 * small)
    )
    return Row(*cases, tenfold=True)


def _pair(function: str, small: Any, large: Any, *more: Any, most: float | None = None) -> Row:
    """Give a row of two encounters. A number stands for a Descent fight among so many creatures."""
    cases = (
        _case(f"`{one}`" if isinstance(one, str) else f"{one} creatures", function, one, *more)
        for one in (small, large)
    )
    return Row(*cases, tenfold=isinstance(small, int), most_seconds=most)


def _in_a_run(function: str) -> Row:
    return Row(*(_case(f"fight {one} of `descent`", function, "descent", one) for one in (1, 6)))


_GOO_HP, _TENGU_HP = "creatures.goo.hp", "creatures.tengu.hp"

ROWS: dict[str, Row] = {
    "sim/cli": _tenfold_cli("sim tengu --fights {}", 1000),
    "sim/api": _tenfold("{} fights of `dm300`", "calls:call", "fights", 300, "simulate", "dm300"),
    "sim-search/cli": _tenfold_cli("sim descent_tengu --fights {}", 4),
    "sim-run/cli": _tenfold_cli("sim rush --fights {}", 20),
    "custom-bot/api": _tenfold("{} fights of `yeti`", "calls:custom_bot", "fights", 30, "yeti"),
    "rate/cli": Row(_cli("rate descent_gnoll"), _cli("rate descent_zot"), most_seconds=20),
    "solve/cli": _tenfold_cli("solve skeleton_king --fights {}", 2000),
    "solve/api": _tenfold("{} fights of `goo`", "calls:call", "fights", 1000, "solve", "goo"),
    "tune/cli": _tenfold_cli(f"tune goo --vary {_GOO_HP}=20..600 --target 50% --fights {{}}", 100),
    "tune/api": _tenfold(
        "{} fights of `tengu`",
        "calls:call",
        "fights",
        50,
        "tune",
        "tengu",
        vary={_TENGU_HP: (20, 600)},
        target=0.5,
    ),
    "sweep/cli": _tenfold_cli(f"sweep goo --vary {_GOO_HP}=1..{{}}:1 --fights 100", 10),
    "sweep/api": _tenfold(
        "{} fights a value of `tengu`",
        "calls:call",
        "fights",
        50,
        "sweep",
        "tengu",
        vary={_TENGU_HP: "60..240:60"},
    ),
    "check/cli": Row(_cli("check examples/bellwarden.yaml"), _cli("check examples/fen")),
    "check-mods/cli": Row(_cli("check", mods=1), _cli("check", mods=10), tenfold=True),
    "test/cli": _tenfold_cli("test examples/fen --seeds {}", 10),
    "why/cli": _tenfold_cli("why tengu creatures.tengu.moves.slip_away --fights {}", 20),
    "report/cli": Row(
        _cli("sim crab_king --fights 200 --report r.html"),
        _cli("sim all --bot tactician --fights 20 --report r.html"),
    ),
    "replay/cli": _pair("commands:on_replay", "fetid_rat", "zot", "--check"),
    "replay-gif/cli": _pair("commands:on_replay", "fetid_rat", "zot", "--gif a.gif"),
    "replay/screen": _pair("screens:replay", "fetid_rat", "zot"),
    "mods/cli": Row(_cli("list mods", mods=5), _cli("list mods", mods=50), tenfold=True),
    "mods/api": _tenfold("{} mods", "calls:load", "mods", 5),
    "mods/screen": _tenfold("{} mods", "screens:title", "mods", 5),
    "step/gym": _tenfold(
        "{} steps of `descent_dm300`", "calls:environment", "steps", 3000, "descent_dm300"
    ),
    "render/gym": _tenfold(
        "{} steps of `tengu`", "calls:environment", "steps", 50, "tengu", render_mode="ansi"
    ),
    "practice/screen": _pair("screens:start", "tengu", "descent_yog"),
    "save/screen": _in_a_run("screens:save"),
    "resume/screen": _in_a_run("screens:resume"),
    "coach/screen": _pair("screens:coach", "descent_gnoll", "otiluke", 6),
    "key/screen": _pair("screens:key", "descent_dwarf_king", "otiluke", 200, most=_KEY_SECONDS),
    "key-crowd/screen": _pair("screens:key", 6, 60, 100, most=_KEY_SECONDS),
    "preview/screen": _pair("screens:preview", 6, 60, 40),
}


def chosen(patterns: list[str]) -> list[str]:
    """List the rows that some patterns name. `sim` stands for `sim/*`."""
    return [
        name
        for name in ROWS
        if any(fnmatch(name, one) or fnmatch(name, f"{one}/*") for one in patterns)
    ]


def _measure_here(case: Case) -> tuple[float, float]:
    with own_home() as home:
        os.chdir(home)
        taken = pkgutil.resolve_name(case.function)(*case.arguments, **case.keywords)
    who = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return taken, max(resource.getrusage(one).ru_maxrss for one in who) * PEAK_UNIT / 1e6


def measure(case: Case) -> tuple[float, float]:
    """Give a case's seconds and the peak megabytes of its largest process."""
    # A new process has no warm caches, and one forked from a small server has a peak of its own.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([])
    with ProcessPoolExecutor(1, context) as process:
        return process.submit(_measure_here, case).result()


def _time(taken: float) -> str:
    return f"{taken:.2f} s" if taken >= 1 else f"{1000 * taken:.1f} ms"


def features(plan: Plan) -> Iterator[Figure]:
    """Time each row. tcod is imported anew for each, so that a drift in speed cancels."""
    peaks = {}
    for name in plan.rows:
        row = ROWS[name]
        tcod = statistics.median(seconds(IMPORT_TCOD) for _ in range(3))
        times = []
        for case in (row.small, row.large):
            taken, peaks[name, case.label] = measure(case)
            times.append(taken)
            most = None if row.most_seconds is None else row.most_seconds / tcod
            detail = f"{case.label}: {_time(taken)}, {peaks[name, case.label]:.0f} MB"
            yield Figure(f"{name} / import tcod", taken / tcod, "x", detail, at_most=most)
        if row.tenfold:
            yield Figure(f"{name}, large / small", times[1] / times[0], "x", "", at_most=12)
    largest = max(peaks, key=peaks.__getitem__)
    yield Figure("peak of any row", peaks[largest], "MB", ": ".join(largest), at_most=300)
