"""Small pieces of text that every layer writes."""

import re
import shlex
import sys
from collections.abc import Iterable


def capitalized(text: str) -> str:
    """Put the first letter in capitals, and leave the rest alone."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun: `1 turn`, `2,000 turns`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def seed_keys(seed: int, key: str = "seed") -> dict[str, int | str]:
    """Give a seed's JSON keys. Many readers round a number above 2^53, hence the text."""
    return {key: seed, f"{key}_text": str(seed)}


def command_line(words: Iterable[str]) -> str:
    """Write a command so that this system's shell reads the same words back."""
    if sys.platform != "win32":
        return shlex.join(words)
    import subprocess

    # `list2cmdline` quotes only for a space, but the shells also act on signs such as `;` and `<`.
    return " ".join(
        word
        if re.fullmatch(r"[\w.:=/\\+-]+", word)
        else subprocess.list2cmdline([f" {word}"]).replace(" ", "", 1)
        for word in words
    )
