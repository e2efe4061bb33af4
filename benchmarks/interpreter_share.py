"""The share of a long `sim` that is spent inside libpython, by `perf`."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, Plan
from processes import BOSSRUSH, output

_ENCOUNTERS = ("goo", "zot", "descent_yog")
_SECONDS = 20
_START_SECONDS = 3
"""Left out, as it takes in the loading of the content and the making of builds."""
_FIRST_FIGHTS = 10_000


def python_share(report: str) -> float:
    """Add up Python's rows of `perf report`. Some builds have libpython inside the program."""
    return sum(map(float, re.findall(r"(?m)^ *([\d.]+)% +(?:lib)?python[\d.]*\S* *$", report)))


def _sim(encounter: str, fights: int) -> list[str]:
    options = ["--bot", "tactician", "--fights", str(fights), "--seed", "0", "--jobs", "1"]
    return [*BOSSRUSH, "sim", encounter, *options, "--json"]


def _perf_works(record: list[str]) -> bool:
    """Tell whether it is there, and is allowed to record."""
    if shutil.which("perf") is None:
        return False
    return subprocess.run([*record, "--", "true"], capture_output=True, check=False).returncode == 0


def in_libpython(plan: Plan) -> Iterator[Figure]:
    """Profile the command, from when it is under way."""
    with tempfile.TemporaryDirectory() as folder:
        samples = str(Path(folder, "perf.data"))
        record = ["perf", "record", "--event=cpu-clock", "--freq=499", f"--output={samples}"]
        works = _perf_works(record)
        for encounter in _ENCOUNTERS:
            name = f"{encounter}: time in libpython"
            if not works:
                yield Figure(name, None, "%", "perf is missing, or may not record", at_most=15)
                continue
            seconds = json.loads(output(_sim(encounter, _FIRST_FIGHTS)))["run"]["seconds"]
            fights = round((_START_SECONDS + _SECONDS * plan.scale) * _FIRST_FIGHTS / seconds)
            output([*record, f"--delay={1000 * _START_SECONDS}", "--", *_sim(encounter, fights)])
            report = output(["perf", "report", f"--input={samples}", "--sort=dso", "--stdio"])
            yield Figure(name, python_share(report), "%", f"{fights:,} fights", at_most=15)
