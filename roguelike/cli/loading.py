"""Loading the content that a command line asks for, and writing the options that ask for it."""

import sys
from collections.abc import Sequence
from pathlib import Path

from roguelike.content.catalog import Content, load_unchecked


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
    """Say on stderr which installed mods were left out, and why."""
    for status in content.left_out:
        print(f"bossrush: {status.notice()}", file=sys.stderr)


def content_options(
    mods: Sequence[Path], settings: Sequence[str], mutators: Sequence[str], no_mods: bool = False
) -> list[str]:
    """Give the words of a command line that load these mods, settings and mutators."""
    options = {"--mod": [str(mod) for mod in mods], "--set": settings, "--mutator": mutators}
    words = [word for name, values in options.items() for one in values for word in (name, one)]
    return words + ["--no-mods"] * no_mods
