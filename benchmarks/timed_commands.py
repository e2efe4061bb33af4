"""The seconds that command lines take, from start to exit."""

import shlex

from processes import BOSSRUSH, output, seconds


def command(line: str, mods: int = 0) -> float:
    """Time `bossrush LINE`, with so many mods installed."""
    if mods:
        from inputs import install_mods

        install_mods(mods)
    return seconds([*BOSSRUSH, *shlex.split(line)])


def on_replay(encounter: str, options: str) -> float:
    """Record the tactician's first fight of an encounter, and time `bossrush replay` on it."""
    output([*BOSSRUSH, *f"sim {encounter} --bot tactician --only 0 --replay a.jsonl".split()])
    return command(f"replay a.jsonl {options}")
