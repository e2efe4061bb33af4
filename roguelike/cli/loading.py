"""Loading the content that a command line asks for, and saying which mods are in it."""

import sys
from collections.abc import Sequence
from pathlib import Path

from roguelike.content.catalog import Content, load_unchecked
from roguelike.content.origin import mods_of, mods_sentence


def load_content(
    mods: Sequence[Path] | None,
    settings: Sequence[str] | None,
    mutators: Sequence[str] | None,
    no_mods: bool,
) -> Content:
    """Load content, and say on stderr which installed mods were left out."""
    content = load_unchecked(mods or (), settings or (), user_mods=not no_mods)
    report_left_out(content)
    return content.checked().with_mutators(mutators or ())


def report_left_out(content: Content) -> None:
    """Say on stderr which installed mods were left out or replaced, and why."""
    for notice in content.notices:
        print(f"bossrush: {notice}", file=sys.stderr)


def print_mods(content: Content) -> None:
    """Name the mods that are in some content, unless the command line has named them all."""
    mods = mods_of(content)
    if any(mod["installed"] for mod in mods):
        print(mods_sentence(mods))
