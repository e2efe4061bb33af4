"""Check that an interpreted and a compiled `bossrush` play the same fights, event for event."""

import argparse
import itertools
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

_LARGEST_SEED = 2**64 - 1
BATCHES = (
    f"all --bot tactician --fights 5 --seed {_LARGEST_SEED}",
    "all --bot brawler --fights 2 --seed 1",
    "goo --bot planner --fights 1 --seed 2",
    "descent_zot --bot planner --fights 1 --seed 2",
    "descent_dm300 --hero mage --bot novice --fights 1 --seed 2",
)


class Played(NamedTuple):
    """What one `sim` gave."""

    compiled: bool
    summaries: list[dict[str, Any]]
    events: list[str]


def play(bossrush: Path, batch: str) -> Played:
    """Run a batch with a trace, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace.jsonl")
        options = ["--jobs", "1", "--json", "--trace", str(trace)]
        command = [str(bossrush.absolute()), "sim", *batch.split(), *options]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
        events = trace.read_text(encoding="utf-8").splitlines()
    printed = json.loads(done.stdout)
    summaries = printed if isinstance(printed, list) else [printed]
    runs = [summary.pop("run") for summary in summaries]
    return Played(all(run["compiled"] for run in runs), summaries, events)


def difference(first: Played, second: Played) -> str | None:
    """Describe the first place where two runs of a batch part, if they do."""
    if not first.events:
        return "the trace is empty"
    for number, (a, b) in enumerate(itertools.zip_longest(first.events, second.events), 1):
        if a != b:
            return f"line {number} of the trace differs:\n  {a}\n  {b}"
    for ours, theirs in zip(first.summaries, second.summaries, strict=True):
        if keys := [key for key in ours | theirs if ours.get(key) != theirs.get(key)]:
            return f"{ours['encounter']}, {ours['hero']}: the summaries differ in {keys}"
    return None


def main() -> None:
    """Exit with a message at the first difference."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("interpreted", type=Path)
    parser.add_argument("compiled", type=Path)
    given = parser.parse_args()
    for batch in BATCHES:
        with ThreadPoolExecutor() as pool:
            slow, quick = pool.map(play, [given.interpreted, given.compiled], [batch, batch])
        if slow.compiled or not quick.compiled:
            sys.exit("The first command must be interpreted, and the second compiled.")
        if found := difference(slow, quick):
            sys.exit(f"sim {batch}: {found}")
        print(f"sim {batch}: the same {len(slow.events):,} events, interpreted and compiled")


if __name__ == "__main__":
    main()
