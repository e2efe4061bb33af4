"""Loading the content that a command line asks for."""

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
