"""The tactics that `solve` found, written as a mod."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from roguelike.content.errors import printable
from roguelike.content.origin import mods_sentence
from roguelike.lab.solver.idea import merged
from roguelike.lab.solver.solve import MeasuredIdea, Solution
from roguelike.lab.stats.formatting import percent

_MAX_BYTES = 4_000_000


class _Dumper(yaml.SafeDumper):
    """Writes each tactic on one line, and no anchors."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def worth(idea: MeasuredIdea) -> str:
    """Write an idea with what it is worth."""
    low, high = (round(100 * end) for end in idea.gain.interval)
    return f"{idea.text}: {round(100 * idea.gain.value):+} points ({low} to {high})"


def patch_text(results: Sequence[Solution]) -> str:
    """Write the patches of some results as one `patch` section."""
    patch: dict[str, Any] = {}
    for result in results:
        patch = merged(patch, result.patch)
    return yaml.dump(
        {"patch": patch}, None, _Dumper, sort_keys=False, allow_unicode=True, width=200
    )


def mod_text(results: Sequence[Solution]) -> str:
    """Write a whole mod, which opens with the ideas as comments."""
    lines = ["Tactics found by `bossrush solve`."]
    lines += filter(None, [mods_sentence(results[0].mods)])
    for result in results:
        before, after = percent(result.baseline_win_rate.value), percent(result.win_rate.value)
        lines += ["", f"{result.encounter} as {result.hero}: from {before} to {after}."]
        lines += [f"  {worth(idea)}" for idea in result.ideas]
    # A line break in a name would end the comment, and let a mod's text be read as YAML.
    comments = ("# " + printable(" ".join(line.splitlines())) for line in lines)
    text = "".join(f"{comment.rstrip()}\n" for comment in comments) + "\n" + patch_text(results)
    return text + _last_line(text.encode())


def _last_line(text: bytes) -> str:
    return (
        f"# Checksum {zlib.crc32(text):08x}: `solve` replaces this file only if it is unedited.\n"
    )


def is_unedited(path: Path) -> bool:
    """Tell whether a file is as `mod_text` gave it, but for the kind of its line ends."""
    with path.open("rb") as file:
        whole = file.read(_MAX_BYTES).replace(b"\r\n", b"\n")
    text = whole[: -len(_last_line(b""))]
    return whole == text + _last_line(text).encode()
